/* Lays the title page out. Its picture moves with the selection, so an idle menu costs nothing. */
#include "screens/title.h"

#include <string.h>

#include "screens/display.h"
#include "setup/field.h"
#include "term/frame.h"
#include "ui/banner.h"
#include "ui/layout.h"

/* The cards' edges slant, and cross the middle row at these columns. */
enum { SECOND_STARTS = CARD_WIDTH * 3 / 8, FIRST_ENDS = CARD_WIDTH * 5 / 8, ROWS_PER_COLUMN = 3 };

enum { WIDE_COLUMN = 34, NARROW_COLUMN = 22, WIDE_WINDOW = 78, TALL_WINDOW = 40 };
enum {
    LOWEST_PICTURE = 4,
    TALLEST_PICTURE = 36,
    CAPTION_ROWS = 2,
    FOOT_ROWS = 2,
    LIST_ROWS = 10,
    OTHER_ROWS = 7
};

struct Title {
    Theme *theme; /* NULL where none is installed */
    int first_card;
    int turn;
    uint64_t stamps;
    Card mixed;
};

/* A folder of photos would be slow to load here, so the picture is of a built-in theme. */
Title *title_new(const Player *player)
{
    g_autofree char *name = choices_theme_name(player);
    g_autofree char *built_in = theme_find_folder(THEME_BUILT_IN, name);
    g_autoptr(Theme) theme = theme_open(built_in ? name : DEFAULT_THEME, NAMES_ONLY, false, NULL);
    Title *title = g_new0(Title, 1);
    title->turn = -1;
    title->stamps = frame_new_stamps();
    if (theme && theme->files->len > 0) {
        title->theme = theme_ref(theme);
        title->first_card = g_random_int_range(0, (int)theme->files->len);
    }
    return title;
}

void title_free(Title *title)
{
    g_clear_pointer(&title->theme, theme_unref);
    g_free(title);
}

static int card_for(const Title *title, int side)
{
    /* The two sides change in turn. */
    int step = title->turn + ((title->turn + side) & 1);
    return (title->first_card + step) % (int)title->theme->files->len;
}

static void load(const Title *title, int side, Card *card)
{
    if (!theme_load_picture(title->theme, card_for(title, side), card, NULL))
        memset(card, 0, sizeof *card);
    for (int y = 0; y < CARD_HEIGHT; y++) {
        int edge = (side ? SECOND_STARTS : FIRST_ENDS) + (CARD_HEIGHT / 2 - y) / ROWS_PER_COLUMN;
        uint8_t *row = card->rgb + y * CARD_STRIDE;
        memset(side ? row : row + edge * 3, 0, (side ? edge : CARD_WIDTH - edge) * 3);
    }
}

void title_turn(Title *title, int turn)
{
    if (!title->theme || turn == title->turn)
        return;
    g_autofree Card *second = g_new(Card, 1);
    title->turn = turn;
    load(title, 0, &title->mixed);
    load(title, 1, second);
    card_toggle(&title->mixed, second);
}

/* Returns what is left of `column`. */
static Rect draw_name(Rect column, bool has_banner)
{
    if (has_banner)
        banner_draw(column, STYLE_ACCENT, "imagenim");
    else
        text_centre(column, STYLE_ACCENT, "I M A G E N I M");
    column = rect_below(column, has_banner ? BANNER_ROWS : 1);
    text_centre(column, STYLE_DIM,
                column.width >= WIDE_COLUMN ? "after David Maynard's ImageNim"
                                            : "after David Maynard");
    return rect_below(column, 2);
}

/* The picture has what the column leaves, between it and the name. */
static TitlePage draw_upright_page(Rect window, bool has_values)
{
    enum { WIDEST = 44, MENU_ROWS = 14, FORM_ROWS = 22 };
    Rect stage = rect_centred(rect_grown(window, -1, 0), WIDEST, window.height);
    stage.height -= FOOT_ROWS;
    Rect beside = draw_name(stage, banner_can_show());
    Rect column = rect_below(beside, MAX(0, beside.height - (has_values ? FORM_ROWS : MENU_ROWS)));
    beside.height -= column.height;
    return (TitlePage){column, beside, 2};
}

TitlePage title_draw_page(Rect window, bool has_values)
{
    if (layout_is_upright(window))
        return draw_upright_page(window, has_values);
    bool is_wide = window.width >= WIDE_WINDOW, has_banner = is_wide && banner_can_show();
    int width = is_wide || has_values ? WIDE_COLUMN : NARROW_COLUMN;
    int gap = MAX(2, window.width / 30), pitch = window.height >= TALL_WINDOW ? 2 : 1;
    Rect stage = {1, 0, window.width - 2, window.height - FOOT_ROWS};
    Rect picture = title_picture_place(rect_after(stage, width + gap));
    Rect whole = rect_centred(stage, width + gap + picture.width, stage.height);
    int rows = (has_banner ? BANNER_ROWS : 1) + 2 + pitch * LIST_ROWS + OTHER_ROWS;
    Rect column = rect_centred((Rect){whole.x, 0, width, whole.height}, width, rows - 1);
    column.y = MAX(1, column.y);
    column.height = whole.height - column.y;
    return (TitlePage){draw_name(column, has_banner), rect_after(whole, width + gap), pitch};
}

Rect title_picture_place(Rect area)
{
    int rows = MIN(area.height - 1 - CAPTION_ROWS, TALLEST_PICTURE);
    return rows < LOWEST_PICTURE ? (Rect){0} : layout_picture(rect_centred(area, area.width, rows));
}

void title_draw_picture(const Title *title, Rect area)
{
    Rect rect = title_picture_place(area);
    if (!title->theme || !rect.height)
        return;
    frame_picture(rect, card_image(&title->mixed), title->stamps + title->turn);
    const char *first = title->theme->titles->pdata[card_for(title, 0)];
    const char *second = title->theme->titles->pdata[card_for(title, 1)];
    g_autofree char *rest = g_strconcat("XOR ", second, NULL);
    g_autofree char *whole = g_strconcat(first, " ", rest, NULL);
    Rect line = {area.x, rect_bottom(rect), area.width, 1};
    bool fits = text_width(whole) <= line.width;
    text_centre(line, STYLE_DIM, fits ? whole : first);
    text_centre(rect_row(line, 1), STYLE_DIM, fits ? "" : rest);
}

void title_compare_pixels(const Title *title, Rect area)
{
    display_compare_pixels(area, card_image(&title->mixed), title->stamps + title->turn);
}

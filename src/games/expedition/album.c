/* A page for each theme of postcards, and one for the player's own photos. */
#include "games/expedition/album.h"

#include "store/pixel_cache.h"
#include "term/frame.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/layout.h"

enum { SIDE = 4, SLOTS = POSTCARDS_A_THEME, THEME_PAGES = POSTCARDS / SLOTS };

void postcard_draw(const Postcard *postcard, const char *words, const Action *keys, Action on_click,
                   Rect window)
{
    int width = text_width(postcard->title) + text_width(words) + 2;
    int rows = width <= window.width || !*words ? 1 : 1 + text_wrapped_height(words, window.width);
    Rect picture = layout_picture((Rect){0, 0, window.width, window.height - 1 - rows});
    Rect under = {0, rect_bottom(picture), window.width, rows};
    frame_picture(picture, card_image(&postcard->card), postcard->stamp);
    hotspot_add(picture, on_click, 0);
    if (rows == 1) {
        Rect rest = text_put(rect_centred(under, width, 1), STYLE_BRIGHT, postcard->title);
        text_put(rect_after(rest, 2), STYLE_GOOD, words);
    } else {
        text_centre(under, STYLE_BRIGHT, postcard->title);
        text_block(rect_below(under, 1), STYLE_GOOD, words);
    }
    hints_footer(rect_row(window, window.height - 1), keys);
}

typedef struct {
    Screen screen;
    Player *player;
    History *history;
    uint64_t uncovered;
    GPtrArray *photos;
    char *titles[THEME_PAGES];
    int page, selected;
    bool is_close;
    bool is_loaded[SLOTS];
    Postcard *postcards; /* those of this page */
} Album;

static int count_pages(const Album *album)
{
    return THEME_PAGES + ((int)album->photos->len + SLOTS - 1) / SLOTS;
}

static int count_on(const Album *album, int page)
{
    if (page >= THEME_PAGES)
        return MIN(SLOTS, (int)album->photos->len - (page - THEME_PAGES) * SLOTS);
    return __builtin_popcountll(album->uncovered >> page * SLOTS & ((1U << SLOTS) - 1));
}

static void turn_to(Album *album, int page)
{
    album->page = (page + count_pages(album)) % count_pages(album);
    album->selected = -1;
    for (int slot = 0; slot < SLOTS; slot++) {
        int number = album->page * SLOTS + slot, photo = number - POSTCARDS;
        g_autofree char *built_in = g_strdup_printf("postcard=%d", number);
        const char *words = photo < 0 ? (album->uncovered >> number & 1 ? built_in : NULL)
                            : photo < (int)album->photos->len ? album->photos->pdata[photo]
                                                              : NULL;
        album->is_loaded[slot] =
            words && postcard_load(album->player, words, false, &album->postcards[slot], NULL);
        if (album->selected < 0 && album->is_loaded[slot])
            album->selected = slot;
    }
    album->selected = MAX(0, album->selected);
}

static const Action *actions(const Screen *screen)
{
    static const Action leafing[] = {ACTION_SELECT, ACTION_VIEW, ACTION_NEXT_PAGE,
                                     ACTION_BACK,   ACTION_QUIT, ACTION_NONE};
    static const Action close[] = {ACTION_STEP, ACTION_BACK, ACTION_GO_ON, ACTION_QUIT,
                                   ACTION_NONE};
    return ((const Album *)screen)->is_close ? close : leafing;
}

/* From the open page backward, as many as fit. */
static void draw_tabs(const Album *album, Rect line)
{
    enum { TAB_WIDTH = 13 };
    int first = MAX(0, album->page + 1 - MAX(1, line.width / TAB_WIDTH));
    for (int page = first; page < count_pages(album); page++) {
        Style style = page == album->page ? STYLE_MARKED : STYLE_TAB;
        g_autofree char *label =
            page < THEME_PAGES
                ? g_strdup_printf(" %s %d/%d ", album->titles[page], count_on(album, page), SLOTS)
                : g_strdup_printf(" Yours %d ", count_on(album, page));
        if (text_width(label) > line.width)
            break;
        hotspot_add((Rect){line.x, line.y, text_width(label), 1}, ACTION_TAB, page);
        line = rect_after(text_put(line, style, label), 1);
    }
}

static void draw_slot(const Album *album, int slot, Rect rect, const char *gap)
{
    const Postcard *postcard = &album->postcards[slot];
    if (album->is_loaded[slot]) {
        frame_picture(rect, card_image(&postcard->card), postcard->stamp);
        return;
    }
    text_fill(rect, STYLE_FAINT, "░");
    text_centre(rect_row(rect, rect.height / 2), STYLE_DIM, gap);
}

/* Returns the part of `area` that it has taken. */
static Rect draw_grid(const Album *album, Rect area)
{
    int rows =
        layout_picture((Rect){0, 0, (area.width - 1) / SIDE - 1, (area.height - 1) / SIDE - 1})
            .height;
    int width = layout_picture_width(rows);
    Rect grid = rect_centred(area, SIDE * (width + 1) + 1, SIDE * (rows + 1) + 1);
    for (int slot = 0; slot < SLOTS; slot++) {
        Rect rect = {grid.x + 1 + slot % SIDE * (width + 1), grid.y + 1 + slot / SIDE * (rows + 1),
                     width, rows};
        g_autofree char *number = g_strdup_printf(" %d ", album->page * SLOTS + slot + 1);
        draw_slot(album, slot, rect, album->page < THEME_PAGES ? number : "");
        hotspot_add(rect, ACTION_CLICK, slot);
        if (slot == album->selected)
            box_frame(rect, grid, LINE_THICK, STYLE_ACCENT);
    }
    return grid;
}

static void draw_featured(const Album *album, Rect area)
{
    bool is_loaded = album->is_loaded[album->selected];
    bool is_gone = album->page >= THEME_PAGES && album->selected < count_on(album, album->page);
    Rect rect = layout_picture((Rect){area.x, area.y, area.width, area.height - 2});
    draw_slot(album, album->selected, rect, " ? ");
    hotspot_add(rect, ACTION_VIEW, 0);
    text_block((Rect){area.x, rect_bottom(rect), area.width, 2},
               is_loaded ? STYLE_BRIGHT : STYLE_DIM,
               is_loaded ? album->postcards[album->selected].title
               : is_gone ? "This photo has moved or gone."
                         : "A journey will uncover it.");
}

static void draw(Screen *screen, Rect window)
{
    const Album *album = (Album *)screen;
    if (album->is_close) {
        postcard_draw(&album->postcards[album->selected], "", actions(screen), ACTION_BACK, window);
        return;
    }
    bool is_upright = layout_is_upright(window);
    Rect line = rect_row(rect_grown(window, is_upright ? 0 : -1, 0), 0);
    g_autofree char *total =
        g_strdup_printf("Album %d/%d", __builtin_popcountll(album->uncovered), POSTCARDS);
    line = text_put_right(line, STYLE_ACCENT, total);
    draw_tabs(album, is_upright ? rect_row(window, 1) : line);
    Rect area = {0, 1 + is_upright, window.width, window.height - 2 - is_upright}, rest = area;
    if (is_upright)
        area.height = area.height * 2 / 3;
    else
        area.width = area.width * 5 / 8;
    Rect grid = draw_grid(album, area);
    rest = is_upright ? rect_below(rest, rect_bottom(grid) - rest.y)
                      : rect_grown(rect_after(rest, rect_right(grid)), -1, 0);
    draw_featured(album, rest);
    hints_footer(rect_row(window, window.height - 1), actions(screen));
}

/* Past either side of the grid lies another page. */
static void move(Album *album, Direction direction)
{
    int step = direction_step(direction), column = album->selected % SIDE + step;
    int row = album->selected / SIDE;
    if (!direction_is_sideways(direction)) {
        album->selected = (album->selected + step * SIDE + SLOTS) % SLOTS;
        return;
    }
    if (column < 0 || column >= SIDE)
        turn_to(album, album->page + step);
    album->selected = row * SIDE + (column + SIDE) % SIDE;
}

static void leaf(Album *album, int step)
{
    do
        album->selected = (album->selected + step + SLOTS) % SLOTS;
    while (!album->is_loaded[album->selected]);
}

static Outcome act(Screen *screen, Command command)
{
    Album *album = (Album *)screen;
    Action action = command.action;
    if (album->is_close && action == ACTION_STEP)
        leaf(album, direction_step(command.value));
    else if (album->is_close)
        album->is_close = action != ACTION_BACK && action != ACTION_GO_ON;
    else if (action == ACTION_VIEW || (action == ACTION_CLICK && command.value == album->selected))
        album->is_close = album->is_loaded[album->selected];
    else if (action == ACTION_CLICK)
        album->selected = command.value;
    else if (action == ACTION_SELECT)
        move(album, command.value);
    else if (action == ACTION_TAB)
        turn_to(album, command.value);
    else if (action == ACTION_NEXT_PAGE)
        turn_to(album, album->page + (command.value ? -1 : 1));
    else
        return leave_on(command);
    return stay();
}

static void clear(Screen *screen)
{
    Album *album = (Album *)screen;
    pixel_cache_release(album->postcards, SLOTS * sizeof(Postcard));
    g_ptr_array_unref(album->photos);
    history_free(album->history);
    for (int page = 0; page < THEME_PAGES; page++)
        g_free(album->titles[page]);
}

/* That of the picture uncovered last, or of the first where there is none. */
static int latest_slot(const Album *album)
{
    for (guint i = album->history->records->len; i-- > 0;) {
        int number = postcard_of_record(album->history->records->pdata[i]);
        if (number >= 0)
            return number;
    }
    return 0;
}

Outcome album_open(Player *player)
{
    static const ScreenKind kind = {draw, act, .actions = actions, .clear = clear};
    Album *album = g_new(Album, 1);
    *album = (Album){{&kind, .topic = expedition_rules.name},
                     player,
                     shelf_history(player->shelf),
                     .postcards = pixel_cache_reserve(SLOTS * sizeof(Postcard))};
    album->uncovered = postcards_uncovered(album->history);
    album->photos = photos_uncovered(album->history);
    for (int page = 0; page < THEME_PAGES; page++) {
        g_autoptr(Theme) theme = theme_open_numbered(FIRST_POSTCARD_THEME + page, NULL);
        album->titles[page] = g_strdup(theme ? theme->name : "?");
        album->titles[page][0] = g_ascii_toupper(album->titles[page][0]);
    }
    int latest = latest_slot(album);
    turn_to(album, latest / SLOTS);
    album->selected = latest % SLOTS;
    return push(&album->screen);
}

/* The title menu's picture. It moves with the selection, so that an idle menu costs nothing. */
#include "screens/menu_picture.h"

#include <string.h>

#include "term/frame.h"
#include "term/text.h"
#include "ui/layout.h"

/* The cards' edges slant, and cross the middle row at these columns. */
enum { SECOND_STARTS = CARD_WIDTH * 3 / 8, FIRST_ENDS = CARD_WIDTH * 5 / 8, ROWS_PER_COLUMN = 3 };

struct MenuPicture {
    Theme *theme;
    int first_card;
    int turn;
    uint64_t stamps;
    Card mixed;
};

MenuPicture *menu_picture_new(Theme *theme)
{
    MenuPicture *picture = g_new0(MenuPicture, 1);
    picture->theme = theme_ref(theme);
    picture->first_card = g_random_int_range(0, (int)theme->files->len);
    picture->turn = -1;
    picture->stamps = frame_new_stamps();
    return picture;
}

void menu_picture_free(MenuPicture *picture)
{
    theme_unref(picture->theme);
    g_free(picture);
}

static int card_for(const MenuPicture *picture, int turn, int side)
{
    /* The two sides change in turn. */
    int step = turn + ((turn + side) & 1);
    return (picture->first_card + step) % (int)picture->theme->files->len;
}

static void load(const MenuPicture *picture, int side, Card *card)
{
    if (!theme_load_picture(picture->theme, card_for(picture, picture->turn, side), card, NULL))
        memset(card, 0, sizeof *card);
    for (int y = 0; y < CARD_HEIGHT; y++) {
        int edge = (side ? SECOND_STARTS : FIRST_ENDS) + (CARD_HEIGHT / 2 - y) / ROWS_PER_COLUMN;
        uint8_t *row = card->rgb + y * CARD_STRIDE;
        memset(side ? row : row + edge * 3, 0, (side ? edge : CARD_WIDTH - edge) * 3);
    }
}

void menu_picture_draw(MenuPicture *picture, int turn, Rect area)
{
    if (turn != picture->turn) {
        g_autofree Card *second = g_new(Card, 1);
        picture->turn = turn;
        load(picture, 0, &picture->mixed);
        load(picture, 1, second);
        card_toggle(&picture->mixed, second);
    }
    area.height--;
    Rect rect = layout_picture(area);
    frame_picture(rect, card_image(&picture->mixed), picture->stamps + turn);
    const GPtrArray *titles = picture->theme->titles;
    g_autofree char *caption =
        g_strdup_printf("%s XOR %s", (char *)titles->pdata[card_for(picture, turn, 0)],
                        (char *)titles->pdata[card_for(picture, turn, 1)]);
    text_centre(rect_row(rect, rect.height), STYLE_DIM, caption);
}

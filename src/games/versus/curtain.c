/* Draws the curtain, and the target behind it. */
#include "games/versus/curtain.h"

#include "games/seats.h"
#include "games/versus/replay_view.h"
#include "ui/box.h"
#include "ui/hints.h"

static void draw_target(const Board *board, int target, Rect picture, Rect caption)
{
    g_autofree char *label =
        g_strdup_printf("Your target: card %d, %s", target + 1, board->titles[target]);
    board_draw_card(board, target, picture);
    text_centre(caption, STYLE_BRIGHT, label);
}

static void draw_card_back(const Bout *bout, int other, Rect picture, Rect caption)
{
    g_autofree char *invitation =
        g_strdup_printf("  %s shows your target  ", keymap_binding(ACTION_GO_ON)->shown);
    g_autofree char *warning = g_strdup_printf("%s, look away.", bout_name(bout, other));
    text_fill(picture, STYLE_FAINT, "░");
    hotspot_add(picture, ACTION_GO_ON, 0);
    Rect label = rect_centred(picture, text_width(invitation), 3);
    text_fill(label, STYLE_PLAIN, " ");
    text_put(rect_row(label, 1), STYLE_BRIGHT, invitation);
    text_centre(caption, seat_style(other), warning);
}

void curtain_draw(const Curtain *curtain, const Bout *bout, int target, const Action *keys,
                  Rect window)
{
    g_autofree char *standing = replay_standing(&bout->match);
    g_autofree char *turn = g_strdup_printf("%s's turn", bout_name(bout, bout_round(bout)->turn));
    g_autofree char *owner = g_strdup_printf("For %s only", bout_name(bout, curtain->seat));
    Rect picture = layout_picture((Rect){1, 3, window.width - 2, MIN(window.height - 7, 30)});
    picture.y += (window.height - 7 - picture.height) / 2;
    Rect caption = rect_row(window, rect_bottom(picture) + 1);
    text_centre(window, STYLE_DIM, standing);
    text_centre(rect_row(window, 1), STYLE_DIM, turn);
    box_frame(picture, window, LINE_THICK, seat_style(curtain->seat));
    box_label(picture, seat_style(curtain->seat), owner);
    if (curtain->is_lifted)
        draw_target(&bout->board, target, picture, caption);
    else
        draw_card_back(bout, !curtain->seat, picture, caption);
    /* A click shows on the card and hides on the hint, so a double click never shows the next. */
    hints_footer(rect_row(window, window.height - 1), curtain->is_lifted ? keys : keys + 1);
}

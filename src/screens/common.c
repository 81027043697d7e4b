/* What the three games do alike. */
#include "screens/common.h"

#include "screens/display.h"
#include "screens/help.h"
#include "screens/menu.h"
#include "ui/dialog.h"
#include "ui/layout.h"
#include "ui/notice.h"

enum { ROWS_FOR_PHOTOS = 14 };

void common_leave_skipped(const GPtrArray *skipped)
{
    for (guint i = 0; i < skipped->len; i++) {
        g_autofree char *line = g_strconcat("skipped ", skipped->pdata[i], NULL);
        notice_leave(stderr, line);
    }
}

void common_lay(Board *board, const Hand *hand)
{
    const char *titles[PLACES];
    for (int place = 0; place < PLACES; place++)
        titles[place] = hand_title(hand, place);
    board_lay(board, hand->table, titles);
    common_leave_skipped(hand->skipped);
    if (hand->skipped->len > 0) {
        g_autofree char *others = g_strdup_printf("%u files, such as ", hand->skipped->len);
        g_autofree char *line = g_strconcat("Skipped ", hand->skipped->len > 1 ? others : "",
                                            hand->skipped->pdata[0], NULL);
        notice_post(line);
    }
}

void common_advise_on_photos(const Hand *hand, Rect window, bool *advised)
{
    bool is_blurry = !hand->theme->is_flat && !hand->theme->poster &&
                     layout_grid(window).canvas.height < ROWS_FOR_PHOTOS &&
                     !graphics_has_pixels(display_in_use().graphics);
    if (*advised || !is_blurry)
        return;
    g_autofree char *advice =
        g_strdup_printf("Small photos are hard to read: press %s, or try --poster",
                        keymap_binding(ACTION_COMPARE)->shown);
    notice_post(advice);
    *advised = true;
}

Outcome common_act(Profile *profile, Topic topic, Slot slot, bool in_progress, Command command)
{
    switch (command.action) {
    case ACTION_HELP:
        return push(help_screen(profile, topic));
    case ACTION_DISPLAY:
        return push(display_screen(profile));
    case ACTION_MENU:
        return switch_to(menu_screen(profile));
    case ACTION_QUIT:
        if (in_progress && !command.confirmed && !save_is_kept(profile, slot))
            return push(
                dialog_confirm("Quit?", "Your game is not saved, and will be lost.", command));
        return pop_with(command);
    default:
        return stay();
    }
}

Outcome ask_to_give_up(Command command)
{
    return push(dialog_confirm("Give up this game?",
                               command.action == ACTION_EXPLORE
                                   ? "Exploring ends this try: the puzzle restarts afterwards."
                                   : "The game in progress will be lost.",
                               command));
}

Outcome ask_to_replace_save(Command command)
{
    return push(dialog_confirm("Give up the saved game?",
                               "A new game takes the place of your unfinished one.", command));
}

Outcome tell_failure(const GError *error)
{
    if (g_error_matches(error, STORE_ERROR, STORE_ERROR_CANCELLED))
        return stay();
    g_autofree char *sentence = g_strconcat(error->message, ".", NULL);
    sentence[0] = g_ascii_toupper(sentence[0]);
    return push(dialog_tell("That did not work", sentence));
}

Outcome start_or_tell(Screen *game, const GError *error)
{
    return game ? switch_to(game) : tell_failure(error);
}

Style seat_style(int seat)
{
    return seat == NOBODY ? STYLE_BRIGHT : seat == 0 ? STYLE_FIRST_SEAT : STYLE_SECOND_SEAT;
}

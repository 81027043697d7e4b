/* What each key does in versus, and when the computer moves. */
#include "games/versus/versus.h"

#include "engine/rival.h"
#include "games/cards.h"
#include "games/seats.h"
#include "games/versus/versus_save.h"
#include "games/versus/versus_view.h"
#include "setup/trouble.h"
#include "ui/dialog.h"
#include "ui/progress.h"

const Action versus_keys[] = {ACTION_TOGGLE,    ACTION_SELECT, ACTION_TOGGLE_SELECTED,
                              ACTION_CALL,      ACTION_PEEK,   ACTION_COMPARE,
                              ACTION_UNCOMPARE, ACTION_NEW,    ACTION_MENU,
                              ACTION_DISPLAY,   ACTION_HELP,   ACTION_QUIT,
                              ACTION_NONE};

static Round *current_round(Versus *game)
{
    return &match_of(game)->rounds[match_of(game)->current];
}

static const Action *actions(const Screen *screen)
{
    static const Action plain[] = {ACTION_TOGGLE, ACTION_SELECT,  ACTION_TOGGLE_SELECTED,
                                   ACTION_PEEK,   ACTION_COMPARE, ACTION_UNCOMPARE,
                                   ACTION_NEW,    ACTION_MENU,    ACTION_DISPLAY,
                                   ACTION_HELP,   ACTION_QUIT,    ACTION_NONE};
    static const Action handing_over[] = {ACTION_GO_ON, ACTION_NAME, ACTION_MENU, ACTION_DISPLAY,
                                          ACTION_HELP,  ACTION_QUIT, ACTION_NONE};
    static const Action going_on[] = {ACTION_GO_ON, ACTION_MENU, ACTION_QUIT, ACTION_NONE};
    static const Action match_over[] = {ACTION_NEW, ACTION_MENU, ACTION_QUIT, ACTION_NONE};
    const Versus *game = (const Versus *)screen;
    const Round *round = &match_of(game)->rounds[match_of(game)->current];
    if (game->stage != ON_THE_BOARD)
        return game->stage == HANDING_OVER ? handing_over : going_on;
    if (round->ending != ROUND_OPEN)
        return match_is_over(match_of(game)) ? match_over : going_on;
    return round->calls_allowed ? versus_keys : plain;
}

static bool computer_is_to_move(Versus *game)
{
    const Round *round = current_round(game);
    return versus_has_computer(game) && game->stage == ON_THE_BOARD &&
           round->ending == ROUND_OPEN && round->turn == COMPUTER_SEAT;
}

static void time_the_computer(Versus *game)
{
    game->sitting.screen.wake_at =
        computer_is_to_move(game) ? g_get_monotonic_time() + COMPUTER_PAUSE : 0;
}

static void play(Versus *game, char move)
{
    if (round_play(current_round(game), move))
        sitting_report(&game->sitting);
    time_the_computer(game);
}

static void play_for_the_computer(Versus *game)
{
    play(game, rival_move(current_round(game), match_of(game)->seats.rival,
                          match_of(game)->seats.seed + match_of(game)->current));
}

static void hand_over(Versus *game, int seat, bool both_look)
{
    game->stage = HANDING_OVER;
    game->viewer = versus_has_computer(game) ? !COMPUTER_SEAT : seat;
    game->both_look = both_look && !versus_has_computer(game);
    game->sitting.screen.wake_at = 0;
}

static void go_on(Versus *game)
{
    if (game->stage == HANDING_OVER) {
        game->stage = SHOWING_TARGET;
    } else if (game->stage == ON_THE_BOARD) {
        match_next_round(match_of(game));
        sitting_report(&game->sitting);
        hand_over(game, 0, true);
    } else if (game->both_look) {
        hand_over(game, !game->viewer, false);
    } else {
        game->stage = ON_THE_BOARD;
        time_the_computer(game);
    }
}

static void sit_down(Versus *game)
{
    game->stage = ON_THE_BOARD;
    if (current_round(game)->length == 0)
        hand_over(game, 0, true);
    time_the_computer(game);
}

static Outcome start_again(Versus *game)
{
    g_autoptr(GError) error = NULL;
    Seats seats = match_of(game)->seats;
    Hand *hand = hand_deal(game->sitting.hand->theme, ++seats.seed, progress_of_loading, &error);
    if (!hand)
        return tell_failure(error);
    hand_free(game->sitting.hand);
    game->sitting.hand = hand;
    cards_lay(&game->board, hand);
    Match match = match_new(&seats, match_of(game)->level, current_round(game)->rules);
    sitting_begin(&game->sitting, &versus_form, &match, 0);
    sit_down(game);
    return stay();
}

static Outcome take_name(void *asker, const char *name)
{
    Versus *game = asker;
    sitting_catch_up(&game->sitting);
    g_utf8_strncpy(match_of(game)->seats.names[game->viewer], name, NAME_LETTERS);
    sitting_report(&game->sitting);
    return stay();
}

static Outcome act(Screen *screen, Command command)
{
    Versus *game = (Versus *)screen;
    int place = board_act(&game->board, command);
    bool is_move = place >= 0 || command.action == ACTION_CALL;
    if (sitting_catch_up(&game->sitting)) {
        sit_down(game);
    } else if (command.action == ACTION_WAKE || (is_move && computer_is_to_move(game))) {
        /* A move out of turn only cuts the computer's pause short, so that nobody moves blind. */
        play_for_the_computer(game);
    } else if (is_move) {
        play(game, place >= 0 ? '1' + place : MOVE_CALL);
    } else if (command.action == ACTION_GO_ON) {
        go_on(game);
    } else if (command.action == ACTION_PEEK) {
        hand_over(game, current_round(game)->turn, false);
        if (versus_has_computer(game))
            go_on(game);
    } else if (command.action == ACTION_NAME) {
        return push(dialog_prompt("Name", "What should the game call you?",
                                  match_of(game)->seats.names[game->viewer], NAME_LETTERS,
                                  take_name, game));
    } else if (command.action == ACTION_NEW) {
        return start_again(game);
    }
    return stay();
}

static Versus *versus_new(Player *player, Hand *hand)
{
    static const ScreenKind kind = {versus_draw, act, .actions = actions, .clear = sitting_clear};
    Versus *game = g_new0(Versus, 1);
    game->sitting = (Sitting){{.kind = &kind}, player, .hand = hand};
    cards_lay(&game->board, hand);
    return game;
}

Screen *versus_begin(Player *player, Hand *hand, const Match *match)
{
    Versus *game = versus_new(player, hand);
    sitting_begin(&game->sitting, &versus_form, match, 0);
    sit_down(game);
    return &game->sitting.screen;
}

Screen *versus_resume(Player *player, Hand *hand, Attempt *attempt)
{
    Versus *game = versus_new(player, hand);
    sitting_resume(&game->sitting, attempt);
    sit_down(game);
    return &game->sitting.screen;
}

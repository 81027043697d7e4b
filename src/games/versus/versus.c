/* What each key does in versus, and when the computer moves. */
#include "games/versus/versus.h"

#include "engine/rival.h"
#include "games/versus/versus_view.h"
#include "screens/common.h"
#include "store/stats.h"
#include "ui/dialog.h"
#include "ui/progress.h"

const Action versus_keys[] = {ACTION_TOGGLE,    ACTION_SELECT, ACTION_TOGGLE_SELECTED,
                              ACTION_CALL,      ACTION_PEEK,   ACTION_COMPARE,
                              ACTION_UNCOMPARE, ACTION_NEW,    ACTION_MENU,
                              ACTION_DISPLAY,   ACTION_HELP,   ACTION_QUIT,
                              ACTION_NONE};

static Round *current_round(Versus *game)
{
    return &game->match.rounds[game->match.current];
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
    const Round *round = &game->match.rounds[game->match.current];
    if (game->stage != ON_THE_BOARD)
        return game->stage == HANDING_OVER ? handing_over : going_on;
    if (round->ending != ROUND_OPEN)
        return match_is_over(&game->match) ? match_over : going_on;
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
    game->screen.wake_at = computer_is_to_move(game) ? g_get_monotonic_time() + COMPUTER_PAUSE : 0;
}

static void play(Versus *game, char move)
{
    if (!round_play(current_round(game), move))
        return;
    game->screen.unsaved = true;
    if (match_is_over(&game->match))
        stats_add_duel(game->profile, IN_VERSUS, game->match.seats.rival,
                       match_leader(&game->match));
    time_the_computer(game);
}

static void play_for_the_computer(Versus *game)
{
    play(game, rival_move(current_round(game), game->match.seats.rival,
                          game->match.seats.seed + game->match.current));
}

static void hand_over(Versus *game, int seat, bool both_look)
{
    game->stage = HANDING_OVER;
    game->viewer = versus_has_computer(game) ? !COMPUTER_SEAT : seat;
    game->both_look = both_look && !versus_has_computer(game);
    game->screen.wake_at = 0;
}

static void go_on(Versus *game)
{
    if (game->stage == HANDING_OVER) {
        game->stage = SHOWING_TARGET;
    } else if (game->stage == ON_THE_BOARD) {
        game->match.current++;
        game->screen.unsaved = true;
        hand_over(game, 0, true);
    } else if (game->both_look) {
        hand_over(game, !game->viewer, false);
    } else {
        game->stage = ON_THE_BOARD;
        time_the_computer(game);
    }
}

static Outcome start_again(Versus *game)
{
    g_autoptr(GError) error = NULL;
    Seats seats = game->match.seats;
    Hand *hand = hand_deal(game->hand->theme, ++seats.seed, progress_of_loading, &error);
    if (!hand)
        return tell_failure(error);
    hand_free(game->hand);
    game->hand = hand;
    common_lay(&game->board, hand);
    game->screen.unsaved =
        game->match.rounds[0].length > 0 || !save_holds_progress(game->profile, SLOT_VERSUS);
    game->match = match_new(&seats, game->match.level, current_round(game)->calls_allowed);
    hand_over(game, 0, true);
    return stay();
}

static Outcome act(Screen *screen, Command command)
{
    Versus *game = (Versus *)screen;
    char *name = game->match.seats.names[game->viewer];
    int place = board_act(&game->board, command);
    bool in_progress = match_in_progress(&game->match);
    bool is_move = place >= 0 || command.action == ACTION_CALL;
    /* A move out of turn only cuts the computer's pause short, so that nobody moves blind. */
    if (command.action == ACTION_WAKE || (is_move && computer_is_to_move(game))) {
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
        return push(dialog_prompt("Name", "What should the game call you?", name, NAME_LETTERS,
                                  (Command){.action = ACTION_USE_TEXT}));
    } else if (command.action == ACTION_USE_TEXT) {
        g_utf8_strncpy(name, command.text, NAME_LETTERS);
        screen->unsaved = in_progress || !save_holds_progress(game->profile, SLOT_VERSUS);
    } else if (command.action == ACTION_NEW) {
        return in_progress && !command.confirmed ? ask_to_give_up(command) : start_again(game);
    }
    return common_act(game->profile, TOPIC_VERSUS, SLOT_VERSUS, in_progress, command);
}

static void save(Screen *screen)
{
    Versus *game = (Versus *)screen;
    save_match(game->profile, game->hand, &game->match);
}

static void clear(Screen *screen)
{
    hand_free(((Versus *)screen)->hand);
}

Screen *versus_screen(Profile *profile, Hand *hand, const Match *match)
{
    static const ScreenKind kind = {versus_draw, act, .actions = actions, .save = save,
                                    .clear = clear};
    Versus *game = g_new(Versus, 1);
    *game = (Versus){{.kind = &kind}, profile, hand, .match = *match};
    game->screen.unsaved = !save_holds_progress(profile, SLOT_VERSUS);
    common_lay(&game->board, hand);
    if (current_round(game)->length == 0)
        hand_over(game, 0, true);
    time_the_computer(game);
    return &game->screen;
}

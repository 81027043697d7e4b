/* Keeps the secrets of a match at one keyboard, hands them over, and moves for the computer. */
#include "games/versus/versus.h"

#include "rules/duel_computer.h"
#include "games/cards.h"
#include "games/seats.h"
#include "games/sitting.h"
#include "games/versus/bout_view.h"
#include "games/versus/curtain.h"
#include "games/versus/versus_save.h"
#include "setup/trouble.h"
#include "ui/dialog.h"

typedef struct {
    Sitting sitting;
    Bout bout;
    bool has_curtain;
    Curtain curtain;
    bool advised;
} Versus;

#define LAST_KEYS BOARD_KEYS, ACTION_NEW, HOUSE_KEYS, ACTION_NONE
const Action duel_keys[] = {ACTION_CALL, ACTION_SUSPECT, ACTION_PEEK, LAST_KEYS};
const Action versus_keys[] = {ACTION_CALL, ACTION_PEEK, LAST_KEYS};

static Match *match_of(const Versus *game)
{
    return game->sitting.attempt->state;
}

static Round *round_of(const Versus *game)
{
    return &match_of(game)->rounds[match_of(game)->current];
}

static bool has_computer(const Versus *game)
{
    return match_of(game)->seats.rival != SKILL_HUMAN;
}

static const Action *actions(const Screen *screen)
{
    static const Action duel_alone[] = {ACTION_CALL, ACTION_SUSPECT, LAST_KEYS};
    static const Action versus_alone[] = {ACTION_CALL, LAST_KEYS};
    static const Action covered[] = {ACTION_GO_ON, ACTION_NAME, HOUSE_KEYS, ACTION_NONE};
    static const Action lifted[] = {ACTION_GO_ON, ACTION_MENU, ACTION_QUIT, ACTION_NONE};
    static const Action round_over[] = {ACTION_GO_ON, REPLAY_KEYS, HOUSE_KEYS, ACTION_NONE};
    static const Action match_over[] = {ACTION_NEW, REPLAY_KEYS, HOUSE_KEYS, ACTION_NONE};
    const Versus *game = (const Versus *)screen;
    if (game->has_curtain)
        return game->curtain.is_lifted ? lifted : covered;
    if (round_of(game)->ending != ROUND_OPEN)
        return match_is_over(match_of(game)) ? match_over : round_over;
    if (round_of(game)->rules == RULES_DUEL)
        return bout_keys(&game->bout, has_computer(game) ? duel_alone : duel_keys);
    return has_computer(game) ? versus_alone : versus_keys;
}

static void draw(Screen *screen, Rect window)
{
    Versus *game = (Versus *)screen;
    if (game->has_curtain) {
        curtain_draw(&game->curtain, &game->bout, round_of(game)->targets[game->curtain.seat],
                     actions(screen), window);
        return;
    }
    cards_advise_on_photos(game->sitting.hand, window, &game->advised);
    bout_draw(&game->bout, actions(screen), window);
}

static bool computer_is_to_move(const Versus *game)
{
    const Round *round = round_of(game);
    return has_computer(game) && round->ending == ROUND_OPEN && round->turn == COMPUTER_SEAT;
}

static Match match_in_view(const Versus *game)
{
    return match_seen_by(match_of(game), has_computer(game) ? game->bout.viewer : NOBODY);
}

static void time_the_computer(Versus *game)
{
    game->sitting.screen.wake_at =
        computer_is_to_move(game) ? g_get_monotonic_time() + COMPUTER_PAUSE : 0;
}

static void report(Versus *game)
{
    sitting_report(&game->sitting);
    Match seen = match_in_view(game);
    bout_show(&game->bout, &seen);
    time_the_computer(game);
}

static void play(Versus *game, char move)
{
    if (round_play(round_of(game), move))
        report(game);
}

static void play_for_the_computer(Versus *game)
{
    const Match *match = match_of(game);
    Match known = match_seen_by(match, COMPUTER_SEAT);
    play(game, rival_move(&known.rounds[known.current], match->seats.rival,
                          match->seats.seed + match->current));
}

static void hand_over(Versus *game, int seat, bool other_is_next)
{
    game->has_curtain = true;
    game->curtain = (Curtain){seat, .other_is_next = other_is_next};
}

static void sit_down(Versus *game)
{
    game->bout.role = has_computer(game) ? VIEWER_PLAYS : VIEWER_SHARES;
    game->bout.viewer = !COMPUTER_SEAT;
    Match seen = match_in_view(game);
    bout_begin(&game->bout, &seen);
    game->has_curtain = false;
    if (!has_computer(game) && round_of(game)->length == 0)
        hand_over(game, 0, true);
    time_the_computer(game);
}

static void go_on(Versus *game)
{
    if (!game->has_curtain) {
        match_next_round(match_of(game));
        sitting_report(&game->sitting);
        sit_down(game);
    } else if (!game->curtain.is_lifted) {
        game->curtain.is_lifted = true;
    } else if (game->curtain.other_is_next) {
        hand_over(game, !game->curtain.seat, false);
    } else {
        game->has_curtain = false;
    }
}

static void begin(Versus *game, const Match *match)
{
    bool is_duel = match->rounds[0].rules == RULES_DUEL;
    sitting_begin(&game->sitting, is_duel ? &duel_form : &versus_form, match, 0);
    sit_down(game);
}

static void take_hand(Versus *game, Hand *hand)
{
    g_clear_pointer(&game->sitting.hand, hand_free);
    game->sitting.hand = hand;
    game->bout.heading = hand->theme->title;
    cards_lay(&game->bout.board, hand);
}

static Outcome start_again(Versus *game)
{
    g_autoptr(GError) error = NULL;
    Seats seats = match_of(game)->seats;
    Hand *hand = hand_deal(game->sitting.hand->theme, ++seats.seed, progress_of_loading, &error);
    if (!hand)
        return tell_failure(error);
    take_hand(game, hand);
    Match match = match_new(&seats, match_of(game)->level, round_of(game)->rules);
    begin(game, &match);
    return stay();
}

static Outcome take_name(void *asker, const char *name)
{
    Versus *game = asker;
    sitting_catch_up(&game->sitting);
    g_utf8_strncpy(match_of(game)->seats.names[game->curtain.seat], name, NAME_LETTERS);
    report(game);
    return stay();
}

static Outcome act(Screen *screen, Command command)
{
    Versus *game = (Versus *)screen;
    char move = bout_act(&game->bout, command);
    if (bout_is_revealed(&game->bout))
        screen->wake_at = game->bout.step_at;
    if (sitting_catch_up(&game->sitting)) {
        sit_down(game);
    } else if (computer_is_to_move(game) && (move || command.action == ACTION_WAKE)) {
        /* A move out of turn only cuts the computer's pause short, so that nobody moves blind. */
        play_for_the_computer(game);
    } else if (move) {
        play(game, move);
    } else if (command.action == ACTION_GO_ON) {
        go_on(game);
    } else if (command.action == ACTION_PEEK) {
        hand_over(game, round_of(game)->turn, false);
    } else if (command.action == ACTION_NAME) {
        return push(dialog_prompt("Name", "What should the game call you?",
                                  match_of(game)->seats.names[game->curtain.seat], NAME_LETTERS,
                                  take_name, game));
    } else if (command.action == ACTION_NEW) {
        return start_again(game);
    }
    return stay();
}

static Versus *versus_new(Player *player, Hand *hand)
{
    static const ScreenKind kind = {draw, act, .actions = actions, .clear = sitting_clear};
    Versus *game = g_new0(Versus, 1);
    game->sitting = (Sitting){{.kind = &kind}, .player = player};
    take_hand(game, hand);
    return game;
}

Screen *versus_begin(Player *player, Hand *hand, const Match *match)
{
    Versus *game = versus_new(player, hand);
    begin(game, match);
    return &game->sitting.screen;
}

Screen *versus_resume(Player *player, Hand *hand, Attempt *attempt)
{
    Versus *game = versus_new(player, hand);
    sitting_resume(&game->sitting, attempt);
    sit_down(game);
    return &game->sitting.screen;
}

/* What each key does in Duel and in versus, and the curtain between two who share a screen. */
#include "games/duel/duel_screen.h"

#include "games/cards.h"
#include "games/duel/duel_draw.h"
#include "games/shelf_link.h"
#include "ui/dialog.h"
#include "ui/notice.h"
#include "ui/stack.h"

typedef struct {
    Sitting sitting;
    int64_t room; /* whose cards are laid */
    DuelView view;
    bool has_curtain;
    Curtain curtain;
    bool advised;
    bool is_newcomer; /* until their first move */
    Reading reading;
} DuelScreen;

#define LAST_KEYS BOARD_KEYS, ACTION_NEW, HOUSE_KEYS, ACTION_NONE
const Action duel_keys[] = {ACTION_CALL, ACTION_SUSPECT, ACTION_PEEK, LAST_KEYS};
const Action versus_keys[] = {ACTION_CALL, ACTION_PEEK, LAST_KEYS};

static const Action *own_keys(const DuelScreen *game)
{
    static const Action duel[] = {DUEL_KEYS, ACTION_NONE};
    static const Action versus[] = {ACTION_CALL, BOARD_KEYS, ACTION_NONE};
    static const Action shared_duel[] = {ACTION_CALL, ACTION_SUSPECT, ACTION_PEEK, BOARD_KEYS,
                                         ACTION_NONE};
    static const Action shared_versus[] = {ACTION_CALL, ACTION_PEEK, BOARD_KEYS, ACTION_NONE};
    static const Action first[] = {ACTION_LESSON, DUEL_KEYS, ACTION_NONE};
    static const Action shared_first[] = {ACTION_LESSON, ACTION_PEEK, DUEL_KEYS, ACTION_NONE};
    static const Action watching[] = {BOARD_KEYS, ACTION_NONE};
    static const Action between[] = {ACTION_GO_ON, REPLAY_KEYS, ACTION_NONE};
    static const Action looking_back[] = {REPLAY_KEYS, ACTION_NONE};
    const Link *link = game->sitting.link;
    if (duel_view_is_revealed(&game->view))
        return link_is_playing(link) ? between : looking_back;
    if (!link_is_playing(link))
        return watching;
    if (game->view.shows_rules)
        return link->is_shared ? shared_first : first;
    if (link->rules == &duel_rules)
        return link->is_shared ? shared_duel : duel;
    return link->is_shared ? shared_versus : versus;
}

static const Action *actions(const Screen *screen)
{
    static const Action covered[] = {ACTION_GO_ON, ACTION_NAME, HOUSE_KEYS, ACTION_NONE};
    static const Action lifted[] = {ACTION_GO_ON, ACTION_MENU, ACTION_QUIT, ACTION_NONE};
    const DuelScreen *game = (const DuelScreen *)screen;
    if (game->has_curtain)
        return game->curtain.is_lifted ? lifted : covered;
    const Link *link = game->sitting.link;
    const Action *keys = sitting_keys(&game->sitting, own_keys(game));
    return duel_view_keys(&game->view, link_is_on_shelf(link) && link_is_playing(link)
                                           ? cards_keys(link->hand, keys)
                                           : keys);
}

static void draw(Screen *screen, Rect window)
{
    DuelScreen *game = (DuelScreen *)screen;
    if (game->has_curtain) {
        curtain_draw(&game->curtain, &game->view, actions(screen), window);
        return;
    }
    if (game->sitting.link->room.viewer != NOBODY) /* a watcher may press no key to end a notice */
        cards_advise_on_photos(screen, game->sitting.link->hand, window, &game->advised);
    duel_draw(&game->view, actions(screen), window);
}

static void hand_over(DuelScreen *game, int seat, bool other_is_next)
{
    game->has_curtain = true;
    game->curtain = (Curtain){seat, .other_is_next = other_is_next};
}

static const char *heading_of(const Link *link)
{
    if (link->room.is_over)
        return "The round was not played out";
    if (link->is_replay)
        return "A replay";
    return link->room.rated == RATED             ? "Ranked"
           : link->room.rated == UNRATED_KEYLESS ? "Unranked"
                                                 : link->hand->theme->title;
}

/* ---- A first game has the rules on its board ---- */

static const char versus_rule[] =
    "Take turns toggling a card. Leave your ★ alone on the canvas to win.";

static void set_reading(DuelScreen *game, Reading reading)
{
    Link *link = game->sitting.link;
    if (link->kind->read && reading != game->reading)
        link->kind->read(link, reading);
    game->reading = reading;
}

static void follow_newcomer(DuelScreen *game)
{
    const Link *link = game->sitting.link;
    DuelView *view = &game->view;
    bool is_playing = game->is_newcomer && link_is_playing(link);
    bool clock_waits = is_playing && link->room.seats[link->room.viewer].is_reading;
    bool has_run_out = is_playing && game->reading && view->clock_waits && !clock_waits;
    if (has_run_out && stack_screen(0) != &game->sitting.screen)
        notice_post("Your clock is running. Esc returns to the duel.");
    view->clock_waits = clock_waits;
    if (is_playing && view->duel.series.has_moved[link->room.viewer]) {
        game->is_newcomer = is_playing = false;
        player_note_known(link->player, link->rules->name);
    }
    view->shows_rules = is_playing && link->rules == &duel_rules;
    view->advice = is_playing && !view->shows_rules ? versus_rule : NULL;
}

/* ---- Following the link, and keys ---- */

static void take_view(DuelScreen *game)
{
    const Link *link = game->sitting.link;
    const Duel *duel = link->view;
    DuelView *view = &game->view;
    bool is_new_match = game->room != link->room.id;
    if (is_new_match)
        cards_lay(&view->board, link->hand);
    game->room = link->room.id;
    view->role = link->is_shared                                  ? VIEWER_SHARES
                 : link->room.viewer == NOBODY || link->is_replay ? VIEWER_WATCHES
                                                                  : VIEWER_PLAYS;
    view->viewer = link->room.viewer;
    if (is_new_match || duel->series.current != view->duel.series.current) {
        duel_view_begin(view, duel);
        game->has_curtain = false;
        if (link->is_shared && duel_round(duel)->length == 0)
            hand_over(game, 0, true);
    }
    duel_view_show(view, duel);
    for (int seat = 0; seat < SEATS; seat++)
        view->names[seat] = link_name(link, seat);
    view->heading = heading_of(link);
    follow_newcomer(game);
    view->remarks = remarks_of(link);
    gint64 changes_at = view->remarks.changes_at;
    sitting_wake(&game->sitting, changes_at && view->step_at ? MIN(changes_at, view->step_at)
                                                             : MAX(changes_at, view->step_at));
}

static void go_on(DuelScreen *game)
{
    Link *link = game->sitting.link;
    Curtain *curtain = &game->curtain;
    if (!game->has_curtain) {
        link->kind->send(link, MOVE_READY);
    } else if (!curtain->is_lifted) {
        Duel seen;
        shelf_link_peek(link, curtain->seat, &seen);
        curtain->target = duel_round(&seen)->targets[curtain->seat];
        curtain->is_lifted = true;
    } else if (curtain->other_is_next) {
        hand_over(game, !curtain->seat, false);
    } else {
        game->has_curtain = false;
    }
}

static Outcome take_name(void *asker, const char *name)
{
    DuelScreen *game = asker;
    shelf_link_rename(game->sitting.link, game->curtain.seat, name);
    take_view(game);
    return stay();
}

static Outcome answer(DuelScreen *game, Command command)
{
    Link *link = game->sitting.link;
    switch (command.action) {
    case ACTION_GO_ON:
        if (link->room.is_over)
            return link->kind->act(link, command);
        go_on(game);
        return stay();
    case ACTION_LESSON:
        return duel_lesson_open(link->player);
    case ACTION_POSTERS:
        return cards_switch_posters(link, &game->view.board);
    case ACTION_PEEK:
        hand_over(game, link->room.viewer, false);
        return stay();
    case ACTION_NAME:
        return push(dialog_prompt("Name", "What should the game call you?",
                                  shelf_link_attempt(link)->seats.names[game->curtain.seat],
                                  NAME_LETTERS, take_name, game));
    case ACTION_NEW: /* a duel from before cards rested is followed by one of today's */
        return link->kind->deal_again(link, link->rules == &duel_rules ? "rest=on" : "");
    default:
        return link->kind->act(link, command);
    }
}

static Outcome act(Screen *screen, Command command)
{
    DuelScreen *game = (DuelScreen *)screen;
    Link *link = game->sitting.link;
    bool was_pencilling = game->view.is_pencilling;
    if (command.action == ACTION_UNCOMPARE && !game->view.board.comparing)
        command.action = ACTION_BACK;
    bool is_stale = link->kind->attend(link);
    if (command.action != ACTION_WAKE && game->view.shows_rules)
        set_reading(game, command.action == ACTION_LESSON ? READS_LESSON : READS_NOTHING);
    char move = duel_view_act(&game->view, command);
    Outcome outcome = stay();
    if (move && !is_stale && remarks_allow_move(link))
        link->kind->send(link, move);
    else if (!move && !is_stale && !was_pencilling)
        outcome = answer(game, command);
    take_view(game);
    return outcome;
}

static const Action *help_keys(const Screen *screen)
{
    static const Action duel[] = {DUEL_KEYS, ACTION_NONE};
    const Sitting *sitting = (const Sitting *)screen;
    return sitting_help_keys(sitting, sitting->link->rules == &duel_rules ? duel : duel + 1);
}

Screen *duel_screen(Link *link, GError **error)
{
    static const ScreenKind kind = {draw,
                                    act,
                                    .actions = actions,
                                    .clear = sitting_clear,
                                    .at_stake = sitting_at_stake,
                                    .help_keys = help_keys};
    if (!link_hand(link, error)) {
        link_free(link);
        return NULL;
    }
    DuelScreen *game = g_new0(DuelScreen, 1);
    sitting_open(&game->sitting, &kind, link);
    game->is_newcomer = (link->rules == &duel_rules || !link_is_on_shelf(link)) &&
                        link_is_playing(link) && player_is_new_to(link->player, link->rules->name);
    take_view(game);
    set_reading(game, game->view.shows_rules ? READS_RULES : READS_NOTHING);
    return &game->sitting.screen;
}

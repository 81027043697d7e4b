/* The clock is the time since the start, so that nothing stops it. */
#include "games/shelf_link.h"

#include "setup/field.h"
#include "setup/trouble.h"
#include "ui/dialog.h"
#include "ui/notice.h"

enum { SHORT_SEEDS = 1000 * 1000 * 1000 };

typedef struct {
    Link link;
    const Scoring *scoring;
    Seats seats; /* for the next match */
    Attempt *attempt;
    bool is_unchosen;
    gint64 started; /* 0 for a match with no clock */
    gint64 computer_at;
} ShelfLink;

static Timekeeper *timekeeper;

static bool is_ready(const ShelfLink *home)
{
    return !home->attempt->id;
}

static bool is_running(const ShelfLink *home)
{
    return home->started && !match_is_over(home->attempt->match);
}

static int time_now(const ShelfLink *home)
{
    if (!is_running(home))
        return match_time(home->attempt->match);
    gint64 since = (g_get_monotonic_time() - home->started) / G_TIME_SPAN_MILLISECOND;
    return (int)MIN(since, G_MAXINT / 4);
}

static bool is_to_move(const ShelfLink *home, int seat)
{
    const Match *match = home->attempt->match;
    return seat < match->seats && match_result(match, seat).is_to_move;
}

static bool computer_is_to_move(const ShelfLink *home)
{
    return home->link.rival != SKILL_HUMAN && is_to_move(home, COMPUTER_SEAT);
}

static void name_seats(ShelfLink *home)
{
    static const char *const unnamed[SEATS] = {"Player 1", "Player 2"};
    home->seats = home->attempt->seats;
    home->link.rival = home->seats.rival;
    for (int seat = 0; seat < SEATS; seat++) {
        const char *name = *home->seats.names[seat] ? home->seats.names[seat] : unnamed[seat];
        bool is_computer = seat == COMPUTER_SEAT && home->seats.rival != SKILL_HUMAN;
        g_strlcpy(home->link.room.seats[seat].person.name, is_computer ? "Computer" : name,
                  NAME_BYTES);
    }
}

static void look(ShelfLink *home)
{
    Link *link = &home->link;
    const Match *match = home->attempt->match;
    name_seats(home);
    link->is_shared = match->seats == SEATS && link->rival == SKILL_HUMAN;
    link->record = home->attempt->record;
    link->viewed_at = g_get_monotonic_time();
    RoomView *room = &link->room;
    room->seat_count = match->seats;
    room->viewer = link->is_shared && is_to_move(home, 1);
    room->at = time_now(home);
    room->is_running = is_running(home);
    room->is_over = match_is_over(match);
    room->rated = UNRATED_GAME;
    g_snprintf(room->settings, sizeof room->settings, "cards=%" G_GUINT64_FORMAT,
               (guint64)match->seed);
    if (link->rules->view)
        match_view(match, link->is_shared ? NOBODY : room->viewer, false, link->view);
    else
        link->view = match->state;

    Move next;
    if (!computer_is_to_move(home))
        home->computer_at = 0;
    else if (!home->computer_at)
        home->computer_at = link->viewed_at + COMPUTER_PAUSE;
    link->wake_at = room->is_running && match_due(match, &next)
                        ? home->started + next.at * G_TIME_SPAN_MILLISECOND
                        : home->computer_at;
}

static void report(ShelfLink *home)
{
    shelf_report(home->link.player->shelf, home->attempt);
    home->computer_at = 0;
    look(home);
}

static void play(ShelfLink *home, int seat, uint16_t code)
{
    Match *match = home->attempt->match;
    int at = time_now(home);
    if (match_run_clock(match, at) || match_play(match, (Move){seat, at, code}))
        report(home);
}

static void play_for_the_computer(ShelfLink *home)
{
    const Match *match = home->attempt->match;
    g_autofree void *seen = g_malloc(match->rules->view_size);
    match_view(match, COMPUTER_SEAT, false, seen);
    play(home, COMPUTER_SEAT, match->rules->think(seen, home->link.rival, match->seed));
}

static bool attend(Link *link)
{
    ShelfLink *home = (ShelfLink *)link;
    if (is_ready(home))
        return false;
    if (!home->started && shelf_catch_up(link->player->shelf, home->attempt)) {
        notice_post("This game has gone on in another window.");
        home->computer_at = 0;
        look(home);
        return true;
    }
    if (home->started && match_run_clock(home->attempt->match, time_now(home))) {
        report(home);
        return true;
    }
    if (!home->computer_at || g_get_monotonic_time() < home->computer_at)
        return false;
    play_for_the_computer(home);
    return true;
}

/* A move out of turn only cuts the computer's pause short, so that nobody moves blind. */
static void send(Link *link, uint16_t code)
{
    ShelfLink *home = (ShelfLink *)link;
    if (computer_is_to_move(home))
        play_for_the_computer(home);
    else
        play(home, link->room.viewer, code);
}

/* ---- Beginning ---- */

static void take(ShelfLink *home, Attempt *attempt, Hand *hand)
{
    Link *link = &home->link;
    g_clear_pointer(&home->attempt, attempt_unref);
    home->attempt = attempt;
    home->started = home->computer_at = 0;
    link->room.id++;
    if (hand) {
        g_clear_pointer(&link->hand, hand_free);
        link->hand = hand;
    }
}

void shelf_link_begin(Link *link, NewMatch wanted)
{
    ShelfLink *home = (ShelfLink *)link;
    const Rules *rules = link->rules;
    Attempt *attempt = attempt_new(
        home->scoring, match_new(rules, wanted.settings, wanted.seed, rules->fewest_seats));
    attempt->seats = home->seats;
    attempt->daily = wanted.daily;
    take(home, attempt, wanted.hand);
    if (home->scoring->has_hand)
        attempt->hand = hand_record_of(link->hand);
    if (!home->scoring->cannot_resume)
        shelf_begin(link->player->shelf, attempt);
    look(home);
}

void shelf_link_resume(Link *link, Attempt *attempt, Hand *hand)
{
    take((ShelfLink *)link, attempt_ref(attempt), hand);
    shelf_resume(attempt);
    look((ShelfLink *)link);
}

void shelf_link_restart(Link *link, const char *changes)
{
    Attempt *attempt = shelf_link_attempt(link);
    g_autoptr(Match) old = attempt->match;
    attempt->match =
        match_new(old->rules, settings_joined(changes, old->settings).text, old->seed, old->seats);
    report((ShelfLink *)link);
}

static void start_clock(ShelfLink *home)
{
    Link *link = &home->link;
    if (home->is_unchosen && !link->theme && timekeeper && timekeeper(link->rules))
        return;
    shelf_begin(link->player->shelf, home->attempt);
    home->started = g_get_monotonic_time();
    look(home);
}

static Outcome deal_on(ShelfLink *home, const char *changes, uint64_t seed)
{
    Link *link = &home->link;
    g_autoptr(GError) error = NULL;
    Hand *hand =
        link->hand ? hand_deal(link->hand->theme, seed, progress_of_loading, &error) : NULL;
    if (error)
        return tell_failure(error);
    SettingText settings = settings_joined(changes, home->attempt->match->settings);
    shelf_link_begin(link, (NewMatch){settings.text, seed, .hand = hand});
    return stay();
}

static Outcome deal_again(Link *link, const char *changes)
{
    ShelfLink *home = (ShelfLink *)link;
    home->is_unchosen = true;
    return deal_on(home, changes,
                   home->scoring->cannot_resume ? short_seed() : home->attempt->match->seed + 1);
}

/* ---- Keys ---- */

static const Action *keys(const Link *link)
{
    static const Action playing[] = {GAME_KEYS, ACTION_NEW, HOUSE_KEYS, ACTION_NONE};
    static const Action over[] = {ACTION_NEW, GAME_KEYS, HOUSE_KEYS, ACTION_NONE};
    static const Action ready[] = {ACTION_START, HOUSE_KEYS, ACTION_NONE};
    static const Action running[] = {GAME_KEYS, ACTION_RESIGN, HOUSE_KEYS, ACTION_NONE};
    static const Action ran[] = {ACTION_NEW,  GAME_KEYS,   ACTION_REPLAY,
                                 ACTION_MENU, ACTION_QUIT, ACTION_NONE};
    const ShelfLink *home = (const ShelfLink *)link;
    if (!home->scoring->cannot_resume)
        return link->room.is_over ? over : playing;
    return is_ready(home) ? ready : link->room.is_over ? ran : running;
}

static void leave(Link *link)
{
    if (link->room.is_running)
        send(link, MOVE_RESIGN);
}

static Outcome resign(void *asker)
{
    Link *link = asker;
    leave(link);
    return link->screen->kind->act(link->screen, (Command){.action = ACTION_WAKE});
}

static Outcome act(Link *link, Command command)
{
    ShelfLink *home = (ShelfLink *)link;
    if (command.action == ACTION_START)
        start_clock(home);
    if (command.action == ACTION_NEW)
        return deal_again(link, "");
    if (command.action == ACTION_RESIGN)
        return push(dialog_confirm("End this run?", "The clock is still running.", resign, link));
    if (command.action != ACTION_REPLAY || !home->scoring->cannot_resume)
        return stay();
    home->is_unchosen = false;
    return deal_on(home, "", home->attempt->match->seed);
}

static void excuse(Link *link, GTimeSpan wait)
{
    ShelfLink *home = (ShelfLink *)link;
    if (!is_running(home))
        return;
    home->started += wait;
    look(home);
}

static const char *at_stake(const Link *link)
{
    return link->room.is_running ? "A run that is left is over. The clock is still running." : NULL;
}

static void clear(Link *link)
{
    g_clear_pointer(&((ShelfLink *)link)->attempt, attempt_unref);
}

Link *shelf_link(Player *player, const Scoring *scoring, const Seats *seats)
{
    static const LinkKind kind = {attend, send,  keys,     act,           deal_again,
                                  excuse, leave, at_stake, .clear = clear};
    ShelfLink *home = (ShelfLink *)link_new(sizeof *home, &kind, player, scoring->rules);
    home->scoring = scoring;
    if (seats)
        home->seats = *seats;
    return &home->link;
}

bool link_is_on_shelf(const Link *link)
{
    return link->kind->send == send;
}

Attempt *shelf_link_attempt(const Link *link)
{
    return ((const ShelfLink *)link)->attempt;
}

void shelf_link_peek(const Link *link, int seat, void *view)
{
    match_view(shelf_link_attempt(link)->match, seat, false, view);
}

void shelf_link_rename(Link *link, int seat, const char *name)
{
    attend(link);
    g_utf8_strncpy(shelf_link_attempt(link)->seats.names[seat], name, NAME_LETTERS);
    report((ShelfLink *)link);
}

void shelf_link_note_posters(Link *link)
{
    attend(link);
    shelf_link_attempt(link)->hand.poster = link->hand->theme->poster;
    choices_remember_poster(link->player, link->hand->theme->poster);
    report((ShelfLink *)link);
}

void shelf_link_set_timekeeper(Timekeeper *given)
{
    timekeeper = given;
}

void shelf_link_set_unchosen(Link *link)
{
    ((ShelfLink *)link)->is_unchosen = true;
}

uint64_t short_seed(void)
{
    return g_random_int_range(0, SHORT_SEEDS);
}

/* Guests play, drop and go silent while the host restarts, its clock jumps and its reads and writes
 * fail. A simple model, kept from what they ask and are told, says who may see what and which
 * results must stand. */
#include "hall/callers.h"
#include "host/referee/play.h"
#include "support/suite.h"

enum { WINDOWS = 7, ACCOUNTS = 5, STEPS = 2500, MOST_MATCHES = 1000 };

/* Check notes every assertion in a file, which is too slow for these. */
#define HOLDS(condition) ((condition) ? (void)0 : ck_abort_msg("%s", #condition))

typedef struct {
    bool was_sent, is_filed;
    int score, change;
} Outcome;

/* An account, or one visit with no key. */
typedef struct {
    char key[2], name[NAME_BYTES];
    bool is_banned;
    char known[4];        /* the words that it has given, which are one letter each */
    GHashTable *progress; /* the furthest that it has seen of each match, by its cards */
    Outcome outcomes[MOST_MATCHES];
    int best_run;
} Somebody;

typedef struct {
    Caller *caller;
    Somebody *who;
    RoomView room; /* as it was before the latest reply */
    bool was_round_open;
    int64_t answered_for; /* a room whose roll call it answered just before it went silent */
} Window;

static GRand *dice;
static Somebody accounts[ACCOUNTS];
static GPtrArray *keyless;
static Window windows[WINDOWS], *arriving;
static GHashTable *private_cards, *private_rooms;
static bool is_failing, is_banning;
static int rated, private_views, cup_views;

static int roll(int sides)
{
    return g_rand_int_range(dice, 0, sides);
}

static void *cards_of(const char *settings)
{
    return GSIZE_TO_POINTER(setting_seed(settings, "cards"));
}

/* ---- Who may see what ---- */

static void check_name(const char *name)
{
    for (int index = 0; index < ACCOUNTS && !is_banning; index++)
        HOLDS(!accounts[index].is_banned || !g_str_equal(name, accounts[index].name));
}

static void check_match(const Somebody *who, const char *settings, const Contestant *seats,
                        int count, int own)
{
    const char *word = g_hash_table_lookup(private_cards, cards_of(settings));
    HOLDS(!word || strchr(who->known, *word));
    private_views += word != NULL;
    for (int seat = 0; seat < count; seat++) {
        check_name(seats[seat].person.name);
        bool is_own = !seats[seat].is_recording && g_str_equal(seats[seat].person.name, who->name);
        HOLDS(seat != own || is_own || is_banning);
        HOLDS(!is_own || own == NOBODY || seat == own);
        HOLDS(!word || !seats[seat].is_recording);
    }
}

static void check_secrets(const Caller *caller)
{
    const RoomView *room = &caller->room;
    if (room->is_over)
        return;
    if (g_str_equal(room->game, "rush"))
        HOLDS(!caller->race.run.seed && (room->viewer != NOBODY || !caller->race.state.deal.mix));
    for (int seat = 0; seat < SEATS && g_str_equal(room->game, "duel"); seat++) {
        const Round *round = caller_round(caller);
        HOLDS(round->ending || (round->targets[seat] == TARGET_HIDDEN) == (seat != room->viewer));
    }
}

static void check_listings(const Listings *listings, bool are_rooms)
{
    for (const Listing *item = listings->items; item < listings->items + listings->count; item++) {
        HOLDS(!are_rooms || !g_hash_table_contains(private_rooms, GSIZE_TO_POINTER(item->id)));
        check_name(item->people[0].name);
        check_name(item->people[1].name);
    }
}

static void check_cup(const Somebody *who, const CupView *cup)
{
    HOLDS(strchr(who->known, *cup->word));
    for (int row = 0; row < cup->player_count; row++)
        check_name(cup->rows[row].name);
    cup_views += cup->round > 0;
}

/* ---- What must stand ---- */

static void check_player(Window *window)
{
    const Caller *caller = window->caller;
    const RoomView *room = &caller->room;
    bool is_race = g_str_equal(room->game, "rush"), is_duel = !is_race;
    const RushState *run = &caller->race.state;
    int score = is_race ? run->score : caller->duel.series.scores[room->viewer];
    int progress = is_race ? run->score + run->misses : room->step;
    if (!room->seats[0].is_recording) {
        void *cards = cards_of(room->settings);
        HOLDS(progress >= GPOINTER_TO_INT(g_hash_table_lookup(window->who->progress, cards)));
        g_hash_table_insert(window->who->progress, cards, GINT_TO_POINTER(progress));
    }
    if (is_duel && caller->is_silent) {
        const Round *round = caller_round(caller);
        HOLDS(room->id == window->room.id || room->is_in_cup || room->id == window->answered_for);
        HOLDS(!window->was_round_open || round->ending != ROUND_TIME_UP ||
              round->turn != room->viewer);
    }
    if (room->is_over && !(is_duel && caller->duel.series.is_abandoned)) {
        Outcome *outcome = &window->who->outcomes[room->match];
        HOLDS(outcome->was_sent && outcome->score == score);
        HOLDS(outcome->change == room->seats[room->viewer].change);
    }
}

static void note_result(Somebody *who, const Caller *caller)
{
    const PastMatch *past = &caller->past;
    HOLDS(past->id < MOST_MATCHES && past->seat != NOBODY);
    Outcome *outcome = &who->outcomes[past->id];
    SeatResult result = match_result(caller->match, past->seat);
    int change = past->seats[past->seat].change;
    HOLDS(!outcome->is_filed && result.fate != FATE_VOID);
    HOLDS(!outcome->was_sent || (outcome->score == result.score && outcome->change == change));
    HOLDS(!change || (result.has_moved && match_result(caller->match, !past->seat).has_moved));
    HOLDS(result.fate == FATE_DRAWN || (result.fate == FATE_WON ? change >= 0 : change <= 0));
    *outcome = (Outcome){true, false, result.score, change};
    rated += change != 0;
    if (past->seat_count == 1 && !g_hash_table_contains(private_cards, cards_of(past->settings)))
        who->best_run = MAX(who->best_run, result.score);
}

static void inspect_room(Window *window)
{
    const Caller *caller = window->caller;
    const RoomView *room = &caller->room;
    if (*room->word)
        g_hash_table_insert(private_cards, cards_of(room->settings),
                            (char *)g_intern_string(room->word));
    check_match(window->who, room->settings, room->seats, room->seat_count, room->viewer);
    check_secrets(caller);
    if (room->viewer != NOBODY)
        check_player(window);
    window->room = *room;
    window->was_round_open = g_str_equal(room->game, "duel") && !caller_round(caller)->ending;
}

static void inspect(Caller *caller, const Reply *reply)
{
    if (reply->kind == REPLY_WELCOME && arriving) {
        arriving->caller = caller;
        HOLDS(!*arriving->who->name || g_str_equal(arriving->who->name, caller->welcome.name));
        g_strlcpy(arriving->who->name, caller->welcome.name, NAME_BYTES);
    }
    Window *window = windows;
    while (window < windows + WINDOWS && window->caller != caller)
        window++;
    if (window == windows + WINDOWS)
        return;
    const PastMatch *past = &caller->past;
    if (reply->kind == REPLY_STATUS && *caller->status.word && caller->status.room)
        g_hash_table_add(private_rooms, GSIZE_TO_POINTER(caller->status.room));
    if (reply->kind == REPLY_ROOM)
        inspect_room(window);
    if (reply->kind == REPLY_REPLAY || reply->kind == REPLY_RESULT)
        check_match(window->who, past->settings, past->seats, past->seat_count, past->seat);
    if (reply->kind == REPLY_RESULT)
        note_result(window->who, caller);
    if (reply->kind == REPLY_CUP)
        check_cup(window->who, &caller->cup);
    if (reply->kind == REPLY_REPLAYS)
        check_listings(&caller->replays, false);
    if (reply->kind == REPLY_HALL) {
        check_listings(&caller->hall.challenges, true);
        check_listings(&caller->hall.games, true);
    }
}

/* ---- What happens ---- */

static void arrive(Window *window, Somebody *who)
{
    if (!who)
        g_ptr_array_add(keyless, who = g_new0(Somebody, 1));
    if (!who->progress)
        who->progress = g_hash_table_new(NULL, NULL);
    *(arriving = window) = (Window){.who = who};
    Caller *caller = caller_enter(who->key);
    arriving = NULL;
    if (window->caller)
        caller_guard(caller);
    else
        caller_drop(caller);
}

static void seek(Window *window)
{
    const char *words[] = {"", "", "", "p", "q", "c", "c"},
               *word = words[roll(G_N_ELEMENTS(words))];
    Caller *caller = window->caller;
    if (!strchr(window->who->known, *word))
        g_strlcat(window->who->known, word, sizeof window->who->known);
    int luck = roll(10);
    WireRequest cup = {REQUEST_JOIN_CUP, .seek = {"duel", "c", .rounds = 2}};
    if (luck >= 5)
        g_strlcpy(cup.seek.game, "rush", sizeof cup.seek.game);
    if (luck == 9) {
        caller_watch(caller, word);
    } else if (*word == 'c') {
        caller_ask(caller, cup);
        caller_ask(caller, (WireRequest){luck ? REQUEST_START_CUP : REQUEST_LEAVE_CUP,
                                         .cup = caller->cup.id});
    } else if (luck < 7) {
        caller_seek(caller, cup.seek.game, word);
    } else {
        caller_rush(caller, roll(2) ? WITH_NOBODY : WITH_RECORDINGS);
    }
}

static void browse(Window *window)
{
    Caller *caller = window->caller;
    const Listings *replays = caller_replays(caller);
    for (int index = 0; index < replays->count && index < 2 && !is_failing; index++)
        HOLDS(caller_replay(caller, replays->items[index].id));
    caller_replay(caller, 1 + roll(60));
    caller_look(caller);
    int64_t room = windows[roll(WINDOWS)].room.id;
    caller_ask(caller, (WireRequest){roll(2) ? REQUEST_JOIN : REQUEST_WATCH_ROOM, .room = room});
    for (int match = 1; match < MOST_MATCHES && !is_failing; match++) {
        Outcome *outcome = &window->who->outcomes[match];
        if (outcome->was_sent && !outcome->is_filed && roll(2)) {
            caller_ask(caller, (WireRequest){REQUEST_FILED, .match = match});
            outcome->is_filed = true;
        }
    }
}

static void act(Window *window)
{
    Caller *caller = window->caller;
    const RoomView *room = &caller->room;
    int luck = roll(100);
    if (luck < 4)
        browse(window);
    else if (luck < 8)
        caller_play(caller, luck < 6 ? REQUEST_LEAVE : REQUEST_MOVE, MOVE_RESIGN);
    else if (room->id == caller->status.room && room->is_over && luck < 30)
        caller_play(caller, REQUEST_AGAIN, 0);
    else if (!caller->status.room || room->is_over || luck < 15)
        seek(window);
    else if (g_str_equal(room->game, "rush") && luck < 90)
        caller_score(caller, 1);
    else
        caller_move(caller, luck < 90 ? '1' + roll(PLACES) : luck < 95 ? MOVE_CALL : MOVE_READY);
}

static void set_failing(bool is_full, int statement)
{
    callers_fill_disk(is_full);
    callers_fail_statement(statement);
    is_failing = is_full || statement;
}

static void set_ban(Somebody *who, bool is_banned)
{
    is_banning = true;
    if (admin_runs(WORDS(is_banned ? "ban" : "unban", who->name))->exit_status == 0)
        who->is_banned = is_banned;
    is_banning = false;
}

static void go_silent(Window *window)
{
    callers_skip(SECOND / 4);
    for (const Window *other = windows; other < windows + WINDOWS; other++)
        if (other->caller && other->caller->owes_pulse &&
            other->caller->status.room == window->caller->status.room)
            window->answered_for = window->caller->status.room;
    caller_silence(window->caller, true);
    callers_skip(SECOND);
}

static void take_a_step(void)
{
    Window *window = &windows[roll(WINDOWS)];
    int luck = roll(1000);
    if (!window->caller || window->caller->socket < 0) {
        arrive(window, roll(6) ? &accounts[roll(ACCOUNTS)] : NULL);
    } else if (luck < 4) {
        set_failing(false, 0);
        callers_restart();
    } else if (luck < 20) {
        caller_drop(window->caller);
    } else if (luck < 60) {
        set_failing(roll(10) == 0, roll(2) ? 0 : roll(30));
    } else if (luck < 65) {
        clock_shift_date((int64_t)(roll(60) - 30) * 24 * 60 * 60);
    } else if (luck < 75) {
        set_ban(&accounts[roll(ACCOUNTS)], roll(5) == 0);
    } else if (luck < 130) {
        callers_skip(roll(roll(4) ? 5 * SECOND : 2 * MINUTE));
    } else if (luck < 165 && !window->caller->is_silent) {
        go_silent(window);
    } else if (window->caller->is_silent) {
        caller_silence(window->caller, roll(3));
    } else {
        act(window);
    }
}

/* Every match ends, and what it was said to count for is what the account has. */
static void settle_accounts(void)
{
    set_failing(false, 0);
    callers_restart();
    callers_skip(RESUME_MS + RETRY_MS);
    ck_assert_int_eq(callers_query("SELECT count(*) FROM matches WHERE ended IS NULL"), 0);
    for (Somebody *who = accounts; who < accounts + ACCOUNTS; who++) {
        set_ban(who, false);
        arrive(windows, who);
        int rating = 1500, unfiled = 0;
        for (const Outcome *at = who->outcomes; at < who->outcomes + MOST_MATCHES; at++) {
            rating += at->change;
            unfiled += at->was_sent && !at->is_filed;
        }
        ck_assert_int_eq(windows->caller->results, unfiled);
        ck_assert_int_eq(windows->caller->status.you.rating, rating);
        ck_assert_int_eq(caller_ranking(windows->caller, RANKING_RUSH)->yours.score, who->best_run);
    }
}

/* FUZZ_SEED starts from other seeds. */
TEST_EACH(the_hall_keeps_to_its_model, 3)
{
    const char *first_seed = g_getenv("FUZZ_SEED");
    dice = g_rand_new_with_seed(_i + (first_seed ? g_ascii_strtoull(first_seed, NULL, 10) : 0));
    keyless = g_ptr_array_new();
    private_cards = g_hash_table_new(NULL, NULL);
    private_rooms = g_hash_table_new(NULL, NULL);
    callers_open();
    g_random_set_seed(g_rand_int(dice));
    callers_inspect = inspect;
    for (int index = 0; index < ACCOUNTS; index++) {
        accounts[index].key[0] = (char)('a' + index);
        arrive(&windows[index], &accounts[index]);
    }
    for (int step = 0; step < STEPS; step++)
        take_a_step();
    settle_accounts();
    ck_assert(rated > 0 && private_views > 0 && cup_views > 0);
}

/* Turns the referee's main loop by hand, and reads what it sends. */
#include "hall/callers.h"

#include <poll.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "support/suite.h"

enum { PULSE_MS = SECOND };

void (*callers_inspect)(Caller *caller, const Reply *reply);
char callers_erased[TEXT_BYTES];

static const struct sockaddr_un for_doors = {.sun_family = AF_UNIX, .sun_path = "doors"};
static const struct sockaddr_un for_admins = {.sun_family = AF_UNIX, .sun_path = "admins"};
static Referee *referee;
static int doors, admins;
static GPtrArray *callers, *connected;
static bool is_disk_full, is_doomed;
static int statements_to_go;

/* In place of the system's, so that a test can seed the referee's deals. */
int getentropy(void *buffer, size_t length)
{
    for (size_t index = 0; index < length; index++)
        ((guint8 *)buffer)[index] = (guint8)g_random_int();
    return 0;
}

static void note_erased(const char *folder)
{
    g_strlcpy(callers_erased, folder, sizeof callers_erased);
}

static bool has_no_saves(const char *folder G_GNUC_UNUSED)
{
    return false;
}

/* Those that begin or end a transaction, and those within another, are spared. */
static int count_statement(unsigned kind G_GNUC_UNUSED, void *data G_GNUC_UNUSED,
                           void *statement G_GNUC_UNUSED, void *text)
{
    is_doomed = strchr(text, ' ') && !g_str_has_prefix(text, "--") && statements_to_go > 0 &&
                --statements_to_go == 0;
    return 0;
}

static int interrupt(void *data G_GNUC_UNUSED)
{
    return is_doomed;
}

static sqlite3 *referees_file;

static int note_file(sqlite3 *file)
{
    referees_file = file;
    return SQLITE_OK;
}

int callers_fail_statement(int count)
{
    int left = statements_to_go;
    statements_to_go = count;
    is_doomed = false;
    sqlite3_trace_v2(referees_file, SQLITE_TRACE_STMT, count_statement, NULL);
    sqlite3_progress_handler(referees_file, 1, interrupt, NULL);
    return left;
}

static HallConfig config;

static void open_referee(void)
{
    g_autoptr(GError) error = NULL;
    RefereeSettings settings = {
        .accounts_per_hour = ACCOUNTS_AN_HOUR, .erased = note_erased, .has_saves = has_no_saves};
    sqlite3_auto_extension((void (*)(void))note_file);
    referee = referee_open(CALLERS_DATABASE, doors, admins, &settings, &error);
    sqlite3_reset_auto_extension();
    ck_assert_msg(referee, "%s", error ? error->message : "");
    referee_configure(referee, &config);
}

void callers_configure(const HallConfig *given)
{
    config = *given;
    referee_configure(referee, &config);
    callers_skip(SECOND);
}

static void close_referee(void)
{
    referee_close(referee);
}

static int listen_at(const struct sockaddr_un *address)
{
    int listener = socket(AF_UNIX, SOCK_STREAM, 0);
    ck_assert_int_eq(bind(listener, (const struct sockaddr *)address, sizeof *address), 0);
    ck_assert_int_eq(listen(listener, SOMAXCONN), 0);
    return listener;
}

/* Noon on a Wednesday, so that no test meets midnight or a week's end unless it means to. */
void callers_open(void)
{
    g_autoptr(GDateTime) noon = g_date_time_new_local(2026, 12, 30, 12, 0, 0);
    clock_stop(g_date_time_to_unix(noon));
    g_random_set_seed(1);
    ck_assert_int_eq(chdir(scratch_path("")), 0);
    doors = listen_at(&for_doors);
    admins = listen_at(&for_admins);
    callers = g_ptr_array_new();
    connected = g_ptr_array_new();
    open_referee();
    atexit(close_referee);
}

void callers_restart(void)
{
    close_referee();
    open_referee();
    callers_settle();
}

void callers_fill_disk(bool is_full)
{
    signal(SIGXFSZ, SIG_IGN);
    is_disk_full = is_full;
}

int64_t callers_query(const char *query)
{
    sqlite3 *file;
    sqlite3_stmt *row;
    sqlite3_open(CALLERS_DATABASE, &file);
    ck_assert_int_eq(sqlite3_prepare_v2(file, query, -1, &row, NULL), SQLITE_OK);
    ck_assert_int_eq(sqlite3_step(row), SQLITE_ROW);
    int64_t number = sqlite3_column_int64(row, 0);
    sqlite3_finalize(row);
    sqlite3_close(file);
    return number;
}

/* The limit is on only while the referee runs, since Check writes to a file too. */
static void run_referee(int milliseconds)
{
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    if (is_disk_full)
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max});
    referee_skip(referee, milliseconds);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    setrlimit(RLIMIT_FSIZE, &usual);
}

/* Every match that is sent must play to its end. */
static void play_back(Caller *caller, const Reply *reply)
{
    const PastMatch *past = &reply->body.past;
    match_free(caller->match);
    caller->match =
        match_new(hall_game_named(past->game)->rules, past->settings, past->seed, past->seat_count);
    const Move *moves = (const void *)reply->tail;
    for (size_t index = 0; index < reply->tail_size / sizeof *moves; index++)
        if (!match_play(caller->match, moves[index]))
            ck_abort_msg("move %zu of match %d cannot be made", index, (int)past->id);
    ck_assert(match_is_over(caller->match));
}

static void keep(Caller *caller, const Reply *reply)
{
    const struct {
        void *into;
        size_t size;
    } homes[REPLY_KINDS] = {[REPLY_WELCOME] = {&caller->welcome, sizeof(Welcome)},
                            [REPLY_TEXT] = {&caller->exit_status, sizeof(int)},
                            [REPLY_STATUS] = {&caller->status, sizeof(Status)},
                            [REPLY_HALL] = {&caller->hall, sizeof(HallView)},
                            [REPLY_RANKINGS] = {&caller->rankings, sizeof(Rankings)},
                            [REPLY_REPLAYS] = {&caller->replays, sizeof(Listings)},
                            [REPLY_ROOM] = {&caller->room, sizeof(RoomView)},
                            [REPLY_CUP] = {&caller->cup, sizeof(CupView)},
                            [REPLY_REPLAY] = {&caller->past, sizeof(PastMatch)},
                            [REPLY_RESULT] = {&caller->past, sizeof(PastMatch)}};
    if (homes[reply->kind].into)
        memcpy(homes[reply->kind].into, &reply->body, homes[reply->kind].size);
    if (reply->kind == REPLY_TEXT)
        g_strlcpy(caller->text, reply->tail, sizeof caller->text);
    if (reply->kind == REPLY_ROOM)
        memcpy(&caller->race, reply->tail, MIN(reply->tail_size, sizeof caller->race));
    if (reply->kind == REPLY_CUP)
        memcpy(caller->cup_games, reply->tail, MIN(reply->tail_size, sizeof caller->cup_games));
    if (reply->kind == REPLY_REPLAY || reply->kind == REPLY_RESULT)
        play_back(caller, reply);
    caller->replies++;
    caller->results += reply->kind == REPLY_RESULT;
    if (callers_inspect)
        callers_inspect(caller, reply);
}

static bool has_input(int socket)
{
    return socket >= 0 && poll(&(struct pollfd){socket, POLLIN, 0}, 1, 0) == 1;
}

static void hang_up(int *socket)
{
    if (*socket >= 0)
        close(*socket);
    *socket = -1;
}

static bool mind_guard(Caller *caller)
{
    if (caller->owes_pulse && !caller->is_silent) {
        caller->owes_pulse = false;
        return wire_send(caller->guard, &(WireRequest){.kind = REQUEST_PULSE});
    }
    if (!has_input(caller->guard))
        return false;
    g_autoptr(Reply) reply = wire_receive(caller->guard);
    if (!reply)
        hang_up(&caller->guard);
    else if (reply->kind == REPLY_TEXT)
        g_strlcpy(caller->farewell, reply->tail, sizeof caller->farewell);
    caller->owes_pulse = reply && reply->kind == REPLY_PROBE;
    caller->probes += caller->owes_pulse;
    return true;
}

static bool listen_once(Caller *caller)
{
    if (caller->is_deaf || !has_input(caller->socket))
        return mind_guard(caller);
    g_autoptr(Reply) reply = wire_receive(caller->socket);
    caller->was_hung_up_on = !reply;
    if (reply)
        keep(caller, reply);
    else
        hang_up(&caller->socket);
    return true;
}

void callers_settle(void)
{
    for (bool has_heard = true; has_heard;) {
        run_referee(0);
        has_heard = false;
        for (guint index = connected->len; index-- > 0;) {
            Caller *caller = connected->pdata[index];
            while (listen_once(caller))
                has_heard = true;
            if (caller->socket < 0 && caller->guard < 0)
                g_ptr_array_remove_index(connected, index);
        }
    }
}

/* Doors need their turn to answer. */
void callers_skip(int milliseconds)
{
    do {
        int step = milliseconds;
        for (guint index = 0; index < connected->len; index++)
            if (((Caller *)connected->pdata[index])->guard >= 0)
                step = MIN(step, PULSE_MS);
        run_referee(step);
        callers_settle();
        milliseconds -= step;
    } while (milliseconds > 0);
}

/* ---- One caller ---- */

static int connect_to(const struct sockaddr_un *address)
{
    int end = socket(AF_UNIX, SOCK_STREAM, 0);
    ck_assert_int_eq(connect(end, (const struct sockaddr *)address, sizeof *address), 0);
    return end;
}

static Caller *add_caller(const struct sockaddr_un *address)
{
    Caller *caller = g_new0(Caller, 1);
    caller->socket = connect_to(address);
    caller->guard = -1;
    g_ptr_array_add(callers, caller);
    g_ptr_array_add(connected, caller);
    return caller;
}

Caller *caller_connect(void)
{
    return add_caller(&for_doors);
}

Caller *caller_hello(Hello hello)
{
    Caller *caller = caller_connect();
    caller_ask(caller, (WireRequest){REQUEST_HELLO, .hello = hello});
    return caller;
}

static Caller *greet(const char *key, const char *address, bool plays)
{
    static int users;
    Hello hello = {.plays = plays};
    g_snprintf(hello.user, sizeof hello.user, "user%d", ++users);
    g_strlcpy(hello.key, key, sizeof hello.key);
    g_strlcpy(hello.address, address, sizeof hello.address);
    return caller_hello(hello);
}

Caller *caller_greet(const char *key, const char *address)
{
    return greet(key, address, true);
}

Caller *caller_enter_from(const char *key, const char *address)
{
    Caller *caller = caller_greet(key, address);
    if (caller->welcome.guest)
        caller_ask(caller, (WireRequest){REQUEST_ENTER, .enter = {WIRE_VERSION, false}});
    return caller;
}

Caller *caller_enter(const char *key)
{
    return caller_enter_from(key, "192.0.2.1");
}

Caller *caller_collect(const char *key)
{
    Caller *caller = greet(key, "192.0.2.1", false);
    caller_ask(caller, (WireRequest){REQUEST_ENTER, .enter = {WIRE_VERSION, true}});
    return caller;
}

Caller *caller_guard(Caller *caller)
{
    caller->guard = connect_to(&for_doors);
    wire_send(caller->guard, &(WireRequest){REQUEST_GUARD, .guard = {caller->welcome.guest,
                                                                     caller->welcome.ticket}});
    callers_settle();
    return caller;
}

void caller_silence(Caller *caller, bool is_silent)
{
    caller->is_silent = is_silent;
    callers_settle();
}

void caller_drop(Caller *caller)
{
    hang_up(&caller->guard);
    hang_up(&caller->socket);
    callers_settle();
}

void caller_ask(Caller *caller, WireRequest request)
{
    caller->text[0] = '\0';
    wire_send(caller->socket, &request);
    callers_settle();
    callers_skip(REQUEST_MS);
}

const char *caller_command(Caller *caller, const char *const *words)
{
    WireRequest request;
    ck_assert(wire_write_command(&request, words));
    caller_ask(caller, request);
    return caller->text;
}

static void ask_for(Caller *caller, RequestKind kind, Seek seek, const char *word)
{
    g_strlcpy(seek.word, word, sizeof seek.word);
    caller_ask(caller, (WireRequest){kind, .seek = seek});
}

void caller_seek_with(Caller *caller, const char *game, const char *word, const char *settings)
{
    Seek seek = {.company = WITH_OTHERS};
    g_strlcpy(seek.game, game, sizeof seek.game);
    g_strlcpy(seek.settings, settings, sizeof seek.settings);
    ask_for(caller, REQUEST_SEEK, seek, word);
}

void caller_seek(Caller *caller, const char *game, const char *word)
{
    caller_seek_with(caller, game, word, "");
}

void caller_rush(Caller *caller, Company company)
{
    ask_for(caller, REQUEST_SEEK, (Seek){"rush", .company = company}, "");
}

void caller_watch(Caller *caller, const char *word)
{
    ask_for(caller, REQUEST_WATCH, (Seek){.company = WITH_OTHERS}, word);
}

void caller_play(Caller *caller, RequestKind kind, int code)
{
    caller_ask(caller, (WireRequest){kind, .play = {caller->status.room, caller->room.step, code}});
}

void caller_move(Caller *caller, int code)
{
    caller_play(caller, REQUEST_MOVE, code);
}

const char *command_of(const char *key, const char *const *words)
{
    Caller *caller = greet(key, "192.0.2.1", false);
    if (caller->welcome.guest)
        caller_command(caller, words);
    caller_drop(caller);
    return caller->text;
}

Caller *admin_runs(const char *const *words)
{
    Caller *admin = add_caller(&for_admins);
    caller_command(admin, words);
    caller_drop(admin);
    return admin;
}

const HallView *caller_look(Caller *caller)
{
    caller_ask(caller, (WireRequest){REQUEST_LOOK, .look.is_looking = true});
    callers_skip(250);
    return &caller->hall;
}

const Placings *caller_ranking(Caller *caller, Ranking ranking)
{
    caller_ask(caller, (WireRequest){.kind = REQUEST_RANKINGS});
    return &caller->rankings.of[ranking];
}

const Listings *caller_replays(Caller *caller)
{
    caller_ask(caller, (WireRequest){.kind = REQUEST_REPLAYS});
    return &caller->replays;
}

const Match *caller_replay(Caller *caller, int64_t match)
{
    g_clear_pointer(&caller->match, match_free);
    caller_ask(caller, (WireRequest){REQUEST_REPLAY, .match = match});
    return caller->match;
}

/* ---- Playing ---- */

void callers_pair(Caller *first, Caller *second, const char *word)
{
    caller_seek(first, "duel", word);
    caller_seek(second, "duel", word);
    ck_assert_int_eq(first->room.id, first->status.room);
    ck_assert_int_eq(second->room.id, first->room.id);
}

const Round *caller_round(const Caller *caller)
{
    return duel_round(&caller->duel);
}

int caller_time_left(const Caller *caller)
{
    return series_deadline(&caller->duel.series) - caller->room.at;
}

void caller_pass(Caller *mover)
{
    const Round *round = caller_round(mover);
    int place = 0;
    while (mix_count(round->canvas ^ mix_of(place)) < 2 || mix_has(round_resting(round), place))
        place++;
    caller_move(mover, '1' + place);
}

static Mix still_to_toggle(const Caller *caller)
{
    const Round *round = caller_round(caller);
    return round->canvas ^ mix_of(round->targets[caller->room.viewer]);
}

void callers_play_round(Caller *winner, Caller *loser)
{
    const Round *round = caller_round(winner);
    int seat = winner->room.viewer;
    while (round->turn != seat || !round_offers_call(round) ||
           round_reach(round, seat) < mix_count(still_to_toggle(winner)))
        caller_pass(round->turn == seat ? winner : loser);
    caller_move(winner, MOVE_CALL);
    Mix call = still_to_toggle(winner);
    for (int place = 0; place < PLACES; place++)
        if (mix_has(call, place))
            caller_move(winner, '1' + place);
    ck_assert_int_eq(round->ending, ROUND_CALL_WON);
    caller_move(winner, MOVE_READY);
    caller_move(loser, MOVE_READY);
}

void callers_duel(Caller *winner, Caller *loser)
{
    callers_pair(winner, loser, "");
    caller_pass(winner);
    caller_pass(loser);
    caller_move(loser, MOVE_RESIGN);
}

void caller_score(Caller *racer, int toggles)
{
    while (toggles-- > 0) {
        int place = 0;
        while (place < PLACES && !mix_has(rush_canvas(&racer->race.state), place))
            place++;
        callers_skip(100);
        caller_move(racer, '1' + place);
    }
}

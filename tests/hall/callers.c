/* Turns the referee's main loop by hand, and reads what it sends. */
#include "hall/callers.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "host/referee/peer.h"
#include "support/suite.h"

/* Each request takes this long, so that no caller is ever made to wait its turn. */
enum { REQUEST_MS = 1000 / REQUESTS_A_SECOND + 1 };

void (*callers_inspect)(const Caller *caller, const Reply *reply);
int64_t callers_erased;

static const struct sockaddr_un desk = {.sun_family = AF_UNIX, .sun_path = "desk"};
static Referee *referee;
static int listener;
static GPtrArray *callers;
static bool is_disk_full;

const char *callers_database(void)
{
    return "hall.db";
}

static void note_erased(int64_t account)
{
    callers_erased = account;
}

static bool has_no_saves(int64_t account G_GNUC_UNUSED)
{
    return false;
}

static void open_referee(void)
{
    g_autoptr(GError) error = NULL;
    RefereeSettings settings = {ACCOUNTS_AN_HOUR, note_erased, has_no_saves};
    referee = referee_open(callers_database(), listener, &settings, &error);
    ck_assert_msg(referee, "%s", error ? error->message : "");
}

static void close_referee(void)
{
    referee_close(referee);
}

void callers_open(void)
{
    ck_assert_int_eq(chdir(scratch_path("")), 0);
    listener = socket(AF_UNIX, SOCK_STREAM, 0);
    ck_assert_int_eq(bind(listener, (const struct sockaddr *)&desk, sizeof desk), 0);
    ck_assert_int_eq(listen(listener, SOMAXCONN), 0);
    callers = g_ptr_array_new();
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

static void keep(Caller *caller, const Reply *reply)
{
    const struct {
        void *into;
        size_t size;
    } homes[REPLY_KINDS] = {
        {&caller->welcome, sizeof(Welcome)}, {&caller->text, sizeof(Text)},
        {&caller->status, sizeof(Status)},   {&caller->hall, sizeof(HallView)},
        {&caller->boards, sizeof(Boards)},   {&caller->replays, sizeof(Listings)},
        {&caller->duel, sizeof(DuelView)},   {&caller->race, sizeof(RaceView)}};
    memcpy(homes[reply->kind].into, &reply->text, homes[reply->kind].size);
    if (reply->kind == REPLY_DUEL || reply->kind == REPLY_RACE)
        caller->room = reply->kind == REPLY_DUEL ? reply->duel.room : reply->race.room;
    caller->replies++;
    if (callers_inspect)
        callers_inspect(caller, reply);
}

static bool listen_once(Caller *caller)
{
    Reply reply;
    if (caller->socket < 0 || caller->is_deaf ||
        poll(&(struct pollfd){caller->socket, POLLIN, 0}, 1, 0) < 1)
        return false;
    if (wire_receive(caller->socket, &reply)) {
        keep(caller, &reply);
    } else {
        caller->was_hung_up_on = true;
        close(caller->socket);
        caller->socket = -1;
    }
    return true;
}

void callers_settle(void)
{
    for (bool has_heard = true; has_heard;) {
        run_referee(0);
        has_heard = false;
        for (guint index = 0; index < callers->len; index++)
            has_heard |= listen_once(callers->pdata[index]);
    }
}

void callers_skip(int milliseconds)
{
    run_referee(milliseconds);
    callers_settle();
}

/* ---- One caller ---- */

Caller *caller_connect(void)
{
    Caller *caller = g_new0(Caller, 1);
    caller->socket = socket(AF_UNIX, SOCK_STREAM, 0);
    ck_assert_int_eq(connect(caller->socket, (const struct sockaddr *)&desk, sizeof desk), 0);
    g_ptr_array_add(callers, caller);
    return caller;
}

Caller *caller_greet(const char *key, const char *address)
{
    Caller *caller = caller_connect();
    caller_say(caller, REQUEST_HELLO, key, address);
    return caller;
}

Caller *caller_enter_from(const char *key, const char *address)
{
    Caller *caller = caller_greet(key, address);
    caller_ask(caller, (WireRequest){.kind = REQUEST_ENTER, .number = WIRE_VERSION});
    return caller;
}

Caller *caller_enter(const char *key)
{
    return caller_enter_from(key, "192.0.2.1");
}

void caller_drop(Caller *caller)
{
    if (caller->socket >= 0)
        close(caller->socket);
    caller->socket = -1;
    callers_settle();
}

void caller_ask(Caller *caller, WireRequest request)
{
    caller->text.text[0] = '\0';
    wire_send(caller->socket, &request);
    callers_settle();
    callers_skip(REQUEST_MS);
}

const char *caller_say(Caller *caller, RequestKind kind, const char *text, const char *more)
{
    WireRequest request = {.kind = kind};
    g_strlcpy(request.text, text, sizeof request.text);
    g_strlcpy(request.more, more, sizeof request.more);
    caller_ask(caller, request);
    return caller->text.text;
}

void caller_seek(Caller *caller, Contest contest, const char *word)
{
    WireRequest request = {.kind = REQUEST_SEEK, .number = contest};
    g_strlcpy(request.text, word, sizeof request.text);
    caller_ask(caller, request);
}

void caller_play(Caller *caller, RequestKind kind, int number)
{
    caller_ask(caller, (WireRequest){kind, number, caller->status.room, caller->room.step, "", ""});
}

static const char *command(Caller *caller, RequestKind kind, const char *text, const char *more)
{
    caller_say(caller, kind, text, more);
    caller_drop(caller);
    return caller->text.text;
}

const char *command_of(const char *key, RequestKind kind, const char *text, const char *more)
{
    return command(caller_greet(key, "192.0.2.1"), kind, text, more);
}

const char *command_of_admin(RequestKind kind, const char *text, const char *more)
{
    return command(caller_connect(), kind, text, more);
}

const HallView *caller_look(Caller *caller)
{
    caller_ask(caller, (WireRequest){.kind = REQUEST_LOOK, .number = 1});
    callers_skip(250);
    return &caller->hall;
}

const Placings *caller_board(Caller *caller, Ranking ranking)
{
    caller_ask(caller, (WireRequest){.kind = REQUEST_BOARDS});
    return &caller->boards.of[ranking];
}

const Listings *caller_replays(Caller *caller)
{
    caller_ask(caller, (WireRequest){.kind = REQUEST_REPLAYS});
    return &caller->replays;
}

/* ---- Playing ---- */

void callers_pair(Caller *first, Caller *second, const char *word)
{
    caller_seek(first, CONTEST_DUEL, word);
    caller_seek(second, CONTEST_DUEL, word);
    ck_assert_int_eq(first->room.id, first->status.room);
    ck_assert_int_eq(second->room.id, first->room.id);
}

const Round *caller_round(const Caller *caller)
{
    return &caller->duel.match.rounds[caller->duel.match.current];
}

void caller_pass(Caller *mover)
{
    int place = 0;
    while (mix_count(caller_round(mover)->canvas ^ mix_of(place)) < 2)
        place++;
    caller_play(mover, REQUEST_MOVE, '1' + place);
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
    caller_play(winner, REQUEST_MOVE, MOVE_CALL);
    Mix call = still_to_toggle(winner);
    for (int place = 0; place < PLACES; place++)
        if (mix_has(call, place))
            caller_play(winner, REQUEST_MOVE, '1' + place);
    ck_assert_int_eq(round->ending, ROUND_CALL_WON);
    caller_play(winner, REQUEST_READY, 0);
    caller_play(loser, REQUEST_READY, 0);
}

void caller_score(Caller *racer, int toggles)
{
    while (toggles-- > 0) {
        int place = 0;
        while (place < PLACES && !mix_has(rush_canvas(&racer->race.state), place))
            place++;
        callers_skip(100);
        caller_play(racer, REQUEST_MOVE, place);
    }
}

/* The real referee in the test's own process, on real sockets and a real database, with seeded
 * deals and a clock that only the test moves. Each call returns once the referee has said all. */
#pragma once

#include "host/referee/endpoint.h"
#include "host/referee/referee.h"
#include "rules/duel.h"
#include "rules/nim.h"
#include "rules/rush.h"
#include "support/terminal.h"

enum { ACCOUNTS_AN_HOUR = 20, FIRST_TURN_MS = 60 * SECOND, TURN_MS = 30 * SECOND };

/* What each request puts the clock forward by, so that none is held back as part of a flood. */
enum { REQUEST_MS = SECOND / REQUESTS_A_SECOND + 1 };

#define CALLERS_DATABASE "hall.db"

/* A door and then its game, with the latest reply of each kind. */
typedef struct {
    int socket;
    bool is_deaf;
    bool was_hung_up_on;
    int replies, results;

    int guard;      /* or -1 */
    bool is_silent; /* its door hears nothing of it */
    bool owes_pulse;
    int probes;
    char farewell[TEXT_BYTES];

    Welcome welcome;
    int exit_status;
    char text[4096];
    Status status;
    HallView hall;
    Rankings rankings;
    Listings replays;
    CupView cup;
    CupPairing cup_games[4 * MOST_SEATS];
    RoomView room;
    union {
        Duel duel;
        Nim nim;
        RushView race;
    };
    PastMatch past; /* a replay or a result, and its moves played */
    Match *match;
} Caller;

/* Called after each reply is kept, if set. */
extern void (*callers_inspect)(Caller *caller, const Reply *reply);
extern char callers_erased[TEXT_BYTES]; /* the folder that was last asked to go */

/* Both hang up on every caller. The hall closes by itself when the test ends. */
void callers_open(void);
void callers_restart(void);

/* It holds across restarts. */
void callers_configure(const HallConfig *given);

void callers_settle(void);
void callers_skip(int milliseconds);

/* While it is full, the referee can write nothing. */
void callers_fill_disk(bool is_full);

/* That many statements from now, one fails, whether it reads or writes. 0 is for none. Returns how
 * many were still to go. */
int callers_fail_statement(int count);

/* The first column of its first row. */
int64_t callers_query(const char *query);

/* These last until the test ends. `key` is empty for a guest with none. */
Caller *caller_connect(void);
Caller *caller_hello(Hello hello);
Caller *caller_greet(const char *key, const char *address);
Caller *caller_enter(const char *key);
Caller *caller_enter_from(const char *key, const char *address);

/* As for --stats. */
Caller *caller_collect(const char *key);

/* Opens its door's second connection, which answers probes unless the caller is silent. */
Caller *caller_guard(Caller *caller);
void caller_silence(Caller *caller, bool is_silent);
void caller_drop(Caller *caller);

void caller_ask(Caller *caller, WireRequest request);
const char *caller_command(Caller *caller, const char *const *words);
void caller_seek(Caller *caller, const char *game, const char *word);
void caller_seek_with(Caller *caller, const char *game, const char *word, const char *settings);
void caller_rush(Caller *caller, Company company);
void caller_watch(Caller *caller, const char *word);
void caller_play(Caller *caller, RequestKind kind, int code);
void caller_move(Caller *caller, int code);

/* A command on a connection of its own. Gives the answer. */
const char *command_of(const char *key, const char *const *words);
Caller *admin_runs(const char *const *words);

const HallView *caller_look(Caller *caller);
const Placings *caller_ranking(Caller *caller, Ranking ranking);
const Listings *caller_replays(Caller *caller);

/* NULL if it is refused. */
const Match *caller_replay(Caller *caller, int64_t match);

/* Seats both in a duel, `first` to move. */
void callers_pair(Caller *first, Caller *second, const char *word);
const Round *caller_round(const Caller *caller);

/* Of the turn, as it was last shown. */
int caller_time_left(const Caller *caller);

/* A toggle that ends nothing, for the one whose turn it is. */
void caller_pass(Caller *mover);

/* Plays a duel's round so that `winner` takes it, by a call. */
void callers_play_round(Caller *winner, Caller *loser);

/* The shortest duel that can be rated. */
void callers_duel(Caller *winner, Caller *loser);

/* Right toggles in a race. */
void caller_score(Caller *racer, int toggles);

#define EXPECT_WORDS(text, words)                                                                  \
    do {                                                                                           \
        const char *said = (text);                                                                 \
        ck_assert_msg(strstr(said, words), "\"%s\" lacks \"%s\"", said, words);                    \
    } while (0)

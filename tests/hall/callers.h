/* The real referee in the test's own process, on a real socket and database, with a clock that the
 * test can put forward. Each call returns once the referee has nothing more to say. */
#pragma once

#include "host/referee/referee.h"
#include "wire/wire.h"

enum { ACCOUNTS_AN_HOUR = 20 };

/* A door and then its game, with the latest reply of each kind. */
typedef struct {
    int socket;
    bool is_deaf;
    bool was_hung_up_on;
    int replies;
    Welcome welcome;
    Text text;
    Status status;
    HallView hall;
    Boards boards;
    Listings replays;
    DuelView duel;
    RaceView race;
    RoomView room; /* of the duel or the race */
} Caller;

/* Called with each reply, if set. */
extern void (*callers_inspect)(const Caller *caller, const Reply *reply);
extern int64_t callers_erased; /* the account whose files were last asked to go */

/* Both hang up on every caller. The hall closes by itself when the test ends. */
void callers_open(void);
void callers_restart(void);
const char *callers_database(void);

void callers_settle(void);
void callers_skip(int milliseconds);

/* While it is full, the referee can write nothing. */
void callers_fill_disk(bool is_full);

/* These last until the test ends. `key` is empty for a guest with none. */
Caller *caller_connect(void);
Caller *caller_greet(const char *key, const char *address);
Caller *caller_enter(const char *key);
Caller *caller_enter_from(const char *key, const char *address);
void caller_drop(Caller *caller);

void caller_ask(Caller *caller, WireRequest request);
const char *caller_say(Caller *caller, RequestKind kind, const char *text, const char *more);
void caller_seek(Caller *caller, Contest contest, const char *word);
void caller_play(Caller *caller, RequestKind kind, int number);

/* A command on a connection of its own. Gives the answer. */
const char *command_of(const char *key, RequestKind kind, const char *text, const char *more);
const char *command_of_admin(RequestKind kind, const char *text, const char *more);

const HallView *caller_look(Caller *caller);
const Placings *caller_board(Caller *caller, Ranking ranking);
const Listings *caller_replays(Caller *caller);

/* Seats both in a duel, `first` to move. */
void callers_pair(Caller *first, Caller *second, const char *word);
const Round *caller_round(const Caller *caller);

/* A toggle that ends nothing, for the one whose turn it is. */
void caller_pass(Caller *mover);

/* Plays a duel's round so that `winner` takes it, by a call. */
void callers_play_round(Caller *winner, Caller *loser);

/* Right toggles in a race. */
void caller_score(Caller *racer, int toggles);

#define EXPECT_WORDS(text, words)                                                                  \
    do {                                                                                           \
        const char *said = (text);                                                                 \
        ck_assert_msg(strstr(said, words), "\"%s\" lacks \"%s\"", said, words);                    \
    } while (0)

/* What the referee tells a door, a game or the admin. Each reply is whole, never a change to an
 * earlier one, so a slow reader needs only the latest of each kind. */
#pragma once

#include "engine/rush.h"
#include "engine/versus.h"
#include "wire/request.h"

enum {
    NAME_BYTES = 4 * NAME_LETTERS + 1,
    WORD_LETTERS = 24,
    WORD_BYTES = 4 * WORD_LETTERS + 1,
    RACE_SEATS = 8,
    LISTED_GUESTS = 60,
    LISTED_ROOMS = 30,
    LISTED_PLACES = 10,
    REPLY_TEXT_BYTES = 8192,
};

typedef enum { CONTEST_DUEL, CONTEST_RACE, CONTESTS } Contest;

typedef struct {
    char name[NAME_BYTES];
    int rating; /* 0 for a guest with no key, and for a recording */
    bool is_provisional;
} Person;

/* `account` is 0 for a guest with no key. No account's number is ever used again. */
typedef struct {
    int64_t account;
    char name[NAME_BYTES];
} Welcome;

typedef struct {
    int status;     /* for the command's exit */
    bool continues; /* in another reply */
    char text[REPLY_TEXT_BYTES];
} Text;

/* ---- The hall ---- */

typedef enum { DOING_ALONE, DOING_HALL, DOING_WAIT, DOING_DUEL, DOING_RACE, DOING_WATCH } Doing;

typedef struct {
    int64_t id;
    Person person;
    Doing doing;
} Presence;

/* A room or a finished match, as a list shows it. A race lists its two leaders. */
typedef struct {
    int64_t id;
    Contest contest;
    int players;
    Person people[SEATS];
    int scores[SEATS];
    int watchers;
    int64_t ended; /* in seconds since 1970 */
} Listing;

typedef struct {
    int count;
    Listing items[LISTED_ROOMS];
} Listings;

/* Private rooms are in no list. */
typedef struct {
    int guests_on, games_on; /* which may be more than are listed */
    Listings challenges, games;
    int guest_count;
    Presence guests[LISTED_GUESTS];
} HallView;

/* What concerns one guest alone. */
typedef struct {
    int64_t id;
    Person you;

    int64_t room;    /* that the guest waits, plays or watches in, or 0 */
    bool is_waiting; /* for a rival, or for a game to watch */
    bool is_watching;
    Contest contest;
    char word[WORD_BYTES];       /* of that room, or of one that the guest is waiting to watch */
    char challenged[NAME_BYTES]; /* whom the guest is waiting for, if for one alone */

    int64_t challenge; /* a room that waits for this guest, or 0 */
    Person challenger;
} Status;

typedef enum {
    RANKING_DAILY,
    RANKING_RIDDLE,
    RANKING_RUSH_WEEK,
    RANKING_RUSH,
    RANKING_DUEL,
    RANKINGS
} Ranking;

typedef struct {
    int rank; /* from 1 */
    char name[NAME_BYTES];
    int score; /* moves over par, cards cleared, or a rating */
    bool is_provisional;
} Placing;

typedef struct {
    int count;
    Placing top[LISTED_PLACES];
    Placing yours; /* of rank 0 where the guest has none */
} Placings;

typedef struct {
    Placings of[RANKINGS];
} Boards;

/* ---- A match ---- */

typedef struct {
    Person person;
    bool is_recording;
    bool is_away;
    int return_ms; /* left to return in, while away */
    bool has_left;
    bool is_ready; /* for the next round; once the match is over, for a rematch */
    int phrase;    /* for a few seconds after it is said */
} Contestant;

/* What the views of a duel and of a race share. Times are as they were when it was sent. */
typedef struct {
    int64_t id;     /* a rematch has a new one */
    int64_t step;   /* the turn or the puzzle, so that no key lands on a later one */
    int64_t replay; /* what to ask for to see it again, once it is over */
    int viewer;     /* a seat, or NOBODY for a watcher */
    bool is_replay;
    bool is_ranked;
    bool is_over;
    int watchers;
    char word[WORD_BYTES];
    int player_count;
    Contestant players[RACE_SEATS];
} RoomView;

typedef struct {
    RoomView room;
    Deal cards;   /* its mix is not used */
    Match match;  /* as `match_seen_by` leaves it, with the names in its seats */
    int clock_ms; /* left of the turn, or until the next round; it stands while anyone is away */
    int clock_length_ms; /* 0 where no clock runs: in a replay, and once it is over */
    bool is_abandoned;   /* over with no winner, whatever `match` says */
    int changes[SEATS];  /* to the ratings, which include them, once a ranked match is over */
} DuelView;

typedef struct {
    int score, misses, combo, puzzle;
    int ends_at;
} Lane;

typedef struct {
    RoomView room;
    int at; /* the race's clock, in milliseconds; below zero during the countdown */
    Lane lanes[RACE_SEATS];

    /* A racer's own board, or the one that a replay follows. NOBODY for a live watcher, since a
     * leader's board would give away what the others have yet to solve. */
    int shown;
    RushState state; /* its deal has no mix until the clock starts */
    Deal next;       /* the cards to load ahead, with no mix */
    Rush run;        /* the shown run and the seed, once the race is over */
} RaceView;

typedef enum {
    REPLY_WELCOME,
    REPLY_TEXT, /* an answer to a command, a door's refusal, or a notice for a game to show */
    REPLY_STATUS,
    REPLY_HALL,
    REPLY_BOARDS,
    REPLY_REPLAYS,
    REPLY_DUEL,
    REPLY_RACE,
    REPLY_KINDS,
} ReplyKind;

typedef struct {
    ReplyKind kind;
    union {
        Welcome welcome;
        Text text;
        Status status;
        HallView hall;
        Boards boards;
        Listings replays;
        DuelView duel;
        RaceView race;
    };
} Reply;

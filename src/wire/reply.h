/* What the referee tells a door, a game or the admin. Each reply is whole, never a change to an
 * earlier one, so a slow reader needs only the latest of each kind, and every result. */
#pragma once

#include "wire/request.h"

enum {
    WORD_LETTERS = 24,
    WORD_BYTES = 4 * WORD_LETTERS + 1,
    LISTED_GUESTS = 60, /* at a time, as are rooms */
    LISTED_ROOMS = 30,
    LISTED_PLACES = 10,
    LISTED_LEADERS = 3,
    MOST_CUP_ROUNDS = 12,
};

enum { HALL_NAME_LETTERS = 40, WELCOME_LETTERS = 200 };
enum { HALL_NAME_BYTES = 4 * HALL_NAME_LETTERS + 1, WELCOME_BYTES = 4 * WELCOME_LETTERS + 1 };

typedef struct {
    char name[NAME_BYTES];
    int rating; /* 0 for a guest with no key, and for a recording */
    bool is_provisional;
} Person;

typedef struct {
    int64_t guest;
    uint64_t ticket;
    char folder[TEXT_BYTES]; /* the name of the account's own; empty for a guest with none */
    char name[NAME_BYTES];
    bool has_seat; /* in an open match, so no limit on guests may keep them out */
} Welcome;

/* ---- The hall ---- */

/* From DOING_PLAY on, a guest cannot be challenged. */
typedef enum {
    DOING_ALONE,
    DOING_HALL,
    DOING_WAIT,
    DOING_WATCH,
    DOING_PLAY,
    DOING_CUP,
    DOING_PRIVATE
} Doing;

typedef struct {
    int64_t id;
    Person person;
    Doing doing;
    char game[GAME_BYTES]; /* that the guest plays */
} Presence;

/* A room or a finished match, as a list shows it. Of more than two seats, it has the leaders. */
typedef struct {
    int64_t id;
    char game[GAME_BYTES];
    int players;
    Person people[SEATS];
    int scores[SEATS];
    Fate fate; /* of the first of them */
    int watchers;
    int64_t ended; /* in seconds since 1970 */
    bool is_yours; /* a finished match */
} Listing;

/* The `count` from `first` on, of a list of `total`. */
typedef struct {
    int total, first, count;
    Listing items[LISTED_ROOMS];
} Listings;

typedef struct {
    int rank; /* from 1 */
    char name[NAME_BYTES];
    int score; /* moves over par, cards cleared, or a rating */
    bool is_provisional;
    bool is_yours;
} Placing;

/* Private rooms are in no list. A watcher's view of the `shown` game follows as the tail. */
typedef struct {
    Listing shown; /* its id is 0 while no game is on */
    char shown_settings[SETTINGS_BYTES];
    Placing leaders[RANKINGS][LISTED_LEADERS]; /* of rank 0 where there is nobody */
    Listings challenges, games;
    int guests_on, first_guest, guest_count;
    Presence guests[LISTED_GUESTS];
} HallView;

/* The public cup that is being played, or else the next. */
typedef struct {
    int64_t starts; /* in seconds since 1970; 0 for none */
    int players;
    bool is_open; /* it has begun, or will within the hour */
    char game[GAME_BYTES];
    char word[WORD_BYTES];
} NextCup;

/* What concerns one guest alone. */
typedef struct {
    int64_t id;
    Person you;

    int64_t room;    /* that the guest waits, plays or watches in, or 0 */
    bool is_waiting; /* for a rival, or for a game to watch */
    bool is_watching;
    char game[GAME_BYTES];
    char word[WORD_BYTES];       /* of that room, or of one that the guest is waiting to watch */
    char challenged[NAME_BYTES]; /* whom the guest is waiting for, if for one alone */

    int64_t challenge; /* a room that waits for this guest, or 0 */
    Person challenger;

    int64_t cup;    /* that the guest plays in or watches, or 0 */
    int cup_player; /* or NOBODY */
    NextCup next_cup;

    char chosen[SETTINGS_BYTES]; /* the settings that the room was opened with */

    Listing open_room; /* that waits for anyone, while the guest is in none */
    char hall_name[HALL_NAME_BYTES], welcome[WELCOME_BYTES]; /* the admin's, or empty */
} Status;

typedef struct {
    int count;
    Placing top[LISTED_PLACES];
    Placing yours; /* of rank 0 where the guest has none */
} Placings;

typedef struct {
    Placings of[RANKINGS];
} Rankings;

/* ---- A match ---- */

typedef struct {
    Person person;
    bool is_recording;
    bool is_away;
    bool has_left;
    bool is_done; /* has nothing more to play */
    bool wants_rematch;
    bool is_reading; /* the rules, so that the clock of their first turn stands for a while */
    int return_ms;   /* left to return in, while away */
    int phrase;      /* for a few seconds after it is said */
    int change;      /* to the rating, which includes it, once a rated match is over */
} Contestant;

/* Whether a match counts for a rating or a board, and if not, why. */
typedef enum {
    RATED,
    UNRATED_GAME,     /* this game, or this way to play it, never is */
    UNRATED_SETTINGS, /* they were changed */
    UNRATED_KEYLESS,
    UNRATED_TOO_SHORT, /* it ended before both had moved, or was broken off */
    UNRATED_TOO_OFTEN, /* this pair has had its rated matches for the day */
} Rated;

/* All that a screen knows of a match besides the game's own view, which follows it as the reply's
 * tail. Times are as they were when it was sent. */
typedef struct {
    int64_t id;    /* a rematch has a new one */
    int64_t match; /* to ask for its replay by, once it is over */
    char game[GAME_BYTES];
    int viewer; /* a seat, or NOBODY for a watcher */
    int step;
    int at;          /* the match's clock; below zero during a countdown */
    bool is_running; /* that clock */
    int resumes_ms;  /* while it stands after a restart: until it goes on, or 0 if not yet known */
    int rematch_ms;  /* until those who want a rematch go on without the rest, or 0 */
    bool is_over;
    bool is_in_cup;
    Rated rated;
    int watchers;
    char word[WORD_BYTES];
    char chosen[SETTINGS_BYTES];
    char settings[SETTINGS_BYTES]; /* all of them; "cards" is a seed for the pictures alone */
    int seat_count;
    Contestant seats[MOST_SEATS];
} RoomView;

/* A match that is over. Its Moves follow as the reply's tail. */
typedef struct {
    int64_t id;
    char game[GAME_BYTES];
    uint64_t seed;
    int seat;      /* the guest's own, or NOBODY */
    int64_t ended; /* in seconds since 1970 */
    char settings[SETTINGS_BYTES];
    int seat_count;
    Contestant seats[MOST_SEATS];
} PastMatch;

/* ---- A cup. Its players are numbered as they came. ---- */

typedef enum { CUP_GATHERING, CUP_PAIRED, CUP_PLAYING, CUP_BETWEEN, CUP_OVER } CupPhase;

typedef struct {
    int player;
    int rank, halves; /* twice the points */
    bool is_here, has_left;
    char name[NAME_BYTES];
} CupRow;

typedef struct {
    int64_t room;       /* while it can be watched */
    int64_t match;      /* once it has begun */
    int round;          /* from 0 */
    int players[SEATS]; /* the second is NOBODY in a bye, and in a run */
    int scores[SEATS];
    Fate fate; /* of the first */
} CupPairing;

/* Every CupPairing so far follows as the reply's tail. */
typedef struct {
    int64_t id;
    CupPhase phase;
    int rounds;     /* 0 while a public cup has yet to choose */
    int round;      /* how many have been paired */
    int organiser;  /* or NOBODY */
    int next_ms;    /* until a pause ends */
    int64_t starts; /* of a public cup, in seconds since 1970 */
    char word[WORD_BYTES];
    char game[GAME_BYTES];
    char chosen[SETTINGS_BYTES];
    int player_count;
    CupRow rows[MOST_SEATS]; /* the best first */
} CupView;

typedef enum {
    REPLY_WELCOME,
    REPLY_PROBE, /* asks a door whether its guest is still there */

    /* Its tail answers a command, refuses a door, or is a notice for a game to show. To a door's
     * guard it is why the visit is about to end. */
    REPLY_TEXT,

    REPLY_STATUS,
    REPLY_HALL,
    REPLY_RANKINGS,
    REPLY_REPLAYS,
    REPLY_ROOM,
    REPLY_CUP,
    REPLY_REPLAY,
    REPLY_RESULT, /* a match that is owed to the guest's own stats */
    REPLY_KINDS,
} ReplyKind;

typedef union {
    Welcome welcome;
    int exit_status; /* of a text */
    Status status;
    HallView hall;
    Rankings rankings;
    Listings replays;
    RoomView room;
    PastMatch past;
    CupView cup;
} ReplyBody;

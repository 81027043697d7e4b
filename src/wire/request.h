/* What a door, a game or the admin asks of the referee, which trusts none of it. */
#pragma once

#include "rules/rules.h"

/* Structs go over the socket as they are, so both ends must be of one build. Raise this with any
 * change to a request or a reply, for a host that is upgraded while it runs. */
enum { WIRE_VERSION = 2 };

/* Each size holds a terminating zero too. A word or a name that fits may still be refused. */
enum { TEXT_BYTES = 128, GAME_BYTES = 16, COMMAND_WORDS = 4, COMMAND_WORD_BYTES = 256 };

/* These numbers are stored. */
typedef enum {
    RANKING_DAILY,
    RANKING_RIDDLE,
    RANKING_RUSH_WEEK,
    RANKING_RUSH,
    RANKING_DUEL,
    RANKING_CUPS,
    RANKING_EXPEDITION,
    RANKINGS
} Ranking;

/* A daily's score is a cost, so the lowest leads. */
static inline bool ranking_is_daily(Ranking ranking)
{
    return ranking == RANKING_DAILY || ranking == RANKING_RIDDLE || ranking == RANKING_EXPEDITION;
}

/* Each names the member of WireRequest that it fills. */
typedef enum {
    /* A door's. Its first connection begins with `hello`, and then goes to the game. Its second
     * begins with `guard`, and stays with the door. */
    REQUEST_HELLO,
    REQUEST_GUARD,
    REQUEST_PULSE, /* the guest has been heard from since the last REPLY_PROBE */

    /* A guest's or the admin's `command`, which one REPLY_TEXT answers. */
    REQUEST_COMMAND,

    /* A game's. The first is `enter`, which a REPLY_STATUS answers after any REPLY_RESULT. */
    REQUEST_ENTER,
    REQUEST_RETURN, /* to the account's open match, even from another window that has the seat */
    REQUEST_FILED,  /* `match` is in the guest's own stats, and is no longer owed */
    REQUEST_LOOK,   /* `look` */
    REQUEST_RANKINGS,
    REQUEST_REPLAYS, /* from the `first` on */
    REQUEST_REPLAY,  /* `match` */
    REQUEST_DAILY,   /* `daily` */

    REQUEST_JOIN_CUP,   /* `seek`; all but its word count only for the first to come */
    REQUEST_SET_UP_CUP, /* `seek`, from the organiser */
    REQUEST_START_CUP,  /* or its next round, likewise */
    REQUEST_LEAVE_CUP,  /* `cup` */

    REQUEST_SEEK,       /* `seek` */
    REQUEST_WATCH,      /* `seek.word` */
    REQUEST_WATCH_ROOM, /* `room`, which is public */
    REQUEST_JOIN,       /* `room`, which waits */
    REQUEST_CHALLENGE,  /* `guest` */
    REQUEST_DECLINE,    /* the challenge in the guest's Status */

    /* In a room: `play`. */
    REQUEST_MOVE,
    REQUEST_AGAIN, /* offers or accepts a rematch */
    REQUEST_SAY,
    REQUEST_READ,  /* its code is a Reading */
    REQUEST_LEAVE, /* withdraws, stops watching, or resigns and goes */

    REQUEST_KINDS,
} RequestKind;

typedef struct {
    char key[TEXT_BYTES];         /* its fingerprint, or empty */
    char certificate[TEXT_BYTES]; /* likewise, by which release 1.1 knew such a guest */
    char address[TEXT_BYTES];
    char user[TEXT_BYTES]; /* that a guest with no key logged in as; any bytes */
    bool plays;            /* and so needs an account, where one who only reads does not */
} Hello;

typedef struct {
    int64_t guest;
    uint64_t ticket; /* from the Welcome */
} Guard;

/* Those not given are empty. */
typedef struct {
    char words[COMMAND_WORDS][COMMAND_WORD_BYTES];
} TextCommand;

typedef struct {
    int version;
    bool only_collects; /* results, as for --stats, and so is in no list */
} Enter;

typedef struct {
    Ranking ranking;
    uint32_t day;
    int score;
} Daily;

typedef struct {
    bool is_looking; /* at the hall */
    int first_game, first_guest;
    int64_t room; /* to be shown, or 0 for the hall's choice */
} Look;

/* What a newcomer is doing before their first move. */
typedef enum { READS_NOTHING, READS_RULES, READS_LESSON } Reading;

typedef enum { WITH_OTHERS, WITH_NOBODY, WITH_RECORDINGS } Company;

typedef struct {
    char game[GAME_BYTES]; /* its rules' name */
    char word[TEXT_BYTES]; /* of a private room, or empty */
    Company company;
    int rounds;                    /* of a cup, or 0 */
    char settings[SETTINGS_BYTES]; /* only what differs from the hall's; for a private room */
} Seek;

typedef struct {
    int64_t room; /* so that nothing meant for one match lands on the next */
    int step;     /* of the view that the player acted on; resigning needs none */
    int code;     /* of the move, or the phrase */
} Play;

typedef struct {
    RequestKind kind;
    union {
        Hello hello;
        Guard guard;
        TextCommand command;
        Enter enter;
        Daily daily;
        Seek seek;
        Play play;
        int64_t match, room, guest, cup;
        Look look;
        int first;
    };
} WireRequest;

/* What a door, a game or the admin asks of the referee, which trusts none of it. */
#pragma once

#include <stdint.h>

/* Structs go over the socket as they are, so both ends must be of one build. Raise this with any
 * change to a request or a reply, for a host that is upgraded while it runs. */
enum { WIRE_VERSION = 1 };

/* Each holds its terminating zero too. A word or a name that fits may still be refused. */
enum { TEXT_BYTES = 128 };

typedef enum {
    /* A door's first request. `text` is the key's fingerprint, or empty; `more` is the address. */
    REQUEST_HELLO,

    /* A guest's text commands, each answered by one REPLY_TEXT. */
    REQUEST_TOP,
    REQUEST_NAME,   /* `text` is the new name; without one, tells the name */
    REQUEST_LINK,   /* `text` is a code, and `more` confirms; without one, makes a code */
    REQUEST_FORGET, /* `text` confirms */

    /* The admin's, answered likewise, and only where no REQUEST_HELLO came first. */
    REQUEST_WHO,
    REQUEST_RENAME, /* `text` becomes `more` */
    REQUEST_BAN,    /* `text` is a name */
    REQUEST_UNBAN,

    /* A game's. The first is REQUEST_ENTER, with WIRE_VERSION in `number`. It returns an account
     * to its open match; if `step` is 1, only to one that no other window is playing. */
    REQUEST_ENTER,
    REQUEST_LOOK, /* `number` is 1 while the hall is on screen, and 0 when it no longer is */
    REQUEST_BOARDS,
    REQUEST_REPLAYS,
    REQUEST_DAILY, /* `number` is the Ranking, `id` the day, and `step` the moves over par */

    REQUEST_SEEK,      /* `number` is the Contest; `text` a private room's word, or empty */
    REQUEST_CHALLENGE, /* `id` is the guest to duel */
    REQUEST_JOIN,      /* `id` is a room that waits */
    REQUEST_DECLINE,   /* turns down the challenge in the guest's Status */
    REQUEST_RUN,       /* a race for one, on a new seed */
    REQUEST_CHASE,     /* a race against recordings */
    REQUEST_WATCH,     /* `text` is a room's word; or else `id` is a public room */
    REQUEST_REPLAY,    /* `id` is a finished match */

    /* In a room. `id` is the room, so that nothing meant for one match lands on the next. */
    REQUEST_MOVE, /* `number` is the move of a duel, or the place in a race; `step` is the view's */
    REQUEST_READY,  /* for a duel's next round; in a replay, skips ahead */
    REQUEST_RESIGN, /* ends one's own part, and stays to see the result */
    REQUEST_AGAIN,  /* offers or accepts a rematch; starts a race or a replay like the last */
    REQUEST_SAY,    /* `number` is the phrase */
    REQUEST_FOLLOW, /* `number` is the racer whose board a replay shows */
    REQUEST_LEAVE,  /* withdraws, stops watching, or resigns and goes */

    REQUEST_KINDS,
} RequestKind;

typedef struct {
    int32_t kind;
    int32_t number;
    int64_t id;
    int64_t step;
    char text[TEXT_BYTES];
    char more[TEXT_BYTES];
} WireRequest;

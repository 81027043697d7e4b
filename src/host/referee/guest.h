/* One visit: a door's connection, which its game takes over. The admin's is one too. */
#pragma once

#include "host/referee/clock.h"
#include "host/referee/endpoint.h"

enum {
    QUIET_MS = 6 * SECOND,  /* before a player is probed */
    SILENT_MS = 8 * SECOND, /* with no answer, before they are away */
};

typedef struct Lobby Lobby;
typedef struct Room Room;
typedef struct CupRoom CupRoom;

typedef enum {
    STAGE_UNKNOWN,
    STAGE_REFUSED,
    STAGE_ADMIN,
    STAGE_GREETED,
    STAGE_COLLECTING, /* a game that only takes its results */
    STAGE_PLAYING,
} Stage;

typedef struct {
    Lobby *lobby;
    Endpoint *endpoint;
    Stage stage;
    int64_t id;
    int64_t account; /* or 0 */
    Person person;
    char *skeleton; /* of its name, while it has no account */
    char key[TEXT_BYTES], address[TEXT_BYTES];
    int64_t origin; /* with no key, a digest of its address and user name; else 0 */
    int64_t arrived;

    /* The door's own connection, by which it vouches that the guest is still there. */
    uint64_t ticket;
    Endpoint *guard;
    bool is_guarded; /* even once that has closed */
    int64_t heard_at;
    int64_t probed_at; /* while an answer is owed, or 0 */

    Look look;
    Room *room;
    int seat; /* in that room, or NOBODY for a watcher */
    Seek seek;
    bool will_seek;           /* that again, once heard from: it lost its place by being silent */
    char awaited[WORD_BYTES]; /* the word whose games it watches, one after another */
    Room *challenge;          /* that waits for this guest alone */
    int64_t challenger; /* who sent the last one, and may not send another until `quiet_until` */
    int64_t quiet_until;

    CupRoom *cup;
    int64_t cup_id;
    int cup_player;   /* or NOBODY */
    bool follows_cup; /* from one game to the next, as on a projector */

    GBytes *told_status, *told_hall, *told_cup;
} Guest;

/* Answers a command, or gives a game a notice to show. */
void guest_tell(Guest *guest, const char *format, ...) G_GNUC_PRINTF(2, 3);
void guest_refuse(Guest *guest, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Sends `reply`, unless that is what `told` holds of the last time. */
void guest_update(Guest *guest, GBytes **told, GBytes *reply);

/* If not, the guest is probed. One with no guard always has been. */
bool guest_was_heard_since(Guest *guest, int64_t time);

/* Probes a guest who has been quiet. Returns when to ask again, which for one who has gone silent
 * is in the past. */
int64_t guest_check(Guest *guest);

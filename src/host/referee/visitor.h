/* One connection to the referee: a guest's door and then its game, or the admin. */
#pragma once

#include "host/db/accounts.h"
#include "host/referee/peer.h"

typedef struct Lobby Lobby;
typedef struct Room Room;

typedef enum { STAGE_UNKNOWN, STAGE_REFUSED, STAGE_GREETED, STAGE_PLAYING } Stage;

typedef struct {
    Lobby *lobby;
    Peer *peer;
    Stage stage;
    int64_t id;
    int64_t account; /* 0 with no key */
    Person person;
    char key[TEXT_BYTES], address[TEXT_BYTES];
    int64_t arrived;

    bool is_looking; /* at the hall */
    Room *room;
    int seat;                 /* in that room, or NOBODY for a watcher */
    char awaited[WORD_BYTES]; /* the word whose games it watches, one after another */
    Room *challenge;          /* that waits for this visitor alone */
    int64_t challenger; /* who sent the last one, and may not send another until `quiet_until` */
    int64_t quiet_until;

    GBytes *told_status, *told_hall;
} Visitor;

/* An account's rating as it stands today, less certain for each week without a duel. */
Glicko account_glicko(const Account *account);
Person account_person(const Account *account);

/* Answers a command, or gives a game a notice to show. */
void visitor_tell(Visitor *visitor, const char *format, ...) G_GNUC_PRINTF(2, 3);
void visitor_refuse(Visitor *visitor, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Everyone who is connected, and every room. */
#pragma once

#include "host/config.h"
#include "host/db/accounts.h"
#include "host/referee/room.h"

typedef struct {
    int accounts_per_hour;                 /* new ones, for one address */
    void (*erased)(const char *folder);    /* after `forget`, or a `link` that leaves an account */
    bool (*has_saves)(const char *folder); /* which `link` would lose */
} RefereeSettings;

struct Lobby {
    Db *db;
    char *database;
    RefereeSettings settings;
    HallConfig config;
    GPtrArray *guests, *rooms, *cups; /* the oldest first */
    GQueue codes, newcomers;          /* likewise: link codes, and the accounts of the last hour */
    GArray *dailies;                  /* that could not be stored yet */
    Rankings leaders;
    uint32_t leaders_day; /* when they were read, or 0 once a score or a name has changed */
    int64_t opened, shown_at, retry_at, wake_at;
    int64_t cups_wake_at;
    GHashTable *held_cups; /* by a public cup's word, when it last started */
    NextCup next_cup;
    int renamings;    /* goes up whenever an account's name may have changed, or gone */
    bool has_changed; /* since the hall was last shown */
};

Guest *lobby_admit(Lobby *lobby, int socket, EndpointHandler *handler);

/* Hangs up on the guest, whose seat waits for a while, and frees it. `why` is for the door to show,
 * and may be NULL. */
void lobby_remove(Guest *guest, const char *why);

/* Ends a transaction. If it has failed, the guest is told `failure`, and why. */
bool lobby_commit(Guest *guest, const char *failure);

/* Gives up the account's seats, and hangs up on its guests other than `spared`. */
void lobby_evict(Lobby *lobby, int64_t account, const Guest *spared, const char *why);

/* Takes an account's name and rating to wherever they are shown. */
void lobby_refresh(Lobby *lobby, int64_t account, const Person *person);

/* A guest whose game is running, or NULL. */
Guest *lobby_guest(const Lobby *lobby, int64_t id);
Guest *lobby_guest_of(const Lobby *lobby, int64_t account);

/* A guest with no account whose name looks like this one, which may be any bytes; or NULL. */
Guest *lobby_keyless_named(const Lobby *lobby, const char *name);

/* A room whose match is still to come or is being played, or NULL. */
Room *lobby_room(const Lobby *lobby, int64_t id);
Room *lobby_room_of_word(const Lobby *lobby, const char *word);

/* The match that the account is playing, and its seat; or NULL. */
Room *lobby_room_of_player(const Lobby *lobby, int64_t account, int *seat);

/* On a new seed. `chosen` must have passed `hall_game_takes`. */
Room *lobby_new_room(Lobby *lobby, const HallGame *game, const char *word, const char *chosen);

/* With that match's game, word, settings and seed, but no seats; or NULL if it cannot be dealt. */
Room *lobby_room_like(Lobby *lobby, const StoredMatch *stored);

/* Sends a match that has just ended to its players, and shows their new ratings. */
void lobby_announce(Lobby *lobby, Room *room);

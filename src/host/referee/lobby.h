/* Everyone who is connected, and every room. */
#pragma once

#include "host/referee/referee.h"
#include "host/referee/room.h"

struct Lobby {
    Db *db;
    GPtrArray *visitors, *rooms; /* the oldest first */
    bool has_changed;            /* since the hall was last shown */
    Referee *referee;
};

Visitor *lobby_admit(Lobby *lobby, int socket, PeerHandler *handler);

/* Hangs up on the visitor, whose seat waits for a while, and frees it. */
void lobby_remove(Visitor *visitor);

/* Gives up the account's seats, and hangs up on its visitors other than `spared`. */
void lobby_evict(Lobby *lobby, int64_t account, const Visitor *spared);

/* Takes the account's name and rating from the database to wherever they are shown. */
void lobby_refresh(Lobby *lobby, int64_t account);

/* A guest who is on, or NULL. */
Visitor *lobby_visitor(const Lobby *lobby, int64_t id);
Visitor *lobby_visitor_named(const Lobby *lobby, const char *name);

/* A room whose match is still to come or is being played, or NULL. */
Room *lobby_room(const Lobby *lobby, int64_t id);
Room *lobby_room_of_word(const Lobby *lobby, const char *word);

/* Each adds the room to the lobby. */
Room *lobby_new_room(Lobby *lobby, Contest contest, const char *word);
Room *lobby_load_room(Lobby *lobby, const StoredMatch *stored);

/* Whether anyone at all may take a seat in it, or watch it. */
bool lobby_offers_seat(const Room *room);
bool lobby_offers_view(const Room *room);

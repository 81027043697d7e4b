/* A cup as the referee holds it: who has come, and its rounds from the first to the podium. */
#pragma once

#include "host/db/cups.h"
#include "host/referee/lobby.h"

enum {
    PAIRED_MS = 3 * SECOND,      /* a round's pairings show for this long before it begins */
    LOOK_BACK_MS = 6 * SECOND,   /* and the end of a game, before the standings return */
    BREAK_MS = 20 * SECOND,      /* between rounds, unless the organiser cuts it short */
    REGATHER_MS = 3 * MINUTE,    /* after a restart, from the first player's return */
    LATE_START_MS = 30 * MINUTE, /* for which a public cup waits for a second player */
    DESERTED_MS = HOUR,          /* after which a cup that cannot go on ends as it stands */
};

struct CupRoom {
    StoredCup stored;
    const HallGame *game;
    CupPhase phase;
    int64_t rooms[MOST_CUP_GAMES]; /* of each game while it is played, or else 0 */

    /* Found afresh before each step, so that no guest who has gone is ever pointed at. */
    GPtrArray *guests;
    Guest *here[CUP_PLAYERS];

    /* Each is 0 while it does not apply. */
    int64_t next_at;   /* when the pause ends */
    int64_t called_at; /* when the roll call for the next round began */
    int64_t restarted_at, first_back_at;
    int64_t short_since; /* of players */
    int names_read;      /* as of this count of the lobby's renamings */
};

/* Takes up a cup that is stored, or about to be. NULL for a game that this release lacks. */
CupRoom *cup_room_new(Lobby *lobby, const StoredCup *stored);
void cup_room_free(CupRoom *cup);

/* The list of games, as rules/cup.h reads it. */
Cup cup_as_list(const StoredCup *stored);

/* The first to have come of those who are here; NOBODY for a public cup. */
int cup_organiser(const CupRoom *cup);

/* Stores the cup as `changed`, and only then makes it so. */
bool cup_commit(Lobby *lobby, CupRoom *cup, const StoredCup *changed);

/* Does what is due, and returns when it is next needed. */
int64_t cup_advance(Lobby *lobby, CupRoom *cup);

/* Hears that one of its rooms has changed. */
void cup_hear_room(CupRoom *cup, Room *room);

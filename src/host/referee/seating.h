/* Finds each guest a room, and gathers its players until the match begins. */
#pragma once

#include "host/referee/lobby.h"

enum {
    CHALLENGE_MS = MINUTE,
    GATHER_MS = 10 * SECOND,         /* after each arrival, for the next */
    LONGEST_GATHER_MS = 27 * SECOND, /* from the second; a private room has four times that */
    REMATCH_MS = 15 * SECOND,        /* for the rest to say so, once two want one */
};

/* Returns an account to its open match, if it has one. */
bool seating_return(Guest *guest, bool takes_over);

/* Any request from REQUEST_SEEK on. */
void seating_take(Guest *guest, const WireRequest *request);

/* The guest has been heard from. */
void seating_hear(Guest *guest);

/* Starts a match, or its rematch, when the time has come. */
void seating_advance(Lobby *lobby, Room *room);

/* Leaves whatever room the guest is in, or is waiting for. */
void seating_step_out(Guest *guest);

/* Begins a match in a room that has its seats, with no gathering. `guests` has one who is free for
 * each seat, or NULL for a seat that is away. False if it cannot be stored. */
bool seating_begin(Room *room, Guest *const *guests);

/* A room's match, from its first move to its last. Each move is stored before anyone sees it. */
#pragma once

#include "host/referee/room.h"

enum {
    RETRY_MS = 5 * SECOND, /* after a write that failed */
    LAG_MS = 2 * SECOND,   /* for a probe's answer, beyond which a link is taken to have stalled */

    /* The longest that a first turn's clock stands for a newcomer. */
    RULES_MS = MINUTE,
    LESSON_MS = 2 * MINUTE,
};

/* Stores the match, and starts its clock from `at`, which may be below 0. If that fails, sends
 * everyone away. */
bool play_begin(Room *room, int at);

/* Takes up a match that a stopped host left open, in a room that has its seats. */
void play_resume(Room *room, const GArray *moves);

/* A REQUEST_MOVE, a REQUEST_SAY or a REQUEST_READ, of a guest who has a seat. */
void play_move(Room *room, int seat, Play play);
void play_say(Room *room, int seat, int phrase);
void play_read(Room *room, int seat, Reading reading);

/* The guest has been heard from. Call it before noting so. */
void play_hear(Guest *guest);

/* Does whatever the time or the seats call for. */
void play_advance(Room *room);

/* The match's clock, which is never seen to pass a move that is due. */
int play_time(const Room *room);

/* The one owner of saves and results. A screen begins an attempt and reports its moves; the shelf
 * decides what is written, what is a first try, and what goes into the history. It never waits
 * for a lock, and holds what it cannot write until it can. */
#pragma once

#include "store/attempt.h"

/* It keeps this many unfinished games, besides every daily. */
enum { SHELF_ROOM = 50 };

typedef struct Shelf Shelf;

/* `scorings` end with NULL. Migrates the files of release 1.0. */
Shelf *shelf_open(Profile *profile, const Scoring *const *scorings);
void shelf_free(Shelf *shelf);

/* Takes up a new attempt, whose match, seats, hand and daily are set. */
void shelf_begin(Shelf *shelf, Attempt *attempt);

/* Starts the clock of an attempt from the shelf. */
void shelf_resume(Attempt *attempt);

/* Call this before changing an attempt's match. True if another window has moved in it: the match
 * is then that window's, and the player, who has not seen it, should make no move. */
bool shelf_catch_up(Shelf *shelf, Attempt *attempt);

/* Call this after changing it. If that finishes it, its record is made, and waits for the disk. */
void shelf_report(Shelf *shelf, Attempt *attempt);

/* Hears of each game as it is finished. */
typedef void ShelfListener(const Record *record);
void shelf_listen(Shelf *shelf, ShelfListener *listener);

/* Writes what has been reported. False if anything is still held. */
bool shelf_flush(Shelf *shelf);

/* Whether ending the program now would lose a move or a result. */
bool shelf_would_lose(const Shelf *shelf);

/* The attempts that can go on. Those with moves come first, and of them the one moved in last. */
GPtrArray *shelf_unfinished(Shelf *shelf);

/* A daily's first finished attempt, or else the first by the order above, or NULL. */
Attempt *shelf_daily(Shelf *shelf, const Scoring *scoring, uint32_t day);

History *shelf_history(Shelf *shelf);

/* Makes and stores the record of a match that was played in a hall. The attempt's id must name that
 * match, so that it counts once. False if it could not be written. */
bool shelf_add_result(Shelf *shelf, Attempt *attempt, int seat, uint32_t date);

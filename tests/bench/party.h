/* Real ssh guests who duel and race in a hall, each to a timetable. */
#pragma once

#include "bench/child.h"

enum { RACE_SEATS = 8 };

typedef struct Party Party;

/* Opens a hall of its own, with the programs in the folder `build`. */
Party *party_new(const char *build, int duels, int races);

/* Seats one guest of each duel, who waits for a rival. */
void party_seat_hosts(Party *party);

/* Seats the rest, and returns once every match is on. */
void party_seat_rivals(Party *party);

/* Each guest makes `moves` moves, one in every `period` seconds, at a moment of its own. Returns
 * the seconds, as doubles, from each key of a duel to the last picture on the rival's screen. */
GArray *party_play(Party *party, int moves, double period);

/* Keeps the duels from timing out. */
void party_rest(Party *party, double seconds);

/* In place of all that, seats everyone in a new cup. Returns the seconds from the organiser's key
 * to the first round's pairings on the last screen. */
double party_pair_cup(Party *party);

/* The moves that were typed, and did not reach the database or a duel's rival. */
int party_lost_moves(const Party *party);

pid_t party_host(const Party *party);

void party_free(Party *party);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Party, party_free)

/* A match at home. This runs its rules and its clock, moves for the computer, and reports every
 * move to the shelf. */
#pragma once

#include "games/link.h"

/* How long the computer seems to think, so that the player can follow. */
#define COMPUTER_PAUSE (900 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    const char *settings; /* which must make sense */
    uint64_t seed;
    Hand *hand; /* the link takes it; NULL to keep the one that it has, if any */
    uint32_t daily;
} NewMatch;

/* It has no match until one of the next two gives it one. `seats` may be NULL. */
Link *shelf_link(Player *player, const Scoring *scoring, const Seats *seats);

/* Each leaves any earlier attempt on the shelf. A game that cannot be resumed waits for
 * ACTION_START. */
void shelf_link_begin(Link *link, NewMatch wanted);
void shelf_link_resume(Link *link, Attempt *attempt, Hand *hand);

/* Deals the same attempt afresh, with these changes to its settings. */
void shelf_link_restart(Link *link, const char *changes);

bool link_is_on_shelf(const Link *link);
Attempt *shelf_link_attempt(const Link *link);

/* For two who share a keyboard: what one of them may see. */
void shelf_link_peek(const Link *link, int seat, void *view);
void shelf_link_rename(Link *link, int seat, const char *name);

/* Keeps whether the hand is of posters, in the save and for later games. */
void shelf_link_note_posters(Link *link);

/* Asked as a run on a new seed and the built-in themes is about to start. True if it has taken
 * the run over, as a hall does to time it for its boards. */
typedef bool Timekeeper(const Rules *rules);
void shelf_link_set_timekeeper(Timekeeper *given);

/* Marks the link's seed as one that the player has not chosen, and so one that a hall may time. */
void shelf_link_set_unchosen(Link *link);

/* A new seed that is short enough to be read out. */
uint64_t short_seed(void);

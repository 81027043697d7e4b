/* A guest's stay in a hall. Whatever is on screen, it opens the game that the referee starts, files
 * its result, and tells the referee what the guest has left. Outside a hall these do nothing. */
#pragma once

#include "store/player.h"
#include "wire/request.h"

/* Only takes the results that the hall owes to the guest's stats. */
void visit_collect(Player *player);

void visit_begin(Player *player);

/* Call this once the first screen is sure to open, since it may take a seat from another window.
 * `errand` is what the words after the host ask for, or NULL. */
void visit_run_errand(const WireRequest *errand);

/* Call this before each frame. */
void visit_attend(void);

/* A guest who quits gives up their seat. One who is cut off keeps it for a while. */
void visit_end(bool has_quit);

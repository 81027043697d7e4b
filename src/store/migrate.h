/* Reads the saves of release 1.0, which had one file for each kind of game. */
#pragma once

#include "store/saves.h"

/* Adds an attempt to `found` for each. Its id follows from the file, so a migration that is cut
 * off and run again makes no second one. */
void migrate_saves(const Saves *saves, GPtrArray *found);

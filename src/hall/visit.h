/* A guest's stay in a hall. Whatever is on screen, it opens the game that the referee starts, and
 * tells the referee what the guest has left. Outside a hall none of these does anything. */
#pragma once

#include "store/player.h"
#include "wire/request.h"

/* What the words after the host ask for: REQUEST_SEEK or REQUEST_WATCH. */
typedef WireRequest Errand;

/* Whether a hall has started this game, and `verb` is duel, race or watch. */
bool visit_knows(const char *verb);

/* `words` begin with such a verb. Returns what is wrong with the rest, or NULL. */
const char *visit_read_errand(char *const *words, Errand *errand);

/* `errand` may be NULL. */
void visit_begin(Player *player, const Errand *errand);

/* Call this before each frame. */
void visit_attend(void);

/* A guest who quits gives up their seat. One who is cut off keeps it for a while. */
void visit_end(bool has_quit);

/* The free help with which a chapter's first riddles teach its idea. */
#pragma once

#include "games/riddle/position.h"

/* A sentence or two for each grade. */
extern const char *const grade_ideas[GRADES];

/* Lights what it speaks of, and returns words to be freed; or NULL where it has none. `number` is
 * the riddle's in the campaign, or 0. */
char *coach_words(int number, Position *position, const char *const names[FIGURES]);

/* What teaches riddles: the free help in a chapter's first ones, and the argument after a win. */
#pragma once

#include "games/riddle/riddle_view.h"
#include "ui/screen.h"

/* A sentence or two for each grade. */
extern const char *const grade_ideas[GRADES];

/* Lights what it speaks of, and returns words to be freed; or NULL where it has none. `number` is
 * the riddle's in the campaign, or 0. */
char *coach_words(int number, Position *position, const char *const names[FIGURES]);

/* After a win: the whole argument, a step at a time. */

/* Borrows both. */
Screen *argument_screen(RiddleView *view, const Riddle *riddle);

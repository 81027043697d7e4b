/* A hint in plain English. */
#pragma once

#include "rules/riddle_play.h"

enum { FIGURE_NAME_MAX = 12 };

typedef struct {
    char text[400];
} Words;

/* Each name is a singular noun that follows "the", of FIGURE_NAME_MAX bytes at most. */
Words hint_words(const Hint *hint, const Riddle *riddle, const char *const names[FIGURES]);

/* Only a step's card and figures: "3 is in: look at the owl and the fox." */
Words pointing_words(const Hint *hint, const char *const names[FIGURES]);

/* "The owl is on cards 2 and 5." */
Words figure_words(int figure, const Riddle *riddle, const char *const names[FIGURES]);

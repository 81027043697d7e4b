/* How the player likes the board: its layout, and whether anything on it moves. */
#pragma once

#include "ui/layout.h"

typedef enum { MOTION_ON, MOTION_OFF, MOTIONS } Motion;

/* As on the command line, each ending with NULL. */
extern const char *const layout_words[LAYOUTS + 1];
extern const char *const motion_words[MOTIONS + 1];

typedef struct {
    Layout layout;
    Motion motion;
} BoardLook;

void look_choose(BoardLook look);
BoardLook look_chosen(void);

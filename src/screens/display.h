/* The display screen, and the memory of what was chosen there for each kind of terminal. */
#pragma once

#include "store/player.h"
#include "term/display.h"
#include "ui/screen.h"

Screen *display_screen(Player *player);

enum { NOT_GIVEN = -1 };

typedef struct {
    Settings *settings;
    int colour, graphics; /* from flags, which win, or NOT_GIVEN */
    char *kind;           /* of the terminal as last known; the owner frees it */
} DisplayMemory;

/* Applies what is remembered for this kind of terminal, and offers real pixels once. `data` is a
 * DisplayMemory. Call it whenever the terminal may have told more about itself. */
void display_recall(void *data);

/* Applies the remembered layout and motion, where no flag has given them. */
void display_recall_look(const Settings *settings, int layout, int motion);

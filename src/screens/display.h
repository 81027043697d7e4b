/* The display screen, and the memory of what was chosen there for each kind of terminal. */
#pragma once

#include "engine/card.h"
#include "store/player.h"
#include "term/display.h"
#include "ui/screen.h"

Screen *display_screen(Player *player);

/* Whether the terminal has real pixels, and the player has yet to take or decline them. */
bool display_welcomes_to_pixels(void);

/* `image` in half blocks beside the same in real pixels. No picture may follow in the frame. */
void display_compare_pixels(Rect area, Image image, uint64_t stamp);

/* Either is remembered for this kind of terminal. */
void display_take_pixels(Settings *settings);
void display_decline_pixels(Settings *settings);

enum { NOT_GIVEN = -1 };

typedef struct {
    Settings *settings;
    int colour, graphics; /* from flags, which win, or NOT_GIVEN */
    char *kind;           /* of the terminal as last known; the owner frees it */
    bool began_at_menu;   /* which shows real pixels itself */
} DisplayMemory;

/* Applies what is remembered for this kind of terminal, and mentions real pixels once. `data` is a
 * DisplayMemory. Call it whenever the terminal may have told more about itself. */
void display_recall(void *data);

/* Applies the remembered layout and motion, where no flag has given them. */
void display_recall_look(const Settings *settings, int layout, int motion);

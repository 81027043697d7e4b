/* Reads a key by its place, on keyboards whose top row gives no digits or whose letters are not
 * Latin. A terminal sends only characters, so the layout is inferred from them. */
#pragma once

#include <stdint.h>

#include "term/input.h"
#include "ui/keymap.h"

/* What a key may mean, the likelier first. Both are in lower case, and may be the same. */
typedef struct {
    uint32_t first, second;
} Readings;

/* Learns from `key` too, so it is not for typed text. */
Readings keyboard_read(uint32_t key);

/* Alt with a key arrives as Esc and that key, and so does a key typed quickly after Esc. */

/* Sees every event, with the action that it would have. True for one to be ignored. */
bool alt_was_held(Event event, Action action);

/* The player has been shown all that was typed so far. */
void alt_note_frame(void);

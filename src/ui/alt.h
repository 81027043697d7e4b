/* Alt with a key arrives as Esc and that key, and so does a key typed quickly after Esc. */
#pragma once

#include "term/input.h"
#include "ui/keymap.h"

/* Sees every event, with the action that it would have. True for one to be ignored. */
bool alt_was_held(Event event, Action action);

/* The player has been shown all that was typed so far. */
void alt_note_frame(void);

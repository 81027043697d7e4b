/* The guest's status as lines of words, for the hall's screen and the menu. Outside a hall they
 * draw nothing. */
#pragma once

#include "term/rect.h"
#include "ui/keymap.h"
#include "wire/reply.h"

#define HALL_NO_KEY "No SSH key, so nothing is kept: ssh-keygen makes you one."

/* At the line's right end. Returns what lies before it. */
Rect status_draw_name(Rect line);

/* What the guest is waiting for, or else how to be remembered. False if there is nothing to say. */
bool status_draw_reminder(Rect line);

/* Who waits for a game, and the next cup, each with its key. False where there is none. */
#define STATUS_KEYS ACTION_JOIN, ACTION_CUP
bool status_draw_open_room(Rect line);
bool status_draw_cup(Rect line);
void status_act(Command command);

/* "Fri 19:30 UTC", or once it is open "19:30, 4 in". The caller frees it. */
char *next_cup_text(const NextCup *cup);

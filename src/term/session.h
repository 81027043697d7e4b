/* Takes the terminal, and gives it back as it was. */
#pragma once

#include <stdbool.h>

#include "term/input.h"

bool session_has_terminal(void);

/* False where the terminal cannot place its cursor. */
bool session_open(bool may_suspend);

/* Waits at most a second for a terminal that has stopped reading. */
void session_close(void);

/* False while the terminal has yet to take earlier output. Show a frame only after true, so that
 * what waits for a slow terminal never grows past one frame. */
bool session_catch_up(void);

/* Asks the terminal, with the next frame, to put `text` on the clipboard. It works over SSH too. */
void session_copy(const char *text);

/* A fence tells the keys that were pressed before a frame could be seen from those pressed after.
 * It stays up until the next frame has reached the terminal. */
void fence_raise(void);
bool fence_is_up(void);

/* The rest is for term/events.c. */
typedef enum { SESSION_SAME, SESSION_RESIZED, SESSION_RESUMED, SESSION_LOST } SessionChange;

SessionChange session_answer_signals(void);
void session_note_reply(Event reply);

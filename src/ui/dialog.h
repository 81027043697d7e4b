/* Popups that say or ask one thing. An answer's outcome is that of the screen beneath. */
#pragma once

#include <stdbool.h>

#include "ui/screen.h"

typedef Outcome OnYes(void *asker);
typedef Outcome OnText(void *asker, const char *text);

Screen *dialog_tell(const char *title, const char *text);
Screen *dialog_confirm(const char *title, const char *question, OnYes *on_yes, void *asker);
Screen *dialog_prompt(const char *title, const char *question, const char *start, int most_letters,
                      OnText *on_text, void *asker);

/* Progress bars for slow work. Each returns false once the player wants the work stopped. */

/* In a game. Keys typed meanwhile wait for the board. */
bool progress_of_loading(int done, int total);

/* In a game. Esc stops it. */
bool progress_of_importing(int done, int total);

/* On standard error, if that is a terminal, until `progress_end_line`. */
bool progress_on_a_line(int done, int total);
void progress_end_line(void);

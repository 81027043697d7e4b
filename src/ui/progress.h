/* Progress bars for slow work. Each returns false once the player wants the work stopped. */
#pragma once

#include <stdbool.h>

/* In a game. Keys typed meanwhile wait for the board. */
bool progress_of_loading(int done, int total);

/* In a game. Esc stops it. */
bool progress_of_importing(int done, int total);

/* On standard error, if that is a terminal, until `progress_end_line`. */
bool progress_on_a_line(int done, int total);
void progress_end_line(void);

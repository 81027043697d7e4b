/* The line that a player pastes into a chat. It ends with the command that plays the same run. */
#pragma once

#include "rules/rush.h"
#include "store/theme.h"

/* `theme` is NULL for a run on all the built-in ones. The caller frees it. */
char *rush_share_line(const Rush *run, const Theme *theme, bool is_repeat);

/* Offers the line to the terminal's clipboard, and says so. */
void rush_share_copy(const char *line);

/* Of a bare seed or a whole line. The caller frees `theme`, which is NULL where none is named. */
bool rush_share_read(const char *text, uint64_t *seed, char **theme);

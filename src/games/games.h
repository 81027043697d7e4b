/* The table of games. */
#pragma once

#include "games/game.h"

/* In the menu's order, then NULL. */
extern const GameKind *const games[];

/* The game whose saves have this name, or NULL. */
const GameKind *game_named(const char *name);

/* Finds a code in pasted text, such as a whole share line, and returns its game; or NULL. */
const GameKind *game_of_code(const char *text, Code *code);

Player *games_open_player(const char *name, bool is_restricted);
Screen *games_resume(Player *player, Attempt *attempt, Progress *progress, GError **error);

/* The screen of a match in the hall, or a dialog that says why there is none. Takes `link`. */
Screen *games_show(const GameKind *game, Link *link);

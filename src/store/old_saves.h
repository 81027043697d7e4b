/* Releases 1.0 and 1.1 gave each game a format of its own. This reads them as matches. */
#pragma once

#include "rules/match.h"
#include "store/keyfile.h"

#define GAME_GROUP "Game"

/* `reader` starts at GAME_GROUP. Check it afterwards: the match may be NULL if it is damaged. */
Match *old_save_read(const Rules *rules, Reader *reader);

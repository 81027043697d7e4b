/* Finished matches, read and played back. */
#pragma once

#include "games/link.h"
#include "wire/wire.h"

/* The match of a REPLY_REPLAY or a REPLY_RESULT, with all its moves made; or NULL. */
Match *replay_read(const Reply *reply);

/* Its game's own screen, with a recording in every seat. */
Screen *replay_screen(Player *player, const Reply *reply);

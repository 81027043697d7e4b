/* The campaign's map: what was solved, and how well. */
#pragma once

#include "store/player.h"
#include "ui/screen.h"

/* Fails only with an error. */
typedef Screen *OpenRiddle(Player *player, int number, GError **error);

/* Starts on riddle `number`, or with 0 on the next to solve. `is_pushed` lets Esc go back. */
Screen *campaign_map_screen(Player *player, int number, OpenRiddle *open, bool is_pushed,
                            GError **error);

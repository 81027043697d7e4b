/* A match in the hall, as a link. The referee judges every move. */
#pragma once

#include "games/link.h"

/* The screen of the room that the referee last showed, or a dialog that says why there is none. */
Screen *room_screen(Player *player);

/* Hears that a finished match is in the guest's own stats. Copies `record`. */
void room_note_record(int64_t match, const Record *record);

/* What each guest is shown of their room, of the hall and of what is past. */
#pragma once

#include "host/referee/lobby.h"

/* A status and the hall are sent only when they differ from the last. */
void show_status(Guest *guest);
void show_hall(Lobby *lobby);

/* Notes what the guest looks at, and shows it at once. */
void show_look(Guest *guest, Look look);

/* To one who is in it. */
void show_room(Guest *guest);

void show_rankings(Guest *guest);
void show_replays(Guest *guest, int first);
void show_replay(Guest *guest, int64_t match);

/* Every match that the account's own stats still lack. */
void show_results(Guest *guest);

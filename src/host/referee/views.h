/* What each guest is shown of the hall. */
#pragma once

#include "host/referee/lobby.h"

Doing visitor_doing(const Visitor *visitor);
Boards visitor_boards(const Visitor *visitor);

/* A status and the hall are sent only when they differ from the last. */
void show_status(Visitor *visitor);
void show_hall(Lobby *lobby);

void show_room(const Room *room);
void show_boards(Visitor *visitor);
void show_replays(Visitor *visitor);

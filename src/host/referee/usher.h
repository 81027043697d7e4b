/* Shows a guest's game to the room that it asks for, and passes on what it does there. */
#pragma once

#include "host/referee/lobby.h"

/* Returns an account to its open match, if it has one. */
void usher_enter(Visitor *visitor, bool only_if_away);

/* Any request from REQUEST_SEEK on. */
void usher_take(Visitor *visitor, const WireRequest *request);

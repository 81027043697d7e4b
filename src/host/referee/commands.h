/* The text commands of guests and of the admin. */
#pragma once

#include "host/referee/lobby.h"

/* Answers with one REPLY_TEXT. False for one that a game has no business to send. */
bool commands_run(Guest *guest, const TextCommand *command);

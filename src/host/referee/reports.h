/* The hall as plain text, for those with no screen. */
#pragma once

#include "host/referee/lobby.h"

void report_boards(Visitor *visitor);
void report_guests(Visitor *admin);

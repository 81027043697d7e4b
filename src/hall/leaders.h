/* The top of each board, for the hall's screen. */
#pragma once

#include "term/rect.h"

/* As much as fits. Boards that nobody is on are left out. */
void leaders_draw(Rect area);

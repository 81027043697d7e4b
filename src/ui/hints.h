/* The key hints on screen. Each is also a button. Where room runs out, the last two stay. */
#pragma once

#include "term/rect.h"
#include "ui/keymap.h"

/* Centred on one line. On the window's bottom row, use `hints_footer`. */
void hints_row(Rect line, const Action *actions);

/* The same on a line that notices also use; it gives way to them. */
void hints_footer(Rect line, const Action *actions);

/* Down the bottom of `area`. */
void hints_column(Rect area, const Action *actions);

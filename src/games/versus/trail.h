/* A round's moves in order, on a row for each seat, after that seat's name and reach. */
#pragma once

#include "games/versus/bout.h"

/* The columns that the whole trail would like. */
int trail_width(const Bout *bout);

/* Moves after the bout's step are faint. Where room runs out, those up to the step stay. */
void trail_draw(const Bout *bout, Rect rows);

/* Puts into words what a hall adds to a duel: its clock, ratings, phrases and absences. */
#pragma once

#include "games/versus/bout.h"
#include "wire/reply.h"

/* `age` is the milliseconds since the view came. */
Remarks duel_remarks(const DuelView *view, int age);

/* The milliseconds until those words next change by themselves, or 0 for never. */
int duel_remarks_last(const DuelView *view, int age);

/* What to call a round that has no ending. */
const char *duel_heading(const RoomView *room);

/* Puts into words what a hall adds to a duel: its clock, ratings, phrases and absences. */
#pragma once

#include "games/versus/bout.h"
#include "wire/reply.h"

/* `age` is the milliseconds since the view came. */
Remarks duel_remarks(const DuelView *view, int age);

/* The milliseconds until those words next change by themselves, or 0 for never. */
int duel_remarks_last(const DuelView *view, int age);

/* What kind of duel it is, and how many watch. The caller frees it. */
char *duel_heading(const RoomView *room);

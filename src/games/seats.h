/* The two seats of a game for two: in its form, its flags, on the screen and in the stats. */
#pragma once

#include "games/game.h"
#include "term/text.h"

/* By Skill. */
extern const char *const rival_choices[];
extern const Field name_fields[SEATS];

/* `rival` is a field of `rival_choices`. */
Seats seats_chosen(const Player *player, const Field *rival);

bool seats_read_flags(const Flags *flags, Seats *seats, GError **error);

Style seat_style(int seat);

/* The rows of two sections of stats: one for each of the computer's levels, and one for the hall.
 */
const char *seats_computer_level(const Record *record);
const char *seats_in_hall(const Record *record);

/* The two seats of a game for two: in its form, on the screen, in its save and in the stats. */
#pragma once

#include "rules/rules.h"
#include "setup/field.h"
#include "store/stats.h"
#include "term/text.h"

/* How long the computer seems to think, so that the player can follow. */
#define COMPUTER_PAUSE (900 * G_TIME_SPAN_MILLISECOND)

/* By Skill. */
extern const char *const rival_choices[];
extern const Field name_fields[SEATS];

/* `rival` is a field of `rival_choices`. */
Seats seats_chosen(const Player *player, const Field *rival);

Style seat_style(int seat);

void seats_write(const Seats *seats, GKeyFile *file);
Seats seats_read(Reader *reader);

/* `winner` is a seat or NOBODY. The outcome is the first seat's. */
void seats_score(const Seats *seats, int winner, Record *record);

/* For a section of stats with a row for each of the computer's levels. */
extern const char *const seat_outcomes[];
const char *seats_computer_level(const Record *record);

/* What the three games do alike. */
#pragma once

#include "store/hand.h"
#include "store/save.h"
#include "ui/board.h"
#include "ui/screen.h"

/* How long the computer seems to think, so that the player can follow. */
#define COMPUTER_PAUSE (900 * G_TIME_SPAN_MILLISECOND)

typedef enum { TOPIC_SOLITAIRE, TOPIC_VERSUS, TOPIC_NIM, TOPICS } Topic;

/* Leaves the whole list of skipped files to be printed at exit. */
void common_leave_skipped(const GPtrArray *skipped);

/* Lays `hand` on the board, and tells of any files that were skipped. */
void common_lay(Board *board, const Hand *hand);

/* Once a game, on photographs in a small window, mentions the ways to see more. */
void common_advise_on_photos(const Hand *hand, Rect window, bool *advised);

/* Help, display, menu and quit. Quitting asks first where it would lose a game in progress. */
Outcome common_act(Profile *profile, Topic topic, Slot slot, bool in_progress, Command command);

Outcome ask_to_give_up(Command command);
Outcome ask_to_replace_save(Command command);
Outcome tell_failure(const GError *error);

/* Switches to `game`, or tells why there is none. */
Outcome start_or_tell(Screen *game, const GError *error);

Style seat_style(int seat);

/* A guest's one link to the referee: what it last said, and the way to ask it for more. */
#pragma once

#include "wire/wire.h"

/* Hears of each reply once it is kept. `notice` is NULL for all but REPLY_TEXT. */
typedef void LinkListener(ReplyKind kind, const char *notice);

/* Takes the socket that a host's door has left, and waits for the first status. False for a game
 * that no hall started. `has_word` leaves a seat that another window has where it is. */
bool link_open(bool has_word, LinkListener *listener);
void link_close(void);
bool link_is_open(void);

/* Each is all zeroes until the referee has sent one, and changes only between a screen's calls. */
const Status *link_status(void);
const HallView *link_hall(void);
const Boards *link_boards(void);
const Listings *link_replays(void);

/* ---- The guest's room. Its screen gets ACTION_WAKE after each new view. ---- */

const DuelView *link_duel(void);
const RaceView *link_race(void);
const RoomView *link_room(void); /* of whichever came last */

/* The milliseconds since that view came, by which to move its clocks on. */
int link_age(void);

/* REQUEST_MOVE or a later kind, for the room and the step of the latest view. */
void link_play(RequestKind kind, int number);

/* Any other request. */
void link_ask(WireRequest request);
void link_ask_word(RequestKind kind, int number, const char *word);

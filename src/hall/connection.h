/* A guest's one connection to the referee: what it last said, and the way to ask it for more. */
#pragma once

#include "wire/wire.h"

/* Hears of each reply, once it is kept. */
typedef void HallListener(const Reply *reply);

/* Whether a hall's door has started this program. */
bool hall_is_near(void);

/* Takes the socket that the door has left, and listens until the first status has come. False
 * outside a hall. */
bool hall_connect(bool only_collects, HallListener *listener);
void hall_disconnect(void);
bool hall_is_connected(void);

/* Each is all zeroes until the referee has sent one, and changes only between a screen's calls. */
const Status *hall_status(void);
const HallView *hall_view(void);
const Rankings *hall_rankings(void);
const Listings *hall_replays(void);

/* The latest REPLY_HALL since the guest began to look, or NULL. */
const Reply *hall_view_reply(void);

/* The latest REPLY_ROOM or REPLY_CUP and when it came, or NULL. */
const Reply *hall_room(gint64 *came_at);
const Reply *hall_cup(gint64 *came_at);

void hall_ask(WireRequest request);

/* Puts the next frame off for a moment, so that it has the answer. */
void hall_ask_at_once(WireRequest request);

/* Does nothing where that is what the guest looks at already. */
void hall_look(Look look);

void hall_ask_command(const char *const *words);

/* `word` and `settings` may be empty. */
void hall_seek(const char *game, const char *word, Company company, const char *settings);

/* REQUEST_JOIN_CUP or REQUEST_SET_UP_CUP. An empty `game` and 0 rounds are the usual ones. */
void hall_ask_cup(RequestKind kind, const char *word, const char *game, const char *settings,
                  int rounds);
void hall_seek_cup(const char *word);

/* In that room: REQUEST_MOVE or a later kind. */
void hall_play(RequestKind kind, const RoomView *room, int code);

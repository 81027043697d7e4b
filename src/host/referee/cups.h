/* The hall's cups: joining, watching and leaving one, the public ones, and what each shows. */
#pragma once

#include "host/referee/cup_room.h"

/* For which `cup WORD` still finds the podium of the last, and does not open another. */
enum { PODIUM_MS = 30 * MINUTE };

/* Takes up those that a stopped host left open, once it has their matches' rooms. Part of the
 * caller's transaction. */
void cups_resume(Lobby *lobby);

/* False for a request that is not a cup's to answer. */
bool cups_take(Guest *guest, const WireRequest *request);

/* Whether a cup that is on has a place for the account to come back to. */
bool cups_keep_place(const Lobby *lobby, int64_t account);

/* Returns an account to the cup that it has not left, if there is one. */
void cups_return(Guest *guest, bool takes_over);

void cups_hear_room(Lobby *lobby, Room *room);

/* Does what is due in each, shows what has changed, and sets the lobby's `cups_wake_at`. */
void cups_advance(Lobby *lobby);

/* The cup that is open on this word, or else the last that was. Part of the caller's transaction.
 * The caller frees it. */
StoredCup *cups_find(const Lobby *lobby, const char *word);

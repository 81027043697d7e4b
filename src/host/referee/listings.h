/* The hall's lists, a page at a time. Any `first` may be asked for, and the nearest page is given.
 */
#pragma once

#include "host/referee/lobby.h"

Doing guest_doing(const Guest *guest);

/* A REPLY_HALL. */
GBytes *listings_of_hall(Lobby *lobby, Look look);

/* A room that the guest could join, of the first game that has one; or one whose id is 0. */
Listing listing_of_open_room(const Guest *guest);

/* In a transaction. */
Listings listings_of_replays(const Guest *guest, int first);

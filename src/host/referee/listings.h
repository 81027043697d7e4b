/* The hall's lists, a page at a time. Any `first` may be asked for, and the nearest page is given.
 */
#pragma once

#include "host/referee/lobby.h"

Doing guest_doing(const Guest *guest);

/* A REPLY_HALL. */
GBytes *listings_of_hall(Lobby *lobby, Look look);

/* A room with a seat that the guest could take; its id is 0 if there is none. */
Listing listing_of_open_room(const Guest *guest);

/* In a transaction. */
Listings listings_of_replays(const Guest *guest, int first);

/* The referee's end of a socket. It never blocks, however slow or eager the other end is. */
#pragma once

#include "wire/wire.h"

/* Any more wait their turn. */
enum { REQUESTS_A_SECOND = 50 };

typedef struct Peer Peer;

/* `request` has its texts terminated. It is NULL once the other end has gone, and the peer must
 * then be closed. */
typedef void PeerHandler(void *data, const WireRequest *request);

/* Takes the socket. */
Peer *peer_open(int socket, PeerHandler *handler, void *data);
void peer_close(Peer *peer);

/* Takes `reply`, which replaces any of its kind that is still waiting. */
void peer_send(Peer *peer, GBytes *reply);

/* `text` may be of any length. */
void peer_send_text(Peer *peer, int status, const char *text);

/* The referee's end of a socket. It never blocks, however slow or eager the other end is. */
#pragma once

#include "wire/wire.h"

/* Any more wait their turn. */
enum { REQUESTS_A_SECOND = 50 };

typedef struct Endpoint Endpoint;

/* `request` has its texts terminated. It is NULL once the other end has gone, and the endpoint
 * must then be closed. */
typedef void EndpointHandler(void *data, const WireRequest *request);

/* Takes the socket. */
Endpoint *endpoint_open(int socket, EndpointHandler *handler, void *data);
void endpoint_hand_over(Endpoint *endpoint, EndpointHandler *handler, void *data);
void endpoint_close(Endpoint *endpoint);

/* Takes `reply`. Unless it is a result, it replaces any of its kind that is still waiting. */
void endpoint_send(Endpoint *endpoint, GBytes *reply);
void endpoint_send_text(Endpoint *endpoint, int status, const char *text);

/* The referee's end of a socket. It never blocks, however slow or eager the other end is. */
#pragma once

#include "wire/wire.h"

/* Any more wait their turn. */
enum { REQUESTS_A_SECOND = 50 };

typedef struct Channel Channel;

/* `request` has its texts terminated. It is NULL once the other end has gone, and the channel
 * must then be closed. */
typedef void ChannelHandler(void *data, const WireRequest *request);

/* Takes the socket. */
Channel *channel_open(int socket, ChannelHandler *handler, void *data);
void channel_hand_over(Channel *channel, ChannelHandler *handler, void *data);
void channel_close(Channel *channel);

/* Takes `reply`. Unless it is a result, it replaces any of its kind that is still waiting. */
void channel_send(Channel *channel, GBytes *reply);
void channel_send_text(Channel *channel, int status, const char *text);

/* The process that accepts connections, counts them, and forks a door for each. */
#pragma once

#include <netinet/in.h>
#include <sys/socket.h>

#include "host/door/door.h"

typedef struct {
    char text[INET6_ADDRSTRLEN];
    /* What limits count by: the address, or for IPv6 its /64, all of which is one subscriber's. */
    char origin[INET6_ADDRSTRLEN];
    int port;
    bool is_loopback, is_everywhere;
} Address;

typedef union {
    struct sockaddr_in6 six;
    struct sockaddr_in four;
    struct sockaddr any;
} RawAddress;

Address address_read(const RawAddress *raw);

/* A socket that listens and never blocks, or -1. `name` is an address or a host's name. */
int listener_bind(const char *name, int port, Address *bound, GError **error);

/* How many doors there can be at once. */
int listener_most_doors(const Limits *limits);

/* Serves until the far end of `lifeline` closes, however that comes about, and then sees every
 * door out. It takes over `port`, from `listener_bind`, and leads a session of its own. */
void listener_serve(DoorPlan *plan, int port, int lifeline);

/* From the far end of the lifeline: replaces the plan's members, for those who come next. */
void listener_send_members(int lifeline, GStrv members);

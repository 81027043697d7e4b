/* The socket that guests connect to, and the addresses at its two ends. */
#pragma once

#include <glib.h>
#include <netinet/in.h>
#include <stdbool.h>
#include <sys/socket.h>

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
int address_listen(const char *name, int port, Address *bound, GError **error);

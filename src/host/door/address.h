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

Address address_read(const struct sockaddr_storage *raw);

/* A socket that listens and never blocks, or -1. `name` is an address or a host's name. */
int address_listen(const char *name, int port, Address *bound, GError **error);

/* Binds the port, and turns socket addresses into text. */
#include "host/door/address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <glib-unix.h>
#include <netdb.h>
#include <string.h>
#include <unistd.h>

#include "host/log.h"

enum { NETWORK_BYTES = 8, IPV4_IN_IPV6 = 12, LOOPBACK_NETWORK = 127 };

static Address read_ipv4(const guint8 bytes[4], in_port_t port)
{
    Address address = {.port = ntohs(port), .is_loopback = bytes[0] == LOOPBACK_NETWORK};
    inet_ntop(AF_INET, bytes, address.text, sizeof address.text);
    memcpy(address.origin, address.text, sizeof address.origin);
    address.is_everywhere = g_str_equal(address.text, "0.0.0.0");
    return address;
}

Address address_read(const RawAddress *raw)
{
    const struct sockaddr_in *four = &raw->four;
    const struct sockaddr_in6 *six = &raw->six;
    if (raw->any.sa_family == AF_INET)
        return read_ipv4((const guint8 *)&four->sin_addr, four->sin_port);
    if (IN6_IS_ADDR_V4MAPPED(&six->sin6_addr))
        return read_ipv4(six->sin6_addr.s6_addr + IPV4_IN_IPV6, six->sin6_port);
    Address address = {.port = ntohs(six->sin6_port),
                       .is_loopback = IN6_IS_ADDR_LOOPBACK(&six->sin6_addr),
                       .is_everywhere = IN6_IS_ADDR_UNSPECIFIED(&six->sin6_addr)};
    struct in6_addr network = {0};
    memcpy(&network, &six->sin6_addr, NETWORK_BYTES);
    inet_ntop(AF_INET6, &six->sin6_addr, address.text, sizeof address.text);
    inet_ntop(AF_INET6, &network, address.origin, sizeof address.origin);
    return address;
}

static int listen_at(const struct addrinfo *place)
{
    int listener = socket(place->ai_family, SOCK_STREAM, 0);
    if (listener < 0)
        return -1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){true}, sizeof(int));
    if (place->ai_family == AF_INET6)
        setsockopt(listener, IPPROTO_IPV6, IPV6_V6ONLY, &(int){false}, sizeof(int));
    if (bind(listener, place->ai_addr, place->ai_addrlen) == 0 &&
        listen(listener, SOMAXCONN) == 0 && g_unix_set_fd_nonblocking(listener, TRUE, NULL))
        return listener;
    int cause = errno;
    close(listener);
    errno = cause;
    return -1;
}

int address_listen(const char *name, int port, Address *bound, GError **error)
{
    g_autofree char *service = g_strdup_printf("%d", port);
    struct addrinfo *places;
    int failure =
        getaddrinfo(name, service, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &places);
    if (failure) {
        (void)HOST_FAIL(error, "cannot listen on '%s': %s", name, gai_strerror(failure));
        return -1;
    }
    int listener = listen_at(places), cause = errno;
    freeaddrinfo(places);
    if (listener < 0) {
        (void)HOST_FAIL(error, "cannot listen on %s port %d: %s; try another %s", name, port,
                        g_strerror(cause),
                        cause == EADDRINUSE || cause == EACCES ? "--port" : "--listen");
        return -1;
    }
    RawAddress raw = {0};
    getsockname(listener, &raw.any, &(socklen_t){sizeof raw});
    *bound = address_read(&raw);
    return listener;
}

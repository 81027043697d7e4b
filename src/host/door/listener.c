/* Reads no stranger's bytes, and has no timer: an idle listener sleeps. */
#include "host/door/listener.h"

#include <arpa/inet.h>
#include <errno.h>
#include <glib-unix.h>
#include <netdb.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/door/relay.h"
#include "host/log.h"

enum { NETWORK_BYTES = 8, IPV4_IN_IPV6 = 12, LOOPBACK_NETWORK = 127 };
enum { LINGERING = 32, MOST_SPARE_DOORS = 64 };

typedef struct {
    char origin[INET6_ADDRSTRLEN];
    gint64 next_roll_call;
} OpenDoor;

typedef struct {
    const DoorPlan *plan;
    int port, lifeline;
    GHashTable *doors; /* each OpenDoor, by its process */
    /* Closing a refused socket at once would reset it before its client had read why. */
    GQueue refused;
    gint64 last_logged;
} Listener;

/* ---- The port ---- */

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

int listener_bind(const char *name, int port, Address *bound, GError **error)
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

/* ---- Admitting ---- */

static void append_number(GString *packet, guint32 number)
{
    guint32 big_endian = GUINT32_TO_BE(number);
    g_string_append_len(packet, (const char *)&big_endian, sizeof big_endian);
}

/* A version and a disconnect packet (RFC 4253, 6 and 11.1), which needs no keys and no process. */
static GString *refusal_packet(const char *why)
{
    enum { DISCONNECT = 1, TOO_MANY_CONNECTIONS = 12, BLOCK = 8, LEAST_PADDING = 4 };
    g_autoptr(GString) payload = g_string_append_c(g_string_new(NULL), DISCONNECT);
    append_number(payload, TOO_MANY_CONNECTIONS);
    append_number(payload, strlen(why));
    g_string_append(payload, why);
    append_number(payload, 0);
    size_t least = sizeof(guint32) + 1 + payload->len + LEAST_PADDING;
    int padding = LEAST_PADDING + (int)(-least % BLOCK);
    GString *packet = g_string_new("SSH-2.0-imagenim\r\n");
    append_number(packet, 1 + payload->len + padding);
    g_string_append_c(packet, (char)padding);
    g_string_append_len(packet, payload->str, (gssize)payload->len);
    return g_string_append_len(packet, (char[LEAST_PADDING + BLOCK]){0}, padding);
}

static void close_refused(Listener *listener, guint spared)
{
    while (listener->refused.length > spared)
        close(GPOINTER_TO_INT(g_queue_pop_head(&listener->refused)));
}

static void refuse(Listener *listener, int socket, const Address *from, const char *why)
{
    g_autoptr(GString) packet = refusal_packet(why);
    send(socket, packet->str, packet->len, 0);
    shutdown(socket, SHUT_WR);
    g_queue_push_tail(&listener->refused, GINT_TO_POINTER(socket));
    close_refused(listener, LINGERING);
    /* These cost a stranger nothing, and must not fill the disk. */
    if (g_get_monotonic_time() - listener->last_logged >= G_TIME_SPAN_SECOND) {
        listener->last_logged = g_get_monotonic_time();
        log_line("refused %s: %s", from->text, why);
    }
}

/* Past a limit a few more may log in: to return to a seat, or to be told why not in words that
 * every client shows. Dropbear's does not show a disconnect's. */
static int with_spares(int limit)
{
    return limit + MIN(limit, MOST_SPARE_DOORS);
}

int listener_most_doors(const Limits *limits)
{
    return with_spares(limits->guests);
}

static int count_doors(const Listener *listener, const char *origin)
{
    int count = 0;
    GHashTableIter doors;
    g_hash_table_iter_init(&doors, listener->doors);
    for (void *door; g_hash_table_iter_next(&doors, NULL, &door);)
        count += g_str_equal(((OpenDoor *)door)->origin, origin);
    return count;
}

/* Frees the places that dead connections hold: those from `origin`, or all if that is NULL. */
static void call_roll(Listener *listener, const char *origin)
{
    gint64 now = g_get_monotonic_time();
    GHashTableIter doors;
    g_hash_table_iter_init(&doors, listener->doors);
    for (void *process, *value; g_hash_table_iter_next(&doors, &process, &value);) {
        OpenDoor *door = value;
        if (now < door->next_roll_call || (origin && !g_str_equal(door->origin, origin)))
            continue;
        door->next_roll_call = now + ROLL_CALL_SECONDS * G_TIME_SPAN_SECOND;
        kill(GPOINTER_TO_INT(process), SIGNAL_ROLL_CALL);
    }
}

/* Why there is no place for a guest, or NULL. */
static char *object(Listener *listener, const Address *from, bool *may_log_in)
{
    const Limits *limits = &listener->plan->limits;
    int all = (int)g_hash_table_size(listener->doors), near = count_doors(listener, from->origin);
    *may_log_in = all < with_spares(limits->guests) && near < with_spares(limits->connections);
    if (all >= limits->guests) {
        call_roll(listener, NULL);
        return g_strdup_printf("the hall is full, at %d; try again later", limits->guests);
    }
    if (near < limits->connections)
        return NULL;
    call_roll(listener, from->origin);
    return g_strdup_printf("your address is at its limit of %d at once; close a game, or if one "
                           "has dropped, try again in %d seconds",
                           limits->connections, ROLL_CALL_SECONDS);
}

static void become_door(Listener *listener, const Arrival *arrival)
{
    signal(SIGCHLD, SIG_DFL);
    close(listener->port);
    close(listener->lifeline);
    close_refused(listener, 0);
    door_serve(listener->plan, arrival);
    exit(EXIT_SUCCESS);
}

static void admit(Listener *listener)
{
    RawAddress raw = {0};
    int socket = accept(listener->port, &raw.any, &(socklen_t){sizeof raw});
    if (socket < 0)
        return;
    Address from = address_read(&raw);
    bool may_log_in;
    g_autofree char *why = object(listener, &from, &may_log_in);
    pid_t process = may_log_in ? fork() : -1;
    if (process == 0)
        become_door(listener, &(Arrival){socket, from.text, from.origin, why});
    if (process < 0) {
        refuse(listener, socket, &from, why ? why : "the host has no process to spare; try later");
        return;
    }
    OpenDoor *door = g_new0(OpenDoor, 1);
    g_strlcpy(door->origin, from.origin, sizeof door->origin);
    g_hash_table_insert(listener->doors, GINT_TO_POINTER(process), door);
    close(socket);
}

/* ---- The lifeline. It carries lists of members: a line for each, and a zero at the end. ---- */

#define ANYONE "*"

void listener_send_members(int lifeline, GStrv members)
{
    g_autofree char *text = members ? g_strjoinv("\n", members) : g_strdup(ANYONE);
    for (size_t done = 0, size = strlen(text) + 1; done < size;) {
        ssize_t sent = write(lifeline, text + done, size - done);
        if (sent < 0 && errno != EINTR)
            return;
        done += MAX(sent, 0);
    }
}

/* False once the lifeline has closed. */
static bool receive_members(int lifeline, GStrv *members)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (char byte = 1; byte;) {
        ssize_t count = read(lifeline, &byte, 1);
        if (count == 0 || (count < 0 && errno != EINTR))
            return false;
        g_string_append_len(text, &byte, MAX(count, 0));
    }
    g_strfreev(*members);
    *members = g_str_equal(text->str, ANYONE) ? NULL : g_strsplit(text->str, "\n", -1);
    return true;
}

/* ---- Serving ---- */

static void wake(int number G_GNUC_UNUSED)
{
}

void listener_serve(DoorPlan *plan, int port, int lifeline)
{
    setsid();
    signal(SIGNAL_ROLL_CALL, SIG_IGN);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    g_autoptr(GHashTable) doors = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Listener listener = {plan, port, lifeline, doors, G_QUEUE_INIT, 0};
    for (;;) {
        struct pollfd watched[] = {{lifeline, POLLIN, 0}, {port, POLLIN, 0}};
        poll(watched, G_N_ELEMENTS(watched), -1);
        for (pid_t door; (door = waitpid(-1, NULL, WNOHANG)) > 0;)
            g_hash_table_remove(doors, GINT_TO_POINTER(door));
        if (watched[0].revents && !receive_members(lifeline, &plan->members))
            break;
        if (watched[1].revents)
            admit(&listener);
    }
    close(port);
    close_refused(&listener, 0);
    signal(SIGTERM, SIG_IGN);
    kill(-getpid(), SIGTERM);
    while (wait(NULL) > 0 || errno == EINTR)
        continue;
}

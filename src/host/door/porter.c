/* Reads no stranger's bytes, and has no timer: an idle porter sleeps. */
#include "host/door/porter.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/log.h"

enum { LINGERING = 32 };

typedef struct {
    const DoorPlan *plan;
    int listener, lifeline;
    GHashTable *origins; /* of each door, by its process */
    /* Closing a refused socket at once would reset it before its client had read why. */
    GQueue refused;
    gint64 last_logged;
} Porter;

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

static void close_refused(Porter *porter, guint spared)
{
    while (porter->refused.length > spared)
        close(GPOINTER_TO_INT(g_queue_pop_head(&porter->refused)));
}

static void refuse(Porter *porter, int socket, const Address *from, const char *why)
{
    g_autoptr(GString) packet = refusal_packet(why);
    send(socket, packet->str, packet->len, 0);
    shutdown(socket, SHUT_WR);
    g_queue_push_tail(&porter->refused, GINT_TO_POINTER(socket));
    close_refused(porter, LINGERING);
    /* These cost a stranger nothing, and must not fill the disk. */
    if (g_get_monotonic_time() - porter->last_logged >= G_TIME_SPAN_SECOND) {
        porter->last_logged = g_get_monotonic_time();
        log_line("refused %s: %s", from->text, why);
    }
}

/* Why there is no place for a guest, or NULL. */
static char *objection(const Porter *porter, const Address *from)
{
    const Limits *limits = &porter->plan->limits;
    if ((int)g_hash_table_size(porter->origins) >= limits->guests)
        return g_strdup_printf("the hall is full, at %d; try again later", limits->guests);
    int count = 0;
    GHashTableIter doors;
    g_hash_table_iter_init(&doors, porter->origins);
    for (void *origin; g_hash_table_iter_next(&doors, NULL, &origin);)
        count += g_str_equal(origin, from->origin);
    return count < limits->connections
               ? NULL
               : g_strdup_printf("your address is at its limit of %d at once; close a game first",
                                 limits->connections);
}

static void become_door(Porter *porter, int socket, const Address *from)
{
    signal(SIGCHLD, SIG_DFL);
    close(porter->listener);
    close(porter->lifeline);
    close_refused(porter, 0);
    door_serve(porter->plan, socket, from);
    exit(EXIT_SUCCESS);
}

static void admit(Porter *porter)
{
    RawAddress raw = {0};
    int socket = accept(porter->listener, &raw.any, &(socklen_t){sizeof raw});
    if (socket < 0)
        return;
    Address from = address_read(&raw);
    g_autofree char *why = objection(porter, &from);
    pid_t door = why ? -1 : fork();
    if (door == 0)
        become_door(porter, socket, &from);
    if (door < 0) {
        refuse(porter, socket, &from, why ? why : "the host has no process to spare; try later");
        return;
    }
    g_hash_table_insert(porter->origins, GINT_TO_POINTER(door), g_strdup(from.origin));
    close(socket);
}

static void wake(int number G_GNUC_UNUSED)
{
}

void porter_serve(const DoorPlan *plan, int listener, int lifeline)
{
    setsid();
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    g_autoptr(GHashTable) origins = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Porter porter = {plan, listener, lifeline, origins, G_QUEUE_INIT, 0};
    for (;;) {
        struct pollfd watched[] = {{lifeline, POLLIN, 0}, {listener, POLLIN, 0}};
        poll(watched, G_N_ELEMENTS(watched), -1);
        for (pid_t door; (door = waitpid(-1, NULL, WNOHANG)) > 0;)
            g_hash_table_remove(origins, GINT_TO_POINTER(door));
        if (watched[0].revents)
            break;
        if (watched[1].revents)
            admit(&porter);
    }
    close(listener);
    close_refused(&porter, 0);
    signal(SIGTERM, SIG_IGN);
    kill(-getpid(), SIGTERM);
    while (wait(NULL) > 0 || errno == EINTR)
        continue;
}

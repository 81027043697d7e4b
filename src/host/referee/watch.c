/* GLib polls every socket at each turn, which in a full hall is most of what a move costs. So on
 * Linux they all stand behind one epoll descriptor. */
#include "host/referee/watch.h"

#include <errno.h>
#include <glib-unix.h>

struct Watch {
    int socket;
    WatchHandler *handler;
    void *data;
    GIOCondition wanted;
    guint source; /* where there is no epoll */
};

#ifdef __linux__
#include <sys/epoll.h>

G_STATIC_ASSERT((int)G_IO_IN == EPOLLIN && (int)G_IO_OUT == EPOLLOUT && (int)G_IO_HUP == EPOLLHUP &&
                (int)G_IO_ERR == EPOLLERR);

/* One at a time, since its handler may remove the next. The kernel takes them in turn. */
static gboolean hear(int set, GIOCondition condition G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    struct epoll_event event;
    if (epoll_wait(set, &event, 1, 0) == 1) {
        const Watch *watch = event.data.ptr;
        watch->handler(watch->data, event.events);
    }
    return G_SOURCE_CONTINUE;
}

static void control(int operation, Watch *watch)
{
    static int set = -1;
    if (set < 0) {
        set = epoll_create1(EPOLL_CLOEXEC);
        g_unix_fd_add(set, G_IO_IN, hear, NULL);
    }
    struct epoll_event event = {watch->wanted, {.ptr = watch}};
    if (epoll_ctl(set, operation, watch->socket, &event) != 0)
        g_error("cannot wait on a socket: %s", g_strerror(errno));
}

static void start(Watch *watch)
{
    control(EPOLL_CTL_ADD, watch);
}

static void stop(Watch *watch)
{
    control(EPOLL_CTL_DEL, watch);
}

#else

static gboolean hear(int socket G_GNUC_UNUSED, GIOCondition ready, void *data)
{
    const Watch *watch = data;
    watch->handler(watch->data, ready);
    return G_SOURCE_CONTINUE;
}

static void start(Watch *watch)
{
    watch->source = g_unix_fd_add(watch->socket, watch->wanted | G_IO_HUP, hear, watch);
}

static void stop(Watch *watch)
{
    g_source_remove(watch->source);
}

#endif

Watch *watch_add(int socket, WatchHandler *handler, void *data)
{
    Watch *watch = g_new(Watch, 1);
    *watch = (Watch){socket, handler, data, .wanted = G_IO_IN};
    start(watch);
    return watch;
}

void watch_change(Watch *watch, GIOCondition wanted)
{
    if (wanted == watch->wanted)
        return;
    stop(watch);
    watch->wanted = wanted;
    start(watch);
}

void watch_remove(Watch *watch)
{
    stop(watch);
    g_free(watch);
}

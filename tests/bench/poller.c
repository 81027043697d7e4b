/* On epoll, and so only for Linux, like the rest of the benchmark. */
#include "bench/poller.h"

#ifdef __linux__
#include <sys/epoll.h>

int poller_new(void)
{
    return epoll_create1(EPOLL_CLOEXEC);
}

void poller_add(int poller, int descriptor, void *owner)
{
    epoll_ctl(poller, EPOLL_CTL_ADD, descriptor, &(struct epoll_event){EPOLLIN, {.ptr = owner}});
}

int poller_wait(int poller, void *ready[POLLER_BATCH], int milliseconds)
{
    struct epoll_event events[POLLER_BATCH];
    int count = epoll_wait(poller, events, POLLER_BATCH, milliseconds);
    for (int index = 0; index < count; index++)
        ready[index] = events[index].data.ptr;
    return count;
}
#endif

/* Preloaded into a game: shifts its clocks, fails its writes, or kills it part-way through one. */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "tamper/controls.h"

enum { MILLION = 1000 * 1000, SHORTEST_PAUSE_MS = 500, LONGEST_PAUSE_MS = 5000 };

#define REAL(function) (__extension__(__typeof__(&(function))) dlsym(RTLD_NEXT, #function))

#ifdef __FreeBSD__
typedef struct timezone Zone;
#else
typedef void Zone;
#endif

static Tamper untouched, *controls = &untouched;

__attribute__((constructor)) static void map_controls(void)
{
    const char *path = getenv(TAMPER_VARIABLE);
    int file = path ? open(path, O_RDWR | O_CLOEXEC) : -1;
    controls = mmap(NULL, sizeof *controls, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (controls == MAP_FAILED)
        abort();
    close(file);
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved. */
int clock_gettime(clockid_t clock, struct timespec *time)
{
    int result = REAL(clock_gettime)(clock, time);
    int64_t ahead = clock == CLOCK_REALTIME    ? controls->date_ahead
                    : clock == CLOCK_MONOTONIC ? controls->steady_ahead
                                               : 0;
    int64_t now = time->tv_sec * MILLION + time->tv_nsec / 1000 + ahead;
    if (clock == CLOCK_MONOTONIC && controls->steady_stopped_at)
        now = controls->steady_stopped_at;
    *time = (struct timespec){now / MILLION, now % MILLION * 1000};
    return result;
}

int gettimeofday(struct timeval *restrict time, Zone *restrict zone)
{
    (void)zone;
    struct timespec now;
    int result = clock_gettime(CLOCK_REALTIME, &now);
    *time = (struct timeval){now.tv_sec, now.tv_nsec / 1000};
    return result;
}

int poll(struct pollfd *watched, nfds_t count, int timeout)
{
    if (!controls->skips_pauses || timeout < SHORTEST_PAUSE_MS || timeout > LONGEST_PAUSE_MS)
        return REAL(poll)(watched, count, timeout);
    int ready = REAL(poll)(watched, count, 0);
    if (ready == 0)
        controls->steady_ahead += timeout * 1000;
    return ready;
}

static bool may_step(void)
{
    if (controls->steps_to_live > 0 && --controls->steps_to_live == 0)
        kill(getpid(), SIGKILL);
    if (controls->is_read_only)
        errno = EROFS;
    return !controls->is_read_only;
}

int rename(const char *from, const char *to)
{
    return may_step() ? REAL(rename)(from, to) : -1;
}

int unlink(const char *path)
{
    return may_step() ? REAL(unlink)(path) : -1;
}

int fsync(int descriptor)
{
    return may_step() ? REAL(fsync)(descriptor) : -1;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

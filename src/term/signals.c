/* Signal handlers that only take note, or tidy up after a crash. */
#include "term/signals.h"

#include <errno.h>
#include <glib.h>
#include <signal.h>
#include <sys/eventfd.h>

static volatile sig_atomic_t arrived[NSIG], stop_asked;
static int waker = -1;
static void (*crash_rescue)(void);

static void note(int number)
{
    int saved = errno;
    arrived[number] = true;
    if (number != SIGWINCH && number != SIGTSTP && number != SIGCONT)
        stop_asked = number;
    eventfd_write(waker, 1);
    errno = saved;
}

static void handle(int number, void (*handler)(int))
{
    sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
}

/* Leaves alone a signal that a profiler, a sanitizer or nohup has claimed. */
static void handle_if_free(int number, void (*handler)(int))
{
    struct sigaction present;
    if (sigaction(number, NULL, &present) == 0 && present.sa_handler == SIG_DFL)
        handle(number, handler);
}

void signals_catch_stops(void)
{
    static const int stops[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGUSR1,
                                SIGUSR2, SIGALRM, SIGXCPU, SIGPIPE};
    static const int rare_stops[] = {SIGVTALRM, SIGPROF, SIGIO, SIGPWR};
    for (size_t i = 0; i < G_N_ELEMENTS(stops); i++)
        handle(stops[i], note);
    for (size_t i = 0; i < G_N_ELEMENTS(rare_stops); i++)
        handle_if_free(rare_stops[i], note);
    for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
        handle_if_free(number, note);
    handle(SIGXFSZ, SIG_IGN); /* a file-size limit then fails the write, like a full disk */
}

int signals_catch_terminal(void)
{
    waker = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    signals_catch_stops();
    handle(SIGWINCH, note);
    handle(SIGTSTP, note);
    handle(SIGCONT, note);
    return waker;
}

int signals_stop_asked(void)
{
    return stop_asked;
}

bool signals_take(int number)
{
    if (!arrived[number])
        return false;
    arrived[number] = false;
    return true;
}

bool signals_suspend(void)
{
    arrived[SIGCONT] = false;
    handle(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    handle(SIGTSTP, note);
    return signals_take(SIGCONT);
}

static void crash(int number)
{
    crash_rescue();
    handle(number, SIG_DFL);
    raise(number);
}

void signals_on_crash(void (*rescue)(void))
{
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS};
    crash_rescue = rescue;
    for (size_t i = 0; i < G_N_ELEMENTS(crashes); i++)
        handle_if_free(crashes[i], crash);
}

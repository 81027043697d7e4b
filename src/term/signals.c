/* Signal handlers that only take note, or tidy up after a crash. */
#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <signal.h>
#include <unistd.h>

static volatile sig_atomic_t arrived[NSIG], stop_asked;

/* A pipe of our own: GLib's signal sources cost a thread, and know neither Ctrl-Z nor `fg`. */
static int waker[2] = {-1, -1};
static void (*crash_rescue)(void);

static void note(int number)
{
    int saved = errno;
    if (number == SIGWINCH || number == SIGTSTP || number == SIGCONT)
        arrived[number] = true;
    else
        stop_asked = number;
    ssize_t written G_GNUC_UNUSED = write(waker[1], "", 1); /* a full pipe wakes just as well */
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
    static const int rare_stops[] = {SIGVTALRM, SIGPROF, SIGIO};
    for (size_t i = 0; i < G_N_ELEMENTS(stops); i++)
        handle(stops[i], note);
    for (size_t i = 0; i < G_N_ELEMENTS(rare_stops); i++)
        handle_if_free(rare_stops[i], note);
#ifdef SIGPWR
    handle_if_free(SIGPWR, note);
#endif
#ifdef SIGRTMIN
    for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
        handle_if_free(number, note);
#endif
    handle(SIGXFSZ, SIG_IGN); /* a file-size limit then fails the write, like a full disk */
}

void signals_catch_terminal(void)
{
    g_unix_open_pipe(waker, FD_CLOEXEC, NULL);
    g_unix_set_fd_nonblocking(waker[0], TRUE, NULL);
    g_unix_set_fd_nonblocking(waker[1], TRUE, NULL);
    signals_catch_stops();
    handle(SIGWINCH, note);
    handle(SIGTSTP, note);
    handle(SIGCONT, note);
}

int signals_waker(void)
{
    return waker[0];
}

void signals_clear_waker(void)
{
    for (char wakes[64]; read(waker[0], wakes, sizeof wakes) > 0;)
        continue;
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

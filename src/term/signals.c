/* Signal handlers that only take note. */
#include "term/signals.h"

#include <errno.h>
#include <glib.h>
#include <signal.h>
#include <sys/eventfd.h>

static volatile sig_atomic_t arrived[NSIG], stop_asked;
static int waker = -1;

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

void signals_catch_stops(void)
{
    static const int stops[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGUSR1,
                                SIGUSR2, SIGALRM, SIGXCPU, SIGPIPE};
    for (size_t i = 0; i < G_N_ELEMENTS(stops); i++)
        handle(stops[i], note);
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

void signals_suspend(void)
{
    handle(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    handle(SIGTSTP, note);
}

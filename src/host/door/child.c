/* Starts the game with a pty or pipes, an environment made from nothing, and a cap on its files. */
#include "host/door/child.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/home.h"
#include "host/limits.h"
#include "host/log.h"

enum { REFEREE_DESCRIPTOR = 3, EXIT_SIGNALLED = 128, SECONDS_TO_SAVE = 5 };

static void set_path(char ***variables, const char *name, const char *folder, const char *within)
{
    g_autofree char *path = g_build_filename(folder, within, NULL);
    *variables = g_environ_setenv(*variables, name, path, TRUE);
}

static char **environment_for(const Guest *guest, const char *home)
{
    static const char *const inherited[] = {"IMAGENIM_DATA", "TZ", "TERMINFO", "TERMINFO_DIRS",
                                            "LD_LIBRARY_PATH"};
    char **variables = g_strdupv(guest->variables);
    for (size_t i = 0; i < G_N_ELEMENTS(inherited); i++)
        if (g_getenv(inherited[i]))
            variables = g_environ_setenv(variables, inherited[i], g_getenv(inherited[i]), TRUE);
    g_autofree char *hall = g_get_current_dir();
    set_path(&variables, "HOME", home, NULL);
    set_path(&variables, "XDG_STATE_HOME", home, "state");
    set_path(&variables, "XDG_CONFIG_HOME", home, "config");
    set_path(&variables, "XDG_DATA_HOME", home, "data");
    set_path(&variables, "IMAGENIM_CARD_CACHE", hall, HOME_CARDS);
    variables = g_environ_setenv(variables, "IMAGENIM_HALL_FD", "3", TRUE);
    return g_environ_setenv(variables, "SSH_ORIGINAL_COMMAND", guest->command, TRUE);
}

/* Returns the game's end, or -1. */
static int open_pty(Child *child, const struct winsize *window)
{
    int pty = child->outputs[TO_OUTPUT] = posix_openpt(O_RDWR | O_NOCTTY);
    if (pty < 0 || grantpt(pty) != 0 || unlockpt(pty) != 0)
        return -1;
    int far_end = open(ptsname(pty), O_RDWR | O_NOCTTY);
    if (far_end >= 0)
        ioctl(far_end, TIOCSWINSZ, window);
    g_unix_set_fd_nonblocking(pty, TRUE, NULL);
    return far_end;
}

/* With the pty as its controlling terminal, the game gets SIGHUP however its door ends. */
static void confine(void *largest_file)
{
    setsid();
    ioctl(STDIN_FILENO, TIOCSCTTY, 0);
    setrlimit(RLIMIT_FSIZE, largest_file);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGTERM, SIG_DFL);
}

bool child_start(Child *child, const Ticket *ticket, const Guest *guest, GError **error)
{
    *child = (Child){.outputs = {-1, -1}};
    int terminal = guest->has_terminal ? open_pty(child, &guest->window) : -1;
    if (guest->has_terminal && terminal < 0)
        return HOST_FAIL(error, "no pty: %s", g_strerror(errno));
    g_autofree char *home = home_of_account(ticket->account);
    g_auto(GStrv) variables = environment_for(guest, home);
    g_autofree char *idle = g_strdup_printf("--idle=%d", ticket->idle_seconds);
    const char *command[] = {ticket->program, "--restricted", idle,
                             ticket->account ? "--player=guest" : NULL, NULL};
    rlim_t bytes = home_measure(home) < LARGEST_ACCOUNT ? LARGEST_FILE : 0;
    int *pipes = guest->has_terminal ? NULL : child->outputs;
    bool has_started = g_spawn_async_with_pipes_and_fds(
        NULL, command, (const char *const *)variables, G_SPAWN_DO_NOT_REAP_CHILD, confine,
        &(struct rlimit){bytes, bytes}, terminal, terminal, terminal, &ticket->referee,
        &(int){REFEREE_DESCRIPTOR}, 1, &child->pid, NULL, pipes ? &pipes[TO_OUTPUT] : NULL,
        pipes ? &pipes[TO_ERRORS] : NULL, error);
    if (terminal >= 0)
        close(terminal);
    return has_started;
}

static void interrupt(int number G_GNUC_UNUSED)
{
}

int child_end(Child *child)
{
    for (Outlet outlet = TO_OUTPUT; outlet <= TO_ERRORS; outlet++)
        if (child->outputs[outlet] >= 0)
            close(child->outputs[outlet]);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = interrupt}, NULL);
    alarm(SECONDS_TO_SAVE);
    int status = 0;
    while (waitpid(child->pid, &status, 0) < 0 && errno == EINTR)
        kill(child->pid, SIGKILL);
    alarm(0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_SIGNALLED + WTERMSIG(status);
}

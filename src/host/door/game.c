/* Starts the game with a pty or pipes, an environment made from nothing, and a cap on its files. */
#include "host/door/game.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/home.h"
#include "host/log.h"
#include "store/paths.h"
#include "store/pixel_cache.h"
#include "wire/wire.h"

/* The home of a guest with no account, which no account has and nothing is written in. */
#define NO_FOLDER "0"

enum { EXIT_SIGNALLED = 128, SECONDS_TO_SAVE = 5, FRAME_ROOM = 64 << 10 };

#define REFEREE_DESCRIPTOR 3
#define FRAMES_DESCRIPTOR 4

static void set_path(char ***variables, const char *name, const char *folder, const char *within)
{
    g_autofree char *path = g_build_filename(folder, within, NULL);
    *variables = g_environ_setenv(*variables, name, path, TRUE);
}

static char **environment_for(const Client *client, const char *home)
{
    static const char *const inherited[] = {"IMAGENIM_DATA", HALL_THEMES_VARIABLE, "TZ", "TERMINFO",
                                            "TERMINFO_DIRS", "LD_LIBRARY_PATH"};
    char **variables = g_strdupv(client->variables);
    for (size_t i = 0; i < G_N_ELEMENTS(inherited); i++)
        if (g_getenv(inherited[i]))
            variables = g_environ_setenv(variables, inherited[i], g_getenv(inherited[i]), TRUE);
    g_autofree char *hall = g_get_current_dir();
    set_path(&variables, "HOME", home, NULL);
    set_path(&variables, "XDG_STATE_HOME", home, "state");
    set_path(&variables, "XDG_CONFIG_HOME", home, "config");
    set_path(&variables, "XDG_DATA_HOME", home, "data");
    set_path(&variables, PIXEL_CACHE_VARIABLE, hall, HOME_CARDS);
    variables =
        g_environ_setenv(variables, HALL_SOCKET_VARIABLE, G_STRINGIFY(REFEREE_DESCRIPTOR), TRUE);
    if (client->has_terminal)
        variables =
            g_environ_setenv(variables, HALL_FRAMES_VARIABLE, G_STRINGIFY(FRAMES_DESCRIPTOR), TRUE);
    return g_environ_setenv(variables, "SSH_ORIGINAL_COMMAND", client->command, TRUE);
}

/* Returns the game's end, or -1. */
static int open_pty(Game *game, const struct winsize *window)
{
    int pty = game->outputs[TO_OUTPUT] = posix_openpt(O_RDWR | O_NOCTTY);
    if (pty < 0 || grantpt(pty) != 0 || unlockpt(pty) != 0)
        return -1;
    int far_end = open(ptsname(pty), O_RDWR | O_NOCTTY);
    if (far_end >= 0)
        ioctl(far_end, TIOCSWINSZ, window);
    g_unix_set_fd_nonblocking(pty, TRUE, NULL);
    return far_end;
}

/* Returns the game's end, or -1. */
static int open_frames(Game *game)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return -1;
    game->frames = ends[0];
    g_unix_set_fd_nonblocking(ends[0], TRUE, NULL);
    setsockopt(ends[1], SOL_SOCKET, SO_SNDBUF, &(int){FRAME_ROOM}, sizeof(int));
    return ends[1];
}

/* Where memory runs out, Linux then ends a game, and never the referee or a door. */
static void go_first_for_memory(void)
{
    static const char most[] = "1000";
    int file = open("/proc/self/oom_score_adj", O_WRONLY);
    if (file < 0)
        return;
    G_GNUC_UNUSED ssize_t written = write(file, most, sizeof most - 1);
    close(file);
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
    signal(SIGHUP, SIG_DFL);
    go_first_for_memory();
}

bool game_start(Game *game, const Launch *launch, const Client *client, GError **error)
{
    *game = (Game){.outputs = {-1, -1}, .frames = -1};
    int terminal = client->has_terminal ? open_pty(game, &client->window) : -1;
    int frames = terminal >= 0 ? open_frames(game) : -1;
    if (client->has_terminal && frames < 0)
        return HOST_FAIL(error, "no pty: %s", g_strerror(errno));
    g_autofree char *home = home_of_account(*launch->folder ? launch->folder : NO_FOLDER);
    g_auto(GStrv) variables = environment_for(client, home);
    if (launch->is_full)
        variables = g_environ_setenv(variables, ACCOUNT_FULL_VARIABLE, "1", TRUE);
    g_autofree char *idle = g_strdup_printf("--idle=%d", launch->idle_seconds);
    const char *command[] = {launch->program, "--restricted", idle,
                             *launch->folder ? "--player=guest" : NULL, NULL};
    rlim_t bytes = launch->is_full ? 0 : (rlim_t)ACCOUNT_MIB << 20;
    int *pipes = client->has_terminal ? NULL : game->outputs;
    bool has_started = g_spawn_async_with_pipes_and_fds(
        NULL, command, (const char *const *)variables, G_SPAWN_DO_NOT_REAP_CHILD, confine,
        &(struct rlimit){bytes, bytes}, terminal, terminal, terminal,
        (int[]){launch->referee, frames}, (int[]){REFEREE_DESCRIPTOR, FRAMES_DESCRIPTOR},
        1 + client->has_terminal, &game->pid, NULL, pipes ? &pipes[TO_OUTPUT] : NULL,
        pipes ? &pipes[TO_ERRORS] : NULL, error);
    if (client->has_terminal) {
        close(terminal);
        close(frames);
    }
    return has_started;
}

static void interrupt(int number G_GNUC_UNUSED)
{
}

int game_end(Game *game)
{
    for (Outlet outlet = TO_OUTPUT; outlet < OUTLETS; outlet++)
        if (game->outputs[outlet] >= 0)
            close(game->outputs[outlet]);
    if (game->frames >= 0)
        close(game->frames);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = interrupt}, NULL);
    alarm(SECONDS_TO_SAVE);
    int status = 0;
    while (waitpid(game->pid, &status, 0) < 0 && errno == EINTR)
        kill(game->pid, SIGKILL);
    alarm(0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_SIGNALLED + WTERMSIG(status);
}

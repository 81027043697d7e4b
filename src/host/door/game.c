/* Starts the game with a pty or pipes, an environment made from nothing, and a cap on its files.
 * Then reads it only as fast as its guest reads, so a slow guest holds up one game and no more. */
#include "host/door/game.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/home.h"
#include "host/log.h"
#include "store/pixel_cache.h"
#include "wire/wire.h"

/* The home of a guest with no account, which no account has and nothing is written in. */
#define NO_FOLDER "0"

#define TIME_TO_TIDY (2 * G_TIME_SPAN_SECOND)

enum { REFEREE_DESCRIPTOR = 3, EXIT_SIGNALLED = 128, SECONDS_TO_SAVE = 5 };
enum { LARGEST_FILE = 4 << 20, LARGEST_ACCOUNT = 8 << 20 };
enum { CHUNK = 16 << 10 };
enum { WATCH_REFEREE = TO_ERRORS + 1, WATCH_KEYS, WATCHED };

/* ---- Starting ---- */

static void set_path(char ***variables, const char *name, const char *folder, const char *within)
{
    g_autofree char *path = g_build_filename(folder, within, NULL);
    *variables = g_environ_setenv(*variables, name, path, TRUE);
}

static char **environment_for(const Client *client, const char *home)
{
    static const char *const inherited[] = {"IMAGENIM_DATA", "TZ", "TERMINFO", "TERMINFO_DIRS",
                                            "LD_LIBRARY_PATH"};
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
    variables = g_environ_setenv(variables, HALL_SOCKET_VARIABLE, "3", TRUE);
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

bool game_start(Game *game, const Launch *launch, const Client *client, GError **error)
{
    *game = (Game){.outputs = {-1, -1}};
    int terminal = client->has_terminal ? open_pty(game, &client->window) : -1;
    if (client->has_terminal && terminal < 0)
        return HOST_FAIL(error, "no pty: %s", g_strerror(errno));
    g_autofree char *home = home_of_account(*launch->folder ? launch->folder : NO_FOLDER);
    g_auto(GStrv) variables = environment_for(client, home);
    g_autofree char *idle = g_strdup_printf("--idle=%d", launch->idle_seconds);
    const char *command[] = {launch->program, "--restricted", idle,
                             *launch->folder ? "--player=guest" : NULL, NULL};
    rlim_t bytes = home_measure(home) < LARGEST_ACCOUNT ? LARGEST_FILE : 0;
    int *pipes = client->has_terminal ? NULL : game->outputs;
    bool has_started = g_spawn_async_with_pipes_and_fds(
        NULL, command, (const char *const *)variables, G_SPAWN_DO_NOT_REAP_CHILD, confine,
        &(struct rlimit){bytes, bytes}, terminal, terminal, terminal, &launch->referee,
        &(int){REFEREE_DESCRIPTOR}, 1, &game->pid, NULL, pipes ? &pipes[TO_OUTPUT] : NULL,
        pipes ? &pipes[TO_ERRORS] : NULL, error);
    if (terminal >= 0)
        close(terminal);
    return has_started;
}

/* ---- Relaying ---- */

/* False at the end of the output. A pty gives a few KiB a read, so this gathers them. */
static bool pass_output(Client *client, Outlet outlet, int source)
{
    char bytes[CHUNK];
    size_t room = MIN(sizeof bytes, connection_room(&client->connection)), filled = 0;
    bool is_open = true;
    while (filled < room) {
        ssize_t count = read(source, bytes + filled, room - filled);
        is_open = count > 0 || (count < 0 && errno == EAGAIN);
        filled += MAX(count, 0);
        if (count <= 0 || !client->has_terminal)
            break;
    }
    if (filled)
        connection_send(&client->connection, outlet, bytes, filled);
    return is_open;
}

static void pass_input(Client *client, int pty)
{
    if (client->was_resized)
        ioctl(pty, TIOCSWINSZ, &client->window);
    client->was_resized = false;
    ssize_t count = client->keys->len ? write(pty, client->keys->data, client->keys->len) : 0;
    if (count > 0)
        g_byte_array_remove_range(client->keys, 0, count);
}

Parting game_relay(Client *client, const Game *game, int referee, int stall_seconds)
{
    int outputs[] = {game->outputs[TO_OUTPUT], game->outputs[TO_ERRORS]};
    gint64 stalls_at = NO_DEADLINE, closes_at = NO_DEADLINE;
    while (outputs[TO_OUTPUT] >= 0 || outputs[TO_ERRORS] >= 0) {
        if (client->has_terminal)
            pass_input(client, game->outputs[TO_OUTPUT]);
        gint64 now = g_get_monotonic_time();
        bool has_room = connection_room(&client->connection);
        stalls_at =
            has_room ? NO_DEADLINE : MIN(stalls_at, now + stall_seconds * G_TIME_SPAN_SECOND);
        if (now >= stalls_at)
            return GUEST_STALLED;
        if (now >= closes_at)
            break;
        bool has_keys = has_room && client->has_terminal && client->keys->len;
        struct pollfd watched[WATCHED] = {
            [TO_OUTPUT] = {has_room ? outputs[TO_OUTPUT] : -1, POLLIN, 0},
            [TO_ERRORS] = {has_room ? outputs[TO_ERRORS] : -1, POLLIN, 0},
            [WATCH_REFEREE] = {closes_at == NO_DEADLINE ? referee : -1, POLLHUP, 0},
            [WATCH_KEYS] = {has_keys ? outputs[TO_OUTPUT] : -1, POLLOUT, 0},
        };
        if (client->has_left ||
            !connection_wait(&client->connection, watched, WATCHED, MIN(stalls_at, closes_at)))
            return client->connection.has_flooded ? GUEST_FLOODED : GUEST_DROPPED;
        for (Outlet outlet = TO_OUTPUT; outlet <= TO_ERRORS; outlet++)
            if (watched[outlet].revents && !pass_output(client, outlet, outputs[outlet]))
                outputs[outlet] = -1;
        if (watched[WATCH_REFEREE].revents) {
            kill(game->pid, SIGTERM); /* it saves, and gives the guest's terminal back */
            closes_at = g_get_monotonic_time() + TIME_TO_TIDY;
        }
    }
    return closes_at == NO_DEADLINE ? GAME_ENDED : REFEREE_HUNG_UP;
}

/* ---- Ending ---- */

static void interrupt(int number G_GNUC_UNUSED)
{
}

int game_end(Game *game)
{
    for (Outlet outlet = TO_OUTPUT; outlet <= TO_ERRORS; outlet++)
        if (game->outputs[outlet] >= 0)
            close(game->outputs[outlet]);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = interrupt}, NULL);
    alarm(SECONDS_TO_SAVE);
    int status = 0;
    while (waitpid(game->pid, &status, 0) < 0 && errno == EINTR)
        kill(game->pid, SIGKILL);
    alarm(0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_SIGNALLED + WTERMSIG(status);
}

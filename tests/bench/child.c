/* Runs the game or a peer on a pty, and times what it sends. */
#include "bench/child.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <poll.h>
#include <spawn.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/report.h"
#include "bench/timing.h"

enum { PATIENCE_MS = 60000, SILENCE_MS = 50, READ_BYTES = 1 << 16 };

static int open_pty(Size window)
{
    struct winsize size = {window.height, window.width, window.width * CELL_WIDTH,
                           window.height * CELL_HEIGHT};
    int pty = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (pty < 0 || grantpt(pty) != 0 || unlockpt(pty) != 0 || ioctl(pty, TIOCSWINSZ, &size) != 0)
        report_failure("cannot open a pty: %s", g_strerror(errno));
    return pty;
}

/* Unlike fork, this takes no longer for the size of the benchmark's own process. */
static void spawn(Child *child, char **words, int output)
{
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
#ifdef POSIX_SPAWN_SETSID
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
#endif
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, ptsname(child->pty), O_RDWR, 0);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    g_auto(GStrv) environment = g_get_environ();
    child->began = timing_now();
    int error = posix_spawnp(&child->pid, words[0], &actions, &attributes, words, environment);
    if (error)
        report_failure("cannot run %s: %s", words[0], g_strerror(error));
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
}

static GStrv join(const char *const *first, const char *const *second)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)first);
    if (second)
        g_strv_builder_addv(builder, (const char **)second);
    return g_strv_builder_end(builder);
}

static Child *start(Size window, const char *const *command, const char *const *more, int output)
{
    g_auto(GStrv) words = join(command, more);
    Child *child = g_new0(Child, 1);
    child->output = child->pty = open_pty(window);
    child->received = g_string_new(NULL);
    spawn(child, words, output);
    return child;
}

Child *child_start(Size window, const char *const *command, const char *const *more)
{
    return start(window, command, more, STDIN_FILENO);
}

Child *child_start_piped(Size window, const char *const *command, const char *const *more)
{
    int ends[2];
    if (!g_unix_open_pipe(ends, FD_CLOEXEC, NULL))
        report_failure("cannot open a pipe: %s", g_strerror(errno));
    Child *child = start(window, command, more, ends[1]);
    close(ends[1]);
    child->output = ends[0];
    return child;
}

bool child_has_output(const Child *child, int milliseconds)
{
    return poll(&(struct pollfd){child->output, POLLIN, 0}, 1, milliseconds) > 0;
}

bool child_receive(Child *child)
{
    if (!child_has_output(child, PATIENCE_MS))
        report_failure("process %d has stopped drawing", (int)child->pid);
    char bytes[READ_BYTES];
    ssize_t count = read(child->output, bytes, sizeof bytes);
    if (count <= 0)
        return false;
    child->took = timing_now() - child->began;
    g_string_append_len(child->received, bytes, count);
    return true;
}

Child *child_run(Size window, const char *const *command, const char *const *more)
{
    Child *child = child_start(window, command, more);
    while (child_receive(child))
        continue;
    int status;
    if (waitpid(child->pid, &status, 0) < 0 || status != 0)
        report_failure("%s failed: %.300s", command[0], child->received->str);
    child->pid = 0;
    return child;
}

Child *child_play(Size window, const char *const *flags, const char *const *more)
{
    g_auto(GStrv) command = join(WORDS(GAME_PATH), flags);
    Child *child = child_start(window, (const char *const *)command, more);
    child_await_board(child, window);
    return child;
}

void child_await_board(Child *child, Size window)
{
    child_await_pictures(child);
    g_autoptr(GString) pictures = drawn_by_game(child->received);
    drawn_expect_board(pictures, window);
}

void child_send(Child *child, const char *keys)
{
    g_string_truncate(child->received, 0);
    child->began = timing_now();
    if (write(child->pty, keys, strlen(keys)) != (ssize_t)strlen(keys))
        report_failure("cannot type: %s", g_strerror(errno));
}

void child_await(Child *child, const char *text)
{
    const GString *received = child->received;
    for (size_t seen = 0; !strstr(received->str + seen, text);) {
        seen = received->len - MIN(received->len, strlen(text));
        if (!child_receive(child))
            report_failure("the program ended early: %.300s", received->str);
    }
}

void child_await_pictures(Child *child)
{
    child_await(child, PICTURES_END);
}

double child_press(Child *child, const char *keys)
{
    child_send(child, keys);
    child_await_pictures(child);
    return child->took;
}

void child_await_text(Child *child)
{
    while (child_receive(child) && child_has_output(child, SILENCE_MS))
        continue;
}

double child_memory(const Child *child, const char *file, const char *line)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/%s", (int)child->pid, file);
    g_autofree char *label = g_strdup_printf("\n%s:", line);
    g_autofree char *text = NULL;
    const char *found = g_file_get_contents(path, &text, NULL, NULL) ? strstr(text, label) : NULL;
    if (!found)
        report_failure("%s has no %s", path, line);
    return g_ascii_strtod(found + strlen(label), NULL) * 1024;
}

void child_free(Child *child)
{
    if (child->output != child->pty)
        close(child->output);
    close(child->pty);
    if (child->pid)
        waitpid(child->pid, NULL, 0);
    g_string_free(child->received, TRUE);
    g_free(child);
}

/* A pty whose far end is libvterm. */
#include "support/terminal.h"

#include <check.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef HAVE_PRCTL
#include <sys/prctl.h>
#endif

#include "support/reference.h"
#include "term/rows.h"

/* Only a test that is failing waits this long. Some conditions come true without any output. */
enum { PATIENCE_SECONDS = 40, RECHECK_MS = 10, SHOWN_BYTES = 3500 };

static int note_property(VTermProp property, VTermValue *value, void *data)
{
    Terminal *terminal = data;
    if (property == VTERM_PROP_ALTSCREEN)
        terminal->alternate_screen = value->boolean;
    else if (property == VTERM_PROP_CURSORVISIBLE)
        terminal->cursor_visible = value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        terminal->mouse = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

static void start_emulator(Terminal *terminal)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    terminal->emulator = vterm_new(terminal->size.height, terminal->size.width);
    vterm_set_utf8(terminal->emulator, 1);
    VTermScreen *screen = vterm_obtain_screen(terminal->emulator);
    vterm_screen_set_callbacks(screen, &callbacks, terminal);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
}

static int open_far_end(const Terminal *terminal)
{
    return open(ptsname(terminal->pty), O_RDWR | O_NOCTTY | O_CLOEXEC);
}

static void log_in(int far_end)
{
#ifdef HAVE_PRCTL
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    setsid();
    ioctl(far_end, TIOCSCTTY, 0);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        dup2(far_end, standard);
}

Terminal *terminal_run(int columns, int rows, const char *const *command)
{
    Terminal *terminal = g_new0(Terminal, 1);
    terminal->size = (Size){columns, rows};
    terminal->received = g_string_new(NULL);
    start_emulator(terminal);
    terminal->pty = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(terminal->pty >= 0 && grantpt(terminal->pty) == 0 && unlockpt(terminal->pty) == 0);
    int far_end = open_far_end(terminal);
    ck_assert_int_eq(ioctl(far_end, TIOCSWINSZ, &(struct winsize){rows, columns, 0, 0}), 0);
    tcgetattr(far_end, &terminal->modes_at_start);
    fcntl(terminal->pty, F_SETFD, FD_CLOEXEC);
    fcntl(terminal->pty, F_SETFL, O_NONBLOCK);
    terminal->pid = fork();
    if (terminal->pid == 0) {
        log_in(far_end);
        execvp(command[0], (char *const *)command);
        _exit(127);
    }
    close(far_end);
    return terminal;
}

Terminal *terminal_play(int columns, int rows, const char *const *flags)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, GAME_PATH);
    g_strv_builder_addv(builder, (const char **)flags);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    Terminal *game = terminal_run(columns, rows, (const char *const *)command);
    game->is_game = true;
    return game;
}

static GSList *always_read;

void terminal_free(Terminal *terminal)
{
    always_read = g_slist_remove(always_read, terminal);
    if (terminal->pid) {
        kill(terminal->pid, SIGKILL);
        waitpid(terminal->pid, NULL, 0);
    }
    if (terminal->pty >= 0)
        close(terminal->pty);
    vterm_free(terminal->emulator);
    g_string_free(terminal->received, TRUE);
    g_free(terminal->before_input);
    g_free(terminal);
}

/* libvterm 0.1 garbles a character that is split between two writes, so the tail is held back. */
static size_t whole_characters(const GString *bytes)
{
    const char *end = bytes->str + bytes->len;
    const char *last = g_utf8_find_prev_char(bytes->str, end);
    bool is_partial = last && g_utf8_get_char_validated(last, end - last) == (gunichar)-2;
    return is_partial ? (size_t)(last - bytes->str) : bytes->len;
}

static void take_output(Terminal *terminal)
{
    char bytes[1 << 14];
    ssize_t count = read(terminal->pty, bytes, sizeof bytes);
    if (count <= 0) {
        terminal->has_closed = count == 0 || errno != EAGAIN;
        return;
    }
    size_t from = whole_characters(terminal->received);
    g_string_append_len(terminal->received, bytes, count);
    size_t fresh = whole_characters(terminal->received) - from;
    if (terminal->filter)
        terminal->filter(terminal, terminal->received->str + from, fresh);
    else
        vterm_input_write(terminal->emulator, terminal->received->str + from, fresh);
    size_t answer = vterm_output_read(terminal->emulator, bytes, sizeof bytes);
    if (answer && !terminal->is_mute)
        terminal->has_closed = write(terminal->pty, bytes, answer) < 0 && errno != EAGAIN;
}

static void pump(Terminal *terminal)
{
    bool is_read = !terminal->is_deaf && !terminal->has_closed;
    poll(&(struct pollfd){is_read ? terminal->pty : -1, POLLIN, 0}, 1, RECHECK_MS);
    if (is_read)
        take_output(terminal);
    for (GSList *other = always_read; other; other = other->next)
        if (other->data != terminal)
            take_output(other->data);
}

Terminal *terminal_keep_reading(Terminal *terminal)
{
    always_read = g_slist_prepend(always_read, terminal);
    return terminal;
}

static void note_input(Terminal *terminal)
{
    if (!terminal->before_input)
        terminal->before_input = terminal_text(terminal);
}

void terminal_send(Terminal *terminal, const char *bytes)
{
    if (*bytes)
        note_input(terminal);
    while (*bytes && !terminal->has_closed) {
        ssize_t count = write(terminal->pty, bytes, strlen(bytes));
        if (count > 0)
            bytes += count;
        else
            pump(terminal);
    }
}

void terminal_click(Terminal *terminal, int x, int y)
{
    g_autofree char *report =
        g_strdup_printf("\033[<0;%d;%dM\033[<0;%d;%dm", x + 1, y + 1, x + 1, y + 1);
    terminal_send(terminal, report);
}

void terminal_resize(Terminal *terminal, int columns, int rows)
{
    terminal->size = (Size){columns, rows};
    vterm_set_size(terminal->emulator, rows, columns);
    note_input(terminal);
    ioctl(terminal->pty, TIOCSWINSZ, &(struct winsize){rows, columns, 0, 0});
}

VTermScreenCell terminal_cell(const Terminal *terminal, int x, int y)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(terminal->emulator), (VTermPos){y, x}, &cell);
    return cell;
}

char *terminal_text(const Terminal *terminal)
{
    GString *text = g_string_new(NULL);
    for (int y = 0; y < terminal->size.height; y++) {
        for (int x = 0; x < terminal->size.width; x++) {
            gunichar character = terminal_cell(terminal, x, y).chars[0];
            g_string_append_unichar(text,
                                    character && g_unichar_validate(character) ? character : ' ');
        }
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

bool terminal_shows(const Terminal *terminal, const char *text)
{
    g_autofree char *screen = terminal_text(terminal);
    return strstr(screen, text);
}

static void pump_until(Terminal *terminal, Condition *holds, const void *data, const char *what)
{
    gint64 deadline = g_get_monotonic_time() + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
    while (!holds(terminal, data)) {
        if (terminal->has_closed || g_get_monotonic_time() > deadline) {
            g_autofree char *screen = terminal_text(terminal);
            fputs(screen, stderr);
            ck_abort_msg("waited in vain for %.200s%s", what,
                         terminal->has_closed ? "; the program ended" : "");
        }
        pump(terminal);
    }
}

void terminal_wait_until(Terminal *terminal, Condition *holds, const void *data, const char *what)
{
    pump_until(terminal, holds, data, what);
    g_clear_pointer(&terminal->before_input, g_free);
}

/* Half a frame has words of two screens. The game ends each with its cursor at the bottom left. */
static bool is_in_mid_frame(const Terminal *terminal)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(terminal->emulator), &cursor);
    return terminal->is_game && terminal->alternate_screen && !terminal->is_deaf &&
           !terminal->has_closed &&
           (cursor.col > 0 || cursor.row < MIN(terminal->size.height, MOST_ROWS) - 1);
}

static bool shows(Terminal *terminal, const void *text)
{
    return !is_in_mid_frame(terminal) && terminal_shows(terminal, text);
}

static bool lacks(Terminal *terminal, const void *text)
{
    return !is_in_mid_frame(terminal) && !terminal_shows(terminal, text);
}

/* Such a wait would end at once, whatever the program made of the input. */
static void refuse_idle_wait(const Terminal *terminal, const char *text, bool is_wanted)
{
    const char *before = terminal->before_input;
    if (before && (strstr(before, text) != NULL) == is_wanted) {
        fputs(before, stderr);
        ck_abort_msg("'%.200s' was already %s before the input: wait for what the input changes",
                     text, is_wanted ? "on screen" : "absent");
    }
}

void terminal_wait(Terminal *terminal, const char *text)
{
    refuse_idle_wait(terminal, text, true);
    terminal_wait_until(terminal, shows, text, text);
}

void terminal_wait_gone(Terminal *terminal, const char *text)
{
    refuse_idle_wait(terminal, text, false);
    terminal_wait_until(terminal, lacks, text, "text to go");
}

void terminal_click_text(Terminal *terminal, const char *text)
{
    terminal_wait_until(terminal, shows, text, text);
    g_autofree char *screen = terminal_text(terminal);
    glong offset = g_utf8_pointer_to_offset(screen, strstr(screen, text));
    terminal_click(terminal, offset % (terminal->size.width + 1),
                   offset / (terminal->size.width + 1));
}

static bool click_in_row(Terminal *terminal, int y, const char *text)
{
    g_autofree char *screen = terminal_text(terminal);
    g_auto(GStrv) rows = g_strsplit(screen, "\n", -1);
    const char *found = strstr(rows[y], text);
    if (found)
        terminal_click(terminal, g_utf8_pointer_to_offset(rows[y], found), y);
    return found;
}

void terminal_tap(Terminal *terminal, const char *button)
{
    g_autofree char *label = g_strdup_printf(" %s ", button);
    int y = terminal->size.height - 1;
    if (click_in_row(terminal, y, label))
        return;
    ck_assert_msg(click_in_row(terminal, y, " more "), "no way to '%s'", button);
    terminal_wait(terminal, " close ");
    while (!click_in_row(terminal, y, label))
        ck_assert_msg(y-- > 0, "the sheet has no '%s'", button);
    terminal_wait_gone(terminal, " close ");
}

void terminal_press(Terminal *terminal, const char *keys, const char *text)
{
    terminal_send(terminal, keys);
    terminal_wait(terminal, text);
}

/* Polling the far end also makes the kernel deliver what it still holds. */
static bool has_read_all(Terminal *terminal, const void *unused G_GNUC_UNUSED)
{
    int far_end = open_far_end(terminal);
    int unread = poll(&(struct pollfd){far_end, POLLIN, 0}, 1, 0);
    close(far_end);
    return far_end >= 0 && !unread;
}

void terminal_wait_read(Terminal *terminal)
{
    pump_until(terminal, has_read_all, NULL, "the input to be read");
}

uint32_t terminal_rgb(const Terminal *terminal, VTermColor colour)
{
    vterm_screen_convert_color_to_rgb(vterm_obtain_screen(terminal->emulator), &colour);
    return colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue;
}

typedef struct {
    Rect rect;
    Image source, means;
} Expected;

static bool shows_picture(Terminal *terminal, const void *data)
{
    const Expected *expected = data;
    for (int y = 0; y < expected->means.height; y++) {
        for (int x = 0; x < expected->means.width; x++) {
            VTermScreenCell cell =
                terminal_cell(terminal, expected->rect.x + x, expected->rect.y + y / 2);
            bool is_ink = cell.chars[0] == (y % 2 ? L'▄' : L'▀');
            uint32_t shown = terminal_rgb(terminal, is_ink ? cell.fg : cell.bg);
            if (!reference_allows(expected->source, expected->means, x, y, shown))
                return false;
        }
    }
    return true;
}

void terminal_wait_image(Terminal *terminal, Rect rect, Image image)
{
    g_autofree uint8_t *rgb = reference_resample(image, rect.width, 2 * rect.height);
    Expected expected = {rect, image, {rect.width, 2 * rect.height, rgb}};
    terminal_wait_until(terminal, shows_picture, &expected, "the exact picture");
}

void terminal_wait_picture(Terminal *terminal, Rect rect, const Card *card)
{
    terminal_wait_image(terminal, rect, card_image(card));
}

static bool has_closed(Terminal *terminal, const void *unused G_GNUC_UNUSED)
{
    return terminal->has_closed;
}

int terminal_wait_exit(Terminal *terminal)
{
    terminal_wait_until(terminal, has_closed, NULL, "the program to end");
    int status;
    waitpid(terminal->pid, &status, 0);
    terminal->pid = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

void terminal_quit(Terminal *terminal)
{
    terminal_send(terminal, "q");
    int status = terminal_wait_exit(terminal);
    g_autofree char *screen = terminal_text(terminal);
    ck_assert_msg(status == 0, "exit status %d after:\n%.*s", status, SHOWN_BYTES, screen);
}

bool terminal_is_restored(Terminal *terminal, const void *unused G_GNUC_UNUSED)
{
    struct termios now;
    const struct termios *start = &terminal->modes_at_start;
    const char *paste_mode = g_strrstr(terminal->received->str, "\033[?2004");
    return tcgetattr(terminal->pty, &now) == 0 && now.c_iflag == start->c_iflag &&
           now.c_oflag == start->c_oflag && now.c_lflag == start->c_lflag &&
           now.c_cc[VSUSP] == start->c_cc[VSUSP] && !terminal->alternate_screen &&
           terminal->cursor_visible && !terminal->mouse &&
           !(paste_mode && g_str_has_prefix(paste_mode, "\033[?2004h"));
}

/* Curses owns the screen and the tty's modes; input is read raw, to keep replies from the game. */
#include "term/session.h"

#include <curses.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#include "term/display.h"
#include "term/frame.h"
#include "term/output.h"
#include "term/rows.h"
#include "term/signals.h"

/* Clicks, reported the SGR way, and bracketed paste. */
#define MODES_ON "\033[?1000h\033[?1006h\033[?2004h"
#define MODES_OFF "\033[?2004l\033[?1006l\033[?1000l"

/* Identity, cell size, features. Unlike DCS and APC, no terminal prints a CSI that it lacks. */
#define ASK_CELL_SIZE "\033[16t"
#define QUERIES "\033[>c" ASK_CELL_SIZE "\033[c"

/* Ends any picture that was cut short, then undoes what curses did. */
#define AFTER_CRASH "\033\\\033[m" MODES_OFF "\033[?25h\033[?1049l"

enum { READ_BYTES = 512 };

static SCREEN *screen;
static struct termios shell_modes;
static bool can_suspend, has_hung_up, is_taken, tells_cell_size;
static int waker;

static struct {
    Input parser;
    gint64 last_heard;
    Event events[READ_BYTES * INPUT_MAX_EVENTS];
    int next, count;
} queue;

bool session_has_terminal(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

/* Capped, since a guest's client may claim any size. */
static Size measure_window(void)
{
    struct winsize window = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || !window.ws_col || !window.ws_row)
        return (Size){80, 24};
    /* The kernel's figure may count the window's margins, so the terminal's own word is better. */
    if (!tells_cell_size)
        display_note_reply((Event){EVENT_CELL_SIZE, .x = window.ws_xpixel / window.ws_col,
                                   .y = window.ws_ypixel / window.ws_row});
    return (Size){MIN(window.ws_col, MOST_COLUMNS), MIN(window.ws_row, MOST_ROWS)};
}

static void set_number(const char *variable, int number)
{
    g_autofree char *text = g_strdup_printf("%d", number);
    g_setenv(variable, text, TRUE);
}

/* Asked first, since a `newterm` that fails leaks. */
static bool term_is_known(void)
{
    int status;
    if (setupterm(NULL, STDOUT_FILENO, &status) != OK)
        return false;
    del_curterm(cur_term);
    return true;
}

static SCREEN *start_curses(void)
{
    Size size = measure_window();
    set_number("COLUMNS", size.width);
    set_number("LINES", size.height);
    SCREEN *started = newterm(term_is_known() ? NULL : "xterm-256color", stdout, stdin);
    g_unsetenv("COLUMNS");
    g_unsetenv("LINES");
    return started;
}

static void set_tty_modes(void)
{
    cbreak();
    noecho();
    nonl();
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) != 0)
        return;
    modes.c_iflag &= ~IXON;  /* Ctrl-S would look like a hang */
    modes.c_lflag |= NOFLSH; /* Ctrl-C would cut a picture off in mid sequence */
    if (!can_suspend)
        modes.c_cc[VSUSP] = _POSIX_VDISABLE;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

static void take_terminal(void)
{
    Size size = measure_window();
    resize_term(size.height, size.width);
    output_text(MODES_ON);
    if (tells_cell_size)
        output_text(ASK_CELL_SIZE); /* a resize may be a change of font */
    frame_forget();
    is_taken = true;
}

static void leave_terminal(void)
{
    if (!is_taken)
        return;
    output_text(MODES_OFF);
    frame_forget();
    if (!isendwin()) {
        output_text("\033[2J"); /* not every terminal has a second screen to drop */
        output_flush();
        endwin();
    }
    reset_shell_mode();
    tcflush(STDIN_FILENO, TCIFLUSH);
    queue.parser = (Input){0};
    is_taken = false;
}

static void rescue_terminal(void)
{
    if (is_taken && write(STDOUT_FILENO, AFTER_CRASH, sizeof AFTER_CRASH - 1) > 0)
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &shell_modes);
}

/* After `bg` or `kill %1` the terminal is still the shell's. False if it never comes back. */
static bool wait_for_foreground(void)
{
    for (;;) {
        pid_t owner = tcgetpgrp(STDIN_FILENO);
        if (owner <= 0 || owner == getpgrp())
            return true;
        if (signals_stop_asked() || !signals_suspend())
            return false;
    }
}

bool session_open(bool may_suspend)
{
    can_suspend = may_suspend;
    waker = signals_catch_terminal();
    signals_on_crash(rescue_terminal);
    tcgetattr(STDIN_FILENO, &shell_modes);
    screen = start_curses();
    if (!screen)
        return false;
    if (!tigetstr("cup")) {
        endwin();
        return false;
    }
    set_tty_modes();
    start_color();
    use_default_colors();
    display_note_colour_count(has_colors() ? COLORS : 0);
    curs_set(0);
    typeahead(-1);
    idcok(stdscr, FALSE); /* shifting characters would drag pictures along */
    if (display_may_be_asked())
        output_text(QUERIES);
    take_terminal();
    return true;
}

void session_close(void)
{
    leave_terminal();
    delscreen(screen);
}

static bool answer_signals(void)
{
    bool suspends = signals_take(SIGTSTP) && can_suspend;
    if (suspends) {
        leave_terminal();
        signals_suspend();
    }
    bool continued = signals_take(SIGCONT) || suspends;
    if (continued && !wait_for_foreground()) {
        is_taken = false;
        has_hung_up = true;
        return true;
    }
    if (continued)
        reset_prog_mode();
    if (!signals_take(SIGWINCH) && !continued)
        return false;
    take_terminal();
    return true;
}

static void read_input(void)
{
    uint8_t bytes[READ_BYTES];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    has_hung_up = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    queue.next = queue.count = 0;
    for (ssize_t i = 0; i < count; i++)
        queue.count += input_feed(&queue.parser, bytes[i], queue.events + queue.count);
    queue.last_heard = g_get_monotonic_time();
}

static Event digest(Event event)
{
    tells_cell_size |= event.kind == EVENT_CELL_SIZE;
    if (event.kind == EVENT_KEY && event.key == PRESS_REDRAW)
        frame_forget();
    else if (event.kind == EVENT_FEATURES || event.kind == EVENT_IDENTITY ||
             event.kind == EVENT_CELL_SIZE)
        display_note_reply(event);
    else
        return event;
    return (Event){.kind = EVENT_REDRAW};
}

/* False when `deadline` passed with nothing to read and no signal. */
static bool wait_until(gint64 deadline)
{
    struct pollfd sources[] = {{STDIN_FILENO, POLLIN, 0}, {waker, POLLIN, 0}};
    gint64 left = MAX(0, deadline - g_get_monotonic_time());
    struct timespec timeout = {left / G_USEC_PER_SEC, left % G_USEC_PER_SEC * 1000};
    int ready =
        ppoll(sources, G_N_ELEMENTS(sources), deadline == SESSION_NEVER ? NULL : &timeout, NULL);
    eventfd_t wakes;
    if (sources[1].revents)
        eventfd_read(waker, &wakes);
    if (sources[0].revents)
        read_input();
    return ready != 0;
}

Event session_wait(gint64 deadline)
{
    for (;;) {
        if (queue.next < queue.count)
            return digest(queue.events[queue.next++]);
        if (has_hung_up || signals_stop_asked())
            return (Event){.kind = EVENT_STOP};
        if (answer_signals())
            return (Event){.kind = EVENT_REDRAW};
        int patience = input_patience(&queue.parser);
        gint64 expiry =
            patience < 0 ? SESSION_NEVER : queue.last_heard + patience * G_TIME_SPAN_MILLISECOND;
        if (wait_until(MIN(deadline, expiry)))
            continue;
        if (deadline < expiry)
            return (Event){.kind = EVENT_NONE};
        Event expired = input_expire(&queue.parser);
        if (expired.kind != EVENT_NONE)
            return expired;
    }
}

void session_copy(const char *text)
{
    output_text("\033]52;c;");
    output_base64((const guint8 *)text, strlen(text));
    output_text("\a");
    output_flush();
}

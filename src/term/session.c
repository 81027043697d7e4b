/* Curses owns the text on the screen. It never sees the tty, so the tty's modes are set here. */
#include "term/session.h"

#include <curses.h>
#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#include "term/display.h"
#include "term/frame.h"
#include "term/output.h"
#include "term/rows.h"
#include "term/signals.h"

/* A question goes out ahead of the frame. Whatever comes before its answer was on its way already,
 * however slow the line. A terminal that has never answered is not asked. */

/* For an answer that never comes. */
#define PATIENCE (400 * G_TIME_SPAN_MILLISECOND)

static bool is_due, terminal_answers;
static int unanswered;
static gint64 give_up_at;

void fence_raise(void)
{
    is_due = true;
}

bool fence_is_up(void)
{
    return is_due || (unanswered > 0 && g_get_monotonic_time() < give_up_at);
}

static void fence_send(void)
{
    if (is_due && terminal_answers) {
        output_text("\033[c");
        output_flush();
        unanswered++;
        give_up_at = g_get_monotonic_time() + PATIENCE;
    }
    is_due = false;
}

/* Hears the terminal name its features. True if that was an answer to a fence. */
static bool fence_take_answer(void)
{
    bool was_asked = unanswered > 0;
    unanswered -= was_asked;
    terminal_answers = true;
    return was_asked;
}

/* Clicks, reported the SGR way, and bracketed paste. */
#define MODES_ON "\033[?1000h\033[?1006h\033[?2004h"
#define MODES_OFF "\033[?2004l\033[?1006l\033[?1000l"

/* Identity, cell size, features. Unlike DCS and APC, no terminal prints a CSI that it lacks. */
#define ASK_CELL_SIZE "\033[16t"
#define QUERIES "\033[>c" ASK_CELL_SIZE "\033[c"

/* These go only where they are needed, since some terminals take them for something else. */
#define ASK_SIXEL_LIMIT "\033[?2;1;0S"
#define ASK_BACKGROUND "\033]11;?\033\\"

/* Ends any picture that was cut short, then undoes what curses did. */
#define RESCUE "\033\\\033[m" UPDATE_ENDS MODES_OFF "\033[?25h\033[?1049l"

static const gint64 patience_at_leaving = G_TIME_SPAN_SECOND;

static SCREEN *screen;
static struct termios shell_modes;
static bool can_suspend, is_taken, tells_cell_size, claims_sixel;

/* What goes out ahead of the next frame. */
static bool modes_are_due;
static char *copy_due;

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
    FILE *tap = tap_open();
    SCREEN *started = tap ? newterm(term_is_known() ? NULL : "xterm-256color", tap, stdin) : NULL;
    g_unsetenv("COLUMNS");
    g_unsetenv("LINES");
    return started;
}

static void set_tty_modes(void)
{
    struct termios modes = shell_modes;
    modes.c_iflag &= ~(ICRNL | INLCR | IGNCR);
    modes.c_iflag &= ~IXON;  /* Ctrl-S would look like a hang */
    modes.c_oflag &= ~OPOST; /* curses moves straight down with a line feed */
    modes.c_lflag &= ~(ICANON | ECHO | ECHONL);
    modes.c_lflag |= ISIG | NOFLSH; /* a flush would cut a picture off in mid sequence */
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    if (!can_suspend)
        modes.c_cc[VSUSP] = _POSIX_VDISABLE;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

static void take_terminal(void)
{
    Size size = measure_window();
    resize_term(size.height, size.width);
    frame_forget();
    is_taken = modes_are_due = true;
}

static void send_modes(void)
{
    if (modes_are_due)
        output_text(MODES_ON);
    if (modes_are_due && tells_cell_size)
        output_text(ASK_CELL_SIZE); /* a resize may be a change of font */
    modes_are_due = false;
}

static void ask_what_the_display_needs(void)
{
    static bool asked_sixel_limit, asked_background;
    Display display = display_in_use();
    if (!asked_sixel_limit && display.graphics == GRAPHICS_SIXEL && claims_sixel) {
        output_text(ASK_SIXEL_LIMIT);
        asked_sixel_limit = true;
    }
    if (!asked_background && display.colour == COLOUR_NONE && display_may_be_asked()) {
        output_text(ASK_BACKGROUND);
        asked_background = true;
    }
}

static void send_copy(void)
{
    g_autofree char *text = g_steal_pointer(&copy_due);
    if (!text)
        return;
    output_text("\033]52;c;");
    output_base64((const guint8 *)text, strlen(text));
    output_text("\a");
}

/* Makes room for the few bytes that will mend the terminal if it ever reads again. False if it
 * takes not even those. Safe in a signal handler. */
static bool rescue_screen(void)
{
    output_redirect(STDOUT_FILENO);
    tcflush(STDOUT_FILENO, TCOFLUSH);
    return output_write_now(RESCUE, sizeof RESCUE - 1) > 0;
}

static void restore_tty_modes(void)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
    tcflush(STDIN_FILENO, TCIFLUSH);
}

/* False if the terminal takes no output at all. */
static bool leave_terminal(void)
{
    if (!is_taken)
        return true;
    send_copy();
    output_text(MODES_OFF);
    frame_forget();
    if (!isendwin()) {
        output_text("\033[2J"); /* not every terminal has a second screen to drop */
        endwin();
        tap_collect();
    }
    bool takes_output = output_drain(patience_at_leaving) || rescue_screen();
    restore_tty_modes();
    is_taken = false;
    return takes_output;
}

static void rescue_terminal(void)
{
    if (!is_taken)
        return;
    rescue_screen();
    restore_tty_modes();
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
    signals_catch_terminal();
    signals_on_crash(rescue_terminal);
    screen = start_curses();
    if (!screen || !tigetstr("cup"))
        return false;
    tcgetattr(STDIN_FILENO, &shell_modes);
    set_tty_modes();
    start_color();
    use_default_colors();
    display_note_colour_count(has_colors() ? COLORS : 0);
    curs_set(0);
    typeahead(-1);
    idcok(stdscr, FALSE); /* shifting characters would drag pictures along */
    tap_collect();
    /* Until it has once been ended and resumed, ncurses writes after each move of the cursor. */
    endwin();
    refresh();
    tap_discard();
    if (display_may_be_asked())
        output_text(QUERIES);
    take_terminal();
    return true;
}

/* Or else the program's last words would wait for the terminal for ever. */
static void fall_silent(void)
{
    int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    if (isatty(STDERR_FILENO))
        dup2(nowhere, STDERR_FILENO);
    close(nowhere);
}

void session_close(void)
{
    if (!leave_terminal())
        fall_silent();
    delscreen(screen);
    tap_close();
}

bool session_catch_up(void)
{
    if (output_is_behind())
        return false;
    send_modes();
    ask_what_the_display_needs();
    send_copy();
    fence_send();
    return true;
}

void session_copy(const char *text)
{
    g_free(copy_due);
    copy_due = g_strdup(text);
}

SessionChange session_answer_signals(void)
{
    bool suspends = signals_take(SIGTSTP) && can_suspend;
    if (suspends) {
        leave_terminal();
        signals_suspend();
    }
    bool continued = signals_take(SIGCONT) || suspends;
    if (continued && !wait_for_foreground()) {
        is_taken = false;
        return SESSION_LOST;
    }
    if (continued)
        set_tty_modes();
    if (!signals_take(SIGWINCH) && !continued)
        return SESSION_SAME;
    take_terminal();
    return suspends ? SESSION_RESUMED : SESSION_RESIZED;
}

void session_note_reply(Event reply)
{
    if (reply.kind == EVENT_FEATURES && fence_take_answer())
        return;
    tells_cell_size |= reply.kind == EVENT_CELL_SIZE;
    claims_sixel |= reply.kind == EVENT_FEATURES && reply.x;
    display_note_reply(reply);
}

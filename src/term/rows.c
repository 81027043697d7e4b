/* Where a row's text has moved to another row, curses scrolls the terminal, pictures and all, and
 * has no switch against it. Such a row is sent first and alone, when it has not yet moved. */
#include "term/rows.h"

#include <curses.h>
#include <fcntl.h>
#include <glib.h>
#include <stdint.h>
#include <sys/socket.h>
#include <unistd.h>

#include "term/output.h"

/* A pair of sockets, which holds more than a pipe and, unlike a file, needs no disk. */

enum { ROOM = TAP_CELLS * 40, READ_BYTES = 8192 };

static FILE *stream;
static int far_end = -1;

FILE *tap_open(void)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return NULL;
    setsockopt(ends[0], SOL_SOCKET, SO_SNDBUF, &(int){ROOM}, sizeof(int));
    setsockopt(ends[1], SOL_SOCKET, SO_RCVBUF, &(int){ROOM}, sizeof(int));
    far_end = ends[1];
    fcntl(far_end, F_SETFL, O_NONBLOCK);
    return stream = fdopen(ends[0], "w");
}

void tap_collect(void)
{
    char bytes[READ_BYTES];
    fflush(stream);
    for (ssize_t count; (count = read(far_end, bytes, sizeof bytes)) > 0;)
        output_bytes(bytes, count);
}

void tap_close(void)
{
    fclose(stream);
    close(far_end);
}

/* Hashes of each row's characters. */
static uint64_t sent[MOST_ROWS], wanted[MOST_ROWS];

static uint64_t hash_row(int y)
{
    wchar_t text[MOST_COLUMNS + 1];
    int length = mvinnwstr(y, 0, text, MOST_COLUMNS);
    uint64_t hash = 0;
    for (int x = 0; x < length; x++)
        hash = hash * 33 + text[x];
    return hash;
}

static bool is_unique(const uint64_t *rows, uint64_t hash)
{
    int count = 0;
    for (int y = 0; y < LINES; y++)
        count += rows[y] == hash;
    return count == 1;
}

/* Curses follows only rows that are unlike any other, both before and after. */
static int find_moved_row(void)
{
    for (int y = 0; y < LINES; y++)
        if (wanted[y] != sent[y] && is_unique(sent, wanted[y]) && is_unique(wanted, wanted[y]))
            return y;
    return -1;
}

static void send_rows(int first, int count)
{
    untouchwin(stdscr);
    touchline(stdscr, first, count);
    refresh();
    tap_collect();
    for (int y = first; y < first + count; y++)
        sent[y] = wanted[y];
}

static void send_band(int first, int count, bool has_pictures)
{
    for (int y = first; y < first + count; y++)
        wanted[y] = hash_row(y);
    move(LINES - 1, 0);
    for (int y; has_pictures && (y = find_moved_row()) >= 0;)
        send_rows(y, 1);
    send_rows(first, count);
}

void rows_refresh(bool has_pictures)
{
    int band = TAP_CELLS / COLS;
    for (int first = 0; first < LINES; first += band)
        send_band(first, MIN(band, LINES - first), has_pictures);
}

void rows_forget(void)
{
    /* Or else curses would repaint the whole of its last screen along with the first band. */
    wbkgdset(newscr, ' ');
    werase(newscr);
    clearok(curscr, TRUE);
}

/* A frame is noted as strokes, and curses is given only the rows whose strokes have changed. */
#include "term/rows.h"

#include <curses.h>
#include <fcntl.h>
#include <glib.h>
#include <stdint.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "engine/rng.h"
#include "term/output.h"

/* ---- The tap: a pair of sockets, which holds more than a pipe and needs no disk ---- */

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

static void empty_tap(bool keeps)
{
    char bytes[READ_BYTES];
    fflush(stream);
    ssize_t count;
    do {
        count = read(far_end, bytes, sizeof bytes);
        output_bytes(bytes, keeps ? MAX(count, 0) : 0);
    } while (count == sizeof bytes);
}

void tap_collect(void)
{
    empty_tap(true);
}

void tap_discard(void)
{
    empty_tap(false);
}

void tap_close(void)
{
    fclose(stream);
    close(far_end);
}

/* ---- Strokes ---- */

typedef struct {
    int x, top, bottom;
    uint32_t look;
    uint32_t glyph; /* to repeat; or 0, for text */
    int length;     /* in cells of that glyph, or bytes of that text */
} Stroke;

/* Each stroke, and then its text. */
static GString *strokes;

/* Hashes of each row's strokes. */
static uint64_t noted[MOST_ROWS], drawn[MOST_ROWS];
static bool is_forgotten;

/* Once for all of its rows. */
static void note(Stroke stroke, const char *text)
{
    int top = MAX(stroke.top, 0), bottom = MIN(stroke.bottom, LINES);
    if (top >= bottom || stroke.length < 1)
        return;
    stroke.top = top;
    stroke.bottom = bottom;
    g_string_append_len(strokes, (const char *)&stroke, sizeof stroke);
    uint64_t hash = hash_word((uint64_t)stroke.x << 32 | stroke.length, 0);
    hash = hash_word(hash, (uint64_t)stroke.look << 32 | stroke.glyph);
    if (text)
        g_string_append_len(strokes, text, stroke.length);
    for (; text && *text; text++)
        hash = hash_word(hash, (uint8_t)*text);
    for (int y = top; y < bottom; y++)
        noted[y] = hash_word(noted[y] + 1, hash);
}

void rows_clear(void)
{
    strokes = g_string_truncate(strokes ? strokes : g_string_new(NULL), 0);
    memset(noted, 0, LINES * sizeof *noted);
}

void rows_write(int x, int y, uint32_t look, const char *text)
{
    note((Stroke){x, y, y + 1, look, .length = (int)strlen(text)}, text);
}

void rows_fill(Rect rect, uint32_t look, uint32_t glyph)
{
    int left = MAX(rect.x, 0), width = MIN(rect_right(rect), COLS) - left;
    note((Stroke){left, rect.y, rect_bottom(rect), look, glyph, width}, NULL);
}

static bool has_changed(int y)
{
    return is_forgotten || noted[y] != drawn[y];
}

static void draw_stroke(Stroke stroke, int y, const char *text)
{
    if (!stroke.glyph) {
        attrset(stroke.look);
        mvaddnstr(y, stroke.x, text, stroke.length);
        attrset(A_NORMAL);
        return;
    }
    if (stroke.glyph == ' ') { /* most of a row, and so worth a call that measures nothing */
        mvhline(y, stroke.x, ' ' | stroke.look, stroke.length);
        return;
    }
    cchar_t cells[MOST_COLUMNS];
    setcchar(cells, (wchar_t[]){(wchar_t)stroke.glyph, 0}, stroke.look & ~A_COLOR,
             (short)PAIR_NUMBER(stroke.look), NULL);
    for (int x = 1; x < stroke.length; x++)
        cells[x] = cells[0];
    mvadd_wchnstr(y, stroke.x, cells, stroke.length);
}

static void draw_changed_rows(void)
{
    for (int y = 0; y < LINES; y++)
        if (has_changed(y) && move(y, 0) == OK)
            clrtoeol();
    for (const char *at = strokes->str; at < strokes->str + strokes->len;) {
        Stroke stroke;
        memcpy(&stroke, at, sizeof stroke);
        at += sizeof stroke;
        for (int y = stroke.top; y < stroke.bottom; y++)
            if (has_changed(y))
                draw_stroke(stroke, y, at);
        at += stroke.glyph ? 0 : stroke.length;
    }
}

/* ---- Sending ----
 *
 * Where a row's text has moved to another row, curses scrolls the terminal, pictures and all, and
 * has no switch against it. Such a row is sent first and alone, when it has not yet moved. */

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
    for (int y = first; y < first + count; y++) {
        wtouchln(stdscr, y, 1, has_changed(y));
        sent[y] = wanted[y];
    }
    refresh();
    tap_collect();
}

static void send_band(int first, int count, bool has_pictures)
{
    bool is_due = false;
    for (int y = first; y < first + count; y++) {
        if (has_changed(y))
            wanted[y] = hash_row(y);
        is_due |= has_changed(y);
    }
    move(LINES - 1, 0);
    for (int y; has_pictures && (y = find_moved_row()) >= 0;)
        send_rows(y, 1);
    if (is_due)
        send_rows(first, count);
}

void rows_refresh(bool has_pictures)
{
    draw_changed_rows();
    int band = TAP_CELLS / COLS;
    for (int first = 0; first < LINES; first += band)
        send_band(first, MIN(band, LINES - first), has_pictures);
    memcpy(drawn, noted, LINES * sizeof *noted);
    is_forgotten = false;
}

void rows_forget(void)
{
    /* Or else curses would repaint the whole of its last screen along with the first band. */
    wbkgdset(newscr, ' ');
    werase(newscr);
    clearok(curscr, TRUE);
    is_forgotten = true;
}

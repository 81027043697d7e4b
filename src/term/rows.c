/* Where a row's text has moved to another row, curses scrolls the terminal, pictures and all, and
 * has no switch against it. Such a row is sent first and alone, when it has not yet moved. */
#include "term/rows.h"

#include <curses.h>
#include <stdint.h>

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
    for (int y = first; y < first + count; y++)
        sent[y] = wanted[y];
}

void rows_refresh(bool has_pictures)
{
    for (int y = 0; y < LINES; y++)
        wanted[y] = hash_row(y);
    move(LINES - 1, 0);
    for (int y; has_pictures && (y = find_moved_row()) >= 0;)
        send_rows(y, 1);
    send_rows(0, LINES);
}

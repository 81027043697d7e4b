/* Classic Nim: its rules, and Bouton's strategy.
 *
 * Its settings are a series', "rows=3,4,5", "misere=on", and "starter=2" for the second seat. */
#pragma once

#include "rules/series.h"

extern const Rules nim_rules;

enum { NIM_MAX_ROWS = 8, NIM_MAX_MATCHES = 31 };

#define NIM_DEFAULT_ROWS "1,3,5,7"

typedef struct {
    int rows;
    int matches[NIM_MAX_ROWS];
    bool misere; /* the last match loses */
} NimPosition;

/* Rows count from 0. A count of 0 is no move. */
typedef struct {
    int row, count;
} NimMove;

/* Reads "1,3,5,7" into `rows` and `matches`. False past the limits. */
bool nim_read_rows(const char *text, NimPosition *position);

typedef struct {
    char text[3 * NIM_MAX_ROWS];
} NimRowsText;

NimRowsText nim_rows_text(const NimPosition *position);

int nim_sum(const NimPosition *position);
int nim_matches_left(const NimPosition *position);

/* How many rows hold two matches or more. Misere play differs only once this is 0 or 1. */
int nim_long_rows(const NimPosition *position);

/* A move that wins by force, in the first row that has one. */
NimMove nim_winning_move(const NimPosition *position);

/* A move's code, and back. */
static inline uint16_t nim_code(NimMove move)
{
    return (uint16_t)((move.row + 1) << 8 | move.count);
}

static inline NimMove nim_move_of(uint16_t code)
{
    return (NimMove){(code >> 8) - 1, code & 0xff};
}

/* The state, and the view too. */
typedef struct {
    Series series;
    NimPosition start;
    int starter; /* of the first round */

    NimPosition position;
    NimMove last; /* of this round */
    int winner;   /* of this round, or NOBODY */
} Nim;

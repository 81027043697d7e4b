/* Classic Nim: its rules, and Bouton's strategy. */
#pragma once

#include <stdbool.h>

#include "engine/seat.h"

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

typedef struct {
    Seats seats;
    NimPosition start;
    int starter;

    int length;
    NimMove moves[NIM_MAX_ROWS * NIM_MAX_MATCHES];

    NimPosition position; /* kept in step with `moves` */
} Nim;

Nim nim_new(const Seats *seats, const NimPosition *start, int starter);

/* False, with nothing changed, for a move that cannot be made. */
bool nim_play(Nim *nim, NimMove move);
int nim_turn(const Nim *nim);

/* A seat, or NOBODY while matches are left. */
int nim_winner(const Nim *nim);
bool nim_in_progress(const Nim *nim);
NimMove nim_rival_move(const Nim *nim);

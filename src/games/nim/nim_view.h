/* The state of a Nim screen, and its drawing. */
#pragma once

#include "rules/nim.h"
#include "games/sitting.h"

/* A click's value is its row times this, plus how many matches it would take. */
enum { CLICK_ROW = NIM_MAX_MATCHES + 1 };

typedef struct {
    Sitting sitting;
    NimMove aim; /* what Enter would take */
    bool tutoring;
    uint8_t *sprites[NIM_MAX_ROWS];
} NimGame;

static inline Nim *nim_of(const NimGame *game)
{
    return game->sitting.attempt->state;
}

static inline bool nim_computer_is_to_move(const Nim *nim)
{
    return nim->seats.rival != SKILL_HUMAN && nim_turn(nim) == COMPUTER_SEAT &&
           nim_winner(nim) == NOBODY;
}

void nim_draw(Screen *screen, Rect window);

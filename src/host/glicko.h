/* Duel ratings, by Mark Glickman's Glicko-2. */
#pragma once

#include <stdbool.h>

typedef struct {
    double rating, deviation, volatility;
} Glicko;

typedef struct {
    Glicko rival;
    double score; /* 1 for a win, 0.5 for a draw, 0 for a loss */
} GlickoGame;

/* One rating period, as the paper has it. `tau` bounds how fast volatility changes. */
Glicko glicko_period(Glicko player, const GlickoGame *games, int count, double tau);

/* The hall's use of it: each duel is a period, but only rest makes a rating less sure. */
Glicko glicko_new(void);
Glicko glicko_rested(Glicko player, double weeks);
Glicko glicko_after_duel(Glicko player, Glicko rival, double score);
bool glicko_is_provisional(Glicko player);

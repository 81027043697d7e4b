/* A match: a game's name, its settings, its seed and its timed moves. A save, a row of the hall's
 * database, a replay and a recording all hold just that, and are read by playing the moves. */
#pragma once

#include "rules/rules.h"

typedef struct {
    const Rules *rules;
    char settings[SETTINGS_BYTES];
    uint64_t seed;
    int seats;
    Move *moves;
    int length;

    void *state; /* kept in step with `moves` */
} Match;

/* NULL where the settings or the number of seats make no sense for these rules. */
Match *match_new(const Rules *rules, const char *settings, uint64_t seed, int seats);
void match_free(Match *match);

/* False, with nothing changed, for a move that cannot be made. Whoever runs the match plays what
 * is due before any later move. */
bool match_play(Match *match, Move move);
bool match_due(const Match *match, Move *next);

/* Plays all that is due by `at`. True if there was any. */
bool match_run_clock(Match *match, int at);

/* Keeps only the first `length` moves. */
void match_rewind(Match *match, int length);

/* `view` has room for the rules' `view_size`. */
void match_view(const Match *match, int seat, bool reveals, void *view);

SeatResult match_result(const Match *match, int seat);
bool match_is_over(const Match *match);

/* The time of the last move, or 0. */
int match_time(const Match *match);

/* The moves as words such as "3 1840:1/c 1/#97". Each has its time where that has changed, its
 * seat unless that is 0, and its code as a letter, a digit or a number. The caller frees it. */
char *match_moves_text(const Match *match);

/* False unless every move of it can be made. */
bool match_play_text(Match *match, const char *text);

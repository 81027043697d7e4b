/* A player's results. */
#pragma once

#include "engine/puzzle.h"
#include "engine/seat.h"
#include "store/hand.h"
#include "store/profile.h"

typedef enum { BY_CARDS, BY_THEME, IN_VERSUS, IN_NIM, SECTIONS } Section;

/* Counts by Rating for solitaire, and by Result against the computer. */
typedef enum { RESULT_WON, RESULT_DRAWN, RESULT_LOST, RESULTS } Result;

typedef struct {
    Section section;
    char *label;
    int counts[RATINGS];
} Tally;

typedef struct {
    int first_tries, replays;
    int streak, best_streak; /* of dailies; `streak` is 0 once a day has been missed */
    int rung;
    GArray *tallies; /* of Tally, by section and label */
} Stats;

Stats *stats_load(Profile *profile);
void stats_free(Stats *stats);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stats, stats_free)

const char *stats_section_title(Section section);

/* The names of a section's counts, then NULL. */
const char *const *stats_columns(Section section);

/* Marks `solved` as a replay if it was finished, restarted or explored before, in any game. */
void stats_add_puzzle(Profile *profile, const Hand *hand, Puzzle *solved);

/* For a puzzle that is restarted or explored, so that opening it afresh is no first try. */
void stats_note_seen(Profile *profile, const Hand *hand, const Puzzle *puzzle);

/* `winner` is a seat or NOBODY. Games between two people are not kept. */
void stats_add_duel(Profile *profile, Section section, Skill rival, int winner);

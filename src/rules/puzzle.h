/* Solitaire: a secret mix and a list of moves, from which all else follows.
 *
 * Its settings are a level's, "twist=prism", "explore=on", and "secret=257" for a mix that no seed
 * dealt. */
#pragma once

#include "rules/secret.h"

extern const Rules solitaire_rules;

enum { PUZZLE_MAX_MOVES = 30000, HINT_COST = 2 };

/* A move is one of these, or '1' to '8' to toggle the face that shows. A match also takes notes. */
enum { MOVE_UNDO = 'u', MOVE_HINT = 'i' };

typedef enum { RATING_PERFECT, RATING_GREAT, RATING_GOOD, RATING_SOLVED, RATINGS } Rating;

typedef struct {
    Layers secret;
    Twisting twisting;
    Level level;
    bool exploring;

    Notes notes;
    int note_count;

    int length;
    char moves[PUZZLE_MAX_MOVES + 1]; /* a toggle is '1' plus its layer */

    /* Kept in step with `moves`. */
    Layers toggled;
    Layers hinted; /* the face that the last hint named, until it is toggled */
    int hints;
} Puzzle;

void puzzle_start(Puzzle *puzzle, Mix secret, Level level);

/* False, with nothing changed, for a move that cannot be made now. */
bool puzzle_play(Puzzle *puzzle, char move);

/* The layer that the move at `index` toggled, or -1 for a hint. */
int puzzle_layer_moved(const Puzzle *puzzle, int index);

/* The fewest layers that would clear it. */
Layers puzzle_canvas(const Puzzle *puzzle);
int puzzle_score(const Puzzle *puzzle);
int puzzle_optimal(const Puzzle *puzzle);
int puzzle_distance(const Puzzle *puzzle);
bool puzzle_is_solved(const Puzzle *puzzle);
bool puzzle_in_progress(const Puzzle *puzzle);
bool puzzle_count_is_secret(const Puzzle *puzzle);

/* Whether a first try like this climbs the ladder. */
bool puzzle_earns_a_rung(const Puzzle *puzzle);
Rating puzzle_rating(const Puzzle *puzzle);
SeatResult puzzle_result(const Puzzle *puzzle);
const char *rating_name(Rating rating);

/* ---- The line that a player pastes into a chat. It names no card. ---- */

enum { SHARE_MAX_SQUARES = 20, UNTIMED = -1 };

typedef enum { SQUARE_NEARER, SQUARE_FURTHER, SQUARE_HINT } Square;

/* One square for each move of the score, up to the limit. Returns how many. */
int share_squares(const Puzzle *puzzle, Square squares[SHARE_MAX_SQUARES]);

typedef struct {
    char text[224];
} ShareLine;

/* `name` is the puzzle's date or code, or empty where it has neither. */
ShareLine share_line(const Puzzle *puzzle, const char *name, bool is_replay, int seconds);

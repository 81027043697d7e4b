/* The rules and the score of solitaire. */
#include "rules/puzzle.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { GREAT_OVER = 2, GOOD_OVER = 4 };

void puzzle_start(Puzzle *puzzle, Mix secret, Level level)
{
    puzzle->secret = secret;
    puzzle->twisting = (Twisting){0};
    puzzle->notes = (Notes){0};
    puzzle->level = level;
    puzzle->exploring = false;
    puzzle->length = puzzle->hints = puzzle->note_count = 0;
    puzzle->moves[0] = '\0';
    puzzle->toggled = puzzle->hinted = 0;
}

/* The layer of the last toggle before `end` that no undo has taken back, or -1. */
static int layer_to_undo(const Puzzle *puzzle, int end)
{
    int undos = 0;
    for (int index = end - 1; index >= 0; index--) {
        char move = puzzle->moves[index];
        if (move == MOVE_UNDO)
            undos++;
        else if (move != MOVE_HINT && undos-- == 0)
            return move - '1';
    }
    return -1;
}

static void show(Puzzle *puzzle, int layer)
{
    puzzle->notes.faces[layer_place(layer)] = (uint8_t)layer_face(layer);
}

static bool give_hint(Puzzle *puzzle)
{
    Layers canvas = puzzle_canvas(puzzle);
    if (puzzle->hinted || !canvas)
        return false;
    /* Always naming the lowest card would also rule out those before it. */
    Rng rng = rng_new((uint64_t)puzzle->length << PLACES | canvas, STREAM_MIX);
    for (int skipped = rng_below(&rng, layers_count(canvas)); skipped > 0; skipped--)
        canvas &= canvas - 1;
    puzzle->hinted = layers_of(layers_first(canvas));
    show(puzzle, layers_first(canvas));
    puzzle->hints++;
    return true;
}

static bool toggle(Puzzle *puzzle, int layer)
{
    if (layer < 0)
        return false;
    puzzle->toggled ^= layers_of(layer);
    /* Among dominoes, another card may have made the other chain the shorter. */
    puzzle->hinted &= puzzle_canvas(puzzle);
    puzzle->notes.in &= ~mix_of(layer_place(layer));
    puzzle->notes.out &= ~mix_of(layer_place(layer));
    show(puzzle, layer);
    return true;
}

bool puzzle_play(Puzzle *puzzle, char move)
{
    if (puzzle_is_solved(puzzle) || puzzle->length == PUZZLE_MAX_MOVES)
        return false;
    int layer = move >= '1' && move < '1' + PLACES ? notes_layer(&puzzle->notes, move - '1') : -1;
    bool made = move == MOVE_HINT   ? give_hint(puzzle)
                : move == MOVE_UNDO ? toggle(puzzle, layer_to_undo(puzzle, puzzle->length))
                                    : toggle(puzzle, layer);
    if (made) {
        puzzle->moves[puzzle->length++] = (char)(layer < 0 ? move : '1' + layer);
        puzzle->moves[puzzle->length] = '\0';
    }
    return made;
}

int puzzle_layer_moved(const Puzzle *puzzle, int index)
{
    char move = puzzle->moves[index];
    return move == MOVE_HINT ? -1 : move == MOVE_UNDO ? layer_to_undo(puzzle, index) : move - '1';
}

Layers puzzle_canvas(const Puzzle *puzzle)
{
    return twisting_shortest(&puzzle->twisting, puzzle->secret ^ puzzle->toggled);
}

int puzzle_score(const Puzzle *puzzle)
{
    return puzzle->length + puzzle->hints * (HINT_COST - 1);
}

int puzzle_optimal(const Puzzle *puzzle)
{
    return layers_count(puzzle->secret);
}

int puzzle_distance(const Puzzle *puzzle)
{
    return layers_count(puzzle_canvas(puzzle));
}

bool puzzle_is_solved(const Puzzle *puzzle)
{
    return !puzzle->exploring && puzzle_distance(puzzle) == 0;
}

bool puzzle_in_progress(const Puzzle *puzzle)
{
    return puzzle->length > 0 && !puzzle->exploring && !puzzle_is_solved(puzzle);
}

bool puzzle_count_is_secret(const Puzzle *puzzle)
{
    return puzzle->level.kind == LEVEL_HARD && !puzzle->twisting.loop && !puzzle->hints &&
           !puzzle_is_solved(puzzle);
}

bool puzzle_earns_a_rung(const Puzzle *puzzle)
{
    return puzzle->level.kind == LEVEL_LADDER && puzzle_is_solved(puzzle) && !puzzle->hints &&
           puzzle_rating(puzzle) <= RATING_GREAT;
}

Rating puzzle_rating(const Puzzle *puzzle)
{
    int over = puzzle_score(puzzle) - puzzle_optimal(puzzle);
    return over <= 0            ? RATING_PERFECT
           : over <= GREAT_OVER ? RATING_GREAT
           : over <= GOOD_OVER  ? RATING_GOOD
                                : RATING_SOLVED;
}

const char *rating_name(Rating rating)
{
    static const char *const names[RATINGS] = {"Perfect", "Great", "Good", "Solved"};
    return names[rating];
}

SeatResult puzzle_result(const Puzzle *puzzle)
{
    return (SeatResult){puzzle_is_solved(puzzle) ? FATE_WON : FATE_PLAYING, puzzle_score(puzzle),
                        .has_moved = puzzle->length};
}

/* ---- The match ---- */

static bool deal(void *state, const char *settings, uint64_t seed, int seats)
{
    (void)seats;
    Puzzle *puzzle = state;
    Level level = {.kind = LEVEL_EASY};
    Twist twist = TWIST_NONE;
    Mix given = 0;
    if (!setting_level(settings, &level) || !setting_twist(settings, &twist) ||
        !twist_has_level(twist, level) || !setting_mix(settings, "secret", &given) ||
        (given && twist != TWIST_NONE))
        return false;
    Secret secret = secret_deal(seed, twist, level);
    puzzle_start(puzzle, 0, level);
    puzzle->secret = given ? given : secret.layers;
    puzzle->twisting = secret.twisting;
    puzzle->level.cards = puzzle_optimal(puzzle);
    return setting_flag(settings, "explore", &puzzle->exploring);
}

static bool play(void *state, Move move)
{
    Puzzle *puzzle = state;
    if (!puzzle_is_solved(puzzle) && puzzle->note_count < PUZZLE_MAX_MOVES &&
        notes_play(&puzzle->notes, puzzle->twisting.twist, move.code)) {
        puzzle->note_count++;
        return true;
    }
    return move.code <= SCHAR_MAX && puzzle_play(puzzle, (char)move.code);
}

static SeatResult result(const void *state, int seat)
{
    (void)seat;
    return puzzle_result(state);
}

const Rules solitaire_rules = {"solitaire", 1, 1, sizeof(Puzzle), .deal = deal, play, result};

/* ---- The share line ---- */

int share_squares(const Puzzle *puzzle, Square squares[SHARE_MAX_SQUARES])
{
    Layers canvas = puzzle->secret;
    int count = 0;
    for (int index = 0; index < puzzle->length && count < SHARE_MAX_SQUARES; index++) {
        int layer = puzzle_layer_moved(puzzle, index);
        if (layer >= 0) {
            Layers after = twisting_shortest(&puzzle->twisting, canvas ^ layers_of(layer));
            squares[count++] =
                layers_count(after) < layers_count(canvas) ? SQUARE_NEARER : SQUARE_FURTHER;
            canvas = after;
            continue;
        }
        for (int paid = 0; paid < HINT_COST && count < SHARE_MAX_SQUARES; paid++)
            squares[count++] = SQUARE_HINT;
    }
    return count;
}

ShareLine share_line(const Puzzle *puzzle, const char *name, bool is_replay, int seconds)
{
    static const char *const glyphs[] = {"🟩", "❌", "💡"};
    ShareLine line;
    char *end = line.text + sizeof line.text;
    char *at = line.text + snprintf(line.text, sizeof line.text, "imagenim %.24s%s%s%s ", name,
                                    *name ? " " : "", rating_name(puzzle_rating(puzzle)),
                                    is_replay ? " (replay)" : "");
    Square squares[SHARE_MAX_SQUARES];
    int count = share_squares(puzzle, squares);
    for (int i = 0; i < count; i++)
        at = stpcpy(at, glyphs[squares[i]]);
    if (puzzle_score(puzzle) > count)
        at += snprintf(at, end - at, " +%d", puzzle_score(puzzle) - count);
    at += snprintf(at, end - at, " Moves %d, optimal %d", puzzle_score(puzzle),
                   puzzle_optimal(puzzle));
    if (seconds != UNTIMED)
        snprintf(at, end - at, ", time %d:%02d", seconds / 60, seconds % 60);
    return line;
}

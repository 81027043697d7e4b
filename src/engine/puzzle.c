/* The rules and the score of solitaire. */
#include "engine/puzzle.h"

enum { GREAT_OVER = 2, GOOD_OVER = 4 };

void puzzle_restart(Puzzle *puzzle)
{
    puzzle->length = puzzle->hints = 0;
    puzzle->moves[0] = '\0';
    puzzle->toggled = puzzle->hinted = 0;
}

void puzzle_start(Puzzle *puzzle, Mix secret, Level level)
{
    puzzle->secret = secret;
    puzzle->level = level;
    puzzle_explore(puzzle, false);
}

void puzzle_explore(Puzzle *puzzle, bool exploring)
{
    if (!exploring)
        puzzle_restart(puzzle);
    puzzle->exploring = exploring;
}

/* The place of the last toggle before `end` that no undo has taken back, or -1. */
static int place_to_undo(const Puzzle *puzzle, int end)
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

static bool give_hint(Puzzle *puzzle)
{
    Mix canvas = puzzle_canvas(puzzle);
    if (puzzle->hinted || !canvas)
        return false;
    /* Always naming the lowest card would also rule out those before it. */
    Rng rng = rng_new((uint64_t)puzzle->length << PLACES | canvas, STREAM_MIX);
    puzzle->hinted = mix_of(mix_pick(canvas, &rng));
    puzzle->hints++;
    return true;
}

static bool toggle(Puzzle *puzzle, int place)
{
    if (place < 0 || place >= PLACES)
        return false;
    puzzle->toggled ^= mix_of(place);
    puzzle->hinted &= ~mix_of(place);
    return true;
}

bool puzzle_play(Puzzle *puzzle, char move)
{
    if (puzzle_is_solved(puzzle) || puzzle->length == PUZZLE_MAX_MOVES)
        return false;
    bool made = move == MOVE_HINT   ? give_hint(puzzle)
                : move == MOVE_UNDO ? toggle(puzzle, place_to_undo(puzzle, puzzle->length))
                                    : toggle(puzzle, move - '1');
    if (made) {
        puzzle->moves[puzzle->length++] = move;
        puzzle->moves[puzzle->length] = '\0';
    }
    return made;
}

int puzzle_place_moved(const Puzzle *puzzle, int index)
{
    char move = puzzle->moves[index];
    return move == MOVE_HINT ? -1 : move == MOVE_UNDO ? place_to_undo(puzzle, index) : move - '1';
}

Mix puzzle_canvas(const Puzzle *puzzle)
{
    return puzzle->secret ^ puzzle->toggled;
}

int puzzle_score(const Puzzle *puzzle)
{
    return puzzle->length + puzzle->hints * (HINT_COST - 1);
}

int puzzle_optimal(const Puzzle *puzzle)
{
    return mix_count(puzzle->secret);
}

int puzzle_distance(const Puzzle *puzzle)
{
    return mix_count(puzzle_canvas(puzzle));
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
    return puzzle->level.kind == LEVEL_HARD && !puzzle->hints && !puzzle_is_solved(puzzle);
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

/* Turns a finished puzzle into a row of squares. */
#include "engine/share.h"

#include <stdio.h>
#include <string.h>

int share_squares(const Puzzle *puzzle, Square squares[SHARE_MAX_SQUARES])
{
    Mix canvas = puzzle->secret;
    int count = 0;
    for (int index = 0; index < puzzle->length && count < SHARE_MAX_SQUARES; index++) {
        int place = puzzle_place_moved(puzzle, index);
        if (place >= 0) {
            squares[count++] = mix_has(canvas, place) ? SQUARE_NEARER : SQUARE_FURTHER;
            canvas ^= mix_of(place);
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

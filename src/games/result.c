/* Puts a finished puzzle into words and notches. */
#include "games/result.h"

#include "term/session.h"
#include "ui/notice.h"

static int seconds_of(const Record *record)
{
    return record->is_in_totals && !record->seconds ? UNTIMED : record->seconds;
}

static void add_notches(Verdict *verdict, const Puzzle *puzzle)
{
    static const Notch notches[] = {[SQUARE_NEARER] = {"■", STYLE_GOOD},
                                    [SQUARE_FURTHER] = {"×", STYLE_BAD},
                                    [SQUARE_HINT] = {"○", STYLE_ACCENT}};
    G_STATIC_ASSERT((int)SHARE_MAX_SQUARES <= (int)MOST_NOTCHES);
    Square squares[SHARE_MAX_SQUARES];
    verdict->notch_count = share_squares(puzzle, squares);
    for (int i = 0; i < verdict->notch_count; i++)
        verdict->notches[i] = notches[squares[i]];
}

gint64 result_draw(const Result *result, Win *win, const Board *board, Panel *panel, Rect window)
{
    const Puzzle *puzzle = result->puzzle;
    const Record *record = result->record;
    Rating rating = puzzle_rating(puzzle);
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%d move%s", record->moves, record->moves == 1 ? "" : "s");
    if (seconds_of(record) != UNTIMED)
        g_string_append_printf(line, " in %d:%02d", record->seconds / 60, record->seconds % 60);
    g_autofree char *mix =
        g_strdup_printf("The mix: %s", layers_text(puzzle->twisting.twist, puzzle->secret).text);
    Verdict verdict = {rating_name(rating), rating == RATING_PERFECT ? STYLE_ACCENT : STYLE_GOOD,
                       line->str, .news = *result->news ? result->news : mix,
                       .is_best = rating == RATING_PERFECT};
    add_notches(&verdict, puzzle);
    if (!record->is_first_try)
        panel_add(panel, STYLE_DIM, "a replay");
    return win_draw(win, board, panel, &verdict, window);
}

ShareLine result_share_line(const Puzzle *puzzle, const Record *record, const char *name)
{
    return share_line(puzzle, name, !record->is_first_try, seconds_of(record));
}

void result_copy(const char *line)
{
    session_copy(line);
    notice_post("Copied, if your terminal allows it. It is also printed when you quit.");
}

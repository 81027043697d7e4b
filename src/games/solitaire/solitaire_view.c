/* Draws solitaire: the panel beside the board, and the result. */
#include "games/solitaire/solitaire_view.h"

#include <string.h>

#include "games/cards.h"
#include "games/solitaire/difficulty.h"
#include "store/day.h"

static Code puzzle_code(const Solitaire *game)
{
    Deal deal = {.theme = game->sitting.hand->theme->number,
                 .mix = puzzle_of(game)->secret,
                 .count_is_secret = puzzle_of(game)->level.kind == LEVEL_HARD};
    memcpy(deal.cards, game->sitting.hand->picks, sizeof deal.cards);
    return code_write(&deal);
}

static int seconds_of(const Record *record)
{
    return record->is_in_totals && !record->seconds ? UNTIMED : record->seconds;
}

ShareLine solitaire_share_line(const Solitaire *game)
{
    const Attempt *attempt = game->sitting.attempt;
    Code code = puzzle_code(game);
    DayText day = day_text(attempt->daily);
    return share_line(puzzle_of(game), attempt->daily ? day.text : code.text,
                      !attempt->record->is_first_try, seconds_of(attempt->record));
}

static Panel describe(const Solitaire *game)
{
    const Puzzle *puzzle = puzzle_of(game);
    Panel panel = {.heading = game->sitting.hand->theme->title,
                   .actions = screen_keys(&game->sitting.screen)};
    if (game->sitting.attempt->daily) {
        panel_add(&panel, STYLE_PLAIN, "Daily");
        panel_add(&panel, STYLE_PLAIN, "%s", day_text(game->sitting.attempt->daily).text);
    } else {
        panel_add(&panel, STYLE_PLAIN, "%s", difficulty_name(puzzle->level));
    }
    panel_add_gap(&panel);
    if (puzzle->exploring)
        panel_add(&panel, STYLE_GOOD, "Explore");
    panel_add(&panel, STYLE_BRIGHT, "Moves %d", puzzle_score(puzzle));
    if (puzzle_count_is_secret(puzzle))
        panel_add(&panel, STYLE_PLAIN, "Optimal %d-%d", HARD_FEWEST, PLACES);
    else
        panel_add(&panel, STYLE_PLAIN, "Optimal %d", puzzle_optimal(puzzle));
    if (puzzle->hinted)
        panel_add(&panel, STYLE_GOOD, "Hint: card %d", mix_first(puzzle->hinted) + 1);
    Code code = puzzle_code(game);
    if (code.text[0])
        g_snprintf(panel.corner, sizeof panel.corner, "Code %s", code.text);
    return panel;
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

static void draw_result(Solitaire *game, Panel *panel, Rect window)
{
    const Puzzle *puzzle = puzzle_of(game);
    const Record *record = game->sitting.attempt->record;
    Rating rating = puzzle_rating(puzzle);
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%d move%s", record->moves, record->moves == 1 ? "" : "s");
    if (seconds_of(record) != UNTIMED)
        g_string_append_printf(line, " in %d:%02d", record->seconds / 60, record->seconds % 60);
    g_autofree char *mix = g_strdup_printf("The mix: %s", mix_text(puzzle->secret).text);
    Verdict verdict = {rating_name(rating), rating == RATING_PERFECT ? STYLE_ACCENT : STYLE_GOOD,
                       line->str, .news = *game->news ? game->news : mix};
    add_notches(&verdict, puzzle);
    if (!record->is_first_try)
        panel_add(panel, STYLE_DIM, "a replay");
    game->sitting.screen.wake_at = win_draw(&game->win, &game->board, panel, &verdict, window);
}

void solitaire_draw(Screen *screen, Rect window)
{
    Solitaire *game = (Solitaire *)screen;
    cards_advise_on_photos(game->sitting.hand, window, &game->advised);
    game->board.canvas = puzzle_canvas(puzzle_of(game));
    game->board.toggled = puzzle_of(game)->toggled;
    game->board.pointed = puzzle_of(game)->hinted;
    Panel panel = describe(game);
    if (puzzle_is_solved(puzzle_of(game)))
        draw_result(game, &panel, window);
    else
        board_draw(&game->board, &panel, window);
}

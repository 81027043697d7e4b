/* Draws solitaire: the panel beside the board, and the result. */
#include "games/solitaire/solitaire_view.h"

#include <string.h>

#include "games/cards.h"
#include "games/result.h"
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

ShareLine solitaire_share_line(const Solitaire *game)
{
    const Attempt *attempt = game->sitting.attempt;
    Code code = puzzle_code(game);
    DayText day = day_text(attempt->daily);
    return result_share_line(puzzle_of(game), attempt->record,
                             attempt->daily ? day.text : code.text);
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

void solitaire_draw(Screen *screen, Rect window)
{
    Solitaire *game = (Solitaire *)screen;
    cards_advise_on_photos(game->sitting.hand, window, &game->advised);
    game->board.canvas = puzzle_canvas(puzzle_of(game));
    game->board.toggled = puzzle_of(game)->toggled;
    game->board.pointed = puzzle_of(game)->hinted;
    Panel panel = describe(game);
    if (puzzle_is_solved(puzzle_of(game)))
        screen->wake_at =
            result_draw(&(Result){puzzle_of(game), game->sitting.attempt->record, game->news},
                        &game->win, &game->board, &panel, window);
    else
        board_draw(&game->board, &panel, window);
}

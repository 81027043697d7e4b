/* Draws solitaire: the panel beside the board, and the result. */
#include "games/solitaire/solitaire_view.h"

#include <string.h>

#include "games/cards.h"
#include "games/solitaire/difficulty.h"
#include "store/day.h"
#include "ui/banner.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/layout.h"

enum { RESULT_WIDTH = 72, RESULT_TEXT_ROWS = 9, NARROWEST_TITLED = 19 };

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
    return share_line(puzzle_of(game), attempt->daily ? day.text : code.text,
                      !attempt->record->is_first_try);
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

static void draw_squares(const Puzzle *puzzle, Rect line)
{
    static const Style styles[] = {STYLE_GOOD, STYLE_BAD, STYLE_ACCENT};
    static const char *const glyphs[] = {"■ ", "□ ", "○ "};
    Square squares[SHARE_MAX_SQUARES];
    int count = share_squares(puzzle, squares);
    line = rect_centred(line, 2 * count, 1);
    for (int i = 0; i < count; i++)
        line = text_put(line, styles[squares[i]], glyphs[squares[i]]);
}

/* Returns what is left of `area`. */
static Rect draw_mixed_cards(const Solitaire *game, Rect area, int rows)
{
    Mix secret = puzzle_of(game)->secret;
    g_autofree char *cards = g_strdup_printf("The mix: %s", mix_text(secret).text);
    text_centre(area, STYLE_PLAIN, cards);
    Rect strip = {area.x, area.y + 1, area.width, rows};
    for (int place = 0, index = 0; place < PLACES; place++) {
        if (!mix_has(secret, place))
            continue;
        Rect picture = layout_strip(strip, mix_count(secret), index++);
        g_autofree char *label = g_strdup_printf("%d %s", place + 1, game->board.titles[place]);
        if (picture.width < NARROWEST_TITLED)
            label[1] = '\0';
        board_draw_card(&game->board, place, picture);
        text_centre(rect_row(picture, rows), STYLE_DIM, label);
    }
    return rect_below(area, rows + 2);
}

static void draw_result(const Solitaire *game, Rect window)
{
    const Puzzle *puzzle = puzzle_of(game);
    const char *rating = rating_name(puzzle_rating(puzzle));
    int other_rows = RESULT_TEXT_ROWS + (banner_can_show() ? BANNER_ROWS : 0);
    Rect stage = board_stage(&game->board, window);
    int width = MIN(stage.width - 4, MAX(RESULT_WIDTH, stage.width * 3 / 4));
    int most_rows = MIN(window.height - 3 - other_rows, layout_grid(window).canvas.height);
    int rows = layout_strip_rows((Rect){0, 0, width, most_rows}, puzzle_optimal(puzzle));
    Rect area = box_popup(stage, width, other_rows + rows, rating);
    if (banner_can_show()) {
        banner_draw(area, puzzle_rating(puzzle) == RATING_PERFECT ? STYLE_ACCENT : STYLE_GOOD,
                    rating);
        area = rect_below(area, BANNER_ROWS);
    }
    g_autofree char *score =
        g_strdup_printf("Moves %d  ·  Optimal %d%s", puzzle_score(puzzle), puzzle_optimal(puzzle),
                        game->sitting.attempt->record->is_first_try ? "" : "  ·  a replay");
    text_centre(rect_row(area, 1), STYLE_BRIGHT, score);
    draw_squares(puzzle, rect_row(area, 2));
    area = draw_mixed_cards(game, rect_below(area, 4), rows);
    text_centre(rect_row(area, 0), STYLE_GOOD, game->news);
    hints_row(rect_row(area, 1), (const Action[]){ACTION_NEW, ACTION_SOLUTION, ACTION_COPY,
                                                  ACTION_REPLAY, ACTION_NONE});
    hints_row(rect_row(area, 2), (const Action[]){ACTION_DIFFICULTY, ACTION_THEME, ACTION_MENU,
                                                  ACTION_QUIT, ACTION_NONE});
}

void solitaire_draw(Screen *screen, Rect window)
{
    Solitaire *game = (Solitaire *)screen;
    cards_advise_on_photos(game->sitting.hand, window, &game->advised);
    game->board.canvas = puzzle_canvas(puzzle_of(game));
    game->board.toggled = puzzle_of(game)->toggled;
    game->board.pointed = puzzle_of(game)->hinted;
    Panel panel = describe(game);
    board_draw(&game->board, &panel, window);
    if (puzzle_is_solved(puzzle_of(game)))
        draw_result(game, window);
}

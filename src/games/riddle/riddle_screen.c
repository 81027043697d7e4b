/* Draws a riddle: the panel, the one note that matters most, and the result. */
#include "games/riddle/riddle_screen.h"

#include "rules/riddle_deal.h"
#include "rules/riddle_words.h"
#include "games/result.h"
#include "games/riddle/coach.h"
#include "store/day.h"

ShareLine riddle_share_line(const RiddleScreen *game)
{
    const Attempt *attempt = game->sitting.attempt;
    const DealtRiddle *dealt = dealt_of(game);
    int number = campaign_number(dealt->deal);
    Code code = riddle_code_write(dealt->deal);
    DayText day = day_text(attempt->daily);
    g_autofree char *name =
        number ? g_strdup_printf("riddle %d", number)
               : g_strconcat("riddle ", attempt->daily ? day.text : code.text, NULL);
    return result_share_line(&dealt->play.puzzle, attempt->record, name);
}

static Panel describe(const RiddleScreen *game)
{
    const DealtRiddle *dealt = dealt_of(game);
    const Puzzle *puzzle = &dealt->play.puzzle;
    int number = campaign_number(dealt->deal);
    Panel panel = {.heading = game->view.scene->theme->title,
                   .actions = screen_keys(&game->sitting.screen)};
    if (number)
        panel_add(&panel, STYLE_PLAIN, "Riddle %d", number);
    else
        g_snprintf(panel.corner, sizeof panel.corner, "Code %s",
                   riddle_code_write(dealt->deal).text);
    if (game->sitting.attempt->daily)
        panel_add(&panel, STYLE_PLAIN, "Daily %s", day_text(game->sitting.attempt->daily).text);
    panel_add(&panel, STYLE_PLAIN, "%s", grade_words[dealt->deal.grade - 1]);
    panel_add_gap(&panel);
    panel_add(&panel, STYLE_BRIGHT, "Moves %d", puzzle_score(puzzle));
    if (puzzle_is_solved(puzzle))
        panel_add(&panel, STYLE_PLAIN, "Optimal %d", puzzle_optimal(puzzle));
    else
        panel_add(&panel, STYLE_PLAIN, "Optimal %d-%d", RIDDLE_FEWEST, RIDDLE_MOST);
    return panel;
}

static char *say_pointed(const RiddleView *view, Position *position)
{
    position_light(position, figures_of(view->pointed));
    Words words = figure_words(view->pointed, position->riddle, view_names(view));
    return g_strconcat(words.text,
                       position_showing(position) & position->spoken ? " It shows."
                                                                     : " It does not show.",
                       " (p next, Esc stop)", NULL);
}

/* The hint or the lesson, or NULL. */
static char *say_advice(const RiddleScreen *game, Position *position)
{
    const DealtRiddle *dealt = dealt_of(game);
    const Hint *hint = &dealt->play.hint;
    if (game->is_quiet)
        return NULL;
    if (hint->kind == HINT_NONE)
        return coach_words(campaign_number(dealt->deal), position, view_names(&game->view));
    position_light_hint(position, hint);
    return g_strdup(hint_words(hint, position->riddle, view_names(&game->view)).text);
}

/* Lights what it speaks of. NULL for no note. */
static char *say(const RiddleScreen *game, Position *position, Style *style)
{
    const RiddleView *view = &game->view;
    *style = STYLE_BRIGHT;
    if (!view->shows_table && view->pointed != NO_FIGURE)
        return say_pointed(view, position);
    char *advice = view->added ? NULL : say_advice(game, position);
    if (advice || !view->shows_table)
        return advice;
    position_light(position, view->added);
    *style = STYLE_DIM;
    return g_strconcat("■ is undecided; □ is toggled or out. A lone ■ in a row is in if its figure "
                       "shows, or the sum is odd.",
                       position->waiting ? " Each + (marked in) reverses that."
                                         : " Press a to add up rows.",
                       NULL);
}

void riddle_screen_draw(Screen *screen, Rect window)
{
    RiddleScreen *game = (RiddleScreen *)screen;
    RiddleView *view = &game->view;
    const RiddlePlay *play = &dealt_of(game)->play;
    const Record *record = game->sitting.attempt->record;
    Position position = position_of(&play->riddle, play->puzzle.toggled, play->marks);
    Panel panel = describe(game);
    if (record) {
        view_set(view, &position);
        screen->wake_at = result_draw(&(Result){&play->puzzle, record, game->news}, &game->win,
                                      &view->board, &panel, window);
        return;
    }
    g_autofree char *note = say(game, &position, &panel.note_style);
    g_autofree char *question =
        g_strdup_printf("Mark which card %s? Press 1-8, or Space for card %d.",
                        game->pencil == MOVE_MARK_IN ? "in" : "out", view->board.selected + 1);
    panel.note = game->pencil ? question : note;
    panel.note_style = game->pencil ? STYLE_ACCENT : panel.note_style;
    view_draw(view, &position, &panel, window);
}

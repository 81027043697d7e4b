/* Hands a position to the board or to the table. */
#include "games/riddle/riddle_view.h"

#include "games/cards.h"

void view_lay(RiddleView *view, RiddleScene *scene, const Hand *hand)
{
    view_clear(view);
    view->scene = scene;
    view->pointed = view->shows_table ? 0 : NO_FIGURE;
    view->added = 0;
    cards_lay(&view->board, hand);
}

void view_clear(RiddleView *view)
{
    g_clear_pointer(&view->scene, riddle_scene_free);
    spotlight_clear(&view->spotlight);
}

static int figure_at(const RiddleScene *scene, int pixel)
{
    for (int figure = 0; figure < FIGURES; figure++) {
        Plot plot = scene->plots[figure];
        if (rect_holds((Rect){plot.x, plot.y, plot.width, plot.height}, pixel % CARD_WIDTH,
                       pixel / CARD_WIDTH))
            return figure;
    }
    return NO_FIGURE;
}

static void point_on(RiddleView *view, int step)
{
    int from = view->pointed == NO_FIGURE && step < 0 ? 0 : view->pointed;
    view->pointed = (from + step + FIGURES) % FIGURES;
}

static int act_in_table(RiddleView *view, Command command)
{
    Board *board = &view->board;
    int step = direction_step(command.value);
    if (command.action == ACTION_TAB)
        view->pointed = command.value;
    if (command.action == ACTION_TAB || command.action == ACTION_ADD)
        view->added ^= figures_of(view->pointed);
    else if (command.action != ACTION_SELECT)
        return board_act(board, command);
    else if (direction_is_sideways(command.value))
        board->selected = (board->selected + step + PLACES) % PLACES;
    else
        point_on(view, step);
    return -1;
}

int view_act(RiddleView *view, Command command)
{
    if (command.action == ACTION_TABLE || command.action == ACTION_PICTURES) {
        view->shows_table = !view->shows_table;
        view->pointed = view->shows_table ? MAX(0, view->pointed) : NO_FIGURE;
        view->added = 0;
        view->board.comparing = false;
    } else if (command.action == ACTION_FIGURE) {
        point_on(view, command.value ? -1 : 1);
    } else if (view->shows_table) {
        return act_in_table(view, command);
    } else if (command.action == ACTION_POINT && !view->board.comparing) {
        int figure = figure_at(view->scene, command.value);
        view->pointed = figure == view->pointed ? NO_FIGURE : figure;
    } else {
        return board_act(&view->board, command);
    }
    return -1;
}

bool view_let_go(RiddleView *view)
{
    bool had_hold = view->shows_table ? view->added != 0 : view->pointed != NO_FIGURE;
    view->added = 0;
    if (!view->shows_table)
        view->pointed = NO_FIGURE;
    return had_hold;
}

void view_set(RiddleView *view, const Position *position)
{
    Board *board = &view->board;
    board->canvas = position->riddle->secret ^ position->toggled;
    board->toggled = position->toggled;
    board->lit = position->lit;
    board->pointed = position->pointed;
    for (int place = 0; place < PLACES; place++)
        board->marks[place] = mix_has(position->marks.out, place)                       ? MARK_OUT
                              : mix_has(position->marks.in & ~position->toggled, place) ? MARK_IN
                                                                                        : MARK_NONE;
    Figures lit = position->spoken;
    if (!lit && view->pointed != NO_FIGURE)
        lit = figures_of(view->pointed);
    Stamped canvas = {0};
    if (lit && board->canvas)
        canvas = spotlight_paint(&view->spotlight, view->scene, position_showing(position), lit);
    board->stand_in = canvas.image;
    board->stand_in_stamp = canvas.stamp;
}

void view_draw(RiddleView *view, const Position *position, const Panel *panel, Rect window)
{
    view_set(view, position);
    if (view->shows_table)
        riddle_table_draw(position, view_names(view), view->pointed, &view->board, panel, window);
    else
        board_draw(&view->board, panel, window);
}

/* Steps through a solution in the compare view, the next card beside what is left of the mix. */
#include "games/solitaire/solution.h"

typedef struct {
    Screen screen;
    Board board;
    Mix secret;
    int step;
} Solution;

static const Action keys[] = {ACTION_STEP, ACTION_GO_ON, ACTION_BACK, ACTION_QUIT, ACTION_NONE};

static void draw(Screen *screen, Rect window)
{
    Solution *solution = (Solution *)screen;
    Board *board = &solution->board;
    board->canvas = solution->secret;
    for (int step = 0; step < solution->step; step++) {
        board->selected = mix_first(board->canvas);
        board->canvas ^= mix_of(board->selected);
    }
    board->toggled = solution->secret ^ board->canvas;
    Panel panel = {.heading = "", .actions = keys};
    panel_add(&panel, STYLE_ACCENT, "Solution %d/%d", solution->step, mix_count(solution->secret));
    if (board->canvas) {
        board->selected = mix_first(board->canvas);
        panel_add(&panel, STYLE_PLAIN, "Find card %d's outlines in the canvas.",
                  board->selected + 1);
    } else {
        panel_add(&panel, STYLE_PLAIN, "Every card is out, and the canvas is black.");
    }
    board_draw(board, &panel, window);
}

static Outcome act(Screen *screen, Command command)
{
    Solution *solution = (Solution *)screen;
    int steps = mix_count(solution->secret);
    bool goes_on = command.action == ACTION_GO_ON || command.action == ACTION_TOGGLE;
    if (goes_on && solution->step == steps)
        return pop();
    solution->step += command.action == ACTION_STEP ? direction_step(command.value) : goes_on;
    solution->step = CLAMP(solution->step, 0, steps);
    return leave_on(command);
}

Screen *solution_screen(const Board *board, Mix secret)
{
    static const ScreenKind kind = {draw, act, .keys = keys};
    Solution *solution = g_new(Solution, 1);
    *solution = (Solution){{.kind = &kind}, *board, secret, 0};
    solution->board.comparing = true;
    return &solution->screen;
}

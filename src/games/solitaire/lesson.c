/* Each step asks for one thing, and the next begins when the player has done it. */
#include "games/solitaire/lesson.h"

#include "games/cards.h"
#include "setup/trouble.h"
#include "ui/win.h"

/* The cards left and right of the canvas, and the two of the closing puzzle. */
enum { LEFT = 1 << 2, RIGHT = 1 << 3, BOTH = LEFT | RIGHT, PUZZLE = 1 << 1 | 1 << 6 };

static const Deal cards = {.theme = 1, .cards = {3, 11, 14, 8, 7, 12, 0, 10}};

typedef enum { TASK_MIX, TASK_COMPARE, TASK_TELLTALE } Task;

static const struct {
    Mix visible;
    Task task;
    Mix goal;
    const char *learned, *asked;
} steps[] = {
    {LEFT, TASK_MIX, LEFT, "The canvas in the middle starts black.",
     "Press 3, or click the card, to toggle it."},
    {LEFT, TASK_MIX, 0, "One card on black is just that card.", "Toggle the same card again."},
    {BOTH, TASK_MIX, BOTH, "Toggling is XOR, so a card twice is gone.",
     "Now toggle both cards, 3 and 4."},
    {BOTH, TASK_COMPARE, BOTH, "The colours change, but both outlines stay.",
     "Press z to compare the canvas with a card, up close."},
    {BOTH, TASK_TELLTALE, BOTH, "In a thick mix, a small shape is easier to find.",
     "Press f to see a telltale of this card."},
    {BOTH, TASK_MIX, 0, "The canvas has the same shape, so it holds this card.",
     "Toggle both cards out."},
    {ALL_PLACES, TASK_MIX, 0, "Two cards are mixed here. Looking with z and f is free.",
     "Clear the canvas to black."},
};

enum { STEPS = G_N_ELEMENTS(steps), PUZZLE_STEP = STEPS - 1 };

typedef struct {
    Screen screen;
    Hand *hand;
    Board board;
    Win win;
    int step;
} Lesson;

static const Action *actions(const Screen *screen)
{
    static const Action on_the_grid[] = {ACTION_SKIP, BOARD_KEYS, ACTION_QUIT, ACTION_NONE};
    static const Action comparing[] = {BOARD_KEYS, ACTION_QUIT, ACTION_NONE};
    static const Action done[] = {ACTION_GO_ON, WIN_KEYS, ACTION_QUIT, ACTION_NONE};
    const Lesson *lesson = (const Lesson *)screen;
    return lesson->step == STEPS ? done : lesson->board.comparing ? comparing : on_the_grid;
}

static void draw(Screen *screen, Rect window)
{
    static const Verdict verdict = {
        "Cleared", STYLE_ACCENT,
        .news = "That is the whole game. The Ladder adds a card at a time."};
    Lesson *lesson = (Lesson *)screen;
    int step = MIN(lesson->step, PUZZLE_STEP);
    bool may_skip = lesson->step < STEPS && !lesson->board.comparing;
    g_autofree char *note = g_strconcat(steps[step].learned, "\n", steps[step].asked, NULL);
    Panel panel = {may_skip && !layout_is_upright(window) ? "The lesson: Esc skips it"
                                                          : "The lesson",
                   .actions = actions(screen), .note = note};
    panel_add(&panel, STYLE_ACCENT, "Step %d/%d", step + 1, STEPS);
    if (lesson->step < STEPS)
        board_draw(&lesson->board, &panel, window);
    else
        screen->wake_at = win_draw(&lesson->win, &lesson->board, &panel, &verdict, window);
}

static bool has_done_step(const Lesson *lesson)
{
    const Board *board = &lesson->board;
    Task task = steps[lesson->step].task;
    return task == TASK_MIX ? board->canvas == steps[lesson->step].goal
                            : board->comparing && (task == TASK_COMPARE || board->loupe.telltales);
}

static void next_step(Lesson *lesson)
{
    Board *board = &lesson->board;
    if (++lesson->step == STEPS) {
        lesson->win = win_begin(board, PUZZLE);
        return;
    }
    board->hidden = ~steps[lesson->step].visible;
    if (lesson->step == PUZZLE_STEP) {
        board->canvas = PUZZLE;
        board->comparing = false;
    }
}

static Outcome act(Screen *screen, Command command)
{
    Lesson *lesson = (Lesson *)screen;
    Board *board = &lesson->board;
    if (command.action == ACTION_SKIP || command.action == ACTION_GO_ON)
        return pop();
    if (lesson->step == STEPS) {
        win_act(&lesson->win, command);
        return stay();
    }
    int place = board_act(board, command);
    /* While the task is to look, the mix must stay as the words say it is. */
    if (place >= 0 && steps[lesson->step].task == TASK_MIX) {
        board->canvas ^= mix_of(place);
        board->toggled ^= mix_of(place);
    }
    while (lesson->step < STEPS && has_done_step(lesson))
        next_step(lesson);
    return stay();
}

static void clear(Screen *screen)
{
    hand_free(((Lesson *)screen)->hand);
}

Outcome lesson_open(Player *player G_GNUC_UNUSED)
{
    static const ScreenKind kind = {draw, act, .actions = actions, .clear = clear};
    g_autoptr(GError) error = NULL;
    Hand *hand = hand_for_deal(&cards, &error);
    if (!hand)
        return tell_failure(error);
    Lesson *lesson = g_new(Lesson, 1);
    *lesson = (Lesson){{.kind = &kind}, .hand = hand};
    cards_lay(&lesson->board, hand);
    lesson->board.selected = mix_first(LEFT);
    lesson->board.hidden = ~steps[0].visible;
    return push(&lesson->screen);
}

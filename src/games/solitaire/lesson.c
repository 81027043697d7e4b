/* Each step names a canvas to make, and the next begins when the player has made it. */
#include "games/solitaire/lesson.h"

#include "games/cards.h"
#include "setup/trouble.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/layout.h"

/* The cards left and right of the canvas, and the two of the closing puzzle. */
enum { LEFT = 1 << 3, RIGHT = 1 << 4, PUZZLE = 1 << 1 | 1 << 6 };

static const Deal cards = {.theme = 1, .cards = {3, 11, 7, 10, 8, 12, 0, 14}};

static const struct {
    Mix visible, goal;
    const char *learned, *task;
} steps[] = {
    {LEFT, LEFT, "The canvas in the middle starts black.",
     "Press 4, or click the card, to toggle it."},
    {LEFT, 0, "One card on black is just that card.", "Toggle the same card again."},
    {LEFT | RIGHT, LEFT | RIGHT, "Toggling is XOR, so a card twice is gone.",
     "Now toggle both cards, 4 and 5."},
    {LEFT | RIGHT, 0, "The colours change, but both outlines stay.",
     "Find them, then toggle both cards out."},
    {ALL_PLACES, 0, "Two cards are mixed here. Find their outlines.", "Clear it to black."},
};

enum { STEPS = G_N_ELEMENTS(steps), PUZZLE_STEP = STEPS - 1 };

typedef struct {
    Screen screen;
    Hand *hand;
    Board board;
    int step;
} Lesson;

static const Action learning[] = {ACTION_TOGGLE, ACTION_SELECT, ACTION_TOGGLE_SELECTED,
                                  ACTION_SKIP,   ACTION_QUIT,   ACTION_NONE};
static const Action done[] = {ACTION_GO_ON, ACTION_QUIT, ACTION_NONE};

static const Action *actions(const Screen *screen)
{
    return ((const Lesson *)screen)->step < STEPS ? learning : done;
}

static void draw(Screen *screen, Rect window)
{
    Lesson *lesson = (Lesson *)screen;
    int step = MIN(lesson->step, PUZZLE_STEP);
    Panel panel = {.heading = "The lesson", .actions = learning};
    panel_add(&panel, STYLE_PLAIN, "Step %d/%d", step + 1, STEPS);
    g_autofree char *note = g_strconcat(steps[step].learned, "\n", steps[step].task, NULL);
    panel.note = note;
    board_draw(&lesson->board, &panel, window);
    if (lesson->step == STEPS) {
        Rect area = box_popup(window, 46, 6, "That is the whole game");
        text_wrap(rect_below(area, 1), STYLE_PLAIN,
                  "Clear the canvas in the fewest moves. When two cards feel easy, the Ladder in "
                  "Solitaire adds one at a time.");
        hints_row(rect_row(area, area.height - 1), done);
    }
}

static Outcome act(Screen *screen, Command command)
{
    Lesson *lesson = (Lesson *)screen;
    Board *board = &lesson->board;
    int place = board_act(board, command);
    if (place < 0)
        return command.action == ACTION_SKIP || command.action == ACTION_GO_ON ? pop()
                                                                               : leave_on(command);
    board->canvas ^= mix_of(place);
    board->toggled ^= mix_of(place);
    if (board->canvas == steps[lesson->step].goal && ++lesson->step < STEPS) {
        board->hidden = ~steps[lesson->step].visible;
        if (lesson->step == PUZZLE_STEP)
            board->canvas = PUZZLE;
    }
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

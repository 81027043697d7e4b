/* Shows each step on the board or the table, with the cards as the steps before it left them. */
#include "games/riddle/argument.h"

#include "rules/riddle_words.h"

typedef struct {
    Screen screen;
    RiddleView *view;
    const Riddle *riddle;
    Hint steps[PLACES];
    int step;
} Argument;

static const Action *actions(const Screen *screen)
{
    static const Action keys[][6] = {
        {ACTION_STEP, ACTION_GO_ON, ACTION_TABLE, ACTION_BACK, ACTION_QUIT, ACTION_NONE},
        {ACTION_STEP, ACTION_GO_ON, ACTION_PICTURES, ACTION_BACK, ACTION_QUIT, ACTION_NONE},
    };
    return keys[((const Argument *)screen)->view->shows_table];
}

static void draw(Screen *screen, Rect window)
{
    Argument *argument = (Argument *)screen;
    RiddleView *view = argument->view;
    const Hint *step = &argument->steps[argument->step];
    Mix secret = argument->riddle->secret, decided = step->settled | mix_of(step->place);
    Position position = position_of(argument->riddle, step->settled & secret,
                                    (Marks){decided & secret, decided & ~secret});
    position_light_hint(&position, step);
    Words words = hint_words(step, argument->riddle, view_names(view));
    Panel panel = {.heading = view->scene->theme->title,
                   .actions = actions(screen),
                   .note = words.text,
                   .note_style = STYLE_BRIGHT};
    panel_add(&panel, STYLE_BRIGHT, "Step %d of %d", argument->step + 1, PLACES);
    /* On a short board, the note hides the key hints. */
    if (!view->shows_table)
        panel_add(&panel, STYLE_KEY, "←→ step  b table  Esc back");
    view->board.selected = step->place;
    view->pointed = view->shows_table ? figures_first(step->figures) : NO_FIGURE;
    view_draw(view, &position, &panel, window);
}

static Outcome act(Screen *screen, Command command)
{
    Argument *argument = (Argument *)screen;
    int step = argument->step;
    if (command.action == ACTION_STEP)
        step += direction_step(command.value);
    else if (command.action == ACTION_GO_ON && ++step == PLACES)
        return pop();
    else if (command.action == ACTION_TABLE || command.action == ACTION_PICTURES)
        view_act(argument->view, command);
    argument->step = CLAMP(step, 0, PLACES - 1);
    return leave_on(command);
}

Screen *argument_screen(RiddleView *view, const Riddle *riddle)
{
    static const ScreenKind kind = {draw, act, .actions = actions};
    Argument *argument = g_new(Argument, 1);
    *argument = (Argument){{.kind = &kind}, view, .riddle = riddle};
    riddle_argue(riddle, argument->steps);
    view->board.comparing = false;
    return &argument->screen;
}

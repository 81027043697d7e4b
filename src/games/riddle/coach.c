/* The first lesson works some steps, the second says where to look, and the third shows a tool. */
#include "games/riddle/coach.h"

#include <glib.h>

#include "rules/riddle_deal.h"
#include "rules/riddle_words.h"

const char *const grade_ideas[GRADES] = {
    "A figure shows when an odd number of its cards are in the mix.",
    "Add two figures, and a card that carries both cancels.",
    "Add three figures, so that all their cards but one pair off.",
    "Add four figures: two pairs that leave nearly the same cards.",
};

static char *work_a_step(int grade, Position *position, const Hint *hint,
                         const char *const names[FIGURES])
{
    bool is_first = !(position->settled | position->waiting);
    position_light_hint(position, hint);
    Words words = hint_words(hint, position->riddle, names);
    if (hint->kind != HINT_STEP)
        return g_strdup(words.text);
    return g_strdup_printf(
        hint->is_in ? "%s%s%s Press %d." : "%s%s%s Press x, then %d, to mark it.",
        is_first ? grade_ideas[grade - 1] : "", is_first ? " " : "", words.text, hint->place + 1);
}

static char *say_where_to_look(int grade, Position *position, Figures figures,
                               const char *const names[FIGURES])
{
    position_light(position, figures);
    GString *words = g_string_new(grade_ideas[grade - 1]);
    g_string_append(words, " Start with");
    for (int left = figures_count(figures) - 1; figures; figures &= figures - 1, left--)
        g_string_append_printf(words, " the %s%s", names[figures_first(figures)],
                               left > 1 ? ","
                               : left   ? " and"
                                        : ".");
    return g_string_free(words, FALSE);
}

char *coach_words(int number, Position *position, const char *const names[FIGURES])
{
    static const char *const tools[GRADES] = {
        "Find a figure that only one undecided card carries. Press p, or click the canvas, to "
        "point at a figure and light its cards.",
        "Find two figures whose cards differ by just one. Press b for the table, where a adds a "
        "figure to the sum.",
        "In the table, add two figures that share cards. Then look for a third that differs from "
        "their sum by just one card.",
        "In the table, add figures that each cancel most of the sum so far, until one card is "
        "left.",
    };
    enum { FIRST_WORKED_STEPS = 4 };
    int decided = mix_count(position->settled | position->waiting);
    int steps = number == 1 ? FIRST_WORKED_STEPS : 1;
    if (!number || campaign_position(number) >= CHAPTER_LESSONS || decided > steps)
        return NULL;
    int grade = campaign_deal(number).grade;
    Hint hint = riddle_hint(position->riddle, position->toggled, position->marks);
    if (campaign_position(number) == 0 && (decided < steps || hint.kind != HINT_STEP))
        return work_a_step(grade, position, &hint, names);
    if (campaign_position(number) == 0)
        return g_strdup(
            "Now go on alone. Leave out the cards that are toggled or marked out, and "
            "look for a figure with one card left. Press b for a table, or i for a hint.");
    if (decided)
        return NULL;
    return campaign_position(number) == 1 ? say_where_to_look(grade, position, hint.figures, names)
                                          : g_strdup(tools[grade - 1]);
}

/* Shows each step on the board or the table, with the cards as the steps before it left them. */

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

/* The first lesson works some steps, the second says where to look, and the third shows a tool. */
#include "games/riddle/coach.h"

#include <string.h>

#include "rules/riddle_deal.h"
#include "rules/riddle_words.h"
#include "ui/stack.h"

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

/* Lights what it speaks of. NULL where it has no words. `number` is the campaign's, or 0. */
static char *lesson_words(int number, Position *position, const char *const names[FIGURES])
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
            "look for a figure with one card left. Press b for a table; press i for a hint.");
    if (decided)
        return NULL;
    return campaign_position(number) == 1 ? say_where_to_look(grade, position, hint.figures, names)
                                          : g_strdup(tools[grade - 1]);
}

/* As much of `text` as fits, ending at a pause in it, and saying how to go on. */
static char *first_page(const char *text, Size size, const char **rest)
{
    static const char more[] = " … Press i.";
    const char *end = text + strlen(text), *stop = NULL, *comma = NULL, *word = NULL;
    *rest = end;
    if (text_wrapped_height(text, size.width) <= size.height)
        return g_strdup(text);
    for (const char *at = strchr(text, ' '); at; at = strchr(at + 1, ' ')) {
        /* A button's name is a little longer than its key's. */
        g_autofree char *page = g_strdup_printf("%.*s%s..", (int)(at - text), text, more);
        if (word && text_wrapped_height(page, size.width) > size.height)
            break;
        word = at;
        stop = at[-1] == '.' ? at : stop;
        comma = at[-1] == ',' && !g_ascii_isdigit(at[1]) ? at : comma;
    }
    end = stop ? stop : comma ? comma : word ? word : end;
    *rest = end + (*end != '\0');
    return g_strdup_printf("%.*s%s", (int)(end - text), text, more);
}

static char *say_pointed(const RiddleView *view, Position *position)
{
    position_light(position, figures_of(view->pointed));
    Words words = figure_words(view->pointed, position->riddle, view_names(view));
    return g_strconcat(words.text,
                       position_showing(position) & position->spoken ? " It shows."
                                                                     : " It does not show.",
                       layout_is_upright(stack_window()) ? "" : " (p next, Esc stop)", NULL);
}

/* It never moves the board. Sets where the next page starts, or 0 after the last. */
static char *explain(const Coach *coach, const RiddlePlay *play, size_t *next)
{
    Words words = hint_words(&play->hint, &play->riddle, view_names(coach->view));
    const char *rest;
    char *page =
        first_page(words.text + coach->told, view_note_room(coach->view, stack_window()), &rest);
    *next = *rest ? rest - words.text : 0;
    return page;
}

/* The hint or the lesson, or NULL. */
static char *say_advice(const Coach *coach, const RiddlePlay *play, Position *position)
{
    const Hint *hint = &play->hint;
    if (coach->is_quiet)
        return NULL;
    if (hint->kind == HINT_NONE)
        return lesson_words(campaign_number(play->deal), position, view_names(coach->view));
    position_light_hint(position, hint);
    if (hint->kind == HINT_STEP && !coach->explains)
        return g_strconcat(pointing_words(hint, view_names(coach->view)).text, " Press i for why.",
                           NULL);
    return explain(coach, play, &(size_t){0});
}

char *coach_say(const Coach *coach, const RiddlePlay *play, Position *position, Style *style)
{
    const RiddleView *view = coach->view;
    *style = STYLE_BRIGHT;
    if (!view->shows_table && view->pointed != NO_FIGURE)
        return say_pointed(view, position);
    char *advice = view->added ? NULL : say_advice(coach, play, position);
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

bool coach_goes_on(Coach *coach, const RiddlePlay *play)
{
    const Hint *hint = &play->hint;
    if (hint->kind == HINT_STEP && !coach->explains) {
        coach->explains = true;
        return true;
    }
    g_free(explain(coach, play, &coach->told));
    coach->explains = coach->told > 0;
    return coach->explains || hint_wants_toggle(hint);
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

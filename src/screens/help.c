/* Help. The keys come from each game's own list, so they cannot go stale. */
#include "screens/help.h"

#include "games/nim/nim.h"
#include "games/solitaire/lesson.h"
#include "games/solitaire/solitaire.h"
#include "games/versus/versus.h"
#include "screens/display.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/hotspot.h"

enum { WIDEST = 70, TALLEST = 19, KEY_COLUMN = 7 };

static const struct {
    const char *title, *rules;
    const Action *keys;
} pages[TOPICS] = {
    {"Solitaire",
     "The canvas is a secret mix of cards. Toggling a card XORs it in, or out again. Find each "
     "card's outlines "
     "in the mix, and clear it to black in the fewest moves. Optimal is Perfect; up to 2 over is "
     "Great, and up to 4 Good.",
     solitaire_keys},
    {"Versus",
     "Take turns toggling one card. Make the canvas match your secret target to win; match the "
     "other's and they win. "
     "Sure of the mix? Call, then toggle all the way to your target: one toggle that leads away "
     "loses. A match is four rounds.",
     versus_keys},
    {"Classic Nim",
     "Take one or more matches from a single row. The last match wins, or in misère loses. Left "
     "lights more matches "
     "and right fewer. A click lights them, and a second click takes them.",
     nim_keys},
};

typedef struct {
    Screen screen;
    Profile *profile;
    Topic topic;
} Help;

static const Action own_keys[] = {ACTION_PAGE, ACTION_LESSON, ACTION_DISPLAY, ACTION_BACK,
                                  ACTION_HELP, ACTION_GO_ON,  ACTION_QUIT,    ACTION_NONE};

static void draw_keys(Rect area, const Action *keys)
{
    const Binding *listed[ACTIONS];
    int count = 0;
    for (const Action *action = keys; *action; action++)
        if (keymap_binding(*action)->help)
            listed[count++] = keymap_binding(*action);
    int rows = (count + 1) / 2;
    for (int i = 0; i < count; i++) {
        Rect line = {area.x + i / rows * (area.width / 2), area.y + i % rows, area.width / 2, 1};
        text_put(line, STYLE_KEY, listed[i]->shown);
        text_put(rect_after(line, KEY_COLUMN), STYLE_PLAIN, listed[i]->help);
    }
}

static void draw(Screen *screen, Rect window)
{
    Topic shown = ((Help *)screen)->topic;
    Rect area = box_popup(window, WIDEST, TALLEST, "Help");
    int gap = area.height == TALLEST;
    Rect tabs = rect_row(area, 0);
    for (Topic topic = 0; topic < TOPICS; topic++) {
        hotspot_add((Rect){tabs.x, tabs.y, text_width(pages[topic].title) + 2, 1}, ACTION_CLICK,
                    topic);
        tabs = rect_after(text_format(tabs, topic == shown ? STYLE_MARKED : STYLE_TAB, " %s ",
                                      pages[topic].title),
                          1);
    }
    draw_keys(rect_below(text_wrap(rect_below(area, 1 + gap), STYLE_PLAIN, pages[shown].rules), 1),
              pages[shown].keys);
    text_centre(rect_row(area, area.height - 2), STYLE_DIM,
                "The game's design is David Maynard's ImageNim.");
    hints_row(
        rect_row(area, area.height - 1),
        (const Action[]){ACTION_PAGE, ACTION_LESSON, ACTION_DISPLAY, ACTION_BACK, ACTION_NONE});
}

static Outcome act(Screen *screen, Command command)
{
    Help *help = (Help *)screen;
    switch (command.action) {
    case ACTION_PAGE:
        help->topic = (help->topic + direction_step(command.value) + TOPICS) % TOPICS;
        return stay();
    case ACTION_CLICK:
        help->topic = command.value;
        return stay();
    case ACTION_LESSON:
        return lesson_open();
    case ACTION_DISPLAY:
        return push(display_screen(help->profile));
    case ACTION_HELP:
    case ACTION_GO_ON:
        return pop();
    default:
        return leave_on(command);
    }
}

Screen *help_screen(Profile *profile, Topic topic)
{
    static const ScreenKind kind = {draw, act, .keys = own_keys, .is_popup = true};
    Help *help = g_new(Help, 1);
    *help = (Help){{.kind = &kind}, profile, topic};
    return &help->screen;
}

/* Lists the phrases, and sends one. */
#include "hall/talk.h"

#include "hall/link.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/list.h"
#include "wire/words.h"

enum { WIDTH = 24 };

typedef struct {
    Screen screen;
    List list;
} Talk;

static const Action keys[] = {ACTION_SELECT, ACTION_CHOOSE, ACTION_BACK, ACTION_NONE};

static void draw(Screen *screen, Rect window)
{
    const List *list = &((Talk *)screen)->list;
    Rect area = box_popup(window, WIDTH, list->count + 2, "Say");
    for (int index = 0; index < list->count; index++)
        list_draw_row(list, index, rect_row(area, index), 0,
                      (ListRow){.label = phrases[1 + index]});
    hints_row(rect_row(area, area.height - 1), keys);
}

static Outcome act(Screen *screen, Command command)
{
    List *list = &((Talk *)screen)->list;
    if (!list_act(list, command))
        return leave_on(command);
    link_play(REQUEST_SAY, 1 + list->selected);
    return pop();
}

Screen *talk_screen(void)
{
    static const ScreenKind kind = {draw, act, keys, .is_popup = true};
    Talk *talk = g_new(Talk, 1);
    *talk = (Talk){{.kind = &kind}, {.count = PHRASES - 1}};
    return &talk->screen;
}

/* The popup that picks a difficulty. */
#include "games/solitaire/difficulty.h"

#include "screens/choices.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/list.h"

enum { WIDTH = 44, NOTE_COLUMN = 10 };

typedef struct {
    Screen screen;
    List list;
    Level levels[DIFFICULTIES];
} Picker;

static const Action keys[] = {ACTION_SELECT, ACTION_CHOOSE, ACTION_BACK, ACTION_QUIT, ACTION_NONE};

static char *note_on(Level level)
{
    if (level.kind == LEVEL_LADDER)
        return g_strdup_printf("from %d cards to %d; now at %d", LADDER_BOTTOM, LADDER_TOP,
                               level.cards);
    if (level.kind == LEVEL_HARD)
        return g_strdup_printf("%d to %d cards, the count secret", HARD_FEWEST, PLACES);
    return level.kind == LEVEL_EASY ? g_strdup_printf("%d cards", EASY_CARDS) : NULL;
}

static void draw(Screen *screen, Rect window)
{
    Picker *picker = (Picker *)screen;
    Rect area = box_popup(window, WIDTH, DIFFICULTIES + 3, "Difficulty");
    for (int index = 0; index < DIFFICULTIES; index++) {
        g_autofree char *note = note_on(picker->levels[index]);
        list_draw_row(&picker->list, index, rect_row(area, index + 1), NOTE_COLUMN,
                      (ListRow){difficulty_words[index], .value = note});
    }
    hints_row(rect_row(area, area.height - 1), keys);
}

static Outcome act(Screen *screen, Command command)
{
    Picker *picker = (Picker *)screen;
    if (list_act(&picker->list, command))
        return pop_with((Command){ACTION_USE_LEVEL, .value = picker->list.selected});
    return leave_on(command);
}

Screen *difficulty_screen(Profile *profile, Level current)
{
    static const ScreenKind kind = {draw, act, .keys = keys, .is_popup = true};
    Picker *picker = g_new(Picker, 1);
    *picker = (Picker){{.kind = &kind}, .list = {DIFFICULTIES, difficulty_of(current), 0}};
    for (int index = 0; index < DIFFICULTIES; index++)
        picker->levels[index] = difficulty_level(profile, index);
    return &picker->screen;
}

/* Lists the grades, and remembers the one that is chosen. */
#include "games/riddle/grade.h"

#include "games/riddle/riddle_save.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/list.h"

enum { WIDTH = 32, NOTE_COLUMN = 11 };

const Field grade_field = {
    FIELD_CHOICE, "Grade", "RiddleGrade",
    .choices = CHOICES({.stored = "1"}, {.stored = "2"}, {.stored = "3"}, {.stored = "4"})};

typedef struct {
    Screen screen;
    Player *player;
    OnGrade *on_grade;
    void *asker;
    List list;
} Picker;

static const Action keys[] = {ACTION_SELECT, ACTION_CHOOSE, ACTION_BACK, ACTION_QUIT, ACTION_NONE};

static void draw(Screen *screen, Rect window)
{
    static const char *const notes[GRADES] = {"one figure a step", "adds up two", "adds up three",
                                              "adds up four"};
    Picker *picker = (Picker *)screen;
    Rect area = box_popup(window, WIDTH, GRADES + 3, "Difficulty");
    for (int index = 0; index < GRADES; index++)
        list_draw_row(&picker->list, index, rect_row(area, index + 1), NOTE_COLUMN,
                      (ListRow){grade_words[index], .value = notes[index]});
    hints_row(rect_row(area, area.height - 1), keys);
}

static Outcome act(Screen *screen, Command command)
{
    Picker *picker = (Picker *)screen;
    if (!list_act(&picker->list, command))
        return leave_on(command);
    field_choose(picker->player, &grade_field, picker->list.selected);
    return closing(picker->on_grade(picker->asker, picker->list.selected + 1));
}

Screen *grade_screen(Player *player, int current, OnGrade *on_grade, void *asker)
{
    static const ScreenKind kind = {draw, act, .keys = keys, .is_popup = true};
    Picker *picker = g_new(Picker, 1);
    *picker = (Picker){{.kind = &kind}, player, on_grade, asker, .list = {GRADES, current - 1, 0}};
    return &picker->screen;
}

/* The difficulties as words, as levels, and in the popup that picks one. */
#include "games/solitaire/difficulty.h"

#include "games/solitaire/solitaire_stats.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/list.h"

enum { WIDTH = 44, NOTE_COLUMN = 10 };
enum { EASY, LADDER, HARD, DIFFICULTIES = HARD + 1 + PLACES };

const Field difficulty_field = {
    FIELD_CHOICE, "Difficulty", "Difficulty",
    .choices = CHOICES({.stored = "Easy"}, {.stored = "Ladder"}, {.stored = "Hard"},
                       {.stored = "1 card"}, {.stored = "2 cards"}, {.stored = "3 cards"},
                       {.stored = "4 cards"}, {.stored = "5 cards"}, {.stored = "6 cards"},
                       {.stored = "7 cards"}, {.stored = "8 cards"})};

static Level level_of(Player *player, int difficulty)
{
    if (difficulty == LADDER) {
        g_autoptr(History) history = shelf_history(player->shelf);
        return (Level){LEVEL_LADDER, solitaire_rung(history)};
    }
    if (difficulty > HARD)
        return (Level){LEVEL_FIXED, difficulty - HARD};
    return (Level){.kind = difficulty == HARD ? LEVEL_HARD : LEVEL_EASY};
}

static int difficulty_of(Level level)
{
    if (level.kind == LEVEL_FIXED)
        return HARD + level.cards;
    return level.kind == LEVEL_EASY ? EASY : level.kind == LEVEL_LADDER ? LADDER : HARD;
}

Level difficulty_chosen(Player *player)
{
    return level_of(player, field_choice(player, &difficulty_field));
}

Level difficulty_after(Player *player, Level level)
{
    return level_of(player, difficulty_of(level));
}

const char *difficulty_name(Level level)
{
    return field_word(&difficulty_field, difficulty_of(level));
}

typedef struct {
    Screen screen;
    Player *player;
    OnLevel *on_level;
    void *asker;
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
                      (ListRow){field_word(&difficulty_field, index), .value = note});
    }
    hints_row(rect_row(area, area.height - 1), keys);
}

static Outcome act(Screen *screen, Command command)
{
    Picker *picker = (Picker *)screen;
    if (!list_act(&picker->list, command))
        return leave_on(command);
    field_choose(picker->player, &difficulty_field, picker->list.selected);
    return closing(picker->on_level(picker->asker, picker->levels[picker->list.selected]));
}

Screen *difficulty_screen(Player *player, Level current, OnLevel *on_level, void *asker)
{
    static const ScreenKind kind = {draw, act, .keys = keys, .is_popup = true};
    Picker *picker = g_new(Picker, 1);
    *picker = (Picker){{.kind = &kind},
                       player,
                       on_level,
                       asker,
                       .list = {DIFFICULTIES, difficulty_of(current), 0}};
    for (int index = 0; index < DIFFICULTIES; index++)
        picker->levels[index] = level_of(player, index);
    return &picker->screen;
}

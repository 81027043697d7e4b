/* Offers a game's own choices and those of every room, and asks the referee for that room. */
#include "hall/room_form.h"

#include "games/games.h"
#include "hall/connection.h"
#include "store/theme_setting.h"
#include "ui/box.h"
#include "ui/dialog.h"
#include "ui/hints.h"
#include "ui/layout.h"
#include "ui/list.h"

enum { WIDTH = 38, VALUE_COLUMN = 13, OTHER_ROWS = 3 };
enum { ROW_OPEN, ROW_WORD, ROW_GAME, FIRST_CHOICE_ROW };

typedef struct {
    const char *label;
    GPtrArray *shown, *settings; /* one for each choice */
    int picked;
} ChoiceRow;

typedef struct {
    Screen screen;
    const HallGame *game;
    char word[TEXT_BYTES];
    int rounds;   /* of a cup, which has them in place of a word; 0 for a room */
    GArray *rows; /* of ChoiceRow */
    List list;
} RoomForm;

static const RoomField clock_field = {"Clock",
                                      {{"30 seconds", ""},
                                       {"60 seconds", "clock=60"},
                                       {"2 minutes", "clock=120"},
                                       {"15 seconds", "clock=15"}}};
static const RoomField rated_field = {"Rated", {{"If unchanged", ""}, {"No", "unrated=on"}}};
static const RoomField any_theme = {"Theme", {{"Any", ""}}};

static const Action keys[] = {ACTION_CHOOSE, ACTION_CHANGE, ACTION_BACK, ACTION_NONE};

static ChoiceRow *row_at(const RoomForm *form, guint index)
{
    return &g_array_index(form->rows, ChoiceRow, index);
}

static void clear_row(void *data)
{
    g_ptr_array_unref(((ChoiceRow *)data)->shown);
    g_ptr_array_unref(((ChoiceRow *)data)->settings);
}

static ChoiceRow *add_row(RoomForm *form, const RoomField *field)
{
    ChoiceRow row = {field->label, g_ptr_array_new_with_free_func(g_free),
                     g_ptr_array_new_with_free_func(g_free), 0};
    for (int index = 0; index < MOST_ROOM_CHOICES && field->choices[index].shown; index++) {
        g_ptr_array_add(row.shown, g_strdup(field->choices[index].shown));
        g_ptr_array_add(row.settings, g_strdup(field->choices[index].settings));
    }
    g_array_append_val(form->rows, row);
    return row_at(form, form->rows->len - 1);
}

static void add_themes(RoomForm *form)
{
    ChoiceRow *row = add_row(form, &any_theme);
    g_autoptr(GPtrArray) themes = theme_list(NULL);
    for (guint index = 0; index < themes->len; index++) {
        const Theme *theme = themes->pdata[index];
        g_ptr_array_add(row->shown, g_strdup(theme->name));
        g_ptr_array_add(row->settings, g_strdup(theme_setting(theme).text));
    }
}

static void choose_game(RoomForm *form, const HallGame *chosen)
{
    const GameKind *game = game_named(chosen->rules->name);
    form->game = chosen;
    g_array_set_size(form->rows, 0);
    for (const RoomField *field = game->room_fields; field && field->label; field++)
        add_row(form, field);
    if (game->room_flags & FLAG_BIT(THEME))
        add_themes(form);
    if (hall_game_is_for_two(chosen))
        add_row(form, &clock_field);
    if (chosen->is_rated && !form->rounds)
        add_row(form, &rated_field);
    form->list.count = FIRST_CHOICE_ROW + (int)form->rows->len;
}

static void turn_game(RoomForm *form, int step)
{
    int count = 1;
    while (hall_games[count].rules)
        count++;
    choose_game(form, &hall_games[(form->game - hall_games + step + count) % count]);
}

static SettingText chosen_settings(const RoomForm *form)
{
    SettingText settings = {""};
    for (guint index = 0; index < form->rows->len; index++) {
        const ChoiceRow *row = row_at(form, index);
        settings = settings_joined(settings.text, row->settings->pdata[row->picked]);
    }
    return settings;
}

static bool is_private(const RoomForm *form)
{
    return *form->word || *chosen_settings(form).text;
}

static ListRow list_row(const RoomForm *form, int index)
{
    static char rounds[sizeof "99"];
    g_snprintf(rounds, sizeof rounds, "%d", form->rounds);
    if (form->rounds && index <= ROW_WORD)
        return index == ROW_OPEN ? (ListRow){.label = "Done"}
                                 : (ListRow){"Rounds", rounds, .cycles = true};
    if (index == ROW_OPEN)
        return (ListRow){.label = is_private(form) ? "Open the room" : "Play anyone"};
    if (index == ROW_WORD)
        return (ListRow){"Word", .value = *form->word ? form->word : "(for friends only)"};
    if (index == ROW_GAME)
        return (ListRow){"Game", form->game->title, .cycles = true};
    const ChoiceRow *row = row_at(form, index - FIRST_CHOICE_ROW);
    return (ListRow){row->label, row->shown->pdata[row->picked], .cycles = true};
}

static void draw(Screen *screen, Rect window)
{
    const RoomForm *form = (RoomForm *)screen;
    int pitch = 1 + layout_is_upright(window);
    Rect area = box_popup(window, WIDTH, form->list.count * pitch + OTHER_ROWS,
                          form->rounds ? "Set up the cup" : "Set up a room");
    for (int index = 0; index < form->list.count; index++)
        list_draw_row(&form->list, index,
                      list_place(&form->list, index, rect_below(area, index > ROW_OPEN), pitch),
                      VALUE_COLUMN, list_row(form, index));
    hints_row(rect_row(area, area.height - 1), keys);
}

static Outcome open_room(const RoomForm *form)
{
    hall_seek(form->game->rules->name, form->word, WITH_OTHERS, chosen_settings(form).text);
    return pop();
}

static Outcome take_word(void *asker, const char *word)
{
    RoomForm *form = asker;
    g_strlcpy(form->word, word, sizeof form->word);
    return *word && form->list.selected == ROW_OPEN ? open_room(form) : stay();
}

static Outcome act(Screen *screen, Command command)
{
    RoomForm *form = (RoomForm *)screen;
    bool is_chosen = list_act(&form->list, command);
    int index = form->list.selected, turn = list_turn(command);
    if (index == ROW_GAME && turn) {
        turn_game(form, turn);
    } else if (index >= FIRST_CHOICE_ROW && turn) {
        ChoiceRow *row = row_at(form, index - FIRST_CHOICE_ROW);
        row->picked = (row->picked + turn + (int)row->shown->len) % (int)row->shown->len;
    } else if (form->rounds && index == ROW_WORD) {
        form->rounds = (form->rounds - 1 + turn + MOST_CUP_ROUNDS) % MOST_CUP_ROUNDS + 1;
    } else if (form->rounds && is_chosen) {
        hall_ask_cup(REQUEST_SET_UP_CUP, "", form->game->rules->name, chosen_settings(form).text,
                     form->rounds);
        return pop();
    } else if (is_chosen && index == ROW_OPEN && (*form->word || !is_private(form))) {
        return open_room(form);
    } else if (is_chosen) {
        return push(dialog_prompt("Private room",
                                  "Type the word that you and your friends agree on.", form->word,
                                  WORD_LETTERS, take_word, form));
    }
    return leave_on(command);
}

static void clear(Screen *screen)
{
    g_array_unref(((RoomForm *)screen)->rows);
}

static RoomForm *form_new(const HallGame *game, int rounds)
{
    static const ScreenKind kind = {draw, act, keys, .clear = clear, .is_popup = true};
    RoomForm *form = g_new(RoomForm, 1);
    *form = (RoomForm){{&kind, .topic = game->rules->name},
                       .rounds = rounds,
                       .rows = g_array_new(FALSE, FALSE, sizeof(ChoiceRow))};
    g_array_set_clear_func(form->rows, clear_row);
    choose_game(form, game);
    return form;
}

Screen *room_form_screen(const HallGame *game)
{
    return &form_new(game, 0)->screen;
}

/* A value that was given as an option, and that no row lists, becomes one more choice. */
static void pick_as(ChoiceRow *row, const char *settings)
{
    g_autofree char *key = g_strdup(row->settings->pdata[row->settings->len - 1]);
    for (guint index = 1; index < row->settings->len; index++) {
        const char *choice = row->settings->pdata[index];
        if (g_str_equal(setting_text(settings, choice).text, setting_text(choice, choice).text))
            row->picked = (int)index;
    }
    if (row->picked || !*key || !setting_is_given(settings, key))
        return;
    SettingText value = setting_text(settings, key);
    row->picked = (int)row->shown->len;
    g_ptr_array_add(row->shown, g_strdup(value.text));
    g_ptr_array_add(row->settings,
                    g_strconcat(g_strdelimit(key, "=", '\0'), "=", value.text, NULL));
}

Screen *cup_form_screen(const CupView *cup)
{
    RoomForm *form = form_new(hall_game_named(cup->game), cup->rounds);
    for (guint index = 0; index < form->rows->len; index++)
        pick_as(row_at(form, index), cup->chosen);
    return &form->screen;
}

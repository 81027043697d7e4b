/* Shows a form, and edits its fields. */
#include "screens/setup.h"

#include "engine/code.h"
#include "screens/choices.h"
#include "screens/launch.h"
#include "screens/setup_fields.h"
#include "screens/themes.h"
#include "store/settings.h"
#include "ui/box.h"
#include "ui/dialog.h"
#include "ui/hints.h"
#include "ui/list.h"
#include "ui/progress.h"

enum { WIDTH = 41, MENU_COLUMN = 35, VALUE_COLUMN = 15, LONGEST_ENTRY = 80 };

typedef struct {
    Screen screen;
    Profile *profile;
    const Form *form;
    const Field *fields[MOST_FIELDS];
    List list;

} Setup;

static const Action keys[] = {ACTION_CHOOSE, ACTION_CHANGE, ACTION_BACK, ACTION_QUIT, ACTION_NONE};

static void draw(Screen *screen, Rect window)
{
    Setup *setup = (Setup *)screen;
    /* Beside the menu's own words, where there is room. */
    Rect stage = window.width >= MENU_COLUMN + WIDTH + 4 ? rect_after(window, MENU_COLUMN) : window;
    Rect area = box_popup(stage, WIDTH, setup->list.count + 4, setup->form->title);
    for (int index = 0; index < setup->list.count; index++) {
        const Field *field = setup->fields[index];
        g_autofree char *value = field_value(setup->profile, field);
        list_draw_row(&setup->list, index, rect_row(area, 1 + index + (value != NULL)),
                      VALUE_COLUMN,
                      (ListRow){field->label, value && !*value ? "(type a name)" : value,
                                .cycles = field->kind == FIELD_CHOICE});
    }
    hints_row(rect_row(area, area.height - 1), keys);
}

/* `deal` is from a code, or NULL for a new game from the form. */
static Outcome start(Setup *setup, const Deal *deal, Command command)
{
    if (!command.confirmed && save_holds_progress(setup->profile, setup->form->slot))
        return ask_to_replace_save(command);
    g_autoptr(GError) error = NULL;
    Screen *game = deal ? launch_deal(setup->profile, deal, 0, false, &error)
                        : setup->form->start(setup->profile, &error);
    if (game)
        game->unsaved = true;
    return start_or_tell(game, error);
}

static Outcome ask(const Field *field, const char *question, const char *start_text)
{
    int most = field->kind == FIELD_NAME ? NAME_LETTERS : LONGEST_ENTRY;
    return push(dialog_prompt(field->label, question, start_text, most,
                              (Command){.action = ACTION_USE_TEXT}));
}

/* A friend's whole share line will do too. */
static bool find_code(const char *text, Deal *deal)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    for (char **word = words; *word; word++)
        if (code_read(*word, deal))
            return true;
    return code_read(text, deal);
}

static Outcome use_text(Setup *setup, const Field *field, Command command)
{
    Deal deal;
    if (field->kind == FIELD_CODE)
        return find_code(command.text, &deal)
                   ? start(setup, &deal, command)
                   : ask(field, "That code has a typo. Check its 14 characters.", command.text);
    if (field->kind == FIELD_ROWS && !nim_read_rows(command.text, &(NimPosition){0}))
        return ask(field,
                   "That will not do: give up to 8 numbers from 1 to 31, with commas between.",
                   command.text);
    settings_set_text(setup->profile, field->key, command.text);
    return stay();
}

static Outcome resume(Setup *setup)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Save) save = save_load(setup->profile, setup->form->slot);
    if (!save)
        return stay();
    Screen *game = launch_save(setup->profile, save, progress_of_loading, &error);
    return start_or_tell(game, error);
}

static Outcome choose(Setup *setup, const Field *field, Command command)
{
    g_autofree char *value = field->kind == FIELD_THEME ? choices_theme_name(setup->profile)
                                                        : field_value(setup->profile, field);
    switch (field->kind) {
    case FIELD_START:
        return start(setup, NULL, command);
    case FIELD_RESUME:
        return resume(setup);
    case FIELD_THEME:
        return push(themes_screen(setup->profile, value));
    case FIELD_CODE:
        return ask(field, "Type or paste the code.", "");
    case FIELD_ROWS:
        return ask(field, "How many matches in each row? Up to 8 rows of up to 31.", value);
    default:
        return ask(field, "What should the game call this player?", value);
    }
}

static Outcome act(Screen *screen, Command command)
{
    Setup *setup = (Setup *)screen;
    bool is_chosen = list_act(&setup->list, command);
    const Field *field = setup->fields[setup->list.selected];
    if (field->kind == FIELD_CHOICE && list_turn(command)) {
        int count = (int)g_strv_length((char **)field->words);
        int choice = (field_choice(setup->profile, field) + list_turn(command) + count) % count;
        settings_set_text(setup->profile, field->key, field->words[choice]);
    } else if (is_chosen) {
        return choose(setup, field, command);
    } else if (command.action == ACTION_USE_TEXT) {
        return use_text(setup, field, command);
    } else if (command.action == ACTION_USE_THEME) {
        choices_remember_theme(setup->profile, command.text, command.value);
    }
    return leave_on(command);
}

Screen *setup_screen(Profile *profile, Topic game)
{
    static const ScreenKind kind = {draw, act, .keys = keys, .is_popup = true};
    Setup *setup = g_new(Setup, 1);
    *setup = (Setup){{.kind = &kind}, profile, .form = &setup_forms[game]};
    g_autoptr(Save) save = save_load(profile, setup->form->slot);
    for (const Field *const *field = setup->form->fields; *field; field++)
        if ((*field)->kind != FIELD_RESUME || (save && !save_is_finished(save)))
            setup->fields[setup->list.count++] = *field;
    return &setup->screen;
}

/* What the player has chosen, kept in the settings. */
#include "setup/field.h"

#include "ui/box.h"
#include "ui/hints.h"
#include "ui/layout.h"
#include "ui/list.h"
#include "ui/notice.h"

/* Keeps the chosen theme in the settings. */

char *choices_theme_name(const Player *player)
{
    g_autofree char *escaped = settings_text(player->settings, "Theme");
    g_autofree char *name = g_uri_unescape_string(escaped, NULL);
    bool is_usable = name && *name && !(player->is_restricted && g_path_is_absolute(name));
    return g_strdup(is_usable ? name : DEFAULT_THEME);
}

void choices_remember_poster(Player *player, bool poster)
{
    settings_set_flag(player->settings, "Poster", poster);
}

bool choices_poster(const Player *player)
{
    return settings_flag(player->settings, "Poster");
}

Theme *choices_open_theme(const Player *player, GError **error)
{
    g_autofree char *name = choices_theme_name(player);
    Theme *theme = theme_open(name, player_reach(player), choices_poster(player), NULL);
    if (theme)
        return theme;
    theme = theme_open(DEFAULT_THEME, NAMES_ONLY, false, error);
    if (theme)
        notice_post("Your last theme cannot be opened, so this is the default one.");
    return theme;
}

void choices_remember_theme(Player *player, const char *name, bool poster)
{
    g_autofree char *escaped = g_uri_escape_string(name, "/", FALSE);
    settings_set_text(player->settings, "Theme", escaped);
    choices_remember_poster(player, poster);
}

/* Reads and sets the value of a field. */

const Field theme_field = {FIELD_THEME, .label = "Theme"};
const Field resume_field = {FIELD_RESUME, .label = "Resume the saved game"};
const Field code_field = {FIELD_CODE, .label = "Open a friend's code"};

static bool is_offered(const Player *player, const Field *field, int choice)
{
    return !field->left_out || !(field->left_out(player) & 1U << choice);
}

int field_choice(const Player *player, const Field *field)
{
    g_autofree char *stored = settings_text(player->settings, field->key);
    for (int choice = 0; field->choices[choice]; choice++)
        if (g_ascii_strcasecmp(stored, field->choices[choice]) == 0)
            return is_offered(player, field, choice) ? choice : 0;
    return 0;
}

static void choose(Player *player, const Field *field, int choice)
{
    settings_set_text(player->settings, field->key, field->choices[choice]);
}

void field_turn(Player *player, const Field *field, int step)
{
    int count = g_strv_length((GStrv)field->choices), choice = field_choice(player, field);
    do
        choice = (choice + step + count) % count;
    while (!is_offered(player, field, choice));
    choose(player, field, choice);
}

char *field_value(const Player *player, const Field *field)
{
    if (field->kind == FIELD_CHOICE)
        return g_strdup(field->choices[field_choice(player, field)]);
    if (field->kind == FIELD_TEXT) {
        g_autofree char *text = settings_text(player->settings, field->key);
        return g_strdup(!field->accepts || field->accepts(text) ? text : field->fallback);
    }
    g_autofree char *name = field->kind == FIELD_THEME ? choices_theme_name(player) : NULL;
    return name ? g_path_get_basename(name) : NULL;
}

/* The popup of a field's choices. */

enum { PICKER_WIDTH = 44, NOTE_COLUMN = 10 };

typedef struct {
    Screen screen;
    Player *player;
    const Field *field;
    GStrv notes;
    OnChoice *on_choice;
    void *asker;
    List list;
    int choices[]; /* of each row */
} Picker;

static const Action keys[] = {ACTION_SELECT, ACTION_CHOOSE, ACTION_BACK, ACTION_QUIT, ACTION_NONE};

static void draw(Screen *screen, Rect window)
{
    Picker *picker = (Picker *)screen;
    int noted = g_strv_length(picker->notes);
    int pitch = 1 + layout_is_upright(window);
    Rect area =
        box_popup(window, PICKER_WIDTH, picker->list.count * pitch + 3, picker->field->label);
    for (int index = 0; index < picker->list.count; index++) {
        int choice = picker->choices[index];
        list_draw_row(&picker->list, index,
                      list_place(&picker->list, index, rect_below(area, 1), pitch), NOTE_COLUMN,
                      (ListRow){picker->field->choices[choice],
                                .value = choice < noted ? picker->notes[choice] : NULL});
    }
    hints_row(rect_row(area, area.height - 1), keys);
}

static Outcome act(Screen *screen, Command command)
{
    Picker *picker = (Picker *)screen;
    if (!list_act(&picker->list, command))
        return leave_on(command);
    int choice = picker->choices[picker->list.selected];
    choose(picker->player, picker->field, choice);
    return closing(picker->on_choice(picker->asker, choice));
}

static void clear(Screen *screen)
{
    g_strfreev(((Picker *)screen)->notes);
}

Screen *field_screen(Player *player, const Field *field, int current, unsigned left_out,
                     const char *const *notes, OnChoice *on_choice, void *asker)
{
    static const ScreenKind kind = {draw, act, .keys = keys, .clear = clear, .is_popup = true};
    int count = g_strv_length((GStrv)field->choices);
    Picker *picker = g_malloc(sizeof *picker + count * sizeof(int));
    *picker = (Picker){{.kind = &kind},         player,    field,
                       g_strdupv((GStrv)notes), on_choice, .asker = asker};
    for (int choice = 0; choice < count; choice++) {
        if (left_out & 1U << choice)
            continue;
        if (choice == current)
            picker->list.selected = picker->list.count;
        picker->choices[picker->list.count++] = choice;
    }
    return &picker->screen;
}

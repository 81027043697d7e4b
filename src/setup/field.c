/* Reads and sets the value of a field. */
#include "setup/field.h"

#include "setup/choices.h"

const Field theme_field = {FIELD_THEME, .label = "Theme"};
const Field resume_field = {FIELD_RESUME, .label = "Resume the saved game"};
const Field code_field = {FIELD_CODE, .label = "Open a friend's code"};

int field_choice(const Player *player, const Field *field)
{
    g_autofree char *stored = settings_text(player->settings, field->key);
    for (int choice = 0; field->choices[choice].stored; choice++)
        if (g_ascii_strcasecmp(stored, field->choices[choice].stored) == 0)
            return choice;
    return 0;
}

void field_choose(Player *player, const Field *field, int choice)
{
    int count = 1;
    while (field->choices[count].stored)
        count++;
    settings_set_text(player->settings, field->key,
                      field->choices[(choice + count) % count].stored);
}

const char *field_word(const Field *field, int choice)
{
    const Choice *words = &field->choices[choice];
    return words->shown ? words->shown : words->stored;
}

char *field_value(const Player *player, const Field *field)
{
    if (field->kind == FIELD_CHOICE)
        return g_strdup(field_word(field, field_choice(player, field)));
    if (field->kind == FIELD_TEXT) {
        g_autofree char *text = settings_text(player->settings, field->key);
        return g_strdup(!field->accepts || field->accepts(text) ? text : field->fallback);
    }
    g_autofree char *name = field->kind == FIELD_THEME ? choices_theme_name(player) : NULL;
    return name ? g_path_get_basename(name) : NULL;
}

/* One row of a game's set-up form. Its value is kept in the settings. */
#pragma once

#include "store/player.h"
#include "ui/screen.h"

/* The theme that the menus remember. Flags never read it. */

/* Hears which theme or folder was picked. Its outcome is that of the screen that asked. */
typedef Outcome OnTheme(void *asker, const char *name, bool poster);

/* A theme's name, or a folder. The caller frees it. */
char *choices_theme_name(const Player *player);
bool choices_poster(const Player *player);
void choices_remember_poster(Player *player, bool poster);

/* Falls back on the default theme, with a notice, where the remembered one has gone. */
Theme *choices_open_theme(const Player *player, GError **error);
void choices_remember_theme(Player *player, const char *name, bool poster);

/* The first is the default. They are stored in settings.ini, so never change one. */
#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef enum {
    FIELD_BUTTON,
    FIELD_CHOICE,
    FIELD_TEXT,
    FIELD_THEME,
    FIELD_RESUME, /* the latest unfinished attempt at this game; left out where there is none */
    FIELD_CODE,
} FieldKind;

typedef struct {
    FieldKind kind;
    const char *label;
    const char *key;

    Outcome (*press)(Player *player); /* of a button */
    const char *const *choices;
    /* Optional: a bit for each choice that other fields rule out, but never for the first. */
    unsigned (*left_out)(const Player *player);

    /* Of a text. The last three are optional. */
    const char *question;
    int most_letters;
    bool (*accepts)(const char *text);
    const char *complaint; /* about one that is not accepted */
    const char *fallback;  /* for a stored one that is not */
} Field;

extern const Field theme_field, resume_field, code_field;

int field_choice(const Player *player, const Field *field);

/* To the next choice, or with -1 the one before. It wraps round. */
void field_turn(Player *player, const Field *field, int step);

/* Its outcome is that of the screen that asked. */
typedef Outcome OnChoice(void *asker, int choice);

/* A popup of the field's choices, which remembers the one that is picked. Copies `notes`, which has
 * one for each of the first choices and ends with NULL. `left_out` has a bit for each choice that
 * is not offered; where `current` is one, the first is selected. */
Screen *field_screen(Player *player, const Field *field, int current, unsigned left_out,
                     const char *const *notes, OnChoice *on_choice, void *asker);

/* As the form shows it, or NULL for a field that has none. The caller frees it. */
char *field_value(const Player *player, const Field *field);

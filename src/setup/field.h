/* One row of a game's set-up form. Its value is kept in the settings. */
#pragma once

#include "store/player.h"
#include "ui/screen.h"

typedef struct {
    const char *stored; /* in settings.ini, so never change it */
    const char *shown;  /* NULL where that is the same */
} Choice;

/* The first is the default. */
#define CHOICES(...) ((const Choice[]){__VA_ARGS__, {0}})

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
    const Choice *choices;

    /* Of a text. The last three are optional. */
    const char *question;
    int most_letters;
    bool (*accepts)(const char *text);
    const char *complaint; /* about one that is not accepted */
    const char *fallback;  /* for a stored one that is not */
} Field;

extern const Field theme_field, resume_field, code_field;

int field_choice(const Player *player, const Field *field);

/* `choice` wraps round. */
void field_choose(Player *player, const Field *field, int choice);
const char *field_word(const Field *field, int choice);

/* As the form shows it, or NULL for a field that has none. The caller frees it. */
char *field_value(const Player *player, const Field *field);

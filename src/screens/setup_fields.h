/* What can be set for each game, and the game that those settings start. */
#pragma once

#include "screens/common.h"

typedef enum {
    FIELD_START,
    FIELD_RESUME,
    FIELD_CHOICE,
    FIELD_NAME,
    FIELD_ROWS,
    FIELD_THEME,
    FIELD_CODE
} FieldKind;

typedef struct {
    FieldKind kind;
    const char *label;
    const char *key;          /* in the settings */
    const char *const *words; /* of a choice */
} Field;

enum { MOST_FIELDS = 10 };

typedef struct {
    const char *title;
    Slot slot;
    Screen *(*start)(Profile *profile, GError **error);
    const Field *fields[MOST_FIELDS]; /* then NULL */
} Form;

extern const Form setup_forms[TOPICS];

int field_choice(Profile *profile, const Field *field);

/* As the form shows it, or NULL for a button. The caller frees it. */
char *field_value(Profile *profile, const Field *field);

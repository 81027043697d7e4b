/* What may be a name, and the names that the hall gives out. */
#pragma once

#include "rules/rules.h"

/* Returns NULL and fills `name`, or else returns what is wrong. */
const char *name_read(const char *text, char name[NAME_BYTES]);

/* The same for names that look alike, by UTS 39, and for Latin names in any letter case. Unicode
 * revises the rule, so a stored one holds only for one version of ICU. `name` must be valid UTF-8.
 * The caller frees it. */
char *name_skeleton(const char *name);

/* Such as "AmberFox". `tries` counts those that proved taken, and allows a longer number. */
void name_generate(int tries, char name[NAME_BYTES]);

/* Such as "guest-4821", which no account can have. */
void name_for_keyless(char name[NAME_BYTES]);

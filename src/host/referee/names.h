/* What may be a name or a room's word, and the names that the hall gives out. */
#pragma once

#include "host/db/accounts.h"

/* Each returns NULL and fills its last argument, or else returns what is wrong. */
const char *name_read(const char *text, char name[NAME_BYTES]);
const char *word_read(const char *text, char word[WORD_BYTES]);

/* Such as "AmberFox", and no account's yet. */
void name_generate(Db *db, char name[NAME_BYTES]);

/* Such as "guest-4821", which no account can have. */
void name_for_keyless(char name[NAME_BYTES]);

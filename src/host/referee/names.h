/* What may be a name, and the names that the hall gives out. */
#pragma once

#include "host/db/accounts.h"

/* Returns NULL and fills `name`, or else returns what is wrong. */
const char *name_read(const char *text, char name[NAME_BYTES]);

/* Such as "AmberFox", and no account's yet. */
void name_generate(Db *db, char name[NAME_BYTES]);

/* Such as "guest-4821", which no account can have. */
void name_for_keyless(char name[NAME_BYTES]);

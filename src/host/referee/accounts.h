/* Accounts as guests and the admin meet them: arriving, names, link, forget, kick and ban. */
#pragma once

#include "host/referee/lobby.h"

enum { LINK_CODE_MS = 10 * MINUTE, KEYS_FOR_AN_ACCOUNT = 16, IMPOSED_NAME_DAYS = 7 };

void accounts_greet(Guest *guest, const Hello *hello);

/* Commands, each of which answers. `words` follow the command's own, and are empty if not given. */
void accounts_name(Guest *guest, const char *const *words);
void accounts_link(Guest *guest, const char *const *words);
void accounts_forget(Guest *guest, const char *const *words);

void accounts_rename(Guest *admin, const char *const *words);
void accounts_kick(Guest *admin, const char *const *words);
void accounts_ban(Guest *admin, const char *const *words);
void accounts_unban(Guest *admin, const char *const *words);

/* Accounts as guests and the admin meet them: arriving, names, link, forget and ban. */
#pragma once

#include "host/referee/lobby.h"

enum { LINK_CODE_MS = 10 * MINUTE, KEYS_FOR_AN_ACCOUNT = 16 };

typedef struct {
    RefereeSettings settings;
    GQueue codes;     /* the oldest first */
    GQueue newcomers; /* the accounts of the last hour, likewise */
} Registrar;

void registrar_clear(Registrar *registrar);

/* Each answers the visitor. */
void registrar_greet(Registrar *registrar, Visitor *visitor, const char *key, const char *address);
void registrar_name(Visitor *visitor, const char *text);
void registrar_link(Registrar *registrar, Visitor *visitor, const char *code, const char *consent);
void registrar_forget(Registrar *registrar, Visitor *visitor, const char *consent);

/* The admin's. */
void registrar_rename(Visitor *admin, const char *name, const char *text);
void registrar_ban(Visitor *admin, const char *name, bool is_banned);

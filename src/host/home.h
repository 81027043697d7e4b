/* The folder that a hall lives in. Every process of the host works inside it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define HOME_KEY "host-key"
#define HOME_CONFIG "hall.ini"
#define HOME_DATABASE "hall.db"
#define HOME_DOOR_SOCKET "referee.socket"
#define HOME_ADMIN_SOCKET "admin.socket"
#define HOME_ACCOUNTS "accounts"
#define HOME_THEMES "themes"
#define HOME_CARDS "decoded-cards"

enum { ACCOUNT_MIB = 64 };

/* Makes `folder`, enters it, and keeps other hosts out until this process ends. */
bool home_take(const char *folder, GError **error);

/* The referee's sockets. Both return -1 on failure. Only the holder of the folder may listen. */
int home_listen(const char *name, GError **error);
int home_connect(const char *name);

/* The absolute path of an account's own folder, which may not exist. The caller frees it. Here and
 * below, `account` is that folder's name. */
char *home_of_account(const char *account);

/* Whether the account's game has stored a move or a result. */
bool home_has_saves(const char *account);

bool home_account_is_full(const char *account);

/* Removes an account's folder, for good: a game that still runs cannot make it again. */
void home_erase_account(const char *account);

/* The paths in a folder, and none for anything else. NULL if it cannot be read. */
GPtrArray *home_list(const char *path, GError **error);

/* Removes everything under `path`, and follows no link. */
void home_remove(const char *path);

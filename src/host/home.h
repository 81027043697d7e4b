/* The folder that a hall lives in. Every process of the host works inside it. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define HOME_KEY "host-key"
#define HOME_DATABASE "hall.db"
#define HOME_SOCKET "referee.socket"
#define HOME_ACCOUNTS "accounts"
#define HOME_CARDS "decoded-cards"

/* Makes `folder`, enters it, and keeps other hosts out until this process ends. */
bool home_take(const char *folder, GError **error);

/* The absolute path of an account's own folder, which may not exist. The caller frees it. */
char *home_of_account(gint64 account);

/* Whether the account's game has stored a move or a result. */
bool home_has_saves(int64_t account);

/* Removes an account's folder, for good: a game that still runs cannot make it again. */
void home_erase_account(int64_t account);

/* The bytes that everything under `path` takes on the disk. */
gint64 home_measure(const char *path);

/* Removes everything under `path`, and follows no link. */
void home_remove(const char *path);

/* Copies a file or a folder. A file that goes meanwhile is passed over. */
bool home_copy(const char *from, const char *to, GError **error);

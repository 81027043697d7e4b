/* The hall's database. Every read and write goes between `db_begin` and `db_commit`, and only the
 * commit says whether it worked: all of it, or none. So nothing that was read may be acted on, nor
 * its absence, until then. What is committed survives a killed host. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Db Db;

/* Makes the file, or upgrades it. Refuses one from a later release, and leaves it untouched. */
Db *db_open(const char *path, GError **error);
void db_close(Db *db);

void db_begin(Db *db);
bool db_commit(Db *db);

/* Tries a transaction of its own, which changes nothing. */
bool db_can_write(Db *db);

/* Why the last commit failed, in words for a guest. */
const char *db_trouble(const Db *db);

/* Empties the log, where the pages of what was just erased would linger. */
void db_scrub(Db *db);

/* Makes a consistent `copy`, a new file, whether or not a host is running on `database`. It is for
 * a process of its own, so that the referee never waits. */
bool db_backup(const char *database, const char *copy, GError **error);

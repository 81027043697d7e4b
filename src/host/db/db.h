/* The hall's database. Every write goes between `db_begin` and `db_commit`, and only the commit
 * says whether it worked: all of it, or none. What is committed survives a killed host. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Db Db;

/* Makes the file if there is none. Refuses one from a later release, and leaves it untouched. */
Db *db_open(const char *path, GError **error);
void db_close(Db *db);

void db_begin(Db *db);
bool db_commit(Db *db);

/* Why the last commit failed, in words for a guest. */
const char *db_trouble(const Db *db);

/* Empties the log, where the pages of what was just erased would linger. */
void db_scrub(Db *db);

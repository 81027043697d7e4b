/* Where things are kept. Each path is the caller's to free. */
#pragma once

#include <stdbool.h>

/* What a host tells its games: the folder of the themes that every guest has in place of imported
 * ones, and that this guest's own folder may grow no more. */
#define HALL_THEMES_VARIABLE "IMAGENIM_HALL_THEMES"
#define ACCOUNT_FULL_VARIABLE "IMAGENIM_ACCOUNT_FULL"

enum { NAME_MAX_LETTERS = 40 };

/* The folder of the program that was started as `self`, its argv[0]. NULL if it cannot be found. */
char *paths_program_folder(const char *self);

/* Lets a game that is not installed find the art beside it. */
void paths_start(const char *self);

char *paths_built_in_themes(void);
char *paths_imported_themes(void);

/* `player` is NULL for the account's owner. */
char *paths_state(const char *player);

/* Whether a theme's or a player's name is safe as one folder's name. */
bool paths_name_is_plain(const char *name);

#define PLAIN_NAME_RULE "1 to 40 characters, with no /, leading dot or spare spaces"

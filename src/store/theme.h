/* A theme: a folder of pictures, in a fixed order. Opening one decodes nothing. */
#pragma once

#include "engine/card.h"
#include "store/error.h"

#define DEFAULT_THEME "zion"
#define THEME_FILE "theme.ini"
#define RETIRED_THEME_PREFIX "retired-"
#define THEME_GROUP "Theme"
#define THEME_CARDS_GROUP "Cards"

typedef enum { THEME_BUILT_IN, THEME_IMPORTED, THEME_FOLDER } ThemeKind;

typedef struct {
    ThemeKind kind;
    char *name; /* opens it again: a theme's name, or a folder's absolute path */
    char *title;
    char *folder;
    int number;        /* of a built-in theme in puzzle codes, else 0 */
    bool poster;       /* redraws each picture as it loads */
    bool is_flat;      /* its files are posters already */
    bool is_spent;     /* retired, and open only for one save */
    GPtrArray *files;  /* relative to `folder` */
    GPtrArray *titles; /* one for each file */
    int undealt;       /* how many of the last files are there only for a saved game */
    GPtrArray *skipped;
} Theme;

/* What a value may stand for. A restricted guest gets names only. */
typedef enum { NAMES_ONLY, NAMES_OR_FOLDERS } ThemeReach;

/* A value with a '/' is a folder; otherwise a theme's name wins, in any letter case. */
Theme *theme_open(const char *value, ThemeReach reach, bool poster, GError **error);
Theme *theme_open_numbered(int number, GError **error);

/* The same from a `theme_list` that the caller has kept. */
Theme *theme_numbered(const GPtrArray *themes, int number, GError **error);

/* What a hall's theme was before each time that it was replaced or removed, the latest first. These
 * are only for games that have begun. */
GPtrArray *theme_list_retired(const char *name);

/* As `theme_open`, for a game that has begun: a theme that a hall has removed opens as it last was.
 */
Theme *theme_reopen(const char *value, ThemeReach reach, bool poster, GError **error);

/* An empty theme, for its maker to fill with `theme_add_card`. */
Theme *theme_new(ThemeKind kind, const char *name, const char *folder);
void theme_add_card(Theme *theme, const char *file, const char *title);

/* Themes are shared between hands, and counted. */
Theme *theme_ref(Theme *theme);
void theme_unref(Theme *theme);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Theme, theme_unref)

/* Every named theme that opens, the built-in ones first. `tell`, unless NULL, hears of the rest. */
GPtrArray *theme_list(Tell *tell);

/* The folder that holds the theme called `name`, in any letter case, or NULL. */
char *theme_find_folder(ThemeKind kind, const char *name);

/* A title for a picture: its file's name without folder or ending. */
char *theme_title_for_file(const char *path);

/* Loads a picture as it is, before any poster. Safe on several threads. */
bool theme_load_picture(const Theme *theme, int index, Card *card, GError **error);

/* The same into memory from `pixel_cache_reserve`, where a host's games share a named theme's
 * picture.
 */
bool theme_share_picture(const Theme *theme, int index, Card *card, GError **error);

/* Names a picture's pixels for the cache: it changes when the file does. The caller frees it. */
char *theme_picture_name(const Theme *theme, int index);

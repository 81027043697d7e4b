/* All that the menus, the stats, the hall and the command line know of a game. */
#pragma once

#include "engine/code.h"
#include "games/link.h"
#include "setup/field.h"
#include "setup/flags.h"
#include "store/stats.h"

/* What the command line or a form asks of a game. */
typedef struct {
    uint64_t seed; /* random unless given */
    bool is_seed_given;
    bool is_named; /* on the command line, by a seed, a code or a date, so no lesson comes first */
    SettingText settings; /* those that differ from the game's usual ones */
    Theme *theme;         /* borrowed; NULL for a game that takes none */
    bool is_theme_given;
    Code code;    /* empty unless given */
    uint32_t day; /* of a daily, else 0 */
    Seats seats;

    bool solve;
    const char *export_folder;
    Progress *progress;
} Request;

static inline uint64_t random_seed(void)
{
    return (uint64_t)g_random_int() << 32 | g_random_int();
}

static inline void request_add(Request *request, const char *settings)
{
    request->settings = settings_joined(request->settings.text, settings);
}

/* A row of the form that sets up a room in the hall. The first choice is the usual one. */
enum { MOST_ROOM_CHOICES = 6 };

typedef struct {
    const char *label;
    struct {
        const char *shown, *settings;
    } choices[MOST_ROOM_CHOICES];
} RoomField;

/* How one finished game stands in the chart of recent ones. */
typedef struct {
    const char *title;
    int (*height)(const Record *record); /* negative to leave it out */
} Plotted;

typedef struct {
    Scoring scoring;
    const char *title;
    const char *note; /* a sentence for the menu */

    const Field *const *fields; /* of its set-up form, then NULL; none if another's starts it */
    const char *rules;
    const Action *keys;
    Outcome (*lesson)(Player *player); /* may be NULL */

    /* Each fails only with an error. `resume` takes its own reference to `attempt`. */
    bool (*read_flags)(const Flags *flags, Request *request, GError **error); /* may be NULL */
    Screen *(*launch)(Player *player, const Request *request, GError **error);
    Screen *(*resume)(Player *player, Attempt *attempt, Progress *progress, GError **error);
    bool (*answer)(const Request *request, GError **error); /* to --solve and --export */
    bool (*knows_code)(const char *code);                   /* may be NULL */
    bool has_daily;

    /* For a game in the hall: its screen, which takes the link, and how a room may be set up. */
    Screen *(*screen)(Link *link, GError **error);
    /* The canvas of a watcher's view, to be shown with this many `dots`. Returns a number for it,
     * or 0 where there is none yet. The card has the one numbered `painted` already. */
    uint64_t (*paint)(Link *link, uint64_t painted, Size dots, Card *card);
    FlagSet room_flags;
    const RoomField *room_fields; /* then one with no label; may be NULL */

    /* An unfinished attempt, for the list to continue from: a few words, and a picture on black. */
    char *(*describe)(const Attempt *attempt);
    bool (*picture)(const Attempt *attempt, ThemeReach reach, Card *card);

    /* Its stats. The first two may be NULL. */
    void (*summarise)(const History *history, GPtrArray *lines); /* adds strings to be freed */
    const Section *sections;                                     /* then one with no title */
    Plotted plotted;
} GameKind;

/* As its saves and the hall have it. */
static inline const char *game_name(const GameKind *game)
{
    return game->scoring.rules->name;
}

static inline bool game_is_for_two(const GameKind *game)
{
    return game->scoring.rules->most_seats == SEATS;
}

/* Each is in its own folder. games/games.c lists them. */
extern const GameKind solitaire_game, expedition_game, riddle_game, rush_game, duel_game,
    versus_game, nim_game;

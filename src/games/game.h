/* All that the menus, the stats and the command line know of a game. */
#pragma once

#include "games/request.h"
#include "setup/field.h"
#include "store/stats.h"

/* How one finished game stands in the chart of recent ones. */
typedef struct {
    const char *title;
    int (*height)(const Record *record); /* negative to leave it out */
} Plotted;

typedef struct {
    const SaveForm *form;
    const char *title;
    const char *note; /* a sentence for the menu */
    bool is_for_two;

    const Field *const *fields; /* of its set-up form, then NULL */
    const char *rules;
    const Action *keys;
    Outcome (*lesson)(Player *player); /* may be NULL */

    /* Each fails only with an error. `resume` takes its own reference to `attempt`. */
    Screen *(*launch)(Player *player, const Request *request, GError **error);
    Screen *(*resume)(Player *player, Attempt *attempt, Progress *progress, GError **error);
    bool (*answer)(const Request *request, GError **error); /* to --solve and --export */
    bool (*knows_code)(const char *code);                   /* may be NULL */
    bool has_daily;

    /* An unfinished attempt, for the list to continue from: a few words, and a picture on black. */
    char *(*describe)(const Attempt *attempt);
    bool (*picture)(const Attempt *attempt, ThemeReach reach, Card *card);

    /* Its stats. The first two may be NULL. */
    void (*summarise)(const History *history, GPtrArray *lines); /* adds strings to be freed */
    const Section *sections;                                     /* then one with no title */
    Plotted plotted;
} GameKind;

/* The referee: the one owner of the hall's rules, clocks, seeds and database. It runs on GLib's
 * default main context, and never waits for a guest. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int accounts_per_hour;              /* new ones, for one address */
    void (*erased)(int64_t account);    /* after `forget`, or a `link` that leaves it */
    bool (*has_saves)(int64_t account); /* which `link` would lose */
} RefereeSettings;

typedef struct Referee Referee;

/* Makes the database or opens it, resumes its duels, and accepts on `listener`, which stays the
 * caller's. It hangs up on a guest who is banned or forgotten. */
Referee *referee_open(const char *database, int listener, const RefereeSettings *settings,
                      GError **error);

/* Open duels stay open, for the next start. */
void referee_close(Referee *referee);

/* Lets time pass at once, so that a test need not wait for a clock. */
void referee_skip(Referee *referee, int milliseconds);

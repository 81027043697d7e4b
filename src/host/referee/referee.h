/* The referee: the one owner of the hall's rules, clocks, seeds and database. It runs on GLib's
 * default main context, and never waits for a guest. */
#pragma once

#include "host/referee/lobby.h"

typedef struct Referee Referee;

/* Makes the database or opens it, resumes its matches, and accepts on both listeners, which stay
 * the caller's. Only one who comes by `admins` is the admin. It hangs up on a guest who is kicked,
 * banned or forgotten. */
Referee *referee_open(const char *database, int doors, int admins, const RefereeSettings *settings,
                      GError **error);

/* Takes a copy, in place of any earlier one. */
void referee_configure(Referee *referee, const HallConfig *config);

/* Open matches stay open, for the next start. */
void referee_close(Referee *referee);

/* Lets time pass at once, so that a test need not wait for a clock. */
void referee_skip(Referee *referee, int milliseconds);

/* Where attempts lie among a player's files. Only the shelf uses this.
 *
 *   fresh.ini        the latest deal that nobody has moved in
 *   games/ID.ini     an unfinished attempt
 *   finished/ID.ini  a finished one; writing it is what records the result
 *   order.ini        the latest turn, so that a clock that jumps back changes no order
 */
#pragma once

#include "store/attempt.h"
#include "store/profile.h"

typedef struct {
    Profile *profile;
    const Scoring *const *scorings;
} Saves;

typedef enum { AMONG_UNFINISHED, AMONG_FINISHED } Among;

GPtrArray *saves_ids(const Saves *saves, Among among);

/* Whether a file has this id, though it may not be usable. */
bool saves_have(const Saves *saves, const char *id);

/* Finished, if it is there both ways. NULL where there is no usable file. */
Attempt *saves_load(const Saves *saves, const char *id);

/* True where its unfinished file is the one that it last saw. That is asked at every move, so it
 * makes no second match to find out. */
bool saves_is_current(const Saves *saves, const Attempt *attempt);

/* NULL too once that deal has a file of its own. */
Attempt *saves_load_fresh(const Saves *saves);

/* Gives it a new stamp, unless it goes to fresh.ini. */
bool saves_write(const Saves *saves, Attempt *attempt);
void saves_remove(const Saves *saves, Among among, const char *id);
void saves_sweep(const Saves *saves);

gint64 saves_latest_turn(const Saves *saves);

/* The id that every window gives the first attempt at a daily. Those of its others begin so. */
char *saves_daily_id(const Scoring *scoring, uint32_t day);

/* An id made from `number`. */
char *saves_id(const Attempt *attempt, guint64 number);
bool saves_id_is_daily(const char *id);

/* The history, with the results that stats.ini still lacks. It mends that file if it can. */
History *saves_history(const Saves *saves);

/* Leaves `room` unfinished and `room` finished saves, and every daily. False if it must wait. */
bool saves_tidy(const Saves *saves, guint room);

/* Adds an attempt to `found` for each. Its id follows from the file, so a migration that is cut
 * off and run again makes no second one. */
void saves_migrate(const Saves *saves, GPtrArray *found);

/* For a game that was played elsewhere, and has no file here. False if it could not be written. */
bool saves_add_record(const Saves *saves, const Record *record);

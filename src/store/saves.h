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
    const SaveForm *const *forms;
} Saves;

typedef enum { AMONG_UNFINISHED, AMONG_FINISHED } Among;

GPtrArray *saves_ids(const Saves *saves, Among among);

/* Whether a file has this id, though it may not be usable. */
bool saves_have(const Saves *saves, const char *id);

/* Finished, if it is there both ways. NULL where there is no usable file. */
Attempt *saves_load(const Saves *saves, const char *id);

/* NULL too once that deal has a file of its own. */
Attempt *saves_load_fresh(const Saves *saves);

/* Gives it a new stamp, unless it goes to fresh.ini. */
bool saves_write(const Saves *saves, Attempt *attempt);
void saves_remove(const Saves *saves, Among among, const char *id);
void saves_sweep(const Saves *saves);

gint64 saves_latest_turn(const Saves *saves);

/* The id that every window gives the first attempt at a daily. Those of its others begin so. */
char *saves_daily_id(const SaveForm *form, uint32_t day);

/* An id made from `number`. */
char *saves_id(const Attempt *attempt, guint64 number);
bool saves_id_is_daily(const char *id);

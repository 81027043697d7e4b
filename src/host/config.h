/* What an admin may write in hall.ini. */
#pragma once

#include <glib.h>

#include "wire/hall_games.h"
#include "wire/reply.h"

enum { MOST_WEEKLY_CUPS = 28 };

/* A public cup, in the host's time zone. */
typedef struct {
    char word[WORD_BYTES]; /* as `word_read` gives it */
    GDateWeekday weekday;
    int minute; /* of the day */
    const HallGame *game;
    char settings[SETTINGS_BYTES]; /* only what differs from the hall's */
    int rounds;                    /* 0 where the cup is to choose */
} WeeklyCup;

/* Plain data. Its texts are UTF-8 with no control characters, and are empty unless given. */
typedef struct {
    char name[HALL_NAME_BYTES];
    char welcome[WELCOME_BYTES];
    int cup_count;
    WeeklyCup cups[MOST_WEEKLY_CUPS];
} HallConfig;

/* Reads hall.ini, if the hall that this process is in has one. `members` gets the fingerprints of
 * the keys that may come in, or NULL where any may. A mistake names its line, and changes neither.
 */
bool config_read(HallConfig *config, GStrv *members, GError **error);

/* The file that Members names, even among mistakes; or NULL. The caller frees it. */
char *config_members_file(void);

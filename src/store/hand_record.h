/* Which pictures a saved game was played on, and how to load them again. */
#pragma once

#include "store/hand.h"
#include "store/keyfile.h"

typedef struct {
    char *theme;
    bool poster;
    bool has_picks;    /* release 1.0 stored none for photos */
    int picks[PLACES]; /* all that a built-in theme needs, whose cards may be redrawn or renamed */
    char *files[PLACES]; /* for any other, with `glances` to notice a change; else NULL */
    Glance glances[PLACES];
} HandRecord;

/* The caller clears it. */
HandRecord hand_record_of(const Hand *hand);

/* The same for every deal of these cards with this mix, however it was opened. */
guint32 hand_record_print(const HandRecord *record, Mix mix);

void hand_record_write(const HandRecord *record, GKeyFile *file);

/* Damaged or not, the record must be cleared. */
void hand_record_read(HandRecord *record, Reader *reader);
void hand_record_clear(HandRecord *record);

Hand *hand_record_load(const HandRecord *record, ThemeReach reach, Progress *progress,
                       GError **error);

/* Which pictures a saved game was played on, and how to load them again. */
#pragma once

#include "store/hand.h"
#include "store/keyfile.h"

typedef struct {
    char *theme;
    bool poster;
    int picks[PLACES];   /* for a built-in theme, whose cards may be redrawn or renamed */
    char *files[PLACES]; /* for any other, with `glances` to notice a change; else NULL */
    Glance glances[PLACES];
} HandRecord;

void hand_record_write(const Hand *hand, GKeyFile *file);

/* Damaged or not, the record must be cleared. */
void hand_record_read(HandRecord *record, Reader *reader);
void hand_record_clear(HandRecord *record);

Hand *hand_record_load(const HandRecord *record, ThemeReach reach, Progress *progress,
                       GError **error);

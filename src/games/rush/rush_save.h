/* A run on the shelf, and in the history. */
#pragma once

#include "rules/rush.h"
#include "store/attempt.h"

typedef struct {
    Rush run;
    bool is_over;
    int to_beat; /* only a higher score keeps its moves in the history, as the next pace */
} KeptRun;

extern const SaveForm rush_form;

/* False for a record that has kept no moves. */
bool rush_of_record(const Record *record, Rush *run);

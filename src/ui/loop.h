/* Runs a stack of screens on the open terminal, until the last is gone or a signal says stop. */
#pragma once

#include "ui/stack.h"

typedef struct {
    gint64 idle_limit;                    /* microseconds without a key or click; 0 for none */
    void (*terminal_changed)(void *data); /* called at the start, too */
    void *data;
} LoopSettings;

/* Takes `first`. False if the idle limit ended it. */
bool loop_run(Screen *first, const LoopSettings *settings);

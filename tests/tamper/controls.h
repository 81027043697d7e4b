/* What a test and the library that it preloads into a game share, through a mapped file. */
#pragma once

#include <stdatomic.h>
#include <stdint.h>

#define TAMPER_VARIABLE "TAMPER_CONTROLS"

typedef struct {
    _Atomic int64_t date_ahead, steady_ahead; /* of the two clocks, in microseconds */
    _Atomic int64_t steady_stopped_at;        /* 0 while that clock runs */
    atomic_bool skips_pauses; /* the clock jumps over any wait of half a second to five */
    atomic_bool is_read_only; /* root ignores permissions, so this stands in */
    atomic_int steps_to_live; /* renames, removals and syncs before a kill; 0 for no kill */
} Tamper;

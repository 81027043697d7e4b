/* Counts heap allocations in this process, those of its libraries included. */
#pragma once

/* How many this thread has made so far. */
long allocations_made(void);

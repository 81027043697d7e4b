/* Locks a folder against other games, without ever waiting in the kernel. */
#pragma once

#include "store/workers.h"

/* Makes `folder` and locks it; closing the result unlocks. -1 is failure, and errno is then
 * EWOULDBLOCK if another game holds the lock. */
int lock_try(const char *folder);

/* The same, but tries again for as long as `progress`, which hears a total of 0, allows. */
int lock_wait(const char *folder, Progress *progress);

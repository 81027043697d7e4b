/* Waits for output from any of a thousand clients, at a cost that does not grow with them. */
#pragma once

enum { POLLER_BATCH = 64 };

/* A descriptor, to be closed. */
int poller_new(void);
void poller_add(int poller, int descriptor, void *owner);

/* Fills `ready` with the owners that have output, and returns how many. */
int poller_wait(int poller, void *ready[POLLER_BATCH], int milliseconds);

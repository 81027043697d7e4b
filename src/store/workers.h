/* Runs many small jobs on all cores. */
#pragma once

#include <stdbool.h>

/* Hears how far the work has come, on the caller's thread. Returning false stops the work. A total
 * of 0 says that the work cannot start until another game has finished its own. */
typedef bool Progress(int done, int total);

typedef void Job(int index, void *data);

/* False if `progress`, which may be NULL, stopped it. Quick work reports no progress at all. */
bool workers_run(int count, Job *job, void *data, Progress *progress);

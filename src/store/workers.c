/* A pool of threads that lives for one batch, so that an idle game has none. */
#include "store/workers.h"

#include <glib.h>

static const gint64 report_interval = 120 * G_TIME_SPAN_MILLISECOND;

typedef struct {
    Job *job;
    void *data;
    GAsyncQueue *finished;
} Batch;

static void run_job(gpointer number, gpointer data)
{
    Batch *batch = data;
    batch->job(GPOINTER_TO_INT(number) - 1, batch->data);
    g_async_queue_push(batch->finished, number);
}

bool workers_run(int count, Job *job, void *data, Progress *progress)
{
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    Batch batch = {job, data, finished};
    g_thread_pool_set_max_unused_threads(0);
    GThreadPool *pool = g_thread_pool_new(run_job, &batch, g_get_num_processors(), FALSE, NULL);
    for (int number = 1; number <= count; number++)
        g_thread_pool_push(pool, GINT_TO_POINTER(number), NULL);
    bool going = true;
    gint64 next_report = g_get_monotonic_time() + report_interval;
    for (int done = 0; going && done < count;) {
        done += g_async_queue_timeout_pop(finished, report_interval) != NULL;
        if (progress && g_get_monotonic_time() >= next_report) {
            going = progress(done, count);
            next_report = g_get_monotonic_time() + report_interval;
        }
    }
    g_thread_pool_free(pool, TRUE, TRUE);
    return going;
}

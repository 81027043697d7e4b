/* Threads that live for one batch, so that an idle game has none. */
#include "store/workers.h"

#include <glib.h>

static const gint64 report_interval = 120 * G_TIME_SPAN_MILLISECOND;

typedef struct {
    Job *job;
    void *data;
    int count;
    int next; /* shared; moving it to `count` stops the work */
    GAsyncQueue *finished;
} Batch;

static gpointer work(gpointer data)
{
    Batch *batch = data;
    for (int index; (index = g_atomic_int_add(&batch->next, 1)) < batch->count;) {
        batch->job(index, batch->data);
        g_async_queue_push(batch->finished, batch);
    }
    return NULL;
}

static bool watch(Batch *batch, Progress *progress)
{
    gint64 next_report = g_get_monotonic_time() + report_interval;
    for (int done = 0; done < batch->count;) {
        done += g_async_queue_timeout_pop(batch->finished, report_interval) != NULL;
        if (!progress || g_get_monotonic_time() < next_report)
            continue;
        if (!progress(done, batch->count))
            return false;
        next_report = g_get_monotonic_time() + report_interval;
    }
    return true;
}

bool workers_run(int count, Job *job, void *data, Progress *progress)
{
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    Batch batch = {job, data, count, 0, finished};
    GSList *threads = NULL;
    for (int i = MIN(count, (int)g_get_num_processors()); i > 0; i--) {
        GThread *thread = g_thread_try_new(NULL, work, &batch, NULL);
        if (thread)
            threads = g_slist_prepend(threads, thread);
    }
    if (!threads) /* a host may have limited the account's processes */
        work(&batch);
    bool is_complete = watch(&batch, progress);
    g_atomic_int_set(&batch.next, count);
    for (; threads; threads = g_slist_delete_link(threads, threads))
        g_thread_join(threads->data);
    return is_complete;
}

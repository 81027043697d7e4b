/* Runs a loader on a thread whose only open file is the picture. */
#include "store/photo/muted.h"

#include <unistd.h>

#include "store/photo/failure.h"

typedef struct {
    Loader *load;
    const PhotoFile *file;
    Card *card;
    GError **error;
    bool loaded;
} Job;

/* Linux can give a thread a descriptor table of its own, which the threads it starts inherit. */
static void keep_only(int descriptor G_GNUC_UNUSED)
{
#ifdef CLOSE_RANGE_UNSHARE
    if (close_range(descriptor + 1, G_MAXUINT, CLOSE_RANGE_UNSHARE) == 0 && descriptor > 0)
        close_range(0, descriptor - 1, CLOSE_RANGE_UNSHARE);
#endif
}

static void *run(void *data)
{
    Job *job = data;
    keep_only(fileno(job->file->stream));
    job->loaded = job->load(job->file, job->card, job->error);
    return NULL;
}

bool muted_load(Loader *load, const PhotoFile *file, Card *card, GError **error)
{
    Job job = {load, file, card, error, false};
    GThread *thread = g_thread_try_new("muted", run, &job, NULL);
    if (!thread)
        return photo_fail_out_of_memory(error);
    g_thread_join(thread);
    return job.loaded;
}

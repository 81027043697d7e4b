/* What every loader shares: its errors, its limits and its silence. */
#include "store/photo/loader.h"

#include <errno.h>
#include <unistd.h>

/* Makes the errors of photo_load. */

G_DEFINE_QUARK(imagenim_photo_error, photo_error)

bool photo_fail(GError **error, PhotoError code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *reason = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_strchomp(g_strdelimit(reason, "\n", ' '));
    bool starts_with_acronym = reason[0] && g_ascii_isupper(reason[1]);
    if (!starts_with_acronym)
        reason[0] = g_ascii_tolower(reason[0]);
    g_set_error_literal(error, PHOTO_ERROR, code, reason);
    return false;
}

bool photo_fail_from_errno(GError **error)
{
    return photo_fail(error, PHOTO_ERROR_UNREADABLE, "%s", g_strerror(errno));
}

bool photo_fail_cut_short(GError **error)
{
    return photo_fail(error, PHOTO_ERROR_DAMAGED, "the file is cut short");
}

bool photo_fail_out_of_memory(GError **error)
{
    return photo_fail(error, PHOTO_ERROR_TOO_LARGE, "out of memory");
}

/* Refuses pictures that are too large, and makes decoders take turns when memory is short. */

enum { MOST_MEGAPIXELS = 300, MOST_FILE_MEGABYTES = 512 };

static GMutex lock;
static GCond returned;
static uint64_t taken;

bool budget_allows_file(uint64_t bytes, GError **error)
{
    if (bytes > (uint64_t)MOST_FILE_MEGABYTES << 20)
        return photo_fail(error, PHOTO_ERROR_TOO_LARGE, "larger than %d MB", MOST_FILE_MEGABYTES);
    return true;
}

bool budget_allows_pixels(uint64_t width, uint64_t height, GError **error)
{
    if (width * height > MOST_MEGAPIXELS * UINT64_C(1000000))
        return photo_fail(error, PHOTO_ERROR_TOO_LARGE, "more than %d megapixels", MOST_MEGAPIXELS);
    return true;
}

bool budget_take(Share *share, uint64_t bytes, GError **error)
{
    if (bytes > BUDGET_BYTES)
        return photo_fail(error, PHOTO_ERROR_TOO_LARGE, "needs more than %d GB of memory to decode",
                          BUDGET_BYTES >> 30);
    g_mutex_lock(&lock);
    while (taken + bytes > BUDGET_BYTES)
        g_cond_wait(&returned, &lock);
    taken += bytes;
    g_mutex_unlock(&lock);
    share->bytes = bytes;
    return true;
}

void budget_return(Share *share)
{
    g_mutex_lock(&lock);
    taken -= share->bytes;
    g_cond_broadcast(&returned);
    g_mutex_unlock(&lock);
    share->bytes = 0;
}

/* Runs a loader on a thread whose only open file is the picture. */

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

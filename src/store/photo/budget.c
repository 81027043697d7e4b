/* Refuses pictures that are too large, and makes decoders take turns when memory is short. */
#include "store/photo/budget.h"

#include "store/photo/failure.h"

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

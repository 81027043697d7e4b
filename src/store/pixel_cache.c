/* Maps a file of raw pixels over the memory that would have held them. */
#include "store/pixel_cache.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>
#include <zlib.h>

enum { HUGE_PAGE = 2 << 20 };

/* A table all but fills four huge pages, which are far quicker to touch than 2,000 small ones. */
static size_t rounded(size_t bytes)
{
    return bytes < HUGE_PAGE ? bytes : (bytes + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
}

bool pixel_cache_is_on(void)
{
    const char *folder = g_getenv(PIXEL_CACHE_VARIABLE);
    return folder && *folder;
}

void *pixel_cache_reserve(size_t bytes)
{
    void *memory =
        mmap(NULL, rounded(bytes), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        g_error("out of memory");
#ifdef MADV_HUGEPAGE
    madvise(memory, rounded(bytes), pixel_cache_is_on() ? MADV_NOHUGEPAGE : MADV_HUGEPAGE);
#endif
    return memory;
}

void pixel_cache_release(void *memory, size_t bytes)
{
    if (memory)
        munmap(memory, rounded(bytes));
}

/* NULL where these pixels cannot be shared. */
static char *path_for(const char *name, const void *at, size_t bytes)
{
    const char *folder = g_getenv(PIXEL_CACHE_VARIABLE);
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    if (!pixel_cache_is_on() || (uintptr_t)at % page || bytes % page)
        return NULL;
    g_autofree char *file = g_compute_checksum_for_string(G_CHECKSUM_SHA1, name, -1);
    return g_build_filename(folder, file, NULL);
}

bool pixel_cache_take(const char *name, void *at, size_t bytes)
{
    g_autofree char *path = path_for(name, at, bytes);
    int file = path ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0)
        return false;
    struct stat status;
    bool is_whole = fstat(file, &status) == 0 && (size_t)status.st_size == bytes;
    if (is_whole && mmap(at, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_FIXED, file, 0) != at)
        g_error("out of memory");
    close(file);
    return is_whole;
}

/* Linked into place rather than renamed, so that games which race all end up on the first copy. */
void pixel_cache_offer(const char *name, void *at, size_t bytes)
{
    g_autofree char *path = path_for(name, at, bytes);
    g_autofree char *draft = path ? g_strconcat(path, ".XXXXXX", NULL) : NULL;
    int file = draft ? g_mkstemp(draft) : -1;
    if (file < 0)
        return;
    bool is_written = write(file, at, bytes) == (ssize_t)bytes;
    if (close(file) == 0 && is_written && link(draft, path) != 0 && errno != EEXIST)
        g_rename(draft, path); /* the disk has no hard links */
    g_unlink(draft);
    pixel_cache_take(name, at, bytes);
}

uint64_t pixel_cache_print(const char *name)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA1, name, -1);
    digest[2 * sizeof(uint64_t)] = '\0';
    return g_ascii_strtoull(digest, NULL, 16);
}

/* ---- Small pictures ----
 *
 * A key picks a slot, and a picture runs on over as many as it needs. There are no locks: one that
 * was overwritten, or is half written, fails its check. */

/* A prime that leaves room, within 32 MiB, for the last slot's picture to run on. */
enum { SLOT_BYTES = 4096, SLOTS = 8179 };

typedef struct {
    uint64_t key, check;
} Label;

/* Or -1, on which reading and writing fail. */
static int small_pictures(void)
{
    static int file = -1;
    if (file < 0 && pixel_cache_is_on()) {
        g_autofree char *path = g_build_filename(g_getenv(PIXEL_CACHE_VARIABLE), "small", NULL);
        file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    }
    return file;
}

static off_t slot_of(uint64_t key)
{
    return (off_t)(key % SLOTS) * SLOT_BYTES;
}

bool pixel_cache_recall(uint64_t key, uint8_t *bytes, size_t count)
{
    Label label;
    struct iovec parts[] = {{&label, sizeof label}, {bytes, count}};
    return preadv(small_pictures(), parts, 2, slot_of(key)) == (ssize_t)(sizeof label + count) &&
           label.key == key && label.check == crc32(0, bytes, count);
}

void pixel_cache_remember(uint64_t key, const uint8_t *bytes, size_t count)
{
    Label label = {key, crc32(0, bytes, count)};
    struct iovec parts[] = {{&label, sizeof label}, {(uint8_t *)bytes, count}};
    G_GNUC_UNUSED ssize_t written = pwritev(small_pictures(), parts, 2, slot_of(key));
}

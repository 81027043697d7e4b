/* Maps a file of raw pixels over the memory that would have held them. */
#include "store/pixel_cache.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { HUGE_PAGE = 2 << 20 };

/* A table all but fills four huge pages, which are far quicker to touch than 2,000 small ones. */
static size_t rounded(size_t bytes)
{
    return bytes < HUGE_PAGE ? bytes : (bytes + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
}

void *pixel_cache_reserve(size_t bytes)
{
    void *memory =
        mmap(NULL, rounded(bytes), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        g_error("out of memory");
#ifdef MADV_HUGEPAGE
    madvise(memory, rounded(bytes),
            g_getenv(PIXEL_CACHE_VARIABLE) ? MADV_NOHUGEPAGE : MADV_HUGEPAGE);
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
    if (!folder || !*folder || (uintptr_t)at % page || bytes % page)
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

/* Stands in for glibc's allocating functions, to count the calls. */
#include "bench/allocations.h"

#include <errno.h>
#include <stddef.h>

void *glibc_malloc(size_t size) __asm__("__libc_malloc");
void *glibc_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *glibc_realloc(void *block, size_t size) __asm__("__libc_realloc");
void *glibc_memalign(size_t alignment, size_t size) __asm__("__libc_memalign");

void *malloc(size_t size);
void *calloc(size_t count, size_t size);
void *realloc(void *block, size_t size);
void *aligned_alloc(size_t alignment, size_t size);
int posix_memalign(void **block, size_t alignment, size_t size);

static _Thread_local long made;

long allocations_made(void)
{
    return made;
}

void *malloc(size_t size)
{
    made++;
    return glibc_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    made++;
    return glibc_calloc(count, size);
}

void *realloc(void *block, size_t size)
{
    made++;
    return glibc_realloc(block, size);
}

void *aligned_alloc(size_t alignment, size_t size)
{
    made++;
    return glibc_memalign(alignment, size);
}

int posix_memalign(void **block, size_t alignment, size_t size)
{
    *block = aligned_alloc(alignment, size);
    return *block ? 0 : ENOMEM;
}

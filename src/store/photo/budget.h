/* The limits on a picture's size, and the memory that decoders share. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { BUDGET_BYTES = 1 << 30 };

typedef struct {
    uint64_t bytes;
} Share;

bool budget_allows_file(uint64_t bytes, GError **error);
bool budget_allows_pixels(uint64_t width, uint64_t height, GError **error);

/* Waits until `bytes` are free, and fails only if they never could be. One share a thread. */
bool budget_take(Share *share, uint64_t bytes, GError **error);

/* Harmless on a zeroed share that was never taken. */
void budget_return(Share *share);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Share, budget_return)

/* Why something on the disk could not be used. Messages name the cause and the way out. */
#pragma once

#include <glib.h>

#define STORE_ERROR g_quark_from_static_string("imagenim-store-error")

typedef enum {
    STORE_ERROR_BAD_NAME, /* the player's mistake rather than the disk's */
    STORE_ERROR_MISSING,
    STORE_ERROR_DAMAGED,
    STORE_ERROR_NEWER,
    STORE_ERROR_CANCELLED,
    STORE_ERROR_FAILED,
} StoreError;

/* Hears of trouble that stops nothing. */
typedef void Tell(const char *message);

/* Sets `error` and is false, for `return STORE_FAIL(...)`. */
#define STORE_FAIL(error, code, ...) (g_set_error(error, STORE_ERROR, code, __VA_ARGS__), false)

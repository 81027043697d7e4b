/* The loaders, one a format, and what they share. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "engine/card.h"

#define PHOTO_ERROR photo_error_quark()
GQuark photo_error_quark(void);

typedef enum {
    PHOTO_ERROR_NOT_A_PICTURE, /* a readable file that starts like no format we know */
    PHOTO_ERROR_UNREADABLE,
    PHOTO_ERROR_UNSUPPORTED,
    PHOTO_ERROR_TOO_LARGE,
    PHOTO_ERROR_DAMAGED,
} PhotoError;

/* A regular file, open at its start. */
typedef struct {
    FILE *stream;
    int64_t size;
} PhotoFile;

typedef bool Loader(const PhotoFile *file, Card *card, GError **error);

Loader load_jpeg, load_png, load_webp, load_heif;

/* Each returns false. Makes one line of the message, starting in lower case, since many come from
 * libraries. */
bool photo_fail(GError **error, PhotoError code, const char *format, ...) G_GNUC_PRINTF(3, 4);

bool photo_fail_from_errno(GError **error);
bool photo_fail_cut_short(GError **error);
bool photo_fail_out_of_memory(GError **error);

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

/* Runs `load` with no stdout or stderr, where the system allows. Other threads keep theirs. */
bool muted_load(Loader *load, const PhotoFile *file, Card *card, GError **error);

enum { FORMAT_HEAD_BYTES = 64 };

bool heif_is_picture(const uint8_t *head, size_t size);

typedef struct {
    uint32_t version; /* a byte for each number: 0x01120000 is 1.18.0 */
    bool hevc, av1;   /* has a decoder for it */
} HeifAbilities;

/* What to install to read the file that starts with `head`, which libheif's own errors never say.
 * NULL if it lacks nothing. */
const char *heif_advice(const uint8_t *head, size_t size, HeifAbilities abilities);

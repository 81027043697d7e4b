/* Decoders of the three pixel protocols, written from their specifications. */
#pragma once

#include <glib.h>

#include "engine/card.h"

/* Each returns pixels that the caller frees, and fails the test on malformed data. */

/* `data` follows the `q` that ends a sixel's parameters. */
Image decode_sixel(const char *data);

/* `keys` are those of a transmission's first chunk, and `base64` is every chunk's payload. */
Image decode_kitty(const char *keys, const char *base64);

Image decode_png(const char *base64);

/* The number after `name=` in a list of keys, or 0. */
int decode_key(const char *keys, const char *name);

/* Per channel, in levels, after `card` is resampled to the size of `image`. */
double mean_error(Image image, const Card *card);

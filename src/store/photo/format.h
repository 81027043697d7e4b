/* Tells a picture's format from its first bytes. */
#pragma once

#include "store/photo/loader.h"

enum { FORMAT_HEAD_BYTES = 64 };

typedef struct {
    const char *name;
    Loader *load; /* NULL for a picture that we cannot read */
} Format;

/* Whether the box that opens a HEIF file lists `brand`, which has four letters. */
bool format_has_brand(const uint8_t *head, size_t size, const char *brand);

/* NULL for anything that is not a picture. */
const Format *format_sniff(const uint8_t *head, size_t size);

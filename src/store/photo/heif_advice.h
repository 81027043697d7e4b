/* What to install when libheif cannot read a file. Its own errors differ by version, and none says.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t version; /* a byte for each number: 0x01120000 is 1.18.0 */
    bool hevc, av1;   /* has a decoder for it */
} HeifAbilities;

/* `head` is the start of the file. NULL if this libheif lacks nothing that the file needs. */
const char *heif_advice(const uint8_t *head, size_t size, HeifAbilities abilities);

/* Turns a picture file of any supported format into a card. */
#pragma once

#include <glib.h>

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

/* Safe on several threads at once. The error gives the reason and leaves the name to the caller. */
bool photo_load(const char *path, Card *card, GError **error);

/* Whether the first bytes of a regular file are those of a picture. Decodes nothing. */
bool photo_is_picture(const char *path);

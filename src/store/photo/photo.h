/* Turns a picture file of any supported format into a card. */
#pragma once

#include "store/photo/loader.h"

/* Safe on several threads at once. The error gives the reason and leaves the name to the caller. */
bool photo_load(const char *path, Card *card, GError **error);

/* Whether the first bytes of a regular file are those of a picture. Decodes nothing. */
bool photo_is_picture(const char *path);

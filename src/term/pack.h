/* Deflates a picture's RGB, and a large one to under two bytes a pixel. */
#pragma once

#include <glib.h>

#include "engine/image.h"

/* Small pictures and flat art stay exact. A photograph will not shrink so far, so each level may
 * move by up to 4; black and white never do. The caller frees the zlib stream. */
GByteArray *pack_pixels(Image image);

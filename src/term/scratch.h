/* One buffer for the picture being encoded, so that a move allocates nothing. */
#pragma once

#include "engine/image.h"

/* `source` at another size. Good until the next call. */
Image scratch_resample(Image source, int width, int height);

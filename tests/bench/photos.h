/* Makes JPEG files that are like photographs to a decoder: shapes at every scale, and grain. */
#pragma once

#include "term/rect.h"

/* Writes 0.jpg, 1.jpg and so on into `folder`, which it makes. */
void photos_generate(const char *folder, int count, Size pixels);

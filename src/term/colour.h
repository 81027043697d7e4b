/* The nearest colour that a lesser terminal has, by perceived difference. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* From 16 to 255, since themes repaint the first 16. `rgb` is 0xRRGGBB. */
int colour_nearest_of_256(uint32_t rgb);
int colour_nearest_of_16(uint32_t rgb);

/* From 0, for black alone, to `shades` - 1. */
int colour_shade(uint32_t rgb, int shades);

bool colour_is_light(uint32_t rgb);

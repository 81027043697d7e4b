/* Slow, plain versions of the engine's pixel work, and seeded cards to try them on. */
#pragma once

#include "engine/card.h"

/* Area averaging straight from its definition. The caller frees the pixels. */
uint8_t *reference_resample(Image source, int width, int height);

/* Whether a pixel may be `colour`, as 0xRRGGBB: that of `means`, or an ink other than black that
 * covers 30% of its area in `source`. */
bool reference_allows(Image source, Image means, int x, int y, uint32_t colour);

void fill_with_noise(uint8_t *bytes, size_t count, uint32_t seed);

/* Large blocks of seeded colour, so that no two seeds look alike. The caller frees it. */
Card *patchwork_card(uint32_t seed);

/* Writes patchwork cards as `folder`/00.png onward, making the folder. */
void write_patchwork_folder(const char *folder, int count, uint32_t first_seed);

/* Plain versions of the engine's pixel work, and seeded cards. */
#include "support/reference.h"

#include <check.h>
#include <glib.h>
#include <string.h>

#include "store/import.h"

/* Both pixels are measured on an axis `source` times `target` long. */
static int64_t overlap(int source_pixel, int source, int target_pixel, int target)
{
    int start = MAX(source_pixel * target, target_pixel * source);
    int end = MIN((source_pixel + 1) * target, (target_pixel + 1) * source);
    return MAX(0, end - start);
}

static uint8_t average(Image source, Image target, int x, int y, int channel)
{
    int64_t sum = 0, area = source.width * source.height;
    for (int v = y * source.height / target.height; v * target.height < (y + 1) * source.height;
         v++)
        for (int u = x * source.width / target.width; u * target.width < (x + 1) * source.width;
             u++)
            sum += overlap(u, source.width, x, target.width) *
                   overlap(v, source.height, y, target.height) *
                   source.rgb[(v * source.width + u) * 3 + channel];
    return (sum + area / 2) / area;
}

uint8_t *reference_resample(Image source, int width, int height)
{
    uint8_t *rgb = g_malloc((size_t)width * height * 3);
    for (int i = 0; i < width * height * 3; i++)
        rgb[i] = average(source, (Image){width, height, NULL}, i / 3 % width, i / 3 / width, i % 3);
    return rgb;
}

static uint32_t colour_of(Image image, int x, int y)
{
    const uint8_t *rgb = image.rgb + (y * image.width + x) * 3;
    return rgb[0] << 16 | rgb[1] << 8 | rgb[2];
}

bool reference_allows(Image source, Image means, int x, int y, uint32_t colour)
{
    if (colour == colour_of(means, x, y))
        return true;
    int area = 0, covered = 0;
    for (int v = y * source.height / means.height; v < (y + 1) * source.height / means.height; v++)
        for (int u = x * source.width / means.width; u < (x + 1) * source.width / means.width;
             u++, area++)
            covered += colour_of(source, u, v) == colour;
    return colour && covered && 10 * covered >= 3 * area;
}

void fill_with_noise(uint8_t *bytes, size_t count, uint32_t seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (size_t i = 0; i < count; i++)
        bytes[i] = g_rand_int(random);
}

Card *patchwork_card(uint32_t seed)
{
    enum { PATCH = 160, ACROSS = CARD_WIDTH / PATCH, DOWN = CARD_HEIGHT / PATCH };
    uint8_t colours[DOWN][ACROSS][3];
    fill_with_noise((uint8_t *)colours, sizeof colours, seed);
    Card *card = g_new(Card, 1);
    for (int y = 0; y < CARD_HEIGHT; y++)
        for (int x = 0; x < CARD_WIDTH; x++)
            memcpy(card->rgb + y * CARD_STRIDE + x * 3, colours[y / PATCH][x / PATCH], 3);
    return card;
}

void write_patchwork_folder(const char *folder, int count, uint32_t first_seed)
{
    g_mkdir_with_parents(folder, 0700);
    for (int i = 0; i < count; i++) {
        g_autofree Card *card = patchwork_card(first_seed + i);
        g_autofree char *path = g_strdup_printf("%s/%02d.png", folder, i);
        ck_assert(export_card(card, path, NULL));
    }
}

/* Matches colours in Björn Ottosson's Oklab, where distance follows what the eye sees. */
#include "term/colour.h"

#include <math.h>

typedef struct {
    float lightness, a, b;
} Lab;

static float linear(uint32_t level)
{
    float value = (float)(level & 0xff) / 255;
    return value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
}

static Lab to_lab(uint32_t rgb)
{
    float red = linear(rgb >> 16), green = linear(rgb >> 8), blue = linear(rgb);
    float l = cbrtf(0.4122215F * red + 0.5363325F * green + 0.0514460F * blue);
    float m = cbrtf(0.2119035F * red + 0.6806995F * green + 0.1073970F * blue);
    float s = cbrtf(0.0883025F * red + 0.2817188F * green + 0.6299787F * blue);
    return (Lab){0.2104543F * l + 0.7936178F * m - 0.0040720F * s,
                 1.9779985F * l - 2.4285922F * m + 0.4505937F * s,
                 0.0259040F * l + 0.7827718F * m - 0.8086758F * s};
}

/* The first 16 are the Linux console's; the rest are xterm's cube and greys. */
static uint32_t palette_rgb(int index)
{
    static const uint32_t console[] = {0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa,
                                       0x00aaaa, 0xaaaaaa, 0x555555, 0xff5555, 0x55ff55, 0xffff55,
                                       0x5555ff, 0xff55ff, 0x55ffff, 0xffffff};
    static const uint32_t steps[] = {0, 95, 135, 175, 215, 255};
    if (index < 16)
        return console[index];
    if (index >= 232)
        return (8 + 10 * (index - 232)) * 0x010101;
    index -= 16;
    return steps[index / 36] << 16 | steps[index / 6 % 6] << 8 | steps[index % 6];
}

static int nearest(uint32_t rgb, int first, int end, float vividness)
{
    /* Hue tells cards apart, and an even weight would turn muted colours grey. */
    const float colour_weight = 3;
    static Lab palette[256];
    static bool is_ready;
    for (int index = 0; !is_ready && index < 256; index++)
        palette[index] = to_lab(palette_rgb(index));
    is_ready = true;

    Lab wanted = to_lab(rgb);
    int best = first;
    float least = INFINITY;
    for (int index = first; index < end; index++) {
        float lightness = wanted.lightness - palette[index].lightness;
        float a = wanted.a * vividness - palette[index].a,
              b = wanted.b * vividness - palette[index].b;
        float distance = lightness * lightness + colour_weight * (a * a + b * b);
        if (distance < least) {
            least = distance;
            best = index;
        }
    }
    return best;
}

int colour_nearest_of_256(uint32_t rgb)
{
    return nearest(rgb, 16, 256, 1);
}

int colour_nearest_of_16(uint32_t rgb)
{
    /* The 16 are either grey or vivid, so anything with a hue is pushed toward the vivid. */
    return nearest(rgb, 0, 16, 1.7F);
}

static int luma(uint32_t rgb)
{
    return (54 * (rgb >> 16) + 183 * (rgb >> 8 & 0xff) + 19 * (rgb & 0xff)) >> 8;
}

int colour_shade(uint32_t rgb, int shades)
{
    return rgb ? 1 + luma(rgb) * (shades - 1) / 256 : 0;
}

bool colour_is_light(uint32_t rgb)
{
    return luma(rgb) >= 128;
}

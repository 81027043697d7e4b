/* Paints fractal noise, and writes it as baseline JPEG. */
#include "bench/photos.h"

#include <stdio.h>

#include <jpeglib.h> /* after stdio.h, which it needs */

#include "bench/report.h"
#include "engine/card.h"
#include "store/workers.h"

enum { LARGEST_SHAPE = 256, SMALLEST_SHAPE = 2, GRAIN = 8, QUALITY = 92 };

typedef struct {
    const char *folder;
    Size pixels;
} Order;

/* From -128 to 127. */
static int noise(uint32_t seed, uint32_t x, uint32_t y)
{
    uint32_t hash = seed * 0x9e3779b9 + x * 0x85ebca6b + y * 0xc2b2ae35;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6d;
    return (int)((hash ^ hash >> 12) * 0x297a2d39 >> 24) - 128;
}

/* Noise on a grid of `step`, blended between its points. */
static int smooth_noise(uint32_t seed, int x, int y, int step)
{
    int column = x / step, across = x % step, down = y % step, rows[2];
    for (int i = 0; i < 2; i++)
        rows[i] = noise(seed, column, y / step + i) * (step - across) +
                  noise(seed, column + 1, y / step + i) * across;
    return (rows[0] * (step - down) + rows[1] * down) / (step * step);
}

/* Light varies at every scale, and colour only at the largest. */
static void paint(Card *scene, uint32_t seed)
{
    uint8_t *byte = scene->rgb;
    for (int y = 0; y < CARD_HEIGHT; y++) {
        for (int x = 0; x < CARD_WIDTH; x++) {
            int light = 128;
            for (int step = LARGEST_SHAPE, share = 2; step >= SMALLEST_SHAPE; step /= 2, share++)
                light += smooth_noise(seed + step, x, y, step) / share;
            for (int channel = 0; channel < 3; channel++) {
                int level = light + smooth_noise(~seed - channel, x, y, LARGEST_SHAPE) / 2;
                *byte++ = CLAMP(level, GRAIN, 255 - GRAIN);
            }
        }
    }
}

static void enlarge_row(const Card *scene, Size pixels, int y, uint8_t *row)
{
    const uint8_t *source = scene->rgb + y * CARD_HEIGHT / pixels.height * CARD_STRIDE;
    for (int x = 0; x < pixels.width; x++) {
        int grain = noise(0, x, y) * GRAIN / 128, column = x * CARD_WIDTH / pixels.width;
        for (int channel = 0; channel < 3; channel++)
            *row++ = source[column * 3 + channel] + grain;
    }
}

static void write_jpeg(const Card *scene, Size pixels, FILE *file)
{
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = pixels.width;
    jpeg.image_height = pixels.height;
    jpeg.input_components = 3;
    jpeg.in_color_space = JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, QUALITY, TRUE);
    jpeg_start_compress(&jpeg, TRUE);
    g_autofree uint8_t *row = g_malloc_n(pixels.width, 3);
    for (int y = 0; y < pixels.height; y++) {
        enlarge_row(scene, pixels, y, row);
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
}

static void generate(int index, void *data)
{
    const Order *order = data;
    g_autofree Card *scene = g_new(Card, 1);
    paint(scene, 1000 * index);
    g_autofree char *path = g_strdup_printf("%s/%d.jpg", order->folder, index);
    FILE *file = fopen(path, "wb");
    if (!file)
        report_failure("cannot write %s", path);
    write_jpeg(scene, order->pixels, file);
    fclose(file);
}

void photos_generate(const char *folder, int count, Size pixels)
{
    g_mkdir_with_parents(folder, 0700);
    workers_run(count, generate, &(Order){folder, pixels}, NULL);
}

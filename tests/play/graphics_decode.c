/* Turns sixel, kitty and iTerm2 payloads back into pixels. */
#include "play/graphics_decode.h"

#include <check.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "support/reference.h"

enum { REGISTERS = 256, BAND_ROWS = 6, MOST_NUMBERS = 5 };

typedef struct {
    int width, height;
    uint8_t *rgb;
    uint8_t registers[REGISTERS][3];
    int colour, x, y;
} Sixel;

static int read_numbers(const char **at, int numbers[MOST_NUMBERS])
{
    int count = 0;
    do
        numbers[count++] = (int)strtol(*at + 1, (char **)at, 10);
    while (**at == ';' && count < MOST_NUMBERS);
    return count;
}

static void paint(Sixel *sixel, char column, int repeats)
{
    for (; repeats > 0; repeats--, sixel->x++) {
        for (int y = sixel->y; y < sixel->y + BAND_ROWS; y++) {
            if (!((column - '?') >> (y - sixel->y) & 1))
                continue;
            if (column < '?' || sixel->x >= sixel->width || y >= sixel->height)
                ck_abort_msg("a sixel strays outside its picture");
            memcpy(sixel->rgb + (y * sixel->width + sixel->x) * 3, sixel->registers[sixel->colour],
                   3);
        }
    }
}

static void choose_colour(Sixel *sixel, const char **at)
{
    int numbers[MOST_NUMBERS] = {0}, count = read_numbers(at, numbers);
    if (numbers[0] >= REGISTERS || (count > 1 && numbers[1] != 2))
        ck_abort_msg("a sixel colour is not one of 256 in RGB");
    sixel->colour = numbers[0];
    for (int channel = 0; count > 1 && channel < 3; channel++)
        sixel->registers[sixel->colour][channel] = (numbers[2 + channel] * 255 + 50) / 100;
}

Image decode_sixel(const char *data)
{
    int numbers[MOST_NUMBERS] = {0};
    ck_assert(*data == '"' && read_numbers(&data, numbers) == 4 && numbers[0] == numbers[1]);
    Sixel sixel = {.width = numbers[2], .height = numbers[3]};
    sixel.rgb = g_malloc0_n(sixel.width * sixel.height, 3);
    while (*data) {
        if (*data == '#') {
            choose_colour(&sixel, &data);
        } else if (*data == '$' || *data == '-') {
            sixel.x = 0;
            sixel.y += *data++ == '-' ? BAND_ROWS : 0;
        } else {
            int repeats = *data == '!' && read_numbers(&data, numbers) ? numbers[0] : 1;
            paint(&sixel, *data++, repeats);
        }
    }
    return (Image){sixel.width, sixel.height, sixel.rgb};
}

Image decode_png(const char *base64)
{
    gsize size;
    g_autofree guchar *bytes = g_base64_decode(base64, &size);
    png_image png = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_memory(&png, bytes, size));
    png.format = PNG_FORMAT_RGB;
    uint8_t *rgb = g_malloc_n(png.width * png.height, 3);
    ck_assert(png_image_finish_read(&png, NULL, rgb, 0, NULL));
    return (Image){png.width, png.height, rgb};
}

int decode_key(const char *keys, const char *name)
{
    g_auto(GStrv) pairs = g_strsplit_set(keys, ",;", -1);
    for (char **pair = pairs; *pair; pair++)
        if (g_str_has_prefix(*pair, name) && (*pair)[strlen(name)] == '=')
            return (int)strtol(*pair + strlen(name) + 1, NULL, 10);
    return 0;
}

Image decode_kitty(const char *keys, const char *base64)
{
    if (decode_key(keys, "f") == 100)
        return decode_png(base64);
    ck_assert_int_eq(decode_key(keys, "f"), 24);
    int width = decode_key(keys, "s"), height = decode_key(keys, "v");
    gsize size;
    uint8_t *rgb = g_base64_decode(base64, &size);
    if (strstr(keys, "o=z")) {
        g_autofree uint8_t *packed = rgb;
        uLongf room = width * height * 3;
        rgb = g_malloc(room);
        ck_assert_int_eq(uncompress(rgb, &room, packed, size), Z_OK);
        size = room;
    }
    ck_assert_uint_eq(size, width * height * 3);
    return (Image){width, height, rgb};
}

double mean_error(Image image, const Card *card)
{
    g_autofree uint8_t *wanted = reference_resample(card_image(card), image.width, image.height);
    int count = image.width * image.height * 3;
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += abs(image.rgb[i] - wanted[i]);
    return sum / count;
}

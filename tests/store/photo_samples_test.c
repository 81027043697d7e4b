/* Every public sample photo decodes, and matches the small card that comes with it. */
#include "store/photo/photo.h"

#include <glob.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "support/needs.h"
#include "support/suite.h"

enum {
    BLOCK = 10,
    SMALL_WIDTH = CARD_WIDTH / BLOCK,
    SMALL_HEIGHT = CARD_HEIGHT / BLOCK,
    SMALL_BYTES = SMALL_WIDTH * SMALL_HEIGHT * 3,
    MOST_MEAN_ERROR = 4,
};

static void read_expected(const char *path, uint8_t small[SMALL_BYTES])
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_file(&image, path));
    ck_assert(image.width == SMALL_WIDTH && image.height == SMALL_HEIGHT);
    image.format = PNG_FORMAT_RGB;
    ck_assert(png_image_finish_read(&image, NULL, small, 0, NULL));
}

static double mean_error(const Card *card, const char *expected_path)
{
    uint8_t small[SMALL_BYTES] = {0};
    read_expected(expected_path, small);
    int sums[SMALL_BYTES] = {0};
    for (int y = 0; y < CARD_HEIGHT; y++)
        for (int x = 0; x < CARD_WIDTH; x++)
            for (int c = 0; c < 3; c++)
                sums[(y / BLOCK * SMALL_WIDTH + x / BLOCK) * 3 + c] +=
                    card->rgb[y * CARD_STRIDE + x * 3 + c];
    double total = 0;
    for (int i = 0; i < SMALL_BYTES; i++)
        total += abs(sums[i] - small[i] * BLOCK * BLOCK);
    return total / (BLOCK * BLOCK * SMALL_BYTES);
}

/* libheif and libwebp are optional, and so are the codecs of libheif. */
static bool lacks_library(const GError *error)
{
    return error->code == PHOTO_ERROR_UNSUPPORTED && strstr(error->message, "install");
}

static const char *absent;

/* Returns whether there was a card to compare with. */
static bool check_sample(const char *folder, const char *path)
{
    static Card card;
    ck_assert_msg(photo_is_picture(path), "%s", path);
    g_autoptr(GError) error = NULL;
    if (!photo_load(path, &card, &error)) {
        ck_assert_msg(lacks_library(error), "%s: %s", path, error->message);
        absent = strstr(error->message, "libwebp") ? "libwebp" : "libheif";
        return false;
    }
    g_autofree char *expected = g_strdup_printf("%s/expected%s.png", folder, path + strlen(folder));
    if (!g_file_test(expected, G_FILE_TEST_EXISTS))
        return false;
    double distance = mean_error(&card, expected);
    ck_assert_msg(distance <= MOST_MEAN_ERROR, "%s is off by %.1f", path, distance);
    return true;
}

TEST(sample_photos_match_their_cards)
{
    const char *folder = shared_path("photos");
    g_autofree char *pattern = g_build_filename(folder, "*", "*.*", NULL);
    glob_t samples;
    ck_assert_int_eq(glob(pattern, 0, NULL, &samples), 0);
    int compared = 0;
    for (size_t i = 0; i < samples.gl_pathc; i++)
        compared += check_sample(folder, samples.gl_pathv[i]);
    globfree(&samples);
    ck_assert_int_ge(compared, 100);
    SKIP_FOR(absent);
}

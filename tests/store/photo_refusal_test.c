/* Files that cannot become a card are refused quietly, each with its reason. */
#include "store/photo/photo.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "support/fixture.h"
#include "support/suite.h"

static Encoder *const encoders[] = {fixture_png, fixture_jpeg, fixture_webp, fixture_heic,
                                    fixture_avif};
static Card card;

/* Also checks that the decoder prints nothing. */
static GError *try_load(const char *path)
{
    int output = dup(STDOUT_FILENO), errors = dup(STDERR_FILENO);
    int printed = open(scratch_path("printed"), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    dup2(printed, STDOUT_FILENO);
    dup2(printed, STDERR_FILENO);
    GError *error = NULL;
    bool loaded = photo_load(path, &card, &error);
    fflush(stdout);
    dup2(output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    ck_assert_int_eq(lseek(printed, 0, SEEK_END), 0);
    close(output);
    close(errors);
    close(printed);
    ck_assert(loaded == !error);
    return error;
}

static void expect_refusal(const char *path, PhotoError code, const char *reason)
{
    g_autoptr(GError) error = try_load(path);
    ck_assert_ptr_nonnull(error);
    ck_assert_msg(g_error_matches(error, PHOTO_ERROR, code) && strstr(error->message, reason),
                  "error %d: %s", error->code, error->message);
}

static uint8_t *find(const GByteArray *bytes, const char *text)
{
    uint8_t *found = memmem(bytes->data, bytes->len, text, strlen(text));
    ck_assert_ptr_nonnull(found);
    return found;
}

static void put_big_endian(uint8_t *at, int size, uint32_t value)
{
    for (int i = size - 1; i >= 0; i--, value >>= 8)
        at[i] = value;
}

#define HEAD(text) text, sizeof(text) - 1
typedef struct {
    const char *bytes;
    size_t size;
    const char *reason;
} Head;

static const char *save_head(Head head)
{
    return fixture_save("file.jpg", g_byte_array_append(g_byte_array_new(),
                                                        (const uint8_t *)head.bytes, head.size));
}

static const Head unsupported[] = {
    {HEAD("GIF89a"), "GIF"},
    {HEAD("BM\x46\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0"), "BMP"},
    {HEAD("MM\0*\0\0\0\x08"), "TIFF"},
    {HEAD("II*\0\x10\0\0\0CR\x02\0"), "camera RAW"},
    {HEAD("\0\0\0\020ftypcrx \0\0\0\x01"), "camera RAW"},
    {HEAD("FUJIFILMCCD-RAW "), "camera RAW"},
    {HEAD("\xff\x0a"), "JPEG XL"},
    {HEAD("\0\0\0\x0cJXL \r\n\x87\n"), "JPEG XL"},
#ifndef HAVE_LIBWEBP
    {HEAD("RIFF\x20\0\0\0WEBPVP8 "), "libwebp"},
#endif
#ifndef HAVE_LIBHEIF
    {HEAD("\0\0\0\020ftypheic\0\0\0\0"), "libheif"},
#endif
};

TEST_EACH(an_unsupported_picture_is_named, G_N_ELEMENTS(unsupported))
{
    const char *path = save_head(unsupported[_i]);
    ck_assert(photo_is_picture(path));
    expect_refusal(path, PHOTO_ERROR_UNSUPPORTED, unsupported[_i].reason);
}

static const Head strangers[] = {
    {HEAD(""), "not a picture"},
    {HEAD("BMW service record, 2019"), "not a picture"},
    {HEAD("\0\0\0\030ftypmp42\0\0\0\0isomhvc1"), "not a picture"},
    {HEAD("\0\0\0\024ftypqt  \0\0\0\0qt  heic"), "not a picture"},
    {HEAD("RIFF\x20\0\0\0AVI LIST"), "not a picture"},
};

TEST_EACH(videos_and_other_files_are_not_pictures, G_N_ELEMENTS(strangers))
{
    const char *path = save_head(strangers[_i]);
    ck_assert(!photo_is_picture(path));
    expect_refusal(path, PHOTO_ERROR_NOT_A_PICTURE, strangers[_i].reason);
}

TEST(only_regular_files_are_read)
{
    ck_assert_int_eq(mkfifo(scratch_path("fifo"), 0600), 0);
    ck_assert_int_eq(symlink("loop", scratch_path("loop")), 0);
    expect_refusal(scratch_path("fifo"), PHOTO_ERROR_UNREADABLE, "not a regular file");
    expect_refusal(scratch_path("."), PHOTO_ERROR_UNREADABLE, "not a regular file");
    expect_refusal(scratch_path("loop"), PHOTO_ERROR_UNREADABLE, "symbolic link");
    expect_refusal(scratch_path("absent"), PHOTO_ERROR_UNREADABLE, "no such file");
    ck_assert(!photo_is_picture(scratch_path("fifo")));
    ck_assert(!photo_is_picture(scratch_path("loop")));
}

TEST_EACH(a_file_cut_short_is_damaged, G_N_ELEMENTS(encoders) * 2)
{
    /* It is tall, so that the last cuts fall below the crop. */
    Fixture fixture = {.width = 64, .height = 192, .paint = paint_noise};
    fixture.progressive = fixture.lossy = _i % 2;
    g_autoptr(GByteArray) whole = encoders[_i / 2](fixture);
    for (int kept = (int)whole->len - 3; kept > 40; kept = kept * 4 / 5) {
        GByteArray *part = g_byte_array_append(g_byte_array_new(), whole->data, kept);
        expect_refusal(fixture_save("cut", part), PHOTO_ERROR_DAMAGED, "");
    }
}

TEST_EACH(a_jpeg_that_lacks_any_byte_of_its_pixels_is_cut_short, 2)
{
    Fixture fixture = {.width = 24, .height = 24, .paint = paint_noise, .progressive = _i};
    g_autoptr(GByteArray) whole = fixture_jpeg(fixture);
    for (int kept = (int)whole->len - 3; kept > 3; kept--) {
        GByteArray *part = g_byte_array_append(g_byte_array_new(), whole->data, kept);
        expect_refusal(fixture_save("cut", part), PHOTO_ERROR_DAMAGED, "cut short");
    }
}

TEST(a_corrupt_png_gives_the_reason_of_libpng)
{
    GByteArray *bytes = fixture_png((Fixture){0});
    find(bytes, "IEND")[-5] ^= 1;
    expect_refusal(fixture_save("corrupt", bytes), PHOTO_ERROR_DAMAGED, "IDAT: CRC error");
}

TEST(a_corrupt_jpeg_gives_the_reason_of_libjpeg)
{
    GByteArray *bytes = fixture_jpeg((Fixture){.paint = paint_noise});
    put_big_endian(bytes->data + bytes->len / 2, 2, 0xffd9);
    expect_refusal(fixture_save("corrupt", bytes), PHOTO_ERROR_DAMAGED, "corrupt JPEG data");
}

TEST_EACH(a_damaged_header_is_survived_in_silence, G_N_ELEMENTS(encoders))
{
    g_autoptr(GByteArray) whole = encoders[_i]((Fixture){.width = 64, .height = 64});
    for (unsigned at = 0; at < MIN(whole->len, 400); at += 3) {
        GByteArray *copy = g_byte_array_append(g_byte_array_new(), whole->data, whole->len);
        copy->data[at] ^= 0x04;
        g_autoptr(GError) error = try_load(fixture_save("damaged", copy));
        ck_assert(!error || (*error->message && !strchr(error->message, '\n')));
    }
}

static const char *png_claiming(uint32_t width, uint32_t height, bool interlaced)
{
    enum { CHECKED_BYTES = 17 };
    GByteArray *bytes = fixture_png((Fixture){.alpha = true, .progressive = interlaced});
    uint8_t *header = find(bytes, "IHDR");
    put_big_endian(header + 4, 4, width);
    put_big_endian(header + 8, 4, height);
    put_big_endian(header + CHECKED_BYTES, 4, crc32(0, header, CHECKED_BYTES));
    return fixture_save("large.png", bytes);
}

static const char *jpeg_claiming(int width, int height, bool progressive)
{
    GByteArray *bytes = fixture_jpeg((Fixture){.space = SPACE_RGB, .progressive = progressive});
    uint8_t *header = find(bytes, progressive ? "\xff\xc2" : "\xff\xc0");
    put_big_endian(header + 5, 2, height);
    put_big_endian(header + 7, 2, width);
    return fixture_save("large.jpg", bytes);
}

TEST(the_limit_is_300_megapixels)
{
    expect_refusal(png_claiming(20000, 15001, false), PHOTO_ERROR_TOO_LARGE, "300 megapixels");
    expect_refusal(png_claiming(1 << 30, 1 << 30, false), PHOTO_ERROR_TOO_LARGE, "300 megapixels");
    expect_refusal(jpeg_claiming(20000, 15001, false), PHOTO_ERROR_TOO_LARGE, "300 megapixels");
    expect_refusal(png_claiming(20000, 15000, false), PHOTO_ERROR_DAMAGED, "");
    expect_refusal(jpeg_claiming(20000, 15000, false), PHOTO_ERROR_DAMAGED, "");
}

TEST(a_picture_that_must_be_held_whole_has_to_fit_the_budget)
{
    expect_refusal(png_claiming(20000, 15000, true), PHOTO_ERROR_TOO_LARGE, "1 GB");
    expect_refusal(jpeg_claiming(20000, 15000, true), PHOTO_ERROR_TOO_LARGE, "1 GB");
    GByteArray *heic = fixture_heic((Fixture){0});
    if (!heic)
        return;
    put_big_endian(find(heic, "ispe") + 8, 4, 16000);
    put_big_endian(find(heic, "ispe") + 12, 4, 12000);
    expect_refusal(fixture_save("large.heic", heic), PHOTO_ERROR_TOO_LARGE, "1 GB");
}

TEST(the_limit_is_512_megabytes)
{
    const char *path = fixture_save("padded", fixture_jpeg((Fixture){0}));
    ck_assert_int_eq(truncate(path, 512 << 20), 0);
    ck_assert_ptr_null(try_load(path));
    ck_assert_int_eq(truncate(path, (512 << 20) + 1), 0);
    expect_refusal(path, PHOTO_ERROR_TOO_LARGE, "512 MB");
}

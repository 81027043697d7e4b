/* Opens a file safely and hands it to the loader for its format. */
#include "store/photo/photo.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/photo/loader.h"

typedef struct {
    const char *name;
    Loader *load; /* NULL for a picture that we cannot read */
} Format;

/* The signatures of the picture formats that we know. */

static const Format jpeg = {"JPEG", load_jpeg};
static const Format png = {"PNG", load_png};
static const Format webp = {"WebP", load_webp};
static const Format heif = {"HEIF", load_heif};
static const Format gif = {"GIF", NULL};
static const Format bmp = {"BMP", NULL};
static const Format jpeg_xl = {"JPEG XL", NULL};
static const Format raw = {"camera RAW", NULL};
static const Format tiff = {"TIFF or camera RAW", NULL}; /* DNG, NEF and ARW start as TIFF does */

/* A dot stands for any byte. The first match wins. */
#define PATTERN(text) text, sizeof(text) - 1
static const struct {
    const char *pattern;
    size_t length;
    const Format *format;
} signatures[] = {
    {PATTERN("\x89PNG\r\n\x1a\n"), &png},
    {PATTERN("\xff\xd8\xff"), &jpeg},
    {PATTERN("RIFF....WEBP"), &webp},
    {PATTERN("GIF8.a"), &gif},
    {PATTERN("BM.............\0\0\0"), &bmp},
    {PATTERN("\xff\x0a"), &jpeg_xl},
    {PATTERN("\0\0\0\x0cJXL "), &jpeg_xl},
    {PATTERN("II*\0....CR"), &raw},
    {PATTERN("II....HEAPCCDR"), &raw},
    {PATTERN("....ftypcrx "), &raw},
    {PATTERN("FUJIFILMCCD-RAW"), &raw},
    {PATTERN("IIR.\x08\0"), &raw},
    {PATTERN("MMOR\0"), &raw},
    {PATTERN("IIU\0"), &raw},
    {PATTERN("II*\0"), &tiff},
    {PATTERN("MM\0*"), &tiff},
    {PATTERN("II+\0"), &tiff},
    {PATTERN("MM\0+"), &tiff},
};

static bool matches(const uint8_t *head, size_t size, const char *pattern, size_t length)
{
    if (size < length)
        return false;
    for (size_t i = 0; i < length; i++)
        if (pattern[i] != '.' && (uint8_t)pattern[i] != head[i])
            return false;
    return true;
}

/* NULL for anything that is not a picture. */
static const Format *format_sniff(const uint8_t *head, size_t size)
{
    for (size_t i = 0; i < G_N_ELEMENTS(signatures); i++)
        if (matches(head, size, signatures[i].pattern, signatures[i].length))
            return signatures[i].format;
    return heif_is_picture(head, size) ? &heif : NULL;
}

static bool open_regular(const char *path, PhotoFile *file, GError **error)
{
    /* Look first, since merely opening a device can act on it. */
    struct stat status;
    if (stat(path, &status) != 0)
        return photo_fail_from_errno(error);
    if (!S_ISREG(status.st_mode))
        return photo_fail(error, PHOTO_ERROR_UNREADABLE, "not a regular file");
    /* O_NONBLOCK, in case a FIFO has taken its place since. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0)
        return photo_fail_from_errno(error);
    *file = (PhotoFile){fdopen(descriptor, "rb"), status.st_size};
    if (!file->stream) {
        close(descriptor);
        return photo_fail_out_of_memory(error);
    }
    return true;
}

static const Format *identify(const PhotoFile *file, GError **error)
{
    uint8_t head[FORMAT_HEAD_BYTES];
    ssize_t size = pread(fileno(file->stream), head, sizeof head, 0);
    if (size < 0) {
        photo_fail_from_errno(error);
        return NULL;
    }
    const Format *format = format_sniff(head, size);
    if (!format)
        photo_fail(error, PHOTO_ERROR_NOT_A_PICTURE, "not a picture");
    return format;
}

static bool decode(const PhotoFile *file, Card *card, GError **error)
{
    const Format *format = identify(file, error);
    if (!format)
        return false;
    if (!format->load)
        return photo_fail(error, PHOTO_ERROR_UNSUPPORTED, "cannot read %s files", format->name);
    return budget_allows_file(file->size, error) && format->load(file, card, error);
}

bool photo_load(const char *path, Card *card, GError **error)
{
    PhotoFile file = {0};
    if (!open_regular(path, &file, error))
        return false;
    bool loaded = decode(&file, card, error);
    fclose(file.stream);
    return loaded;
}

bool photo_is_picture(const char *path)
{
    PhotoFile file = {0};
    if (!open_regular(path, &file, NULL))
        return false;
    bool known = identify(&file, NULL) != NULL;
    fclose(file.stream);
    return known;
}

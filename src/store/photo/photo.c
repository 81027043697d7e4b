/* Opens a file safely and hands it to the loader for its format. */
#include "store/photo/photo.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/photo/budget.h"
#include "store/photo/failure.h"
#include "store/photo/format.h"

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

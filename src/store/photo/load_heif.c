/* Reads HEIC and AVIF through libheif. */
#include "store/photo/loader.h"

#include "store/photo/failure.h"

bool load_heif(const PhotoFile *file G_GNUC_UNUSED, Card *card G_GNUC_UNUSED, GError **error)
{
    return photo_fail(error, PHOTO_ERROR_UNSUPPORTED,
                      "built without libheif, which reads HEIC and AVIF");
}

/* Sets the brands of a HEIF file against what the installed libheif can do. */
#include "store/photo/heif_advice.h"

#include "store/photo/format.h"

enum { FIRST_WITH_TONE_MAPS = 0x01120000 };

const char *heif_advice(const uint8_t *head, size_t size, HeifAbilities abilities)
{
    if (format_has_brand(head, size, "avif") || format_has_brand(head, size, "avis"))
        return abilities.av1 ? NULL : "install libheif's AVIF decoder, libheif-plugin-dav1d";
    if (!abilities.hevc)
        return "install libheif's HEIC decoder, libheif-plugin-libde265";
    if (format_has_brand(head, size, "tmap") && abilities.version < FIRST_WITH_TONE_MAPS)
        return "install libheif 1.18 or later for photos from iOS 18 on";
    return NULL;
}

/* libheif, loaded on first use: its video codecs would otherwise slow every launch. */
#pragma once

#ifdef HAVE_LIBHEIF

#include <glib.h>
#include <libheif/heif.h>

#define LATE_HEIF_FUNCTIONS(X)                                                                     \
    X(get_version_number)                                                                          \
    X(have_decoder_for_format)                                                                     \
    X(context_alloc)                                                                               \
    X(context_free)                                                                                \
    X(context_read_from_reader)                                                                    \
    X(context_get_primary_image_handle)                                                            \
    X(image_handle_release)                                                                        \
    X(image_handle_get_ispe_width)                                                                 \
    X(image_handle_get_ispe_height)                                                                \
    X(image_handle_get_luma_bits_per_pixel)                                                        \
    X(image_handle_has_alpha_channel)                                                              \
    X(image_handle_is_premultiplied_alpha)                                                         \
    X(image_handle_get_raw_color_profile_size)                                                     \
    X(image_handle_get_raw_color_profile)                                                          \
    X(image_handle_get_nclx_color_profile)                                                         \
    X(nclx_color_profile_free)                                                                     \
    X(decode_image)                                                                                \
    X(image_release)                                                                               \
    X(image_get_width)                                                                             \
    X(image_get_height)                                                                            \
    X(image_get_plane_readonly)

/* Each member is the library's function of that name, less the "heif_". */
typedef struct {
#define MEMBER(name) __typeof__(heif_##name) *(name);
    LATE_HEIF_FUNCTIONS(MEMBER)
#undef MEMBER
} LateHeif;

/* Safe on several threads at once. NULL if the library is not installed. */
const LateHeif *late_heif(GError **error);

#endif

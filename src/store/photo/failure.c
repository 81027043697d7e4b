/* Makes the errors of photo_load. */
#include "store/photo/failure.h"

#include <errno.h>

G_DEFINE_QUARK(imagenim_photo_error, photo_error)

bool photo_fail(GError **error, PhotoError code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *reason = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_strchomp(g_strdelimit(reason, "\n", ' '));
    bool starts_with_acronym = reason[0] && g_ascii_isupper(reason[1]);
    if (!starts_with_acronym)
        reason[0] = g_ascii_tolower(reason[0]);
    g_set_error_literal(error, PHOTO_ERROR, code, reason);
    return false;
}

bool photo_fail_from_errno(GError **error)
{
    return photo_fail(error, PHOTO_ERROR_UNREADABLE, "%s", g_strerror(errno));
}

bool photo_fail_cut_short(GError **error)
{
    return photo_fail(error, PHOTO_ERROR_DAMAGED, "the file is cut short");
}

bool photo_fail_out_of_memory(GError **error)
{
    return photo_fail(error, PHOTO_ERROR_TOO_LARGE, "out of memory");
}

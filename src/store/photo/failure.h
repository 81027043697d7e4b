/* Words the reason why a picture did not load. Each function returns false. */
#pragma once

#include "store/photo/photo.h"

/* Makes one line of the message, starting in lower case, since many come from libraries. */
bool photo_fail(GError **error, PhotoError code, const char *format, ...) G_GNUC_PRINTF(3, 4);

bool photo_fail_from_errno(GError **error);
bool photo_fail_cut_short(GError **error);
bool photo_fail_out_of_memory(GError **error);

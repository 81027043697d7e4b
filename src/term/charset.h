/* The terminal's character set, and text made safe to send to it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Takes the locale from the environment, or UTF-8 where that names none that the host has. */
void charset_start(void);
bool charset_is_utf8(void);

/* Any bytes as printable text: no control characters, and ASCII unless the terminal has UTF-8. The
 * caller frees it. */
char *charset_printable(const char *text);

/* The first character of that. */
uint32_t charset_glyph(const char *text);

/* As the environment gives it, whether or not it is installed; else empty. */
const char *charset_locale_name(void);

/* Whether it is all printable ASCII, as most text is, which needs no change and no measuring. */
bool charset_is_plain(const char *text);

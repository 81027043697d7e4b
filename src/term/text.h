/* Draws text into the frame. Any bytes may be passed: they reach the terminal as printable text. */
#pragma once

#include <glib.h>

#include "term/display.h"

typedef enum {
    STYLE_PLAIN,
    STYLE_DIM,
    STYLE_FAINT,
    STYLE_BRIGHT,
    STYLE_ACCENT,
    STYLE_KEY,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_FIRST_SEAT,
    STYLE_SECOND_SEAT,
    STYLE_TAB,
    STYLE_SELECTED,
    STYLE_MARKED,
    STYLE_TOGGLED,
    STYLE_ALARM,
    STYLES,
} Style;

/* The same ink on true black, as of a cleared canvas. */
static inline Style text_on_black(Style style)
{
    return (Style)(STYLES + style);
}

/* Sets the styles up for this much colour. */
void text_prepare(Colour colour);

int text_width(const char *text);

/* Each keeps to the first row of `line`, ends cut text with an ellipsis, and returns the part of
 * the line that lies after the text. */
Rect text_put(Rect line, Style style, const char *text);
Rect text_format(Rect line, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);
Rect text_centre(Rect line, Style style, const char *text);

/* Returns the part of the line that lies before the text. */
Rect text_put_right(Rect line, Style style, const char *text);

/* Keeps the end of a text that is too long, as a path or an entry field wants. */
Rect text_put_tail(Rect line, Style style, const char *text);

/* Wraps at spaces and newlines, and returns the part of `area` under the text. */
Rect text_wrap(Rect area, Style style, const char *text);
int text_wrapped_height(const char *text, int width);

/* Centred if it fits one row, and else wrapped. */
static inline Rect text_block(Rect area, Style style, const char *text)
{
    Rect block = rect_centred(area, MAX(2, text_width(text)), area.height);
    return rect_below(area, text_wrap(block, style, text).y - area.y);
}

void text_fill(Rect rect, Style style, const char *glyph);

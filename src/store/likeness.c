/* An edit of light or colour shows in the pixels. A crop or a turn shows only in the name. */
#include "store/likeness.h"

#include <glib.h>
#include <string.h>

Looks looks_of(const Card *card, const char *title)
{
    return (Looks){title, glance_at(card), outline_of(card)};
}

/* Google Photos exports NAME-edited, Lightroom NAME-Edit, and an iPhone IMG_E1234 for IMG_1234. */
static bool names_an_edit(const char *title, const char *original)
{
    if (g_str_has_prefix(title, "IMG_E") && g_str_has_prefix(original, "IMG_") &&
        g_str_equal(title + strlen("IMG_E"), original + strlen("IMG_")))
        return true;
    if (!g_str_has_prefix(title, original))
        return false;
    const char *ending = title + strlen(original);
    return g_str_equal(ending, "-edited") || g_str_equal(ending, "-Edit");
}

Likeness likeness(const Looks *a, const Looks *b)
{
    if (names_an_edit(a->title, b->title) || names_an_edit(b->title, a->title))
        return EDITED_COPY;
    /* Before the outlines, which the shots of a burst may share too. */
    if (glances_look_alike(&a->glance, &b->glance))
        return LOOK_ALIKE;
    return outlines_match(&a->outline, &b->outline) ? EDITED_COPY : UNLIKE;
}

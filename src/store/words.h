/* Looks a word up in a list, as flags, stored values and file endings all need. */
#pragma once

#include <glib.h>

/* The index of `text` among `words`, which end with NULL, in any letter case; or -1. */
static inline int word_index(const char *const *words, const char *text)
{
    for (int index = 0; words[index]; index++)
        if (g_ascii_strcasecmp(text, words[index]) == 0)
            return index;
    return -1;
}

/* Looks for the programs that a test needs. */
#include "support/needs.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

const char *first_absent(const char *const *programs)
{
    for (; *programs; programs++) {
        g_autofree char *path = g_find_program_in_path(*programs);
        if (!path)
            return *programs;
    }
    return NULL;
}

bool says_it_skips(const char *function, const char *absent)
{
    if (!absent)
        return false;
    printf("SKIP %.*s: %s is absent\n", (int)(strlen(function) - strlen("_body")), function,
           absent);
    fflush(stdout);
    return true;
}

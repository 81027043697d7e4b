/* Looks for the programs that a test needs, and keeps count of the skips. */
#include "support/needs.h"

#include <check.h>
#include <stdio.h>
#include <unistd.h>

/* A byte for each skip, since every test is a process of its own. */
static FILE *tally;

const char *first_absent(const char *const *programs)
{
    for (; *programs; programs++) {
        g_autofree char *path = g_find_program_in_path(*programs);
        if (!path)
            return *programs;
    }
    return NULL;
}

void skip_test(const char *need)
{
    const char *allowed = g_getenv("MAY_SKIP");
    g_auto(GStrv) needs = allowed ? g_strsplit(allowed, ",", -1) : NULL;
    ck_assert_msg(!needs || g_strv_contains((const char *const *)needs, need),
                  "%s is absent, and MAY_SKIP does not allow for that", need);
    printf("SKIP %s: %s is absent\n", tcase_name(), need);
    fputc('.', tally);
    fflush(NULL);
    _exit(0); /* past the leak check, as the test had no chance to tidy up */
}

void skips_start(void)
{
    tally = tmpfile();
}

int skips_count(void)
{
    int count = (int)lseek(fileno(tally), 0, SEEK_END);
    fclose(tally);
    return count;
}

/* Skips a test, by name, on a machine that lacks a program. */
#pragma once

#include <stdbool.h>

/* The first of `programs` that is not on PATH, or NULL. */
const char *first_absent(const char *const *programs);

/* False where `absent` is NULL. `function` is the body of a TEST. */
bool says_it_skips(const char *function, const char *absent);

#define SKIP_FOR(absent)                                                                           \
    if (says_it_skips(__func__, absent))                                                           \
    return

/* What the words after `ssh host` ask for. They are split here, and never reach a shell. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "wire/request.h"

typedef enum { WORDS_FOR_GAME, WORDS_FOR_REFEREE, WORDS_FOR_HELP } WordsKind;

typedef struct {
    WordsKind kind;
    RequestKind request; /* for the referee, with up to two words; those not given are empty */
    char given[2][TEXT_BYTES];
} Words;

bool words_read(Words *words, const char *command, GError **error);

extern const char words_help[];

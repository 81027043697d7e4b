/* Asks the built game, without a terminal, what a deal is. */
#pragma once

#include "engine/mix.h"
#include "support/terminal.h"

typedef struct {
    int status;
    char *out, *err;
} Result;

/* Runs any command, with no input. */
Result *run_command(const char *const *command);
Result *run_game(const char *const *flags);
void result_free(Result *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Result, result_free)

/* Checks the exit status, and that stderr is one line that holds `words`. */
void expect_failure(const char *const *flags, int status, const char *words);

/* Checks for success, and that stdout holds `words`. */
void expect_output(const char *const *flags, const char *words);

/* What `--solve` and `--export` give for these flags. */
typedef struct {
    Card cards[PLACES], canvas;
    Mix mix;
    char solution[PLACES + 1]; /* as keys to press */
    char wrong[2];             /* the key of a card outside the mix, if there is one */
    int targets[2];            /* in versus, from 0 */
} Answer;

/* The caller frees it. */
Answer *ask_answer(const char *const *flags);

/* The keys that play a line of `--solve`, such as "o225" for "2m 5". */
char *keys_of_solution(const char *line);

/* Waits until the grid shows all eight cards and the canvas, exactly. */
void wait_for_board(Terminal *terminal, const Answer *answer);

Rect window_of(const Terminal *terminal);

/* A file's text, which must exist. The caller frees it. */
char *read_file(const char *path);

/* Makes the folders above it too. */
void write_file(const char *path, const char *text);

/* The path of the one file in `folder`. The caller frees it. */
char *only_file_in(const char *folder);

/* A file of the default player's, such as "stats.ini". */
const char *state_path(const char *name);

/* The game's menu, past the welcome. Settings that are already there are kept. */
Terminal *play_menu(int columns, int rows);

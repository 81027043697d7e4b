/* Runs the game or a peer on a pty that reads everything at once and answers no query. */
#pragma once

#include <glib.h>

#include "bench/drawn.h"

#define GAME_PATH BUILD_DIR "/imagenim"
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    pid_t pid;
    int pty, output;
    GString *received; /* since the start, or the last keys sent */
    double began;      /* the time of that start or those keys */
    double took;       /* from then to the last byte received */
} Child;

/* `command` is found on PATH. Each word of `more`, which may be NULL, is added to it. */
Child *child_start(Size window, const char *const *command, const char *const *more);

/* The same, but its output comes by a pipe, which takes less of the processor than a pty. */
Child *child_start_piped(Size window, const char *const *command, const char *const *more);

/* Runs a program to its end, and fails unless that is a good one. */
Child *child_run(Size window, const char *const *command, const char *const *more);

/* Starts the game, and waits for a whole board. */
Child *child_play(Size window, const char *const *flags, const char *const *more);

void child_send(Child *child, const char *keys);

bool child_has_output(const Child *child, int milliseconds);

/* Reads once. False at the end of the output. */
bool child_receive(Child *child);

void child_await(Child *child, const char *text);
void child_await_board(Child *child, Size window);

/* Waits for the end of a frame of the game's that has a picture in it. */
void child_await_pictures(Child *child);

/* Sends `keys`, awaits pictures, and returns the time that took. */
double child_press(Child *child, const char *keys);

/* Waits for a frame that may have no picture to mark its end: for bytes, then for silence. */
void child_await_text(Child *child);

/* The bytes that a line such as "VmRSS" of a file such as "status" under /proc gives. */
double child_memory(const Child *child, const char *file, const char *line);

/* Drops the connection, and waits for the program to end. */
void child_free(Child *child);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Child, child_free)

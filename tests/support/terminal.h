/* Runs a program on a pty behind libvterm. Every wait is for content, and fails with the screen. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <termios.h>
#include <vterm.h>

#include "engine/card.h"
#include "term/rect.h"

#define GAME_PATH BUILD_DIR "/imagenim"
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define ESCAPE "\033"

typedef struct Terminal {
    GPid pid;
    int pty;
    VTerm *emulator;
    Size size;
    GString *received;  /* every byte that the program has sent */
    char *before_input; /* the screen before input whose effect no wait has seen yet */
    bool is_game;       /* shows the game's own bytes, so waits for text heed its frames */
    bool is_mute;       /* answers no queries */
    bool is_deaf;       /* reads no output */
    bool has_closed;
    struct termios modes_at_start;
    bool alternate_screen, cursor_visible, mouse;
    /* If set, gets the output in place of the emulator, and passes on what it likes. */
    void (*filter)(struct Terminal *terminal, const char *bytes, size_t count);
} Terminal;

/* `command` is found on PATH, and inherits the test's environment. */
Terminal *terminal_run(int columns, int rows, const char *const *command);

/* The built game, with these flags. */
Terminal *terminal_play(int columns, int rows, const char *const *flags);

/* Its output is then read during a wait on any terminal, as a person's would be. */
Terminal *terminal_keep_reading(Terminal *terminal);

/* Kills the program if it still runs. */
void terminal_free(Terminal *terminal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Terminal, terminal_free)

void terminal_send(Terminal *terminal, const char *bytes);
void terminal_click(Terminal *terminal, int x, int y);

/* Clicks the first character of `text`, as soon as it is on screen. */
void terminal_click_text(Terminal *terminal, const char *text);

/* In an upright window: clicks that button of the bottom row, or else of the sheet. */
void terminal_tap(Terminal *terminal, const char *button);
void terminal_resize(Terminal *terminal, int columns, int rows);

/* Sends `keys`, then waits for `text`, which must be new. */
void terminal_press(Terminal *terminal, const char *keys, const char *text);

typedef bool Condition(Terminal *terminal, const void *data);
void terminal_wait_until(Terminal *terminal, Condition *holds, const void *data, const char *what);

/* The first wait after keys, a click or a resize must be for a change: it fails if `text` was
 * already there, or already gone. */
void terminal_wait(Terminal *terminal, const char *text);
void terminal_wait_gone(Terminal *terminal, const char *text);

/* Waits until the program has read every byte sent so far, so that the next is a packet apart. */
void terminal_wait_read(Terminal *terminal);

/* Waits until `rect` shows `card` in half blocks, each the exact mean or an ink of its area. */
void terminal_wait_picture(Terminal *terminal, Rect rect, const Card *card);
void terminal_wait_image(Terminal *terminal, Rect rect, Image image);

/* Reads to the end of the output. Returns the exit status, or minus the signal that killed it. */
int terminal_wait_exit(Terminal *terminal);

/* Presses q, and checks that the program ends well. */
void terminal_quit(Terminal *terminal);

/* The screen's rows, each ending in a newline. The caller frees it. */
char *terminal_text(const Terminal *terminal);
bool terminal_shows(const Terminal *terminal, const char *text);
VTermScreenCell terminal_cell(const Terminal *terminal, int x, int y);

/* As 0xRRGGBB, through the emulator's palette where need be. */
uint32_t terminal_rgb(const Terminal *terminal, VTermColor colour);

/* Whether the screen, cursor, mouse and tty modes are as they were before the program. */
bool terminal_is_restored(Terminal *terminal, const void *unused);

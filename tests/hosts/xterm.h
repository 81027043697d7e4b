/* A real xterm on an X server of its own. Both end with the test. */
#pragma once

#include "engine/card.h"
#include "support/terminal.h"

#define XTERM_NEEDS WORDS("Xvfb", "xterm", "xdotool", "setxkbmap")

typedef struct {
    Terminal *server, *xterm;
} Desktop;

/* In the X server's own font. */
static const Size xterm_cell = {6, 13};

/* The window lies at the screen's corner, with no border. `options` end with -e and a command. */
Desktop *desktop_open(Size window, const char *const *options);
void desktop_close(Desktop *desktop);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Desktop, desktop_close)

/* Runs an X client, such as xdotool, which must succeed. */
void desktop_run(const char *const *command);

/* The pixels in these cells now. The caller frees them. */
Image desktop_picture(Rect cells);

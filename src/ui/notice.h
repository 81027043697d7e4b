/* One-line messages: on the bottom row until the next key, or on the shell's screen after exit. */
#pragma once

#include <stdio.h>

#include "term/rect.h"

void notice_post(const char *message);

/* It jumps the queue, since one who only watches presses no key to bring it forward. */
void notice_post_first(const char *message);

/* Takes back one that has stopped being true, if it is there. */
void notice_withdraw(const char *message);

/* An answer to the last key. It jumps the queue, and the next key ends it, seen or not. */
void notice_flash(const char *message);

/* How many columns of the bottom row are taken now. */
int notice_width(void);

/* Leaves a line for `stream` after the game. The same line is left only once. */
void notice_leave(FILE *stream, const char *line);

/* Prints the lines that were left, and any notice that was never seen. */
void notice_print_remaining(void);

/* Prints one line of any bytes, safely. On stderr the program's name comes first. */
void notice_print(FILE *stream, const char *line);

/* For the loop. In an upright window a notice stands over the buttons. Returns its place. */
Rect notice_draw(Rect window);
void notice_mark_seen(void);
void notice_dismiss(void);

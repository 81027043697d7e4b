/* One screenful. Everything is drawn afresh each time, and only what changed is sent. */
#pragma once

#include "engine/card.h"
#include "term/display.h"

/* A frame's pictures go between these. Each resets the attributes, in a spelling that curses never
 * uses, so that a reader of the output can tell pictures from text. */
#define PICTURES_START "\033[0;0m"
#define PICTURES_END "\033[00m"

/* A frame that changes pictures goes between these. Terminals that know the mode show it all at
 * once, and a hall's door sends it all at once. */
#define UPDATE_BEGINS "\033[?2026h"
#define UPDATE_ENDS "\033[?2026l"

/* Starts a blank frame, and returns the window. */
Rect frame_begin(void);

/* Equal stamps promise equal pixels. The pixels must last until `frame_show`. */
void frame_picture(Rect rect, Image image, uint64_t stamp);

/* Draws the rest of this frame's pictures in a pixel mode, after any in half blocks. */
void frame_try_pixels(Graphics pixels);

/* How this frame draws its pictures. */
Graphics frame_graphics(void);

/* A stamp that no other picture has, nor the 1023 after it. */
uint64_t frame_new_stamps(void);

/* Blanks `rect` for a popup, and takes away the whole of each picture that it touches. */
void frame_cover(Rect rect);

/* The first of the widest pictures so far that touch `area`; empty if none does. */
Rect frame_widest_picture(Rect area);

void frame_show(void);

/* Takes our pictures off the terminal; the next frame is sent whole. */
void frame_forget(void);

/* One screenful. Everything is drawn afresh each time, and only what changed is sent. */
#pragma once

#include "engine/image.h"
#include "term/rect.h"

/* A frame's pictures go between these. Each resets the attributes, in a spelling that curses never
 * uses, so that a reader of the output can tell pictures from text. */
#define PICTURES_START "\033[0;0m"
#define PICTURES_END "\033[00m"

/* Starts a blank frame, and returns the window. */
Rect frame_begin(void);

/* Equal stamps promise equal pixels. The pixels must last until `frame_show`. */
void frame_picture(Rect rect, Image image, uint64_t stamp);

/* A stamp that no other picture has, nor the 1023 after it. */
uint64_t frame_new_stamps(void);

/* Blanks `rect` for a popup, clipping the pictures placed so far. */
void frame_cover(Rect rect);

void frame_show(void);

/* Takes our pictures off the terminal; the next frame is sent whole. */
void frame_forget(void);

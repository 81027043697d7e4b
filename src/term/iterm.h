/* Draws a picture as an iTerm2 inline image. */
#pragma once

#include "engine/image.h"
#include "term/rect.h"

void iterm_draw(Image source, Rect rect, Size cell);

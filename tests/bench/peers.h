/* Has an image viewer draw what the game draws, and checks that it did. */
#pragma once

#include "bench/scene.h"

/* Writes a PNG file for a peer to read. */
void peer_write_picture(Image image, const char *path);

/* `graphics` is the game's word: half, sixel or kitty. Each file is drawn at the size of `rect`. */
Child *peer_chafa(const Scene *scene, Rect rect, const char *graphics, const char *const *files);

/* timg is handed the canvas ready shrunk, so that it sends the very colours that the game does,
 * and like the game it places them in the middle of the window. */
Child *peer_timg(const Scene *scene, Image canvas);

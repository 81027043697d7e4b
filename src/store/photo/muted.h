/* Keeps a library that cannot be told to be quiet from writing over the screen. */
#pragma once

#include "store/photo/loader.h"

/* Runs `load` with no stdout or stderr, where the system allows. Other threads keep theirs. */
bool muted_load(Loader *load, const PhotoFile *file, Card *card, GError **error);

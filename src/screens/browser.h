/* Browses to a folder of photos, to play it or to import it. Never for a restricted guest. */
#pragma once

#include "store/profile.h"
#include "ui/screen.h"

/* Answers as the theme picker does. */
Screen *browser_screen(Profile *profile);

/* The player's results, as bar charts. */
#pragma once

#include "store/profile.h"
#include "ui/screen.h"

Screen *stats_screen(Profile *profile);

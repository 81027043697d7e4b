/* The list of finished games to see again. */
#pragma once

#include "ui/screen.h"

Screen *replays_screen(void);

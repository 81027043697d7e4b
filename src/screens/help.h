/* The rules and keys of each game, and the way to the lesson and the display screen. */
#pragma once

#include "screens/common.h"

Screen *help_screen(Profile *profile, Topic topic);

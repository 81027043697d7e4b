/* The popup that sets a game up from the menu. It remembers each choice. */
#pragma once

#include "screens/common.h"

Screen *setup_screen(Profile *profile, Topic game);

/* The title menu. */
#pragma once

#include "store/profile.h"
#include "ui/screen.h"

Screen *menu_screen(Profile *profile);

/* The same, but a first visit is offered the lesson. */
Screen *menu_screen_with_welcome(Profile *profile);

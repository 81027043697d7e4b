/* The theme picker. */
#pragma once

#include "store/profile.h"
#include "ui/screen.h"

/* Answers ACTION_USE_THEME: the text is a name or a folder, and the value asks for posters. */
Screen *themes_screen(Profile *profile, const char *current);

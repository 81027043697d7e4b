/* The hall's boards. */
#pragma once

#include "ui/screen.h"

Screen *rankings_screen(void);

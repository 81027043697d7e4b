/* The list of finished games: the guest's own, and then the hall's public ones. */
#pragma once

#include "ui/screen.h"

Screen *replay_list_screen(void);

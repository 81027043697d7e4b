/* The form that sets up a room in the hall. */
#pragma once

#include "ui/screen.h"
#include "wire/hall_games.h"

/* A popup that starts on `game`. */
Screen *room_form_screen(const HallGame *game);

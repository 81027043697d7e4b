/* The form that sets up a room in the hall, or a cup. */
#pragma once

#include "ui/screen.h"
#include "wire/hall_games.h"
#include "wire/reply.h"

/* A popup that starts on `game`. */
Screen *room_form_screen(const HallGame *game);

/* For its organiser. It starts on what the cup has. */
Screen *cup_form_screen(const CupView *cup);

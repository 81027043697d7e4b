/* A cup on screen, from its gathering to its podium. */
#pragma once

#include "ui/screen.h"

/* Asks for a cup's word, and joins it. */
Screen *cup_ask_screen(void);

/* Of the cup that the referee last showed. It wants ACTION_WAKE after each new view. */
Screen *cup_screen(void);

/* One of its games, for a watcher, with the standings beside it. Takes `game`. */
Screen *cup_watch_screen(Screen *game);

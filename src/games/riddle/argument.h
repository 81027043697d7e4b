/* After a win: the whole argument, a step at a time. */
#pragma once

#include "games/riddle/riddle_view.h"
#include "ui/screen.h"

/* Borrows both. */
Screen *argument_screen(RiddleView *view, const Riddle *riddle);

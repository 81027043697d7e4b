/* The popup that picks a difficulty. */
#pragma once

#include "engine/deal.h"
#include "store/profile.h"
#include "ui/screen.h"

/* Answers ACTION_USE_LEVEL, with an index into `difficulty_words`. */
Screen *difficulty_screen(Profile *profile, Level current);

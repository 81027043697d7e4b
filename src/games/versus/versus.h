/* A versus match, for two players or against the computer. */
#pragma once

#include "store/save.h"
#include "ui/screen.h"

/* Takes `hand`. The match may be new or under way. */
Screen *versus_screen(Profile *profile, Hand *hand, const Match *match);

extern const Action versus_keys[];

/* Classic Nim, for two players or against the computer. */
#pragma once

#include "store/save.h"
#include "ui/screen.h"

/* The game may be new or under way. */
Screen *nim_screen(Profile *profile, const Nim *nim);

extern const Action nim_keys[];

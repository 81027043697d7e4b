/* The one-minute lesson, played on the real board. */
#pragma once

#include "store/player.h"
#include "ui/screen.h"

/* Pushes the lesson, or tells why it cannot be had. */
Outcome lesson_open(Player *player);

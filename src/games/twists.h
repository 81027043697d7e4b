/* The twists in words, and the small puzzle in which each teaches itself. */
#pragma once

#include "engine/twist.h"
#include "store/player.h"
#include "ui/screen.h"

/* Such as "Prism", or "Plain" for none. */
const char *twist_title(Twist twist);

/* One sentence, which fits a row of 80 columns. */
const char *twist_rule(Twist twist);

/* Whether the player has yet to be shown its lesson. */
bool twist_is_new(const Player *player, Twist twist);

Outcome twist_lesson_open(Player *player, Twist twist);

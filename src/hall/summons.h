/* The two popups with which the hall may break in on a guest who is doing something else. */
#pragma once

#include "ui/screen.h"

/* Asks about the challenge in the guest's status. */
Screen *summons_to_answer(void);
bool summons_is_challenge(const Screen *screen);

/* Names the rival who has come, and takes no key for a moment. */
Screen *summons_to_duel(void);

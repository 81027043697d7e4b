/* How Duel and versus are stored. */
#pragma once

#include "store/attempt.h"

/* The state of each is a Match. */
extern const SaveForm duel_form, versus_form;

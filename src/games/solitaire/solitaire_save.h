/* How solitaire is stored. */
#pragma once

#include "store/attempt.h"

/* Its state is a Puzzle. */
extern const SaveForm solitaire_form;

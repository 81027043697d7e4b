/* The tasks that open a screen. */
#pragma once

#include "cli/options.h"

bool play(const Options *options, GError **error);

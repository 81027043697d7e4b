/* The tasks that need no terminal. */
#pragma once

#include "cli/options.h"

bool command_is_asked(const Options *options);
bool command_run(const Options *options, GError **error);

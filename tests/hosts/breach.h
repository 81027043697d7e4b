/* What no guest's command may achieve. It needs no test runner, so a fuzzer can call it too. */
#pragma once

#include <stdbool.h>

/* Reads `command` as a restricted game would. Returns what got through that must not, or NULL. */
const char *guest_breach(const char *command, bool *is_accepted);

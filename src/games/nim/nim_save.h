/* How Nim is stored. */
#pragma once

#include "store/attempt.h"

/* Its state is a Nim. */
extern const SaveForm nim_form;

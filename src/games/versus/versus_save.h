/* How versus is stored. */
#pragma once

#include "store/attempt.h"

/* Its state is a Match. */
extern const SaveForm versus_form;

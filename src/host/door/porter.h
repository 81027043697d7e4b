/* The process that accepts connections, counts them, and forks a door for each. */
#pragma once

#include "host/door/door.h"

/* Serves until the far end of `lifeline` closes, however that comes about, and then sees every
 * door out. It takes over `listener`, and leads a session of its own. */
void porter_serve(const DoorPlan *plan, int listener, int lifeline);

/* The socket in the hall's folder at which doors and the admin reach the referee. */
#pragma once

#include <glib.h>

/* Both return -1 on failure. Only the holder of the folder may listen. */
int desk_listen(GError **error);
int desk_connect(void);

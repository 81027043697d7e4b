/* Waits on any number of sockets in GLib's main loop. */
#pragma once

#include <glib.h>

typedef struct Watch Watch;

/* May remove any watch, its own included. */
typedef void WatchHandler(void *data, GIOCondition ready);

/* It starts by waiting for G_IO_IN. A hang-up is always heard. */
Watch *watch_add(int socket, WatchHandler *handler, void *data);
void watch_change(Watch *watch, GIOCondition wanted);
void watch_remove(Watch *watch);

/* The host's command line, checked. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "host/limits.h"

typedef struct {
    char *folder;  /* absolute */
    char *address; /* to listen on, or NULL for loopback */
    int port;      /* 0 for any that is free */
    Limits limits;
    gboolean wants_version;
    char **command; /* an admin's, or NULL to open the hall */
} HostOptions;

/* Prints the help and exits if that is asked for. Clear `options` either way. */
bool host_options_read(HostOptions *options, char **arguments, GError **error);
void host_options_clear(HostOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HostOptions, host_options_clear)

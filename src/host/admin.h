/* The admin's commands. */
#pragma once

#include "host/serve.h"

/* Runs the options' command on their hall, and prints the answer. */
bool admin_run(const HostOptions *options, GError **error);

/* A line for each command, for --help. The caller frees it. */
char *admin_help(void);

/* The words after `ssh host`. They are split here, and never reach a shell. */
#pragma once

#include <glib.h>

enum { LONGEST_COMMAND = 512 };

/* Splits `command` at spaces, with a shell's quotes and backslashes and nothing else: '#' is a
 * plain character. Leaves out a leading "imagenim" or "--", so there may be no words. NULL, with a
 * message for the guest, if it is too long or a quote is open. */
GStrv command_words(const char *command, GError **error);

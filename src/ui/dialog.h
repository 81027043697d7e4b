/* Popups that say or ask one thing. Each answers by a command to the screen beneath. */
#pragma once

#include "ui/screen.h"

Screen *dialog_tell(const char *title, const char *text);

/* Answers with `command`, confirmed, on yes. */
Screen *dialog_confirm(const char *title, const char *question, Command command);

/* `answer` gives the action and value; the typed text comes with it. */
Screen *dialog_prompt(const char *title, const char *question, const char *start, int most_letters,
                      Command answer);

/* Popups that say or ask one thing. An answer's outcome is that of the screen beneath. */
#pragma once

#include "ui/screen.h"

typedef Outcome OnYes(void *asker);
typedef Outcome OnText(void *asker, const char *text);

Screen *dialog_tell(const char *title, const char *text);
Screen *dialog_confirm(const char *title, const char *question, OnYes *on_yes, void *asker);
Screen *dialog_prompt(const char *title, const char *question, const char *start, int most_letters,
                      OnText *on_text, void *asker);

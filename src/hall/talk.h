/* The set phrases, which are all that a guest can say to others. */
#pragma once

#include "ui/screen.h"

/* A popup that says the chosen one in the guest's room. */
Screen *talk_screen(void);

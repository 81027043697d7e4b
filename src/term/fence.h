/* Tells the keys that were pressed before a frame could be seen from those pressed after. */
#pragma once

#include <stdbool.h>

/* The fence stays up until the next frame has reached the terminal. */
void fence_raise(void);
bool fence_is_up(void);

/* The rest is for the session, which calls this as a frame begins. */
void fence_send(void);

/* Hears the terminal name its features. True if that was an answer to a fence. */
bool fence_take_answer(void);

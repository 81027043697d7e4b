/* The two popups with which the hall may break in on a guest who is doing something else. */
#pragma once

#include "ui/screen.h"
#include "wire/reply.h"

/* Asks about the challenge in the guest's status. */
Screen *challenge_screen(void);
bool challenge_is(const Screen *screen);

/* Names the rival who has come, and takes no key for a moment. */
Screen *challenge_begun_screen(const RoomView *room);

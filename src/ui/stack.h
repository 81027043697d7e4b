/* The screens that are open. It hands them input and their timers, and draws them. */
#pragma once

#include "term/input.h"
#include "ui/screen.h"

#define STACK_NEVER G_MAXINT64

/* What all screens share. */
typedef struct {
    Outcome (*act)(void *data, Action key); /* one of HOUSE_KEYS, on the top screen */
    bool (*save)(void *data);               /* false to be called again before long */
    void *data;
} House;

/* Call this first. */
void stack_set_house(House given);

/* Takes `first`. */
void stack_open(Screen *first);
void stack_close(void);
bool stack_is_empty(void);

/* Counts from the top, which is 0. NULL past the bottom. */
Screen *stack_screen(int depth);

Rect stack_window(void);

/* A key or a click. */
void stack_take_input(Event event);

/* For a source other than the keyboard: does what `from` asks, though a popup may lie over it,
 * and has a frame follow. `from` is NULL for the top screen. */
void stack_apply(Screen *from, Outcome outcome);

/* The earliest time that any screen waits for, on the monotonic clock, or STACK_NEVER. */
gint64 stack_next_wake(void);

/* Wakes each screen whose time has come. */
void stack_wake(void);

/* The window or the display has changed. */
void stack_redraw(void);

/* Whether anything has happened since the last frame. */
bool stack_is_stale(void);

/* Saves what has changed. `stack_show` does so first, so that nothing is seen unsaved. */
void stack_save(void);
void stack_show(void);

void screen_free(Screen *screen);

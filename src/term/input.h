/* Turns the terminal's bytes into events. Nothing that the terminal says by itself becomes a key.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Other keys are their Unicode characters. */
enum {
    PRESS_ENTER = '\r',
    PRESS_TAB = '\t',
    PRESS_REDRAW = '\f',
    PRESS_ESCAPE = 0x1b,
    PRESS_BACKSPACE = 0x7f,
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_RIGHT,
    PRESS_LEFT,
};

typedef enum {
    EVENT_NONE,
    EVENT_KEY,
    EVENT_PASTED, /* one character of a paste, in `key` */
    EVENT_CLICK,
    EVENT_FEATURES,    /* `x` is whether the terminal has sixel */
    EVENT_IDENTITY,    /* `x` is the terminal's model, and `y` its version */
    EVENT_SIXEL_LIMIT, /* the largest picture, in pixels */
    EVENT_BACKGROUND,  /* `x` is its colour, as 0xRRGGBB */
    EVENT_CELL_SIZE,   /* in pixels */
    EVENT_REDRAW,
} EventKind;

typedef struct {
    EventKind kind;
    uint32_t key;
    int x, y;
    bool after_escape; /* came with the Esc before it: either Alt was held, or both were queued */
} Event;

static inline bool event_is_reply(Event event)
{
    return event.kind >= EVENT_FEATURES && event.kind <= EVENT_CELL_SIZE;
}

enum { INPUT_MAX_PARAMETERS = 24, INPUT_MAX_STRING = 32, INPUT_MAX_EVENTS = 2 };

typedef enum {
    IN_TEXT,
    IN_ESCAPE,
    IN_LATE_ESCAPE, /* Esc was reported, yet the rest of a split sequence may still come */
    IN_CSI,
    IN_STRING,
    IN_OLD_MOUSE,
    IN_FUNCTION_KEY,
} InputState;

/* All zeroes is the start. */
typedef struct {
    InputState state;
    bool pasting;
    bool ends_string; /* the Esc at hand cut a string short, so it is no key */
    char prefix;
    int count;
    int parameters[INPUT_MAX_PARAMETERS];
    char string[INPUT_MAX_STRING]; /* as much of its start as fits */
    uint32_t character;
    int bytes_missing;
} Input;

/* Returns how many events the byte completed. */
int input_feed(Input *input, uint8_t byte, Event events[INPUT_MAX_EVENTS]);

/* How many milliseconds of silence call for `input_expire`, or -1. */
int input_patience(const Input *input);
Event input_expire(Input *input);

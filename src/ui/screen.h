/* What a screen is to the stack: a few callbacks, and an outcome for each command. */
#pragma once

#include <glib.h>

#include "term/rect.h"
#include "ui/keymap.h"

/* These work on every screen that takes no text, and never reach its `act`. A screen lists those
 * that it wants hinted. */
#define HOUSE_KEYS ACTION_MENU, ACTION_DISPLAY, ACTION_HELP, ACTION_QUIT

typedef struct Screen Screen;

typedef struct {
    int closes; /* this many screens, from the one that acted downward */
    Screen *next;
} Outcome;

typedef struct {
    void (*draw)(Screen *screen, Rect window);
    Outcome (*act)(Screen *screen, Command command);
    const Action *keys; /* for a screen whose keys never change; any other has `actions` */
    const Action *(*actions)(const Screen *screen);

    /* The rest is optional. */
    void (*clear)(Screen *screen);                 /* the stack frees the struct itself */
    const char *(*at_stake)(const Screen *screen); /* what leaving now would cost, or NULL */
    bool is_popup;
    bool takes_text;
    const Action *(*help_keys)(const Screen *screen); /* NULL from it for the game's usual ones */
} ScreenKind;

/* The first member of each screen's own struct. */
struct Screen {
    const ScreenKind *kind;
    gint64 wake_at;    /* when to get ACTION_WAKE, on the monotonic clock; 0 for never */
    const char *topic; /* the game whose help page fits, as its saves name it; may be NULL */
    Action opened_by;  /* a house key, if it was */
};

static inline const Action *screen_keys(const Screen *screen)
{
    return screen->kind->keys ? screen->kind->keys : screen->kind->actions(screen);
}

static inline Outcome stay(void)
{
    return (Outcome){0};
}

static inline Outcome push(Screen *next)
{
    return (Outcome){.next = next};
}

/* Closes this screen, and then does what the one beneath has answered. */
static inline Outcome closing(Outcome answer)
{
    answer.closes++;
    return answer;
}

static inline Outcome pop(void)
{
    return closing(stay());
}

/* Replaces every screen. With none to follow, the program ends. */
static inline Outcome switch_to(Screen *next)
{
    return (Outcome){G_MAXINT / 2, next};
}

/* For the end of a key handler: Esc closes the screen, and the rest do nothing. */
static inline Outcome leave_on(Command command)
{
    return command.action == ACTION_BACK ? pop() : stay();
}

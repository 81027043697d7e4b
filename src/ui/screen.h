/* What a screen is to the loop: a few callbacks, and an outcome for each command. */
#pragma once

#include <glib.h>

#include "term/rect.h"
#include "ui/keymap.h"

typedef struct Screen Screen;

typedef enum { OUTCOME_STAY, OUTCOME_PUSH, OUTCOME_POP, OUTCOME_SWITCH } OutcomeKind;

typedef struct {
    OutcomeKind kind;
    Screen *next;
    Command answer; /* of a popped screen, for the one beneath */
} Outcome;

typedef struct {
    void (*draw)(Screen *screen, Rect window);
    Outcome (*act)(Screen *screen, Command command);
    const Action *keys; /* for a screen whose keys never change; any other has `actions` */
    const Action *(*actions)(const Screen *screen);
    void (*save)(Screen *screen);  /* needed only by a screen that sets `unsaved` */
    void (*clear)(Screen *screen); /* may be NULL; the loop frees the struct itself */
    bool is_popup;
    bool takes_text;
} ScreenKind;

/* The first member of each screen's own struct. */
struct Screen {
    const ScreenKind *kind;
    gint64 wake_at; /* when to get ACTION_WAKE, on the monotonic clock; 0 for never */
    bool unsaved;   /* the loop saves before it shows the next frame */
};

static inline const Action *screen_keys(const Screen *screen)
{
    return screen->kind->keys ? screen->kind->keys : screen->kind->actions(screen);
}

static inline void screen_save(Screen *screen)
{
    if (screen->unsaved)
        screen->kind->save(screen);
    screen->unsaved = false;
}

static inline Outcome stay(void)
{
    return (Outcome){.kind = OUTCOME_STAY};
}

static inline Outcome push(Screen *next)
{
    return (Outcome){OUTCOME_PUSH, .next = next};
}

/* Popping the last screen ends the program, so ACTION_QUIT is simply passed down. */
static inline Outcome pop_with(Command answer)
{
    return (Outcome){OUTCOME_POP, .answer = answer};
}

static inline Outcome pop(void)
{
    return pop_with((Command){.action = ACTION_NONE});
}

/* Replaces every screen. */
static inline Outcome switch_to(Screen *next)
{
    return (Outcome){OUTCOME_SWITCH, .next = next};
}

/* For the end of a key handler: Esc closes the screen, q passes down, and the rest do nothing. */
static inline Outcome leave_on(Command command)
{
    return command.action == ACTION_QUIT   ? pop_with(command)
           : command.action == ACTION_BACK ? pop()
                                           : stay();
}

/* How pictures are drawn: what the player chose, and what is known of the terminal. */
#pragma once

#include "term/input.h"
#include "term/rect.h"

typedef enum { COLOUR_AUTO, COLOUR_TRUE, COLOUR_256, COLOUR_16, COLOUR_NONE, COLOUR_MODES } Colour;

typedef enum {
    GRAPHICS_HALF,
    GRAPHICS_QUAD,
    GRAPHICS_SEXTANT,
    GRAPHICS_CELLS,
    GRAPHICS_SIXEL,
    GRAPHICS_KITTY,
    GRAPHICS_ITERM,
    GRAPHICS_MODES,
} Graphics;

/* As on the command line, each ending with NULL. */
extern const char *const colour_words[COLOUR_MODES + 1];
extern const char *const graphics_words[GRAPHICS_MODES + 1];

typedef struct {
    Colour colour;
    Graphics graphics;
    Size cell;        /* in pixels */
    Size sixel_limit; /* the largest picture that the terminal takes, in pixels */
    bool is_light;    /* the terminal's own background, which shows only without colour */
} Display;

static inline bool graphics_has_pixels(Graphics graphics)
{
    return graphics >= GRAPHICS_SIXEL;
}

/* For a player who has not chosen. */
Graphics display_usual_graphics(void);

void display_choose(Colour colour, Graphics graphics);
Display display_chosen(void);

/* What the choice comes to on this terminal; never COLOUR_AUTO. */
Display display_in_use(void);

/* Whether the environment sets NO_COLOR. */
bool display_colour_is_unwanted(void);

/* A pixel mode that the terminal gives evidence of, else GRAPHICS_HALF. */
Graphics display_pixels_on_offer(void);

/* "tmux" or "screen" where the game runs inside one, else NULL. */
const char *display_multiplexer(void);

/* Whether the chosen pixel mode would not get through the multiplexer, so half blocks stand in. */
bool display_is_blocked(void);

/* Whether pictures must wait for the terminal to say what it is. */
bool display_holds_pictures(void);

/* Whether it would change anything to learn that the terminal will not say. */
bool display_awaits_replies(void);

/* Tells kinds of terminal apart, in letters, digits and hyphens. The caller frees it. */
char *display_terminal_kind(void);

/* For the session: what terminfo, the kernel and the terminal's own replies say. */
void display_note_colour_count(int count);
void display_note_reply(Event reply);
void display_note_silence(void);
bool display_may_be_asked(void);

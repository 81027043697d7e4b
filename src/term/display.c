/* Assumes 24-bit colour, since COLORTERM does not cross SSH, and steps down only on evidence. */
#include "term/display.h"

#include <glib.h>

#include "term/charset.h"
#include "term/colour.h"

const char *const colour_words[] = {"auto", "truecolor", "256", "16", "none", NULL};
const char *const graphics_words[] = {"half",  "quad",  "sextant", "cells",
                                      "sixel", "kitty", "iterm",   NULL};

/* Answers to the secondary device attributes query. */
enum {
    NO_ANSWER = -1,
    MODEL_VT220 = 1,
    MODEL_SCREEN = 83,
    MODEL_TMUX = 84,
    VERSION_APPLE_TERMINAL = 95,
    VERSION_KITTY = 4000,
};

enum { LARGEST_CELL = 128, XTERM_SIXEL_LIMIT = 1000, UNKNOWN = -1 };

static Display chosen = {.cell = {8, 16}, .sixel_limit = {XTERM_SIXEL_LIMIT, XTERM_SIXEL_LIMIT}};
static int model = NO_ANSWER, version;
static int colour_count = 256;
static int background = UNKNOWN;
static bool has_sixel, has_said_all;

static const char *variable(const char *name)
{
    const char *value = g_getenv(name);
    return value ? value : "";
}

static bool term_is(const char *family)
{
    return g_str_has_prefix(variable("TERM"), family);
}

void display_choose(Colour colour, Graphics graphics)
{
    chosen.colour = colour;
    chosen.graphics = graphics;
}

Display display_chosen(void)
{
    return chosen;
}

bool display_colour_is_unwanted(void)
{
    return *variable("NO_COLOR");
}

/* Its usual fonts have no half blocks. */
Graphics display_usual_graphics(void)
{
    return term_is("linux") ? GRAPHICS_CELLS : GRAPHICS_HALF;
}

static bool claims_true_colour(void)
{
    return g_str_equal(variable("COLORTERM"), "truecolor") ||
           g_str_equal(variable("COLORTERM"), "24bit");
}

/* Across SSH only its reply tells Apple's Terminal, which garbles 24-bit colour, from the others
 * that call themselves this. */
static bool may_prove_to_be_apple(void)
{
    return model == NO_ANSWER && !has_said_all && term_is("xterm-256color") &&
           !*variable("LC_TERMINAL") &&
           (g_getenv("SSH_CONNECTION") || g_getenv("SSH_ORIGINAL_COMMAND"));
}

static Colour likely_colour(void)
{
    if (display_colour_is_unwanted() || colour_count < 8)
        return COLOUR_NONE;
    if (term_is("linux"))
        return COLOUR_16;
    /* GNU screen hands down the COLORTERM of the terminal around it. */
    if (*variable("STY"))
        return COLOUR_256;
    if (claims_true_colour())
        return COLOUR_TRUE;
    /* tmux calls itself screen too, until it answers. */
    bool is_screen =
        model == NO_ANSWER ? term_is("screen") && !*variable("TMUX") : model == MODEL_SCREEN;
    bool is_apple = model == NO_ANSWER ? g_str_equal(variable("TERM_PROGRAM"), "Apple_Terminal")
                                       : model == MODEL_VT220 && version == VERSION_APPLE_TERMINAL;
    return is_screen || is_apple || may_prove_to_be_apple() ? COLOUR_256 : COLOUR_TRUE;
}

/* The terminal's reply outranks TMUX and STY, which a window opened from tmux inherits. */
const char *display_multiplexer(void)
{
    bool is_mute = model == NO_ANSWER;
    if (model == MODEL_SCREEN)
        return "screen";
    if (model == MODEL_TMUX || term_is("tmux") || (is_mute && *variable("TMUX")))
        return "tmux";
    return term_is("screen") || (is_mute && *variable("STY")) ? "screen" : NULL;
}

bool display_is_blocked(void)
{
    return graphics_has_pixels(chosen.graphics) && display_multiplexer() &&
           !(chosen.graphics == GRAPHICS_SIXEL && has_sixel);
}

/* COLORFGBG ends in the background's number among the 16 colours, of which two are light greys. */
static bool background_is_light(void)
{
    if (background != UNKNOWN)
        return colour_is_light(background);
    return g_str_has_suffix(variable("COLORFGBG"), ";7") ||
           g_str_has_suffix(variable("COLORFGBG"), ";15");
}

Display display_in_use(void)
{
    Display display = chosen;
    if (display_is_blocked())
        display.graphics = GRAPHICS_HALF;
    if (display.colour == COLOUR_AUTO)
        display.colour = likely_colour();
    if (display.colour == COLOUR_NONE ||
        (!charset_is_utf8() && !graphics_has_pixels(display.graphics)))
        display.graphics = GRAPHICS_CELLS;
    display.is_light = display.colour == COLOUR_NONE && background_is_light();
    return display;
}

static Graphics pixels_claimed(void)
{
    if (term_is("xterm-kitty") || term_is("xterm-ghostty") ||
        (model == MODEL_VT220 && version == VERSION_KITTY))
        return GRAPHICS_KITTY;
    bool is_multiplexed = term_is("screen") || term_is("tmux");
    if (!is_multiplexed && (g_str_equal(variable("LC_TERMINAL"), "iTerm2") ||
                            g_str_equal(variable("TERM_PROGRAM"), "iTerm.app") ||
                            g_str_equal(variable("TERM_PROGRAM"), "WezTerm")))
        return GRAPHICS_ITERM;
    return has_sixel ? GRAPHICS_SIXEL : GRAPHICS_HALF;
}

/* tmux claims sixel whatever terminal it is shown in. */
Graphics display_pixels_on_offer(void)
{
    return display_multiplexer() ? GRAPHICS_HALF : pixels_claimed();
}

/* Across SSH a multiplexer may pass for xterm, and it takes kitty's commands for a title. */
bool display_holds_pictures(void)
{
    bool is_unproven = chosen.graphics == GRAPHICS_KITTY && pixels_claimed() != GRAPHICS_KITTY;
    return !has_said_all && (is_unproven || display_is_blocked());
}

bool display_awaits_replies(void)
{
    return display_holds_pictures() || may_prove_to_be_apple();
}

/* Most terminals claim to be xterm-256color, so the name alone would send one terminal's sixels to
 * another that prints them. */
char *display_terminal_kind(void)
{
    char *kind = g_strdup_printf("%.40s-%d-%s", variable("TERM"), MAX(model, 0),
                                 graphics_words[pixels_claimed()]);
    return g_strcanon(kind, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '-');
}

void display_note_colour_count(int count)
{
    colour_count = count;
}

static bool is_within(Event reply, int least, int most)
{
    return MIN(reply.x, reply.y) >= least && MAX(reply.x, reply.y) <= most;
}

void display_note_reply(Event reply)
{
    if (reply.kind == EVENT_FEATURES) {
        has_sixel = reply.x;
        has_said_all = true;
    } else if (reply.kind == EVENT_IDENTITY) {
        model = reply.x;
        version = reply.y;
    } else if (reply.kind == EVENT_BACKGROUND) {
        background = reply.x;
    } else if (reply.kind == EVENT_SIXEL_LIMIT && is_within(reply, LARGEST_CELL, G_MAXINT)) {
        chosen.sixel_limit = (Size){reply.x, reply.y};
    } else if (reply.kind == EVENT_CELL_SIZE && is_within(reply, 2, LARGEST_CELL)) {
        chosen.cell = (Size){reply.x, reply.y};
    }
}

void display_note_silence(void)
{
    has_said_all = true;
}

/* Old Linux consoles and real VT100s print what they do not know. */
bool display_may_be_asked(void)
{
    return !term_is("linux") && colour_count >= 8;
}

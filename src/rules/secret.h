/* What is mixed into a canvas under a twist, and what a player notes while working it out.
 * Seeds and codes rest on these draws: never change one. */
#pragma once

#include "engine/code.h"
#include "engine/twist.h"
#include "rules/rules.h"

/* More pictures than this are noise in a small window. No set of dominoes has a longer chain. */
enum { MOST_TWISTED = 5, USUAL_CHAIN = 4 };

typedef struct {
    Twisting twisting;
    Layers layers; /* the one shortest solution */
} Secret;

/* Whether the twist has puzzles at that level. */
bool twist_has_level(Twist twist, Level level);

/* The level must be one that the twist has. */
Secret secret_deal(uint64_t seed, Twist twist, Level level);

/* The fewest layers that make the same canvas, since a loop of dominoes adds nothing. */
Layers twisting_shortest(const Twisting *twisting, Layers layers);

/* The pictures that show in a canvas of dominoes. */
Mix twisting_pictures(const Twisting *twisting, Layers layers);

bool setting_twist(const char *settings, Twist *twist);

/* ---- A twisted puzzle on a built-in theme, as a code holds it ---- */

typedef struct {
    int theme;
    int cards[PLACES];
    Twist twist;
    Level level;
    uint64_t seed; /* a code keeps only the part that `secret_deal` reads */
} TwistedDeal;

/* Empty for a deal whose theme or cards are numbered past the limits. */
Code twisted_code_write(const TwistedDeal *deal);
bool twisted_code_read(const char *text, TwistedDeal *deal);

/* ---- Moves that cost nothing. Each is one of these plus a place. ---- */

enum { NOTE_IN = 'a', NOTE_OUT = 'A', NOTE_TURN = 'I' };

typedef struct {
    uint8_t faces[PLACES]; /* the one that each card shows */
    Mix in, out;           /* pencil marks; one that is made twice is rubbed out */
} Notes;

/* False, with nothing changed, for any other move. */
bool notes_play(Notes *notes, Twist twist, int code);

/* The layer that a toggle of this place plays. */
static inline int notes_layer(const Notes *notes, int place)
{
    return layer_at(place, notes->faces[place]);
}

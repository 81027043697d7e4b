/* The twists: what a card may look like in a mix, and a table's cards spread out under one. */
#pragma once

#include "engine/table.h"

/* Codes hold these numbers, so never reorder them. */
typedef enum { TWIST_NONE, TWIST_MIRROR, TWIST_TURN, TWIST_PRISM, TWIST_DOMINOES, TWISTS } Twist;

/* As in settings and on the command line, then NULL. */
extern const char *const twist_words[TWISTS + 1];

/* A face of mirror or turn is a sum of these. One of prism is a channel. */
enum { FACE_MIRRORED = 1, FACE_FLIPPED = 2, MOST_FACES = 4 };

int twist_faces(Twist twist);

/* Such as "mirrored" or "green"; empty where a card has only one face. */
const char *face_name(Twist twist, int face);

/* What follows a card's number, as in "3m"; empty for a card as it was drawn. */
const char *face_letter(Twist twist, int face);

/* One pixel of a face. */
void face_pixel(const Card *card, Twist twist, int face, int x, int y, uint8_t rgb[3]);

/* ---- A layer is one face of one card. A set of first faces is a Mix, bit for bit. ---- */

typedef uint32_t Layers;

static inline int layer_at(int place, int face)
{
    return face * PLACES + place;
}

static inline int layer_place(int layer)
{
    return layer % PLACES;
}

static inline int layer_face(int layer)
{
    return layer / PLACES;
}

static inline Layers layers_of(int layer)
{
    return (Layers)1 << layer;
}

static inline int layers_count(Layers layers)
{
    return __builtin_popcount(layers);
}

/* The lowest of a set that is not empty. */
static inline int layers_first(Layers layers)
{
    return __builtin_ctz(layers);
}

/* The places that have any face among them. */
static inline Mix layers_places(Layers layers)
{
    return (Mix)(layers | layers >> PLACES | layers >> 2 * PLACES | layers >> 3 * PLACES);
}

typedef struct {
    char text[3 * PLACES * MOST_FACES];
} LayersText;

/* As a player reads it: "2m 5 7u". */
LayersText layers_text(Twist twist, Layers layers);

/* ---- The pixels ---- */

/* A domino's left picture is the middle of one of a table's first four cards, and its right
 * picture of one of the last four. */
enum { LEFT_PICTURES = 0x0f, RIGHT_PICTURES = 0xf0, HALF_WIDTH = CARD_WIDTH / 2 };

typedef struct {
    Twist twist;
    Mix dominoes[PLACES]; /* the two pictures of each */
    Mix loop;             /* the dominoes that cancel each other altogether; else 0 */
} Twisting;

/* A face is drawn when it is first asked for, so that a toggle is one plain XOR. */
typedef struct {
    Card faces[PLACES];
    Card canvas;
    Card spare;
    const Table *table;
    Twisting twisting;
    int drawn[PLACES]; /* the face that each of `faces` holds, or -1 */
    Layers shown;
} Spread;

/* Borrows `table`. A canvas with no layers is `hidden`, or black
 * where that is NULL. */
void spread_lay(Spread *spread, const Table *table, const Twisting *twisting, const Card *hidden);

/* Call this before the table's cards change. */
void spread_forget_cards(Spread *spread);

/* It lasts until another face of that card is asked for. */
const Card *spread_face(Spread *spread, int layer);

const Card *spread_canvas(Spread *spread, Layers layers);

/* Names and draws the faces of a card, at full resolution. */
#include "engine/twist.h"

#include <string.h>

#include "engine/vector.h"

_Static_assert((int)LIGHT_ROW_PIXELS == (int)CARD_WIDTH, "a prism is drawn by rows");

const char *const twist_words[TWISTS + 1] = {"none", "mirror", "turn", "prism", "dominoes", NULL};

static const struct {
    int count;
    const char *names[MOST_FACES], *letters[MOST_FACES];
} faces[TWISTS] = {
    [TWIST_NONE] = {1, {""}, {""}},
    [TWIST_MIRROR] = {2, {"as drawn", "mirrored"}, {"", "m"}},
    [TWIST_TURN] = {4, {"as drawn", "mirrored", "flipped", "upside down"}, {"", "m", "f", "u"}},
    [TWIST_PRISM] = {3, {"red", "green", "blue"}, {"r", "g", "b"}},
    [TWIST_DOMINOES] = {1, {""}, {""}},
};

int twist_faces(Twist twist)
{
    return faces[twist].count;
}

const char *face_name(Twist twist, int face)
{
    return faces[twist].names[face];
}

const char *face_letter(Twist twist, int face)
{
    return faces[twist].letters[face];
}

LayersText layers_text(Twist twist, Layers layers)
{
    LayersText words = {""};
    char *end = words.text;
    for (int place = 0; place < PLACES; place++)
        for (int face = 0; face < twist_faces(twist); face++) {
            if (!(layers & layers_of(layer_at(place, face))))
                continue;
            if (end > words.text)
                *end++ = ' ';
            *end++ = (char)('1' + place);
            end = stpcpy(end, face_letter(twist, face));
        }
    return words;
}

void face_pixel(const Card *card, Twist twist, int face, int x, int y, uint8_t rgb[3])
{
    if (twist == TWIST_PRISM) {
        memset(rgb, 0, 3);
        rgb[face] = lightness_at(card->rgb + y * CARD_STRIDE + x * 3);
        return;
    }
    int column = face & FACE_MIRRORED ? CARD_WIDTH - 1 - x : x;
    int row = face & FACE_FLIPPED ? CARD_HEIGHT - 1 - y : y;
    memcpy(rgb, card->rgb + row * CARD_STRIDE + column * 3, 3);
}

static void draw_turned(const Card *card, int face, Card *turned)
{
    for (int y = 0; y < CARD_HEIGHT; y++) {
        int row = face & FACE_FLIPPED ? CARD_HEIGHT - 1 - y : y;
        const uint8_t *from = card->rgb + row * CARD_STRIDE;
        uint8_t *to = turned->rgb + y * CARD_STRIDE;
        if (!(face & FACE_MIRRORED))
            memcpy(to, from, CARD_STRIDE);
        else
            for (int at = 0; at < CARD_STRIDE; at += 3)
                memcpy(to + at, from + CARD_STRIDE - 3 - at, 3);
    }
}

static void draw_domino(const Table *table, Mix pictures, Card *domino)
{
    enum { HALF = CARD_STRIDE / 2, MARGIN = CARD_STRIDE / 4 };
    const Card *left = &table->cards[mix_first(pictures)];
    const Card *right = &table->cards[mix_first(pictures & RIGHT_PICTURES)];
    for (int row = 0; row < CARD_BYTES; row += CARD_STRIDE) {
        memcpy(domino->rgb + row, left->rgb + row + MARGIN, HALF);
        memcpy(domino->rgb + row + HALF, right->rgb + row + MARGIN, HALF);
    }
}

static void draw_layer(const Spread *spread, int layer, Card *face)
{
    int place = layer_place(layer);
    if (spread->twisting.twist == TWIST_DOMINOES)
        draw_domino(spread->table, spread->twisting.dominoes[place], face);
    else if (spread->twisting.twist == TWIST_PRISM)
        for (int row = 0; row < CARD_BYTES; row += CARD_STRIDE)
            vector_best()->light_row(face->rgb + row, spread->table->cards[place].rgb + row,
                                     layer_face(layer));
    else
        draw_turned(&spread->table->cards[place], layer_face(layer), face);
}

void spread_lay(Spread *spread, const Table *table, const Twisting *twisting, const Card *hidden)
{
    spread->table = table;
    spread->twisting = *twisting;
    for (int place = 0; place < PLACES; place++)
        spread->drawn[place] = -1;
    if (hidden)
        spread->canvas = *hidden;
    else
        memset(&spread->canvas, 0, sizeof spread->canvas);
    spread->shown = 0;
}

void spread_forget_cards(Spread *spread)
{
    spread_canvas(spread, 0);
    for (int place = 0; place < PLACES; place++)
        spread->drawn[place] = -1;
}

static bool is_as_drawn(const Spread *spread, int layer)
{
    Twist twist = spread->twisting.twist;
    return layer_face(layer) == 0 && twist != TWIST_PRISM && twist != TWIST_DOMINOES;
}

const Card *spread_face(Spread *spread, int layer)
{
    int place = layer_place(layer);
    if (is_as_drawn(spread, layer))
        return &spread->table->cards[place];
    if (spread->drawn[place] != layer_face(layer))
        draw_layer(spread, layer, &spread->faces[place]);
    spread->drawn[place] = layer_face(layer);
    return &spread->faces[place];
}

const Card *spread_canvas(Spread *spread, Layers layers)
{
    for (Layers changed = spread->shown ^ layers; changed; changed &= changed - 1) {
        int layer = layers_first(changed), drawn = spread->drawn[layer_place(layer)];
        /* The face that shows stays, since a frame may have borrowed it. */
        bool needs_spare =
            !is_as_drawn(spread, layer) && layer_face(layer) != (drawn < 0 ? 0 : drawn);
        if (needs_spare)
            draw_layer(spread, layer, &spread->spare);
        card_toggle(&spread->canvas, needs_spare ? &spread->spare : spread_face(spread, layer));
    }
    spread->shown = layers;
    return &spread->canvas;
}

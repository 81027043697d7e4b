/* Paints matches: a stick with a shaded side, a round head, and a flame on those being taken. */
#include "games/nim/nim_matches.h"

#include <glib.h>
#include <stdbool.h>

#include "engine/resample.h"

typedef enum { STANDING, LIT, BURNT, GONE } State;

enum {
    FELT = 0x0f3138,
    GLOW = 0x2c6468,
    WOOD = 0xf2cf8c,
    WOOD_SHADE = 0xc4924f,
    HEAD = 0xe2452b,
    HEAD_SHADE = 0xa82a26,
    FLAME = 0xff9a1f,
    FLAME_CORE = 0xfff2b0,
    CHAR = 0x4a5b5e,
};

/* In dots. Rows count down from the top of the picture. */
typedef struct {
    int stick_width, head_width;
    int head_top, stick_top, bottom;
} Shape;

static Shape shape_for(const MatchRow *row)
{
    int stick = CLAMP(MIN(row->pitch / 3, row->height / 5), 1, 3);
    int bulge = row->pitch >= stick + 3 && row->height >= 18;
    int head_top = row->height >= 6 ? row->height / 5 : 0;
    int head_height = MAX(1, (row->height + 1) / 4);
    return (Shape){stick, stick + 2 * bulge, head_top, head_top + head_height,
                   row->height - (row->height > 2)};
}

/* Whether column `x` lies in a centred band of `width`, and whether in its right part. */
static bool in_band(const MatchRow *row, const Shape *shape, int x, int width, bool *is_shaded)
{
    int left = (row->pitch - shape->stick_width) / 2 - (width - shape->stick_width) / 2;
    *is_shaded = width > 1 && x >= left + width - MAX(1, width / 3);
    return x >= left && x < left + width;
}

static uint32_t dot_of_match(const MatchRow *row, const Shape *shape, State state, int x, int y)
{
    bool is_shaded;
    bool on_stick = in_band(row, shape, x, shape->stick_width, &is_shaded);
    if (state == GONE || y >= shape->bottom)
        return FELT;
    if (state == BURNT)
        return on_stick && y >= shape->stick_top ? CHAR : FELT;
    if (y >= shape->stick_top)
        return !on_stick ? FELT : is_shaded ? WOOD_SHADE : WOOD;
    bool on_head = in_band(row, shape, x, shape->head_width, &is_shaded);
    if (state == LIT && y >= shape->head_top)
        return on_stick ? FLAME_CORE : on_head ? FLAME : FELT;
    if (state == LIT)
        return on_stick || (on_head && y > shape->head_top / 2) ? FLAME : FELT;
    bool is_rounded_off = !on_stick && (y == shape->head_top ||
                                        (y == shape->stick_top - 1 && y > shape->head_top + 2));
    return !on_head || y < shape->head_top || is_rounded_off ? FELT : is_shaded ? HEAD_SHADE : HEAD;
}

static uint32_t dot_at(const MatchRow *row, const Shape *shape, int x, int y)
{
    if (x < row->margin)
        return FELT;
    int match = (x - row->margin) / row->pitch;
    State state = match < row->standing - row->lit     ? STANDING
                  : match < row->standing              ? LIT
                  : match < row->standing + row->burnt ? BURNT
                                                       : GONE;
    uint32_t dot = dot_of_match(row, shape, state, (x - row->margin) % row->pitch, y);
    if (state == LIT && dot == FELT)
        return GLOW;
    /* Matches that touch are told apart by their shade. */
    if (row->pitch == 1 && match % 2)
        return dot == WOOD ? WOOD_SHADE : dot == HEAD ? HEAD_SHADE : dot;
    return dot;
}

void matches_paint(const MatchRow *row, uint8_t *rgb)
{
    Shape shape = shape_for(row);
    for (int y = 0; y < row->height; y++) {
        for (int x = 0; x < row->width; x++) {
            uint32_t dot = dot_at(row, &shape, x, y);
            *rgb++ = dot >> 16;
            *rgb++ = dot >> 8;
            *rgb++ = dot;
        }
    }
}

uint64_t matches_stamp(const MatchRow *row)
{
    const int parts[] = {row->margin, row->pitch, row->standing, row->lit, row->burnt};
    uint64_t stamp = 1;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        stamp = stamp << 12 | parts[i];
    return stamp;
}

void matches_paint_card(const NimPosition *position, Size dots, Card *card)
{
    int longest = 1;
    for (int row = 0; row < position->rows; row++)
        longest = MAX(longest, position->matches[row]);
    int width = MAX(dots.width, longest), height = MAX(dots.height, position->rows);
    int band = MIN(height / position->rows, (height + 2) / 3);
    int pitch = MAX(1, MIN((width - 1) / longest, MAX(2, (band + 1) / 2)));
    g_autofree uint8_t *rgb = g_malloc((size_t)width * height * 3);
    matches_paint(&(MatchRow){width, height, .pitch = 1}, rgb);
    for (int row = 0, top = (height - band * position->rows) / 2; row < position->rows; row++)
        matches_paint(&(MatchRow){width, band, (width - longest * pitch + 1) / 2, pitch,
                                  .standing = position->matches[row]},
                      rgb + (size_t)(top + row * band) * width * 3);
    image_resample((Image){width, height, rgb}, CARD_WIDTH, CARD_HEIGHT, card->rgb);
}

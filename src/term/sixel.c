/* Sixel paints bands of six rows, one colour at a time, a character for each column. */
#include "term/sixel.h"

#include "term/output.h"
#include "term/quantise.h"
#include "term/scratch.h"

enum { BAND_ROWS = 6, EMPTY_COLUMN = '?', SHORTEST_REPEAT = 4, LARGEST_SIDE = 4000 };

/* Where one colour shows in one column. A colour's marks are chained from left to right. */
typedef struct {
    int x, bits, next;
} Mark;

static void put_run(int bits, int length)
{
    char *at = output_begin();
    if (length >= SHORTEST_REPEAT) {
        *at++ = '!';
        at = output_digits(at, length);
        length = 1;
    }
    while (length-- > 0)
        *at++ = EMPTY_COLUMN + bits;
    output_end(at);
}

static void put_colour_pass(int colour, const Mark *marks, int first)
{
    char *at = output_begin();
    *at++ = '#';
    output_end(output_digits(at, colour));
    int x = 0;
    for (int index = first; index;) {
        const Mark *start = &marks[index];
        int length = 0;
        for (; index && marks[index].x == start->x + length && marks[index].bits == start->bits;
             index = marks[index].next)
            length++;
        put_run(0, start->x - x);
        put_run(start->bits, length);
        x = start->x + length;
    }
}

static void put_band(const uint8_t *indices, int width, int rows, Mark *marks)
{
    int firsts[PALETTE_SIZE] = {0}, used = 0; /* mark 0 ends a chain */
    for (int x = width - 1; x >= 0; x--) {
        for (int row = 0; row < rows; row++) {
            int *first = &firsts[indices[row * width + x]];
            if (!*first || marks[*first].x != x) {
                marks[++used] = (Mark){x, 0, *first};
                *first = used;
            }
            marks[*first].bits |= 1 << row;
        }
    }
    const char *carriage_return = "";
    for (int colour = 0; colour < PALETTE_SIZE; colour++) {
        if (!firsts[colour])
            continue;
        output_text(carriage_return);
        put_colour_pass(colour, marks, firsts[colour]);
        carriage_return = "$";
    }
}

static int percent(int level)
{
    return (level * 100 + 127) / 255;
}

void sixel_draw(Image source, Rect rect, Size cell)
{
    Image image = scratch_resample(source, MIN(rect.width * cell.width, LARGEST_SIDE),
                                   MIN(rect.height * cell.height, LARGEST_SIDE));
    g_autofree uint8_t *indices = g_malloc((size_t)image.width * image.height);
    g_autofree Mark *marks = g_new0(Mark, image.width * BAND_ROWS + 1);
    Palette palette = quantise(image, indices);
    output_move_to(rect.x, rect.y);
    /* The second parameter leaves unpainted pixels alone, so the last band spills on nothing. */
    output_format("\033P0;1q\"1;1;%d;%d", image.width, image.height);
    for (int index = 0; index < palette.count; index++) {
        const uint8_t *rgb = palette.colours[index];
        output_format("#%d;2;%d;%d;%d", index, percent(rgb[0]), percent(rgb[1]), percent(rgb[2]));
    }
    for (int y = 0; y < image.height; y += BAND_ROWS) {
        output_text(y ? "-" : "");
        put_band(indices + (size_t)y * image.width, image.width, MIN(BAND_ROWS, image.height - y),
                 marks);
    }
    output_text("\033\\");
}

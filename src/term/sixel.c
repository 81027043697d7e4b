/* Sixel paints bands of six rows, one colour at a time, a character for each column. */
#include "term/encode.h"

#include <glib.h>

#include "engine/card.h"
#include "term/display.h"
#include "term/output.h"

/* Each colour costs sixel another pass: at 256, a canvas takes more bytes than chafa sends. */
enum { PALETTE_SIZE = 176 };

typedef struct {
    int count;
    uint8_t colours[PALETTE_SIZE][3];
} Palette;

/* Bins colours at five bits a channel, then keeps halving the box of bins with the most error. */

enum { KEYS = 1 << 15 };

typedef struct {
    uint16_t key;
    uint8_t mean[3];
    uint32_t count;
    uint32_t sums[3];
} Bin;

typedef struct {
    Bin *bins;
    int count;
    double mean[3];
    int widest; /* channel */
    double error;
} Box;

static int key_of(const uint8_t *rgb)
{
    return (rgb[0] >> 3) << 10 | (rgb[1] >> 3) << 5 | rgb[2] >> 3;
}

/* `slots` maps a key to its bin's place, counted from 1. */
static int fill_bins(Image image, Bin *bins, uint16_t *slots)
{
    int count = 0;
    const uint8_t *end = image.rgb + (size_t)image.width * image.height * 3;
    for (const uint8_t *rgb = image.rgb; rgb < end; rgb += 3) {
        int key = key_of(rgb);
        if (!slots[key]) {
            bins[count] = (Bin){.key = key};
            slots[key] = ++count;
        }
        Bin *bin = &bins[slots[key] - 1];
        bin->count++;
        for (int channel = 0; channel < 3; channel++)
            bin->sums[channel] += rgb[channel];
    }
    for (Bin *bin = bins; bin < bins + count; bin++)
        for (int channel = 0; channel < 3; channel++)
            bin->mean[channel] = (bin->sums[channel] + bin->count / 2) / bin->count;
    return count;
}

static Box measure(Bin *bins, int count)
{
    uint64_t pixels = 0, sums[3] = {0}, squares[3] = {0};
    for (const Bin *bin = bins; bin < bins + count; bin++) {
        pixels += bin->count;
        for (int channel = 0; channel < 3; channel++) {
            uint64_t weighted = (uint64_t)bin->mean[channel] * bin->count;
            sums[channel] += weighted;
            squares[channel] += weighted * bin->mean[channel];
        }
    }
    Box box = {.bins = bins, .count = count};
    for (int channel = 0; channel < 3; channel++) {
        box.mean[channel] = (double)sums[channel] / (double)pixels;
        double error = (double)squares[channel] - box.mean[channel] * (double)sums[channel];
        if (count > 1 && error > box.error) {
            box.error = error;
            box.widest = channel;
        }
    }
    return box;
}

/* Keeps the lower half in `box` and returns the upper. */
static Box halve(Box *box)
{
    int lower = 0;
    for (int i = 0; i < box->count; i++) {
        if (box->bins[i].mean[box->widest] > box->mean[box->widest])
            continue;
        Bin held = box->bins[lower];
        box->bins[lower++] = box->bins[i];
        box->bins[i] = held;
    }
    Box upper = measure(box->bins + lower, box->count - lower);
    *box = measure(box->bins, lower);
    return upper;
}

/* Writes one index into the palette for each pixel. */
static Palette quantise(Image image, uint8_t *indices)
{
    g_autofree Bin *bins = g_new(Bin, KEYS);
    g_autofree uint16_t *slots = g_new0(uint16_t, KEYS);
    Box boxes[PALETTE_SIZE] = {measure(bins, fill_bins(image, bins, slots))};
    Palette palette = {.count = 1};
    while (palette.count < PALETTE_SIZE) {
        Box *worst = boxes;
        for (Box *box = boxes; box < boxes + palette.count; box++)
            worst = box->error > worst->error ? box : worst;
        if (worst->error <= 0)
            break;
        boxes[palette.count++] = halve(worst);
    }
    for (int index = 0; index < palette.count; index++) {
        for (int channel = 0; channel < 3; channel++)
            palette.colours[index][channel] = (uint8_t)(boxes[index].mean[channel] + 0.5);
        for (int i = 0; i < boxes[index].count; i++)
            slots[boxes[index].bins[i].key] = index;
    }
    for (size_t pixel = 0; pixel < (size_t)image.width * image.height; pixel++)
        indices[pixel] = slots[key_of(image.rgb + 3 * pixel)];
    return palette;
}

enum { BAND_ROWS = 6, EMPTY_COLUMN = '?', SHORTEST_REPEAT = 4, LARGEST_SIDE = 4000 };

enum {
    MOST_BYTES_A_MARK = 12,    /* a gap and a run, each as long as !4000? */
    LONGEST_SEQUENCE = 600000, /* xterm's maxStringParse, past which it drops a picture */
};

typedef struct {
    Rect rect;
    Size cell;
    const uint8_t *indices;
    Palette palette;
} Indexed;

/* Where one colour shows in one column. A colour's marks are chained from left to right. */
typedef struct {
    int x, bits, next;
} Mark;

static char *put_run(char *at, int bits, int length)
{
    if (length >= SHORTEST_REPEAT) {
        *at++ = '!';
        at = output_digits(at, length);
        length = 1;
    }
    while (length-- > 0)
        *at++ = EMPTY_COLUMN + bits;
    return at;
}

static char *put_colour_pass(char *at, int colour, const Mark *marks, int first)
{
    *at++ = '#';
    at = output_digits(at, colour);
    int x = 0;
    for (int index = first; index;) {
        const Mark *start = &marks[index];
        int length = 0;
        for (; index && marks[index].x == start->x + length && marks[index].bits == start->bits;
             index = marks[index].next)
            length++;
        at = put_run(at, 0, start->x - x);
        at = put_run(at, start->bits, length);
        x = start->x + length;
    }
    return at;
}

static char *put_band(char *at, const uint8_t *indices, int stride, Size size, Mark *marks)
{
    int firsts[PALETTE_SIZE] = {0}, used = 0; /* mark 0 ends a chain */
    for (int x = size.width - 1; x >= 0; x--) {
        for (int row = 0; row < size.height; row++) {
            int *first = &firsts[indices[row * stride + x]];
            if (!*first || marks[*first].x != x) {
                marks[++used] = (Mark){x, 0, *first};
                *first = used;
            }
            marks[*first].bits |= 1 << row;
        }
    }
    const char *start = at;
    for (int colour = 0; colour < PALETTE_SIZE; colour++) {
        if (!firsts[colour])
            continue;
        if (at > start)
            *at++ = '$';
        at = put_colour_pass(at, colour, marks, firsts[colour]);
    }
    return at;
}

static int percent(int level)
{
    return (level * 100 + 127) / 255;
}

/* The part of `picture` that lies in the cells of `piece`. The caller frees it. */
static GString *encode(const Indexed *picture, Rect piece)
{
    Size cell = picture->cell;
    int stride = picture->rect.width * cell.width;
    int width = piece.width * cell.width, height = piece.height * cell.height;
    /* tmux rounds a last band up, into the row of text beneath. */
    if (display_multiplexer() && height > BAND_ROWS)
        height -= height % BAND_ROWS;
    const uint8_t *corner = picture->indices + (piece.x - picture->rect.x) * cell.width +
                            (size_t)(piece.y - picture->rect.y) * cell.height * stride;
    GString *text = g_string_new(NULL);
    /* The second parameter leaves unpainted pixels alone, so the last band spills on nothing. */
    g_string_printf(text, "\033P0;1q\"1;1;%d;%d", width, height);
    for (int index = 0; index < picture->palette.count; index++) {
        const uint8_t *rgb = picture->palette.colours[index];
        g_string_append_printf(text, "#%d;2;%d;%d;%d", index, percent(rgb[0]), percent(rgb[1]),
                               percent(rgb[2]));
    }
    g_autofree Mark *marks = g_new0(Mark, width * BAND_ROWS + 1);
    g_autofree char *band = g_malloc((width * BAND_ROWS + PALETTE_SIZE) * MOST_BYTES_A_MARK);
    for (int y = 0; y < height; y += BAND_ROWS) {
        Size size = {width, MIN(BAND_ROWS, height - y)};
        char *end = put_band(band, corner + (size_t)y * stride, stride, size, marks);
        g_string_append_len(g_string_append(text, y ? "-" : ""), band, end - band);
    }
    return g_string_append(text, "\033\\");
}

bool sixel_fits(Rect rect, Size cell, Size limit)
{
    return rect.width * cell.width <= limit.width && rect.height * cell.height <= limit.height;
}

static bool send_if_it_fits(const Indexed *picture, Rect piece, Size limit)
{
    if (!sixel_fits(piece, picture->cell, limit))
        return false;
    g_autoptr(GString) text = encode(picture, piece);
    if (text->len > LONGEST_SEQUENCE)
        return false;
    output_move_to(piece.x, piece.y);
    output_bytes(text->str, text->len);
    return true;
}

static void send_in_pieces(const Indexed *picture, Size limit)
{
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(Rect));
    g_array_append_val(waiting, picture->rect);
    for (guint next = 0; next < waiting->len; next++) {
        Rect first = g_array_index(waiting, Rect, next), second;
        if (send_if_it_fits(picture, first, limit))
            continue;
        if (first.width * picture->cell.width > limit.width || first.height == 1) {
            second = rect_after(first, first.width / 2);
            first.width -= second.width;
        } else {
            second = rect_below(first, first.height / 2);
            first.height -= second.height;
        }
        g_array_append_vals(waiting, (Rect[]){first, second}, 2);
    }
}

void sixel_draw(Image source, Rect rect, Size cell, Size limit)
{
    /* A guest's client may claim any size of window and cell. */
    cell.width = MIN(cell.width, LARGEST_SIDE / rect.width);
    cell.height = MIN(cell.height, LARGEST_SIDE / rect.height);
    Image image = scratch_resample(source, rect.width * cell.width, rect.height * cell.height);
    g_autofree uint8_t *indices = g_malloc((size_t)image.width * image.height);
    send_in_pieces(&(Indexed){rect, cell, indices, quantise(image, indices)}, limit);
}

/* Sixel paints bands of six rows, one colour at a time, a character for each column. */
#include "term/sixel.h"

#include "term/display.h"
#include "term/output.h"
#include "term/quantise.h"
#include "term/scratch.h"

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

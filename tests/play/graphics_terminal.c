/* Takes pictures out of the stream on its way to libvterm, and keeps track of where they lie. */
#include "play/graphics_terminal.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

#include "play/graphics_decode.h"

/* Stands in the cells under a picture, so that text written over it shows. */
#define UNDERLAY "▩"

enum { MOST_IDS = 256, LARGEST_CHUNK = 4096 };

typedef struct {
    Rect rect;
    Image image;
    int kitty_id;
    uint64_t rows_left;
    const Card *compared_with;
    double error;
} Placed;

static struct {
    Size cell;
    GString *sequence, *payload;
    char *first_keys;
    GArray *placed;
    Image held[MOST_IDS];
    int sent;
} pixels;

static Placed *placed_at(guint index)
{
    return &g_array_index(pixels.placed, Placed, index);
}

static void clear_placed(void *placed)
{
    g_free((void *)((Placed *)placed)->image.rgb);
}

static VTermPos cursor_of(const Terminal *terminal)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(terminal->emulator), &cursor);
    return cursor;
}

static void erase(Rect rect)
{
    for (guint i = pixels.placed->len; i-- > 0;) {
        Placed *old = placed_at(i);
        if (old->kitty_id || rect.x > old->rect.x || rect_right(rect) < rect_right(old->rect))
            continue;
        for (int row = 0; row < old->rect.height; row++)
            if (rect_holds(rect, old->rect.x, old->rect.y + row))
                old->rows_left &= ~(1ULL << row);
        if (!old->rows_left)
            g_array_remove_index(pixels.placed, i);
    }
}

/* Takes `image`. */
static void place(Terminal *terminal, Image image, int columns, int rows, int kitty_id)
{
    Rect rect = {cursor_of(terminal).col, cursor_of(terminal).row, columns, rows};
    ck_assert_int_lt(rows, 64);
    Placed placed = {rect, image, kitty_id, (1ULL << rows) - 1, NULL, 0};
    if (!kitty_id)
        erase(rect);
    g_array_append_val(pixels.placed, placed);
    for (int y = rect.y; !kitty_id && y < rect_bottom(rect); y++) {
        g_autoptr(GString) row = g_string_new(NULL);
        g_string_printf(row, "\033[%d;%dH", y + 1, rect.x + 1);
        for (int x = 0; x < columns; x++)
            g_string_append(row, UNDERLAY);
        vterm_input_write(terminal->emulator, row->str, row->len);
    }
}

static void take_sixel(Terminal *terminal, const char *text)
{
    Image image = decode_sixel(strchr(text, 'q') + 1);
    pixels.sent++;
    place(terminal, image, (image.width + pixels.cell.width - 1) / pixels.cell.width,
          (image.height + pixels.cell.height - 1) / pixels.cell.height, 0);
}

static void take_iterm(Terminal *terminal, const char *text)
{
    const char *colon = strchr(text, ':');
    g_autofree char *keys = g_strndup(text, colon - text);
    ck_assert_int_eq(decode_key(keys, "inline"), 1);
    pixels.sent++;
    place(terminal, decode_png(colon + 1), decode_key(keys, "width"), decode_key(keys, "height"),
          0);
}

static void delete_kitty(int id, bool frees)
{
    ck_assert(id > 0 && id < MOST_IDS);
    for (guint i = pixels.placed->len; i-- > 0;)
        if (placed_at(i)->kitty_id == id)
            g_array_remove_index(pixels.placed, i);
    if (frees) {
        g_free((void *)pixels.held[id].rgb);
        pixels.held[id].rgb = NULL;
    }
}

static void obey_kitty(Terminal *terminal, const char *keys, const char *payload)
{
    int id = decode_key(keys, "i");
    ck_assert_int_eq(decode_key(keys, "q"), 2);
    if (strstr(keys, "a=d"))
        delete_kitty(id, strstr(keys, "d=I"));
    if (strstr(keys, "a=t") || strstr(keys, "a=T")) {
        delete_kitty(id, true);
        pixels.held[id] = decode_kitty(keys, payload);
        pixels.sent++;
    }
    if (strstr(keys, "a=p") || strstr(keys, "a=T")) {
        Image image = pixels.held[id];
        ck_assert_ptr_nonnull(image.rgb);
        image.rgb = g_memdup2(image.rgb, image.width * image.height * 3);
        place(terminal, image, decode_key(keys, "c"), decode_key(keys, "r"), id);
    }
}

static void take_kitty(Terminal *terminal, const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text, ";", 2);
    if (!pixels.first_keys)
        pixels.first_keys = g_strdup(parts[0]);
    if (parts[1]) {
        ck_assert_uint_le(strlen(parts[1]), LARGEST_CHUNK);
        g_string_append(pixels.payload, parts[1]);
    }
    if (decode_key(parts[0], "m"))
        return;
    obey_kitty(terminal, pixels.first_keys, pixels.payload->str);
    g_clear_pointer(&pixels.first_keys, g_free);
    g_string_truncate(pixels.payload, 0);
}

static void take_control(Terminal *terminal, const char *text)
{
    VTermPos cursor = cursor_of(terminal);
    if (g_str_has_suffix(text, "X"))
        erase((Rect){cursor.col, cursor.row, (int)strtol(text + 2, NULL, 10), 1});
    if (g_str_equal(text, "\033[2J"))
        erase((Rect){0, 0, G_MAXINT16, G_MAXINT16});
    if (g_str_equal(text, "\033[16t")) {
        g_autofree char *reply =
            g_strdup_printf("\033[6;%d;%dt", pixels.cell.height, pixels.cell.width);
        terminal_send(terminal, reply);
    }
    vterm_input_write(terminal->emulator, text, strlen(text));
}

/* False while the sequence is unfinished. */
static bool take_sequence(Terminal *terminal, GString *sequence)
{
    char *text = sequence->str, *last = text + sequence->len - 1;
    if (sequence->len < 2 || (text[1] == '[' && (sequence->len < 3 || *last < '@')))
        return false;
    if (text[1] != 'P' && text[1] != '_' && text[1] != ']') {
        take_control(terminal, text);
        return true;
    }
    if (*last != '\a' && (*last != '\\' || last[-1] != '\033'))
        return false;
    last[*last == '\a' ? 0 : -1] = '\0';
    if (text[1] == 'P')
        take_sixel(terminal, text);
    else if (g_str_has_prefix(text, "\033_G"))
        take_kitty(terminal, text + strlen("\033_G"));
    else if (g_str_has_prefix(text, "\033]1337;File="))
        take_iterm(terminal, text + strlen("\033]1337;File="));
    return true;
}

static void filter(Terminal *terminal, const char *bytes, size_t count)
{
    for (const char *end = bytes + count; bytes < end;) {
        if (pixels.sequence->len || *bytes == '\033') {
            if (take_sequence(terminal, g_string_append_c(pixels.sequence, *bytes++)))
                g_string_truncate(pixels.sequence, 0);
            continue;
        }
        const char *escape = memchr(bytes, '\033', end - bytes);
        bytes += vterm_input_write(terminal->emulator, bytes, (escape ? escape : end) - bytes);
    }
}

void pixels_attach(Terminal *terminal, Size cell)
{
    terminal->filter = filter;
    pixels.cell = cell;
    pixels.sequence = g_string_new(NULL);
    pixels.payload = g_string_new(NULL);
    pixels.placed = g_array_new(FALSE, FALSE, sizeof(Placed));
    g_array_set_clear_func(pixels.placed, clear_placed);
}

void pixels_set_cell(Size cell)
{
    pixels.cell = cell;
}

static bool is_unspoilt(const Terminal *terminal, const Placed *placed)
{
    for (int y = placed->rect.y; !placed->kitty_id && y < rect_bottom(placed->rect); y++)
        for (int x = placed->rect.x; x < rect_right(placed->rect); x++)
            if (terminal_cell(terminal, x, y).chars[0] != g_utf8_get_char(UNDERLAY))
                return false;
    return true;
}

bool pixels_show(const Terminal *terminal, Rect rect, const Card *card, double tolerance)
{
    for (guint i = 0; i < pixels.placed->len; i++) {
        Placed *placed = placed_at(i);
        if (!rects_equal(placed->rect, rect))
            continue;
        if (placed->compared_with != card)
            placed->error = mean_error(placed->image, card);
        placed->compared_with = card;
        bool is_sharp = placed->image.width >= MIN(CARD_WIDTH, rect.width * pixels.cell.width);
        return is_sharp && placed->error <= tolerance && is_unspoilt(terminal, placed);
    }
    return false;
}

int pixels_count_in(Rect rect)
{
    int count = 0;
    for (guint i = 0; i < pixels.placed->len; i++)
        count += rects_overlap(placed_at(i)->rect, rect);
    return count;
}

int pixels_count_sent(void)
{
    return pixels.sent;
}

int pixels_count_held(void)
{
    int count = 0;
    for (int id = 0; id < MOST_IDS; id++)
        count += pixels.held[id].rgb != NULL;
    return count;
}

/* Curses sends the text; the pictures follow, in exact colour that curses cannot express. */
#include "term/frame.h"

#include <curses.h>
#include <string.h>

#include "term/encode.h"
#include "term/output.h"
#include "term/rows.h"
#include "term/text.h"

enum { MAX_PICTURES = 80, STAMPS_AT_ONCE = 1024, SIXELS_TMUX_KEEPS = 9 };

typedef struct {
    Rect rect;
    Image image;
    uint64_t stamp;
    bool in_pixels;
} Placement;

typedef struct {
    int count;
    Placement pictures[MAX_PICTURES];
    Display display;
} Frame;

static Frame drawing, shown;

Rect frame_begin(void)
{
    drawing.count = 0;
    drawing.display = display_in_use();
    text_prepare(drawing.display.colour);
    rows_clear();
    return (Rect){0, 0, COLS, LINES};
}

void frame_try_pixels(Graphics pixels)
{
    drawing.display.graphics = pixels;
}

Graphics frame_graphics(void)
{
    return drawing.display.graphics;
}

uint64_t frame_new_stamps(void)
{
    static uint64_t last;
    return last += STAMPS_AT_ONCE;
}

static int count_in_pixels(void)
{
    int count = 0;
    for (int index = 0; index < drawing.count; index++)
        count += drawing.pictures[index].in_pixels;
    return count;
}

void frame_picture(Rect rect, Image image, uint64_t stamp)
{
    /* A pixel picture on the last row would scroll the screen. */
    bool fits = rect.x >= 0 && rect.y >= 0 && rect_right(rect) <= COLS && rect_bottom(rect) < LINES;
    if (!fits || rect.width < 1 || rect.height < 1 || drawing.count == MAX_PICTURES)
        return;
    if (display_holds_pictures())
        return;
    bool in_pixels = graphics_has_pixels(drawing.display.graphics) && image.width > rect.width &&
                     !(count_in_pixels() == SIXELS_TMUX_KEEPS && display_multiplexer());
    drawing.pictures[drawing.count++] = (Placement){rect, image, stamp, in_pixels};
    /* To curses these differ from blanks, so it never clears across them, and repaints them when
     * the picture goes. */
    rows_fill(rect, A_PROTECT | (getbkgd(stdscr) & A_ATTRIBUTES), ' ');
}

void frame_cover(Rect rect)
{
    text_fill(rect, STYLE_PLAIN, " ");
    int kept = 0;
    for (int index = 0; index < drawing.count; index++) {
        if (rects_overlap(drawing.pictures[index].rect, rect))
            text_fill(drawing.pictures[index].rect, STYLE_PLAIN, " ");
        else
            drawing.pictures[kept++] = drawing.pictures[index];
    }
    drawing.count = kept;
}

Rect frame_widest_picture(Rect area)
{
    Rect widest = {0};
    for (int index = 0; index < drawing.count; index++) {
        Rect rect = drawing.pictures[index].rect;
        if (rects_overlap(rect, area) && rect.width > widest.width)
            widest = rect;
    }
    return widest;
}

static const Placement *find_at_same_place(const Frame *frame, const Placement *wanted)
{
    for (const Placement *picture = frame->pictures; picture < frame->pictures + frame->count;
         picture++)
        if (rects_equal(picture->rect, wanted->rect))
            return picture;
    return NULL;
}

static void borrow_terminal(bool *borrowed)
{
    if (!*borrowed)
        output_text(PICTURES_START);
    *borrowed = true;
}

/* Curses expects plain attributes and the cursor where it was parked. Saving the cursor will not
 * do: some terminals have one place for it, and the shell's is kept there. */
static void return_terminal(bool borrowed)
{
    if (borrowed) {
        output_text(PICTURES_END);
        output_move_to(0, LINES - 1);
    }
}

/* Text does not wipe real pixels in every terminal. */
static void erase_departed_pixels(void)
{
    bool borrowed = false;
    for (const Placement *old = shown.pictures; old < shown.pictures + shown.count; old++) {
        const Placement *successor = find_at_same_place(&drawing, old);
        if (!old->in_pixels || (successor && successor->in_pixels))
            continue;
        borrow_terminal(&borrowed);
        if (shown.display.graphics == GRAPHICS_KITTY) {
            kitty_erase(old->rect);
            continue;
        }
        for (int y = old->rect.y; y < rect_bottom(old->rect); y++) {
            output_move_to(old->rect.x, y);
            output_format("\033[%dX", old->rect.width);
        }
    }
    return_terminal(borrowed);
}

static void send_picture(const Placement *picture, Display display)
{
    if (!picture->in_pixels) {
        blocks_draw(picture->image, picture->rect, display);
    } else if (display.graphics == GRAPHICS_SIXEL) {
        sixel_draw(picture->image, picture->rect, display.cell, display.sixel_limit);
    } else if (display.graphics == GRAPHICS_ITERM) {
        iterm_draw(picture->image, picture->rect, display.cell);
    } else {
        kitty_erase(picture->rect);
        kitty_draw(picture->image, picture->stamp, picture->rect, display.cell);
    }
}

static bool is_rich(Colour colour)
{
    return colour == COLOUR_TRUE || colour == COLOUR_256;
}

/* Where they do, the screen need not be cleared between them. */
static bool draws_alike(Display a, Display b)
{
    bool same_text = a.colour == b.colour || (is_rich(a.colour) && is_rich(b.colour));
    bool same_cells = a.cell.width == b.cell.width && a.cell.height == b.cell.height;
    return same_text && a.graphics == b.graphics && a.is_light == b.is_light &&
           (same_cells || !graphics_has_pixels(a.graphics));
}

/* The first frame goes out before the terminal has told its limit. */
static bool was_too_large(const Placement *old)
{
    Size cell = drawing.display.cell;
    return old->in_pixels && drawing.display.graphics == GRAPHICS_SIXEL &&
           memcmp(&shown.display.sixel_limit, &drawing.display.sixel_limit, sizeof(Size)) != 0 &&
           !sixel_fits(old->rect, cell, drawing.display.sixel_limit);
}

static bool is_due(const Placement *picture)
{
    const Placement *old = find_at_same_place(&shown, picture);
    return !old || old->stamp != picture->stamp || old->in_pixels != picture->in_pixels ||
           was_too_large(old) ||
           (!old->in_pixels && shown.display.colour != drawing.display.colour);
}

static bool pictures_have_changed(void)
{
    bool has_changed = drawing.count != shown.count;
    for (int index = 0; index < drawing.count; index++)
        has_changed |= is_due(&drawing.pictures[index]);
    return has_changed;
}

void frame_show(void)
{
    if (!draws_alike(drawing.display, shown.display))
        frame_forget();
    bool has_changed = pictures_have_changed();
    bool is_synchronized = has_changed && display_may_be_asked();
    if (is_synchronized)
        output_text(UPDATE_BEGINS);
    erase_departed_pixels();
    rows_refresh(shown.count > 0);
    /* tmux redraws from the last few sixels that it was sent, so one change sends them all again.
     */
    bool borrowed = false, sends_all_pixels = has_changed && display_multiplexer();
    for (const Placement *new = drawing.pictures; new < drawing.pictures + drawing.count; new ++) {
        if (!is_due(new) && !(new->in_pixels &&sends_all_pixels))
            continue;
        borrow_terminal(&borrowed);
        send_picture(new, drawing.display);
    }
    return_terminal(borrowed);
    if (is_synchronized)
        output_text(UPDATE_ENDS);
    output_flush();
    shown = drawing;
}

void frame_forget(void)
{
    kitty_forget();
    shown.count = 0;
    rows_forget();
}

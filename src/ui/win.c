/* Draws a win. What moves follows from the clock, so a slow line drops frames and ends on time. */
#include "ui/win.h"

#include <string.h>

#include "ui/banner.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/layout.h"
#include "ui/loop.h"

/* The board rests on its black canvas. Then each card brightens a step a beat, and the last one
 * starts SPREAD_BEATS after the first. */
enum { BEAT_US = 50000, PAUSE_BEATS = 5, SPREAD_BEATS = 8 };
enum { LAST_BEAT = PAUSE_BEATS + SPREAD_BEATS + FULL_LIGHT };

enum { LOWEST_ON_A_WALL = 7 };

Win win_at_rest(const Board *board, Mix mix)
{
    return (Win){mix, .featured = mix_has(mix, board->selected) ? board->selected : mix_first(mix)};
}

Win win_begin(const Board *board, Mix mix)
{
    Win win = win_at_rest(board, mix);
    win.began_at = look_chosen().motion == MOTION_ON ? g_get_monotonic_time() : 0;
    return win;
}

void win_act(Win *win, Command command)
{
    switch (command.action) {
    case ACTION_ENLARGE:
    case ACTION_UNCOMPARE:
        win->is_close = command.action == ACTION_ENLARGE && !win->is_close;
        break;
    case ACTION_CLICK:
        win->featured = mix_has(win->mix, command.value) ? command.value : win->featured;
        win->is_close = true;
        break;
    case ACTION_SELECT:
        do
            win->featured = (win->featured + PLACES + direction_step(command.value)) % PLACES;
        while (!mix_has(win->mix, win->featured));
        win->is_close = true;
        break;
    default:
        break;
    }
}

static void draw_notches(const Verdict *verdict, Rect line)
{
    int pitch = 2 * verdict->notch_count < line.width ? 2 : 1;
    int count = MIN(verdict->notch_count, line.width);
    line = rect_centred(line, pitch * (count - 1) + 1, 1);
    for (int i = 0; i < count; i++)
        text_put(rect_after(line, i * pitch), text_on_black(verdict->notches[i].style),
                 verdict->notches[i].glyph);
}

static char *spaced_capitals(const char *word, int width)
{
    g_autofree char *capitals = g_utf8_strup(word, -1);
    bool has_room = 2 * text_width(word) < width;
    GString *spaced = g_string_new(NULL);
    for (const char *at = capitals; *at; at = g_utf8_next_char(at)) {
        g_string_append(spaced, has_room && at != capitals ? " " : "");
        g_string_append_unichar(spaced, g_utf8_get_char(at));
    }
    return g_string_free(spaced, FALSE);
}

/* In text, since no picture can carry words in every graphics mode. */
static void draw_canvas(const Verdict *verdict, Rect canvas, Rect window)
{
    text_fill(canvas, text_on_black(STYLE_PLAIN), " ");
    g_autofree char *label = g_strdup_printf(verdict->is_best ? "★ %s ★" : "%s", verdict->word);
    box_frame(canvas, window, verdict->is_best ? LINE_DOUBLE : LINE_THIN, verdict->style);
    box_label(canvas, verdict->style, label);
    bool is_large = banner_fits(verdict->word, canvas.width - 2);
    int word_rows = is_large ? BANNER_ROWS : 1;
    int rows = word_rows + 2 * (verdict->notch_count > 0) + 2 * (verdict->line != NULL);
    Rect area = rect_centred(canvas, canvas.width, rows);
    g_autofree char *small = spaced_capitals(verdict->word, canvas.width);
    if (is_large)
        banner_draw(area, text_on_black(verdict->style), verdict->word);
    else
        text_centre(area, text_on_black(verdict->style), small);
    if (verdict->notch_count)
        draw_notches(verdict, rect_row(area, word_rows + 1));
    if (verdict->line)
        text_centre(rect_row(area, rows - 1), text_on_black(STYLE_PLAIN), verdict->line);
}

static void draw_card(const Board *board, int place, Rect rect, int light, Style style)
{
    if (light < 1)
        return;
    g_autofree char *caption = board_caption(board, place);
    bool is_titled = style != STYLE_TAB && style != STYLE_SELECTED;
    Rect line = rect_row(rect, rect.height);
    if (!is_titled) {
        caption[strlen(board_label(board, place).text)] = '\0';
        text_fill(line, style, " ");
    }
    stamped_draw(retouch_fade(board_card(board, place), light, rect), rect);
    text_centre(line, style, caption);
    hotspot_add(rect, ACTION_CLICK, place);
}

static void draw_prize(const Win *win, Rect rect, int beat)
{
    stamped_draw(retouch_fade(win->prize, 1 + beat / 2, rect), rect);
    text_centre(rect_row(rect, rect.height), STYLE_BRIGHT, win->prize_title);
}

static void draw_cards(const Win *win, const Board *board, const Gallery *gallery, int beat)
{
    int count = mix_count(win->mix);
    bool shows_prize = win->prize.image.rgb && !win->is_close;
    if (shows_prize)
        draw_prize(win, gallery->featured, beat);
    else if (gallery->featured.height)
        draw_card(board, win->featured, gallery->featured, beat + 1, STYLE_BRIGHT);
    for (int place = 0, index = 0; place < PLACES; place++) {
        if (!mix_has(win->mix, place))
            continue;
        Style style = !gallery->featured.height                ? STYLE_PLAIN
                      : place == win->featured && !shows_prize ? STYLE_SELECTED
                                                               : STYLE_TAB;
        int start = index * SPREAD_BEATS / MAX(2, count - 1);
        draw_card(board, place, gallery->cards[index++], beat - start + 1, style);
    }
}

static void draw_gallery(const Win *win, const Board *board, const Verdict *verdict, Rect window,
                         int beat)
{
    Gallery gallery = gallery_wall(window, mix_count(win->mix));
    if (win->is_close || win->prize.image.rgb || gallery.canvas.height < LOWEST_ON_A_WALL)
        gallery = gallery_feature(window, mix_count(win->mix));
    draw_canvas(verdict, gallery.canvas, window);
    hotspot_add(gallery.canvas, ACTION_UNCOMPARE, 0);
    draw_cards(win, board, &gallery, beat);
}

gint64 win_draw(Win *win, const Board *board, const Panel *panel, const Verdict *verdict,
                Rect window)
{
    gint64 beats = (g_get_monotonic_time() - win->began_at) / BEAT_US;
    if (beats >= LAST_BEAT || loop_last_input() > win->began_at)
        win->began_at = 0;
    int beat = win->began_at ? (int)beats : LAST_BEAT;
    if (beat < PAUSE_BEATS) {
        board_draw(board, panel, window);
        hotspots_clear();
        return win->began_at + PAUSE_BEATS * BEAT_US;
    }
    Rect words = rect_grown(window, -1, 0);
    panel_draw_row(panel, layout_heading(window), panel->corner);
    draw_gallery(win, board, verdict, window, beat - PAUSE_BEATS);
    Rect news = rect_below(words, rect_bottom(gallery_area(window)));
    news.height--;
    g_autofree char *text = hints_reword(verdict->news ? verdict->news : "", panel->actions);
    text_block(news, STYLE_GOOD, text);
    hints_footer(rect_row(words, window.height - 1), panel->actions);
    return win->began_at ? win->began_at + (gint64)(beat + 1) * BEAT_US : 0;
}

/* Draws the end of a round, which is also its replay. */
#include "games/duel/round_end.h"

#include <string.h>

#include "games/seats.h"
#include "ui/banner.h"
#include "ui/box.h"
#include "ui/hints.h"

enum { ROWS_ABOVE = 4, CAPTION_ROWS = 4, ROWS_BELOW = CAPTION_ROWS + SEATS + 2, PICTURES = 3 };

char *round_standing(const DuelView *view, int width)
{
    const Series *series = &view->duel.series;
    if (width < SMALLEST_WIDTH - 2)
        return g_strdup_printf("%d/%d  %s %d-%d %s", series->current + 1, series->rounds,
                               view->names[0], series->scores[0], series->scores[1],
                               view->names[1]);
    return g_strdup_printf("Round %d/%d  ·  %s: %d  ·  %s: %d", series->current + 1, series->rounds,
                           view->names[0], series->scores[0], view->names[1], series->scores[1]);
}

static char *verdict(const DuelView *view, int winner, const char *what)
{
    return winner == NOBODY ? g_strdup_printf("The %s is a draw", what)
                            : g_strdup_printf("%s wins the %s", view->names[winner], what);
}

static int distance(const Round *round, int seat)
{
    return mix_count(round->canvas ^ mix_of(round->targets[seat]));
}

/* Whether the seat could win at once, were it on turn. */
static bool is_within_reach(const Round *round, int seat)
{
    int longest = round->rules.calls == CALLS_IN_REACH ? round_reach(round, seat)
                  : round->rules.calls == CALLS_FREE   ? PLACES
                                                       : 1;
    return distance(round, seat) <= MAX(1, longest);
}

static char *why_it_ended(const DuelView *view)
{
    const Round *round = duel_view_round(view);
    const char *mover = view->names[round->turn];
    char last = round->moves[MAX(0, round->length - 1)];
    switch (round->ending) {
    case ROUND_REACHED:
        return g_strdup_printf("%s toggled %c and made the target.", mover, last);
    case ROUND_GIVEN:
        return g_strdup_printf("%s toggled %c and made the other target.", mover, last);
    case ROUND_CALL_WON:
        return g_strdup_printf("%s called, and read the canvas right.", mover);
    case ROUND_CALL_LOST:
        return g_strdup_printf("%s called, but card %c led away.", mover, last);
    case ROUND_CALL_SHORT:
        return g_strdup_printf("%s called, but ran out of reach.", mover);
    case ROUND_TIME_UP:
        return g_strdup_printf("%s ran out of time.", mover);
    default:
        return g_strdup_printf("Nobody got there in %d turns.", ROUND_MAX_TURNS);
    }
}

static const char *remark_on_toggle(const Round *before, int place)
{
    Round after = *before;
    round_play(&after, (char)('1' + place));
    if (before->calling)
        return " in the call";
    if (is_within_reach(before, before->turn))
        return ", but could have won";
    if (is_within_reach(&after, after.turn))
        return ", which lets the other win";
    if (place == before->targets[before->turn])
        return ", their own target";
    return place == before->targets[!before->turn] ? ", the other target" : "";
}

static char *comment_on_step(const DuelView *view)
{
    const Round *round = duel_view_round(view);
    if (view->step == round->length && round->ending != ROUND_OPEN)
        return why_it_ended(view);
    if (view->step == 0)
        return g_strdup_printf("The deal. %s starts.", view->names[round_starter(round)]);
    Round before = round_after(round, view->step - 1);
    const char *mover = view->names[before.turn];
    if (round->moves[before.length] == MOVE_CALL)
        return g_strdup_printf("%s calls.", mover);
    int place = round->moves[before.length] - '1';
    return g_strdup_printf("%s %s %d%s.", mover,
                           mix_has(before.canvas, place) ? "takes out" : "puts in", place + 1,
                           remark_on_toggle(&before, place));
}

static Rect words_under(Rect picture)
{
    return rect_row(rect_grown(picture, 1, 0), picture.height + 1);
}

/* Leaves out the first word of a text that is too wide. */
static const char *shortened(const char *text, int width)
{
    return text_width(text) <= width ? text : strchr(text, ' ') + 1;
}

static void draw_target(const DuelView *view, const Round *shown, int seat, Rect picture,
                        Rect window)
{
    int target = shown->targets[seat], away = distance(shown, seat);
    g_autofree char *owner = g_strdup_printf("Card %d: %s", target + 1, view->names[seat]);
    g_autofree char *state =
        away ? g_strdup_printf("%d %s away", away, away == 1 ? "toggle" : "toggles")
             : g_strdup("made");
    board_draw_card(&view->board, target, picture);
    box_frame(picture, window, round_winner(shown) == seat ? LINE_DOUBLE : LINE_THIN,
              seat_style(seat));
    Rect words = words_under(picture);
    text_centre(words, seat_style(seat), shortened(owner, words.width));
    text_centre(rect_row(words, 1), is_within_reach(shown, seat) ? STYLE_BRIGHT : STYLE_DIM, state);
}

static void draw_canvas(DuelView *view, const Round *shown, Rect picture, Rect window)
{
    view->board.canvas = shown->canvas;
    board_draw_canvas(&view->board, picture);
    box_frame(picture, window, LINE_THIN, STYLE_KEY);
    box_label(picture, STYLE_KEY, "canvas");
    Rect words = words_under(picture);
    g_autofree char *mix = g_strconcat("Mix ", mix_text(shown->canvas).text, NULL);
    text_centre(words, STYLE_PLAIN, shown->canvas ? shortened(mix, words.width) : "Black");
    Mix suspect = view->role == VIEWER_PLAYS ? view->suspects[view->viewer] : 0;
    if (suspect) {
        g_autofree char *guess = g_strdup_printf("You suspected %d", mix_first(suspect) + 1);
        bool was_right = suspect == mix_of(shown->targets[!view->viewer]);
        text_centre(rect_row(words, 1), was_right ? STYLE_GOOD : STYLE_DIM, guess);
    }
}

static void draw_heading(const DuelView *view, Rect area)
{
    const Round *round = duel_view_round(view);
    g_autofree char *standing = round_standing(view, area.width);
    g_autofree char *title = verdict(view, round_winner(round), "round");
    g_autofree char *comment = comment_on_step(view);
    text_centre(area, STYLE_DIM, standing);
    text_centre(rect_row(area, 1), STYLE_ACCENT, round->ending ? title : view->heading);
    text_block(rect_below(area, 2), STYLE_PLAIN, comment);
}

static void draw_outcome(const DuelView *view, Rect rows)
{
    const Remarks *remarks = &view->remarks;
    g_autofree char *winner = verdict(view, series_leader(&view->duel.series), "match");
    g_autofree char *outcome =
        g_strdup_printf("  %s  ", *remarks->outcome ? remarks->outcome : winner);
    if (*remarks->outcome || series_is_over(&view->duel.series))
        rows = text_block(rows, STYLE_MARKED,
                          text_width(outcome) <= rows.width ? outcome : g_strstrip(outcome));
    else
        rows = rect_below(rows, 1);
    text_block(rows, STYLE_BRIGHT, *remarks->talk ? remarks->talk : remarks->news);
}

/* In a tall window, over the heading. */
static void draw_banner(const DuelView *view, Rect room)
{
    if (view->role != VIEWER_PLAYS || !series_is_over(&view->duel.series) ||
        room.height < BANNER_ROWS + 2)
        return;
    int winner = series_leader(&view->duel.series);
    const char *word = winner == NOBODY ? "DRAW" : winner == view->viewer ? "WON" : "LOST";
    if (banner_fits(word, room.width))
        banner_draw(rect_below(room, room.height - BANNER_ROWS - 1), seat_style(winner), word);
}

/* Each draws the heading and the pictures, and returns what is left of `area`. */
static Rect draw_stacked(DuelView *view, const Round *shown, Rect area, Rect window)
{
    enum { OUTCOME_ROWS = 3 };
    draw_heading(view, area);
    area = rect_below(area, ROWS_ABOVE);
    int rows = area.height - 2 * CAPTION_ROWS - SEATS - OUTCOME_ROWS;
    Rect target = layout_picture((Rect){0, 0, area.width / 2 - 2, rows * 3 / 7});
    Rect canvas = layout_picture((Rect){area.x, 0, area.width, rows - target.height});
    canvas.y = area.y + 1;
    draw_canvas(view, shown, canvas, window);
    target.y = rect_bottom(canvas) + CAPTION_ROWS;
    for (int seat = 0; seat < SEATS; seat++) {
        target.x = (1 + 2 * seat) * window.width / 4 - target.width / 2;
        draw_target(view, shown, seat, target, window);
    }
    return rect_below(area, rect_bottom(target) + CAPTION_ROWS - 1 - area.y);
}

static Rect draw_side_by_side(DuelView *view, const Round *shown, Rect area, Rect window)
{
    int pitch = area.width / PICTURES;
    Rect size = layout_picture((Rect){0, 0, pitch - 2, area.height - ROWS_ABOVE - ROWS_BELOW});
    int spare = area.height - ROWS_ABOVE - ROWS_BELOW - size.height;
    bool has_gaps = spare >= 2;
    int margin = spare / 2 - has_gaps;
    draw_banner(view, (Rect){area.x, area.y, area.width, margin});
    area = rect_below(area, margin);
    draw_heading(view, area);
    area = rect_below(area, ROWS_ABOVE + has_gaps);

    Rect canvas = {(window.width - size.width) / 2, area.y, size.width, size.height};
    pitch = MIN(pitch, size.width + 4);
    draw_canvas(view, shown, canvas, window);
    for (int seat = 0; seat < SEATS; seat++) {
        Rect target = canvas;
        target.x += seat ? pitch : -pitch;
        draw_target(view, shown, seat, target, window);
    }

    return rect_below(area, size.height + CAPTION_ROWS);
}

void round_end_draw(DuelView *view, const Action *keys, Rect window)
{
    Round shown = round_after(duel_view_round(view), view->step);
    Rect area = {1, 0, window.width - 2, window.height - 1};
    area =
        (layout_is_upright(window) ? draw_stacked : draw_side_by_side)(view, &shown, area, window);
    Rect trail = {area.x, area.y, area.width, SEATS};
    trail_draw(view, rect_centred(trail, trail_width(view), SEATS));
    draw_outcome(view, rect_below(area, SEATS + (area.height > SEATS + 3)));
    hints_footer(rect_row(window, window.height - 1), keys);
}

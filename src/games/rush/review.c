/* Draws the results of a run, and opens a costly puzzle in the teaching view. */
#include "games/rush/review.h"

#include "games/teach.h"
#include "ui/banner.h"
#include "ui/box.h"
#include "ui/hints.h"

enum { WIDEST = 124, TALLEST = 40, NARROWEST_COLUMN = 35, GAP = 3, HEAD_ROWS = 3, FEWEST_ROWS = 3 };

static const RushCost *selected(const Review *review)
{
    return &review->costs[review->list.selected];
}

static Deal selected_deal(const Review *review)
{
    return rush_deal(review->run->seed, selected(review)->puzzle);
}

static void lay_selected(const Review *review, Supply *supply)
{
    Deal deal = selected_deal(review);
    supply_lay_or_tell(supply, selected(review)->puzzle, &deal);
}

Review review_of(const Rush *run, Supply *supply)
{
    Review review = {.run = run};
    review.list.count = rush_costs(run, review.costs, COSTLY_PUZZLES);
    lay_selected(&review, supply);
    return review;
}

static Screen *teach(const Review *review, Supply *supply)
{
    const Rush *run = review->run;
    int puzzle = selected(review)->puzzle;
    g_autofree char *heading = g_strdup_printf("Puzzle %d", puzzle + 1);
    Teaching teaching = {selected_deal(review).mix, selected(review)->missed, .heading = heading};
    g_autofree Rush *again = g_new(Rush, 1);
    rush_start(again, run->seed);
    for (const RushMove *move = run->moves; move < run->moves + run->length; move++) {
        if (again->state.puzzle == puzzle)
            teaching.missed_on[move->place] = rush_canvas(&again->state);
        rush_play(again, move->place, move->at);
    }
    return supply->hand ? teach_screen(&supply->board, &teaching) : NULL;
}

Outcome review_act(Review *review, Supply *supply, Command command)
{
    bool is_chosen = list_act(&review->list, command) || command.action == ACTION_REVIEW;
    lay_selected(review, supply);
    return is_chosen ? push(teach(review, supply)) : stay();
}

/* Each returns what is left of `area`. */
static Rect draw_head(const RushState *state, const ReviewWords *words, Rect area, int rows_beneath)
{
    g_autofree char *score = g_strdup_printf("%d", state->score);
    if (area.height > BANNER_ROWS + HEAD_ROWS + rows_beneath && banner_fits(score, area.width)) {
        banner_draw(area, STYLE_ACCENT, score);
        area = rect_below(area, BANNER_ROWS + 1);
    }
    const char *between = area.width < SMALLEST_WIDTH - 2 ? "  " : "  ·  ";
    g_autofree char *figures =
        g_strdup_printf("Score %d%sAccuracy %d%%%sBest combo %d", state->score, between,
                        rush_accuracy(state), between, state->best_combo);
    return rect_below(
        text_block(text_block(area, STYLE_BRIGHT, figures), words->news_style, words->news), 1);
}

static void draw_costs(const Review *review, Rect area)
{
    enum { VALUE_COLUMN = 11 };
    text_put(rect_after(area, 1), STYLE_BRIGHT, "The puzzles that cost most");
    for (int index = 0; index < review->list.count; index++) {
        const RushCost *cost = &review->costs[index];
        int misses = mix_count(cost->missed);
        g_autofree char *label = g_strdup_printf("Puzzle %d", cost->puzzle + 1);
        g_autoptr(GString) value = g_string_new(NULL);
        g_string_printf(value, "%3d s", (cost->ms + 999) / 1000);
        if (misses)
            g_string_append_printf(value, "  %d miss%s", misses, misses > 1 ? "es" : "");
        list_draw_row(&review->list, index, rect_row(area, 1 + index), VALUE_COLUMN,
                      (ListRow){label, .value = value->str});
    }
}

/* The selected puzzle's canvas, over its cards where they would be legible. */
static void draw_puzzle(const Review *review, Supply *supply, Rect area)
{
    enum { LARGEST_MIX = 5 };
    Board *board = &supply->board;
    Mix mix = selected_deal(review).mix;
    if (!supply->hand)
        return;
    board->cover = NULL;
    board->canvas = mix;
    int strip_rows = layout_strip_rows(area, LARGEST_MIX);
    strip_rows = strip_rows < FEWEST_ROWS ? 0 : strip_rows;
    Rect room = rect_grown(area, -1, -1);
    room.height -= strip_rows + 1;
    Rect canvas = layout_picture(room);
    canvas.y = room.y;
    g_autofree char *label = g_strdup_printf("Puzzle %d", selected(review)->puzzle + 1);
    board_draw_canvas(board, canvas);
    box_frame(canvas, area, LINE_THIN, STYLE_KEY);
    box_label(canvas, STYLE_KEY, label);
    hotspot_add(canvas, ACTION_REVIEW, 0);
    Rect strip = {area.x, rect_bottom(canvas) + 1, area.width, strip_rows};
    for (int place = 0, index = 0; strip_rows && place < PLACES; place++)
        if (mix_has(mix, place))
            board_draw_card(board, place, layout_strip(strip, mix_count(mix), index++));
    g_autofree char *cards = g_strdup_printf("The mix: %s", mix_text(mix).text);
    text_centre(rect_row(strip, strip_rows), STYLE_DIM, cards);
}

void review_draw(const Review *review, Supply *supply, const ReviewWords *words, Rect window)
{
    Rect area = rect_centred((Rect){1, 0, window.width - 2, window.height - 2}, WIDEST, TALLEST);
    int lanes = words->lanes->count, list_rows = 1 + COSTLY_PUZZLES;
    area = draw_head(&review->run->state, words, area, lanes + 1 + list_rows);
    bool is_upright = layout_is_upright(window);
    Rect column = {area.x, area.y,
                   is_upright ? area.width : MAX(NARROWEST_COLUMN, area.width * 9 / 20),
                   area.height};
    int pitch = 1 + (!is_upright && area.height > 2 * (lanes + list_rows));
    column = rect_below(column, pitch - 1);
    int lane_rows = MIN(lanes * pitch, column.height - 1 - list_rows);
    lanes_draw(words->lanes, (Rect){column.x, column.y, column.width, lane_rows}, pitch);
    draw_costs(review, rect_below(column, lane_rows + 1));
    Rect rest = is_upright ? rect_below(area, lane_rows + 2 + review->list.count)
                           : rect_after(area, column.width + GAP);
    if (rest.height > 2 * FEWEST_ROWS)
        draw_puzzle(review, supply, rest);
    g_autofree char *seed = g_strdup_printf("Seed %" G_GUINT64_FORMAT, (guint64)review->run->seed);
    text_centre(rect_row(window, window.height - 2), STYLE_DIM, seed);
    hints_footer(rect_row(window, window.height - 1), words->keys);
}

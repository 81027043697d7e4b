/* A lane is a name, a score, a bar and a note. A narrow one gives up the last two first. */
#include "games/rush/lanes.h"

enum { GAP = 2, SCORE_WIDTH = 4, SHORTEST_BAR = 4, LEAST_SCALE = 20, ROOMY_LANE = 39 };
enum { LONGEST_HEAD = 15 }; /* beyond which a name may be cut */

/* What the lanes share, so that they line up. */
typedef struct {
    int rank_width, name_width, note_width;
    int scale;
} Measures;

void lanes_rank(Lanes *lanes)
{
    Runner *runners = lanes->runners;
    for (int next = 1; next < lanes->count; next++) {
        Runner moved = runners[next];
        int index = next;
        for (; index > 0 && runners[index - 1].score < moved.score; index--)
            runners[index] = runners[index - 1];
        runners[index] = moved;
    }
    for (int index = 0; index < lanes->count; index++) {
        bool ties = index > 0 && runners[index].score == runners[index - 1].score;
        runners[index].rank = ties ? runners[index - 1].rank : index + 1;
    }
}

static char *head_of(const Runner *runner, int rank_width)
{
    g_autofree char *rank =
        runner->rank ? g_strdup_printf("%*d ", rank_width, runner->rank) : g_strdup("");
    return g_strconcat(runner->is_own ? "▶" : " ", rank, runner->name, NULL);
}

static const char *label_of(const Runner *runner, int room)
{
    static const char whole[] = " (recording)";
    return !runner->is_recording ? "" : text_width(whole) <= room ? whole : " rec";
}

static Measures measure(const Lanes *lanes, int width)
{
    Measures measures = {.rank_width = lanes->runners[lanes->count - 1].rank > 9 ? 2 : 1,
                         .scale = LEAST_SCALE};
    for (const Runner *runner = lanes->runners; runner < lanes->runners + lanes->count; runner++) {
        g_autofree char *head = head_of(runner, measures.rank_width);
        int name_width = text_width(head) + text_width(label_of(runner, G_MAXINT));
        measures.name_width = MAX(measures.name_width, MIN(name_width, width - SCORE_WIDTH));
        measures.note_width = MAX(measures.note_width, text_width(runner->note));
        measures.scale = MAX(measures.scale, runner->score + runner->score / 8);
    }
    return measures;
}

/* A long name is cut before its label is. */
static void draw_name(const Runner *runner, Rect line, Style style, int rank_width)
{
    g_autofree char *head = head_of(runner, rank_width);
    const char *label = label_of(runner, line.width - text_width(head));
    Rect rest = text_put((Rect){line.x, line.y, line.width - text_width(label), 1}, style, head);
    text_put(rect_after(line, rest.x - line.x), STYLE_DIM, label);
}

static void draw_lane(const Runner *runner, Rect line, Measures measures)
{
    Style style = runner->is_own ? STYLE_ACCENT : runner->is_still ? STYLE_DIM : STYLE_PLAIN;
    draw_name(runner, (Rect){line.x, line.y, measures.name_width, 1}, style, measures.rank_width);
    line = text_format(rect_after(line, measures.name_width),
                       runner->is_own ? STYLE_ACCENT : STYLE_BRIGHT, "%*d", SCORE_WIDTH,
                       runner->score);
    Rect bar = rect_after(line, 1);
    if (measures.note_width && measures.note_width + SHORTEST_BAR < bar.width) {
        bar.width -= measures.note_width + 1;
        text_put(rect_after(line, bar.width + 2), STYLE_DIM, runner->note);
    } else if (*runner->note && text_width(runner->note) <= bar.width) {
        text_put(bar, STYLE_DIM, runner->note);
        return;
    }
    if (bar.width < SHORTEST_BAR)
        return;
    text_fill(bar, STYLE_FAINT, "·");
    bar.width = (runner->score * bar.width + measures.scale - 1) / measures.scale;
    text_fill(bar, style == STYLE_PLAIN ? STYLE_FIRST_SEAT : style, "■");
}

/* How many fit with their names whole. A tall area keeps room for the bars too. */
static int room_for(const Lanes *lanes, int width, int rows)
{
    int narrowest = MIN(measure(lanes, width).name_width, LONGEST_HEAD) + SCORE_WIDTH;
    return rows * MAX(1, (width + GAP) / ((rows > 4 ? ROOMY_LANE : narrowest) + GAP));
}

/* As many as there is room for: the leaders, and around the player's own the next on each side. */
static Lanes lanes_that_fit(const Lanes *all, int width, int rows)
{
    Lanes lanes = *all;
    if (lanes.count <= room_for(&lanes, width, rows))
        return lanes;
    lanes_rank(&lanes);
    int room = room_for(&lanes, width, rows);
    int own = lanes.count - 1, near = MIN(3, MAX(room - 1, 1));
    while (own > 0 && !lanes.runners[own].is_own)
        own--;
    int first = MIN(own - near / 2, lanes.count - near);
    for (int index = 0; first > room - near && index < near; index++)
        lanes.runners[room - near + index] = lanes.runners[first + index];
    lanes.count = room;
    return lanes;
}

void lanes_draw(const Lanes *all, Rect area, int pitch)
{
    int most_rows = (area.height + pitch - 1) / pitch;
    if (all->count == 0 || most_rows <= 0)
        return;
    Lanes fitting = lanes_that_fit(all, area.width, most_rows);
    const Lanes *lanes = &fitting;
    int columns = (lanes->count + most_rows - 1) / most_rows;
    int rows = (lanes->count + columns - 1) / columns;
    int width = (area.width + GAP) / columns - GAP;
    Measures measures = measure(lanes, width);
    for (int index = 0; index < lanes->count; index++)
        draw_lane(
            &lanes->runners[index],
            (Rect){area.x + index / rows * (width + GAP), area.y + index % rows * pitch, width, 1},
            measures);
}

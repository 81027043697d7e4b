/* One stacked bar for each tally. Its parts differ in shape as well as in colour, and none fills
 * its row, so that neighbours stay apart. */
#include "screens/tallies.h"

#include "term/text.h"

enum { LABEL_WIDTH = 12, COUNT_WIDTH = 10, WIDEST_GAME = 4 };

static const char *const marks[MOST_COLUMNS] = {"■", "□", "○", "·"};

static Style column_style(const Section *section, int column)
{
    static const Style of_four[] = {STYLE_ACCENT, STYLE_GOOD, STYLE_FIRST_SEAT, STYLE_DIM};
    static const Style of_three[] = {STYLE_GOOD, STYLE_DIM, STYLE_BAD, STYLE_DIM};
    return (g_strv_length((char **)section->columns) == MOST_COLUMNS ? of_four : of_three)[column];
}

static int total(const Tally *tally)
{
    int sum = 0;
    for (int column = 0; column < MOST_COLUMNS; column++)
        sum += tally->counts[column];
    return sum;
}

static Rect count_cell(Rect line, const Section *section, int column)
{
    int columns = (int)g_strv_length((char **)section->columns);
    return (Rect){rect_right(line) - (columns - column) * COUNT_WIDTH, line.y, COUNT_WIDTH, 1};
}

static void draw_heading(Rect line, const Section *section)
{
    text_put(line, STYLE_BRIGHT, section->title);
    for (int column = 0; column < MOST_COLUMNS && section->columns[column]; column++) {
        g_autofree char *legend = g_strconcat(marks[column], " ", section->columns[column], NULL);
        text_put_right(count_cell(line, section, column), column_style(section, column), legend);
    }
}

static void draw_tally(Rect line, const Section *section, const Tally *tally, int largest)
{
    text_put((Rect){line.x, line.y, LABEL_WIDTH - 1, 1}, STYLE_PLAIN, tally->label);
    int room = MIN(WIDEST_GAME * largest, count_cell(line, section, 0).x - line.x - LABEL_WIDTH);
    gint64 so_far = 0;
    for (int column = 0, x = 0; column < MOST_COLUMNS && section->columns[column]; column++) {
        Style style = column_style(section, column);
        so_far += tally->counts[column];
        int end = (int)((so_far * room + largest - 1) / largest);
        text_fill((Rect){line.x + LABEL_WIDTH + x, line.y, end - x, 1}, style, marks[column]);
        x = end;
        g_autofree char *count = g_strdup_printf("%d", tally->counts[column]);
        text_put_right(count_cell(line, section, column),
                       tally->counts[column] ? style : STYLE_FAINT, count);
    }
}

/* `row` may lie outside `area`. Returns the row after the section. */
static int draw_section(Rect area, int row, const Section *section, const GArray *tallies)
{
    int largest = 1;
    for (guint i = 0; i < tallies->len; i++)
        largest = MAX(largest, total(&g_array_index(tallies, Tally, i)));
    if (row >= 0 && row < area.height - 1)
        draw_heading(rect_row(area, row), section);
    for (guint i = 0; i < tallies->len; i++)
        if (++row >= 0 && row < area.height)
            draw_tally(rect_row(area, row), section, &g_array_index(tallies, Tally, i), largest);
    return row + 1;
}

int tallies_draw(Rect area, const History *history, const GameKind *game, int first)
{
    int rows = 0;
    for (const Section *section = game->sections; section && section->title; section++) {
        g_autoptr(GArray) tallies = stats_tally(history, game->form->name, section);
        if (tallies->len > 0)
            rows = draw_section(area, rows + (rows > 0) - first, section, tallies) + first;
    }
    return rows;
}

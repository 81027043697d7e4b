/* Bars stand a column apart, and rise in eighths of a row. */
#include "ui/chart.h"

enum { EIGHTHS = 8, WIDEST_BAR = 3, LEAST_SCALE = 4 };

static void draw_bar(Rect bar, int eighths, Style style)
{
    static const char *const tops[EIGHTHS + 1] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    for (int row = bar.height - 1; row >= 0 && eighths > 0; row--, eighths -= EIGHTHS)
        text_fill(rect_row(bar, row), style, tops[MIN(eighths, EIGHTHS)]);
}

void chart_draw(Rect area, const int *values, int count)
{
    enum { AXIS_WIDTH = 6 };
    Rect plot = rect_after(area, AXIS_WIDTH);
    int shown = MIN(count, (plot.width + 1) / 2), scale = LEAST_SCALE;
    int pitch = MIN(WIDEST_BAR + 1, (plot.width + 1) / MAX(1, shown));
    values += count - shown;
    for (int index = 0; index < shown; index++)
        scale = MAX(scale, values[index]);
    text_fill((Rect){plot.x - 2, area.y, 1, area.height}, STYLE_FAINT, "│");
    text_format(rect_row(area, 0), STYLE_DIM, "%4d", scale);
    text_put(rect_row(area, area.height - 1), STYLE_DIM, "   0");
    for (int index = 0; index < shown; index++) {
        /* A zero is a game too, so it leaves a sliver. */
        int eighths = MAX(1, (int)((gint64)values[index] * area.height * EIGHTHS / scale));
        draw_bar((Rect){plot.x + index * pitch, plot.y, pitch - 1, plot.height}, eighths,
                 index == shown - 1 ? STYLE_ACCENT : STYLE_FIRST_SEAT);
    }
}

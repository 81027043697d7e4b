/* One stacked bar for each tally. The parts differ in shade as well as in colour. */
#include "screens/stats.h"

#include "store/stats.h"
#include "term/text.h"
#include "ui/hints.h"

enum { WIDEST = 100, LABEL_WIDTH = 12, COUNT_WIDTH = 8, HEADING_ROWS = 4 };

typedef struct {
    Screen screen;
    Stats *stats;
    int scrolled;
} StatsScreen;

static const Action keys[] = {ACTION_SCROLL, ACTION_BACK, ACTION_QUIT, ACTION_NONE};

static Style column_style(Section section, int column)
{
    static const Style styles[][RATINGS] = {{STYLE_ACCENT, STYLE_GOOD, STYLE_FIRST_SEAT, STYLE_DIM},
                                            {STYLE_GOOD, STYLE_DIM, STYLE_BAD}};
    return styles[section > BY_THEME][column % RATINGS];
}

static const char *const shades[RATINGS] = {"█", "▓", "▒", "░"};

static int total(const Tally *tally)
{
    int sum = 0;
    for (int column = 0; column < RATINGS; column++)
        sum += tally->counts[column];
    return sum;
}

static Rect count_cell(Rect line, int column)
{
    return (Rect){rect_right(line) - (RATINGS - column) * COUNT_WIDTH, line.y, COUNT_WIDTH, 1};
}

static void draw_section_heading(Rect line, Section section)
{
    text_put(line, STYLE_BRIGHT, stats_section_title(section));
    for (int column = 0; stats_columns(section)[column]; column++) {
        g_autofree char *legend = g_strconcat(shades[column], stats_columns(section)[column], NULL);
        text_put_right(count_cell(line, column), column_style(section, column), legend);
    }
}

static void draw_tally(Rect line, const Tally *tally, int largest)
{
    text_put((Rect){line.x, line.y, LABEL_WIDTH - 1, 1}, STYLE_PLAIN, tally->label);
    int room = line.width - LABEL_WIDTH - RATINGS * COUNT_WIDTH;
    gint64 so_far = 0;
    for (int column = 0, x = 0; stats_columns(tally->section)[column]; column++) {
        Style style = column_style(tally->section, column);
        so_far += tally->counts[column];
        int end = (int)((so_far * room + largest - 1) / largest);
        text_fill((Rect){line.x + LABEL_WIDTH + x, line.y, end - x, 1}, style, shades[column]);
        x = end;
        g_autofree char *count = g_strdup_printf("%d", tally->counts[column]);
        text_put_right(count_cell(line, column), tally->counts[column] ? style : STYLE_FAINT,
                       count);
    }
}

/* Draws the rows that fall within `area`, and returns how many there are in all. */
static int draw_charts(const GArray *tallies, Rect area, int scrolled)
{
    int largest[SECTIONS] = {1, 1, 1, 1}, row = 0;
    for (guint i = 0; i < tallies->len; i++) {
        const Tally *tally = &g_array_index(tallies, Tally, i);
        largest[tally->section] = MAX(largest[tally->section], total(tally));
    }
    for (guint i = 0; i < tallies->len; i++, row++) {
        const Tally *tally = &g_array_index(tallies, Tally, i);
        if (i == 0 || tally[-1].section != tally->section) {
            row += i ? 2 : 1;
            if (rect_holds(area, area.x, area.y + row - 1 - scrolled))
                draw_section_heading(rect_row(area, row - 1 - scrolled), tally->section);
        }
        if (rect_holds(area, area.x, area.y + row - scrolled))
            draw_tally(rect_row(area, row - scrolled), tally, largest[tally->section]);
    }
    return row;
}

static void draw(Screen *screen, Rect window)
{
    StatsScreen *page = (StatsScreen *)screen;
    const Stats *stats = page->stats;
    int rows = draw_charts(stats->tallies, (Rect){0}, 0);
    Rect area = rect_centred((Rect){1, 0, window.width - 2, window.height - 2}, WIDEST,
                             MAX(rows, 8) + HEADING_ROWS);
    text_put(area, STYLE_ACCENT, "Stats");
    text_format(rect_row(area, 1), STYLE_PLAIN,
                "Games %d  ·  First tries %d  ·  Ladder at %d cards",
                stats->first_tries + stats->replays, stats->first_tries, stats->rung);
    text_format(rect_row(area, 2), STYLE_PLAIN, "Daily streak %d  ·  Best streak %d", stats->streak,
                stats->best_streak);
    area = rect_below(area, HEADING_ROWS);
    page->scrolled = CLAMP(page->scrolled, 0, MAX(0, rows - area.height));
    draw_charts(stats->tallies, area, page->scrolled);
    if (!rows)
        text_put(area, STYLE_DIM, "Finish a game, and its bar appears here.");
    hints_footer(rect_row(window, window.height - 1), rows > area.height ? keys : keys + 1);
}

static Outcome act(Screen *screen, Command command)
{
    if (command.action == ACTION_SCROLL)
        ((StatsScreen *)screen)->scrolled += direction_step(command.value);
    return leave_on(command);
}

static void clear(Screen *screen)
{
    stats_free(((StatsScreen *)screen)->stats);
}

Screen *stats_screen(Profile *profile)
{
    static const ScreenKind kind = {draw, act, .keys = keys, .clear = clear};
    StatsScreen *page = g_new(StatsScreen, 1);
    *page = (StatsScreen){{.kind = &kind}, stats_load(profile), 0};
    return &page->screen;
}

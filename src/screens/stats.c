/* The player's results. */
#include "screens/stats.h"

#include "games/game.h"
#include "games/games.h"
#include "screens/help.h"
#include "setup/trouble.h"
#include "store/day.h"
#include "store/history.h"
#include "store/stats.h"
#include "term/rect.h"
#include "term/text.h"
#include "ui/hints.h"
#include "ui/keymap.h"
#include "ui/layout.h"

/* A month of one game's dailies. A click comes as ACTION_CLICK, valued by its day. */

enum { CALENDAR_WIDTH = 28, CALENDAR_ROWS = 9 };

enum { WEEK = 7, DAY_WIDTH = CALENDAR_WIDTH / WEEK, MONTH_GAP = 3 };

typedef struct {
    const History *history;
    const char *game;
    uint32_t selected, today;
} Calendar;

static GDate date_of(uint32_t day)
{
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_julian(&date, day);
    return date;
}

static uint32_t first_of_month(uint32_t day)
{
    GDate date = date_of(day);
    return day + 1 - g_date_get_day(&date);
}

static void draw_day(const Calendar *calendar, Rect cell, uint32_t day, int number)
{
    bool counts = streak_has_day(calendar->history, calendar->game, day);
    const Record *result = streak_result(calendar->history, calendar->game, day);
    bool is_lost = result && g_str_equal(result->outcome, OUTCOME_LOST);
    Style style = day == calendar->selected ? STYLE_MARKED
                  : counts                  ? STYLE_GOOD
                  : is_lost                 ? STYLE_BAD
                  : result                  ? STYLE_FIRST_SEAT
                  : day > calendar->today   ? STYLE_FAINT
                                            : STYLE_PLAIN;
    text_format(cell, style, "%3d%s", number, counts ? "■" : is_lost ? "×" : result ? "✓" : " ");
    if (day <= calendar->today)
        hotspot_add(cell, ACTION_CLICK, (int)day);
}

static void draw_month(const Calendar *calendar, Rect area, uint32_t first)
{
    static const char *const names[] = {"January",   "February", "March",    "April",
                                        "May",       "June",     "July",     "August",
                                        "September", "October",  "November", "December"};
    GDate date = date_of(first);
    text_format(rect_after(area, 1), STYLE_BRIGHT, "%s %d", names[g_date_get_month(&date) - 1],
                g_date_get_year(&date));
    text_put(rect_row(area, 1), STYLE_DIM, " Mo  Tu  We  Th  Fr  Sa  Su");
    int days = g_date_get_days_in_month(g_date_get_month(&date), g_date_get_year(&date));
    for (int index = 0; index < days; index++) {
        int cell = (int)g_date_get_weekday(&date) - G_DATE_MONDAY + index;
        draw_day(calendar,
                 (Rect){area.x + cell % WEEK * DAY_WIDTH, area.y + 2 + cell / WEEK, DAY_WIDTH, 1},
                 first + index, index + 1);
    }
}

static void draw_selected(const Calendar *calendar, Rect line)
{
    const Record *record = streak_result(calendar->history, calendar->game, calendar->selected);
    line = text_format(line, STYLE_DIM, " %s  ", day_text(calendar->selected).text);
    if (record && record->seconds)
        text_format(line, STYLE_PLAIN, "%s in %d:%02d", record->outcome, record->seconds / 60,
                    record->seconds % 60);
    else if (record || streak_has_day(calendar->history, calendar->game, calendar->selected))
        text_put(line, STYLE_PLAIN, record ? record->outcome : "Done");
    else
        text_put(line, STYLE_PLAIN, "Not solved");
}

/* As many months as fit side by side, up to that of `selected`, and a line about that day. */
static void calendar_draw(Rect area, const History *history, const char *game, uint32_t selected,
                          uint32_t today)
{
    Calendar calendar = {history, game, selected, today};
    int months = MAX(1, (area.width + MONTH_GAP) / (CALENDAR_WIDTH + MONTH_GAP));
    /* The months stay in place until the selection leaves them. */
    uint32_t last = first_of_month(today);
    for (uint32_t month = last, back = 1; month > selected; back++) {
        month = first_of_month(month - 1);
        if (back % months == 0)
            last = month;
    }
    for (int index = months - 1; index >= 0; index--, last = first_of_month(last - 1))
        draw_month(&calendar, rect_after(area, index * (CALENDAR_WIDTH + MONTH_GAP)), last);
    Rect latest = rect_after(area, (months - 1) * (CALENDAR_WIDTH + MONTH_GAP));
    text_put_right((Rect){latest.x, latest.y, CALENDAR_WIDTH, 1}, STYLE_GOOD, "■ streak");
    draw_selected(&calendar, rect_row(area, CALENDAR_ROWS - 1));
}

/* The day that lies that way, but none after `today`. */
static uint32_t calendar_step(uint32_t day, Direction direction, uint32_t today)
{
    uint32_t next = day + direction_step(direction) * (direction_is_sideways(direction) ? 1 : WEEK);
    return MIN(next, today);
}

/* A game's sections of counts, as bars. */

enum { LABEL_WIDTH = 12, COUNT_WIDTH = 10, NARROW_COUNT_WIDTH = 4, WIDEST_GAME = 4 };

/* A bar steps down from the best results to the worst, so it reads without colour too. */
static const char *const marks[MOST_COLUMNS] = {"▇", "▅", "▃", "▁"};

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

static bool is_narrow(Rect line)
{
    return line.width < LABEL_WIDTH + MOST_COLUMNS * COUNT_WIDTH + WIDEST_GAME;
}

static Rect count_cell(Rect line, const Section *section, int column)
{
    int columns = (int)g_strv_length((char **)section->columns);
    int width = is_narrow(line) ? NARROW_COUNT_WIDTH : COUNT_WIDTH;
    return (Rect){rect_right(line) - (columns - column) * width, line.y, width, 1};
}

/* Over the counts, or where those are narrow, along a line of its own. */
static void draw_legend(Rect line, const Section *section)
{
    Rect rest = line;
    for (int column = 0; column < MOST_COLUMNS && section->columns[column]; column++) {
        g_autofree char *legend = g_strconcat(marks[column], " ", section->columns[column], NULL);
        if (is_narrow(line))
            rest = rect_after(text_put(rest, column_style(section, column), legend), 1);
        else
            text_put_right(count_cell(line, section, column), column_style(section, column),
                           legend);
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
        text_put(rect_row(area, row), STYLE_BRIGHT, section->title);
    row += is_narrow(area);
    if (row >= 0 && row < area.height - 1)
        draw_legend(rect_row(area, row), section);
    for (guint i = 0; i < tallies->len; i++)
        if (++row >= 0 && row < area.height)
            draw_tally(rect_row(area, row), section, &g_array_index(tallies, Tally, i), largest);
    return row + 1;
}

/* Draws from row `first` on, and returns how many rows there are in all. */
static int tallies_draw(Rect area, const History *history, const GameKind *game, int first)
{
    int rows = 0;
    for (const Section *section = game->sections; section && section->title; section++) {
        g_autoptr(GArray) tallies = stats_tally(history, game_name(game), section);
        if (tallies->len > 0)
            rows = draw_section(area, rows + (rows > 0) - first, section, tallies) + first;
    }
    return rows;
}

/* A chart of upright bars. */

enum { EIGHTHS = 8, WIDEST_BAR = 3, LEAST_SCALE = 4 };

static void draw_bar(Rect bar, int eighths, Style style)
{
    static const char *const tops[EIGHTHS + 1] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    for (int row = bar.height - 1; row >= 0 && eighths > 0; row--, eighths -= EIGHTHS)
        text_fill(rect_row(bar, row), style, tops[MIN(eighths, EIGHTHS)]);
}

/* Draws as many of the last values as fit, the latest brightest, over an axis that gives the scale.
 * None is negative. */
static void chart_draw(Rect area, const int *values, int count)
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

/* A game's page: its totals, its calendar of dailies, a chart of recent games, and its tallies. */

enum {
    WIDEST = 156,
    WIDEST_TALLIES = 120,
    GAP = 3,
    TALL_WINDOW = 40,
    TALL_CHART = 12,
    LOW_CHART = 5
};

typedef struct {
    Screen screen;
    Player *player;
    History *history;
    int page;
    uint32_t today, day;
    int first_row, next_first_row; /* of the tallies, now and after ACTION_MORE */
    Action keys[8];
} Stats;

static const Action *actions(const Screen *screen)
{
    return ((const Stats *)screen)->keys;
}

static void list_keys(Stats *stats, bool has_more)
{
    Action *key = stats->keys;
    if (has_more)
        *key++ = ACTION_MORE;
    *key++ = ACTION_NEXT_GAME;
    if (games[stats->page]->has_daily) {
        *key++ = ACTION_PLAY_DAY;
        *key++ = ACTION_DAY;
    }
    *key++ = ACTION_BACK;
    *key++ = ACTION_QUIT;
    *key = ACTION_NONE;
}

/* Each returns what is left of `area`. */
static Rect draw_summary(const Stats *stats, Rect area)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    if (games[stats->page]->summarise)
        games[stats->page]->summarise(stats->history, lines);
    Rect line = rect_row(area, 0);
    for (guint i = 0; i < lines->len; i++) {
        if (i > 0 && text_width(lines->pdata[i]) + 5 > line.width)
            line = rect_row(area, line.y - area.y + 1);
        else if (i > 0)
            line = text_put(line, STYLE_FAINT, "  ·  ");
        line = text_put(line, STYLE_PLAIN, lines->pdata[i]);
    }
    return rect_below(area, lines->len ? line.y - area.y + 2 : 0);
}

static void draw_recent(const Stats *stats, Rect area)
{
    const GameKind *game = games[stats->page];
    g_autoptr(GArray) heights = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < stats->history->records->len; i++) {
        const Record *record = stats->history->records->pdata[i];
        int height = g_str_equal(record->game, game_name(game)) ? game->plotted.height(record) : -1;
        if (height >= 0)
            g_array_append_val(heights, height);
    }
    text_put(area, STYLE_BRIGHT, "Recent games");
    text_put(rect_row(area, 1), STYLE_DIM, game->plotted.title);
    if (heights->len > 0)
        chart_draw(rect_below(area, 2), &g_array_index(heights, int, 0), (int)heights->len);
    else
        text_wrap(rect_below(area, 3), STYLE_FAINT, "Finish a game, and its bar appears here.");
}

static Rect draw_calendar_and_chart(const Stats *stats, Rect area, bool is_tall)
{
    const GameKind *game = games[stats->page];
    Rect chart = area;
    bool is_stacked = is_tall || area.width < 2 * CALENDAR_WIDTH;
    chart.height = is_tall ? TALL_CHART : is_stacked && game->has_daily ? LOW_CHART : CALENDAR_ROWS;
    if (!game->has_daily && !game->sections) /* it has the page to itself */
        chart.height = MIN(area.height - 1, 2 * chart.height);
    if (game->has_daily) {
        Rect months = {area.x - 1, area.y, is_stacked ? area.width + 1 : CALENDAR_WIDTH,
                       CALENDAR_ROWS};
        calendar_draw(months, stats->history, game_name(game), stats->day, stats->today);
        if (is_stacked)
            chart.y += CALENDAR_ROWS + is_tall;
        else
            chart = rect_after(chart, CALENDAR_WIDTH + GAP);
    }
    draw_recent(stats, chart);
    return rect_below(area, rect_bottom(chart) + 1 - area.y);
}

static void draw(Screen *screen, Rect window)
{
    Stats *stats = (Stats *)screen;
    bool is_tall = window.height >= TALL_WINDOW + (layout_is_upright(window) ? CALENDAR_ROWS : 0);
    Rect area = rect_centred((Rect){2, is_tall, window.width - 4, window.height - 1 - 2 * is_tall},
                             WIDEST, window.height);
    text_put_right(area, STYLE_ACCENT, area.width > 80 ? "Stats" : "");
    area = rect_below(tabs_draw(area, stats->page), 1);
    area = draw_calendar_and_chart(stats, draw_summary(stats, area), is_tall);
    area.width = MIN(area.width, WIDEST_TALLIES);
    int rows = tallies_draw(area, stats->history, games[stats->page], stats->first_row);
    int next = stats->first_row + MAX(1, area.height - 1);
    stats->next_first_row = stats->first_row + area.height < rows ? next : 0;
    list_keys(stats, stats->first_row || stats->next_first_row);
    hints_footer(rect_row(window, window.height - 1), stats->keys);
}

static void turn_to(Stats *stats, int page)
{
    stats->page = page;
    stats->first_row = 0;
    stats->screen.topic = game_name(games[page]);
    list_keys(stats, false);
}

static Outcome play_day(const Stats *stats)
{
    g_autoptr(GError) error = NULL;
    Request request = {random_seed(), .day = stats->day};
    Screen *game = games[stats->page]->launch(stats->player, &request, &error);
    return start_or_tell(game, error);
}

static Outcome act(Screen *screen, Command command)
{
    Stats *stats = (Stats *)screen;
    if (command.action == ACTION_PLAY_DAY ||
        (command.action == ACTION_CLICK && (uint32_t)command.value == stats->day))
        return play_day(stats);
    if (command.action == ACTION_CLICK)
        stats->day = command.value;
    else if (command.action == ACTION_DAY)
        stats->day = calendar_step(stats->day, command.value, stats->today);
    else if (command.action == ACTION_NEXT_GAME)
        turn_to(stats, tabs_turn(stats->page, command.value ? -1 : 1));
    else if (command.action == ACTION_TAB)
        turn_to(stats, command.value);
    else if (command.action == ACTION_MORE)
        stats->first_row = stats->next_first_row;
    return leave_on(command);
}

static void clear(Screen *screen)
{
    history_free(((Stats *)screen)->history);
}

Screen *stats_screen(Player *player)
{
    static const ScreenKind kind = {draw, act, .actions = actions, .clear = clear};
    Stats *stats = g_new(Stats, 1);
    *stats = (Stats){{.kind = &kind}, player, shelf_history(player->shelf), .today = day_today()};
    stats->day = stats->today;
    turn_to(stats, 0);
    return &stats->screen;
}

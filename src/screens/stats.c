/* A game's page: its totals, its calendar of dailies, a chart of recent games, and its tallies. */
#include "screens/stats.h"

#include "games/games.h"
#include "screens/calendar.h"
#include "screens/tabs.h"
#include "screens/tallies.h"
#include "setup/trouble.h"
#include "store/day.h"
#include "ui/chart.h"
#include "ui/hints.h"

enum { WIDEST = 156, WIDEST_TALLIES = 120, GAP = 3, TALL_WINDOW = 40, TALL_CHART = 12 };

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
    *key++ = ACTION_NEXT_GAME;
    if (has_more)
        *key++ = ACTION_MORE;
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
        int height =
            g_str_equal(record->game, game->form->name) ? game->plotted.height(record) : -1;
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
    chart.height = is_tall ? TALL_CHART : CALENDAR_ROWS;
    if (!game->has_daily && !game->sections) /* it has the page to itself */
        chart.height = MIN(area.height - 1, 2 * chart.height);
    if (game->has_daily) {
        Rect months = {area.x - 1, area.y, is_tall ? area.width + 1 : CALENDAR_WIDTH,
                       CALENDAR_ROWS};
        calendar_draw(months, stats->history, game->form->name, stats->day, stats->today);
        if (is_tall)
            chart.y += CALENDAR_ROWS + 1;
        else
            chart = rect_after(chart, CALENDAR_WIDTH + GAP);
    }
    draw_recent(stats, chart);
    return rect_below(area, rect_bottom(chart) + 1 - area.y);
}

static void draw(Screen *screen, Rect window)
{
    Stats *stats = (Stats *)screen;
    bool is_tall = window.height >= TALL_WINDOW;
    Rect area = rect_centred((Rect){2, is_tall, window.width - 4, window.height - 1 - 2 * is_tall},
                             WIDEST, window.height);
    text_put_right(area, STYLE_ACCENT, area.width > 66 ? "Stats" : "");
    tabs_draw(rect_row(area, 0), stats->page);
    area = draw_calendar_and_chart(stats, draw_summary(stats, rect_below(area, 2)), is_tall);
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
    stats->screen.topic = games[page]->form->name;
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

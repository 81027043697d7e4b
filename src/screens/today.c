/* The time left is in hours until the last one, so that an idle menu seldom wakes. */
#include "screens/today.h"

#include "games/game.h"
#include "setup/trouble.h"
#include "store/day.h"
#include "term/text.h"
#include "ui/dialog.h"
#include "ui/hints.h"
#include "ui/layout.h"
#include "ui/list.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, VALUE_COLUMN = 11, HEADING_ROWS = 2 };

static const struct {
    const GameKind *game;
    const char *label, *note;
} dailies[DAILIES] = {
    {&solitaire_game, "Puzzle", "One mix, the same for everyone. It thickens through the week."},
    {&riddle_game, "Riddle", "One scene to reason out, the same for everyone."},
    {&expedition_game, "Expedition", "Three rising boards, three lives, and one try."},
};

Today today_read(Player *player)
{
    g_autoptr(History) history = shelf_history(player->shelf);
    int left = MAX(1, day_seconds_left()), step = left > HOUR ? HOUR : MINUTE;
    int steps = (left + step - 1) / step;
    int fresh_for = left - (steps - 1) * step;
    Today today = {.minutes_left = steps * step / MINUTE,
                   .stale_at = g_get_monotonic_time() + fresh_for * G_TIME_SPAN_SECOND};
    for (int daily = 0; daily < DAILIES; daily++) {
        const char *game = game_name(dailies[daily].game);
        const Record *record = streak_result(history, game, day_today());
        today.dailies[daily].result = record ? record->outcome : NULL;
        today.dailies[daily].streak = streak_of(history, game).current;
    }
    return today;
}

void today_draw_line(const Today *today, Rect line)
{
    int done = 0, streak = 0;
    for (int daily = 0; daily < DAILIES; daily++) {
        done += today->dailies[daily].result != NULL;
        streak = MAX(streak, today->dailies[daily].streak);
    }
    bool is_in_hours = today->minutes_left > HOUR / MINUTE;
    const char *waiting =
        line.width < SMALLEST_WIDTH ? "The dailies are waiting" : "Today's dailies are waiting";
    g_autofree char *state =
        done ? g_strdup_printf("Dailies done: %d of %d", done, DAILIES) : g_strdup(waiting);
    g_autofree char *rest =
        g_strdup_printf("  ·  Streak %d  ·  Next in %d %s", streak,
                        is_in_hours ? today->minutes_left * MINUTE / HOUR : today->minutes_left,
                        is_in_hours ? "h" : "min");
    while (*rest && text_width(state) + text_width(rest) > line.width)
        *g_strrstr(rest, "  ·") = '\0';
    line = rect_centred(line, text_width(state) + text_width(rest), 1);
    text_put(text_put(line, done == DAILIES ? STYLE_GOOD : STYLE_ACCENT, state), STYLE_PLAIN, rest);
}

typedef struct {
    Screen screen;
    Player *player;
    Title *title;
    Today today;
    bool is_begun[DAILIES];
    List list;
} TodayScreen;

static const Action keys[] = {ACTION_SELECT, ACTION_CHOOSE, ACTION_BACK,
                              ACTION_HELP,   ACTION_QUIT,   ACTION_NONE};

static void draw(Screen *screen, Rect window)
{
    const TodayScreen *page = (TodayScreen *)screen;
    TitlePage title = title_draw_page(window, true);
    Rect heading = text_put(rect_after(title.column, 2), STYLE_BRIGHT, "Today");
    text_put_right(heading, STYLE_DIM, day_text(day_today()).text);
    Rect rest = rect_below(title.column, HEADING_ROWS);
    for (int daily = 0; daily < DAILIES; daily++) {
        const char *result = page->today.dailies[daily].result;
        const char *state = result ? result : page->is_begun[daily] ? "Begun" : "Waiting";
        g_autofree char *value =
            g_strdup_printf("%-8s Streak %d", state, page->today.dailies[daily].streak);
        list_draw_row(&page->list, daily, (Rect){rest.x, rest.y, rest.width, title.pitch},
                      VALUE_COLUMN + 2, (ListRow){dailies[daily].label, .value = value});
        rest = rect_below(rest, title.pitch);
    }
    text_wrap(rect_below(rect_after(rest, 2), 1), STYLE_DIM, dailies[page->list.selected].note);
    title_draw_picture(page->title, title.beside);
    today_draw_line(&page->today, rect_row(window, window.height - 2));
    hints_footer(rect_row(window, window.height - 1), keys);
}

static void read_page(TodayScreen *page)
{
    page->today = today_read(page->player);
    page->screen.wake_at = page->today.stale_at;
    for (int daily = 0; daily < DAILIES; daily++) {
        g_autoptr(Attempt) attempt =
            shelf_daily(page->player->shelf, &dailies[daily].game->scoring, day_today());
        page->is_begun[daily] = attempt && attempt->match->length;
    }
}

static Outcome act(Screen *screen, Command command)
{
    TodayScreen *page = (TodayScreen *)screen;
    if (command.action == ACTION_WAKE)
        read_page(page);
    bool is_chosen = list_act(&page->list, command);
    const GameKind *game = dailies[page->list.selected].game;
    screen->topic = game_name(game);
    if (!is_chosen)
        return leave_on(command);
    g_autoptr(GError) error = NULL;
    Request request = {random_seed(), .day = day_today(), .progress = progress_of_loading};
    Screen *daily = game->launch(page->player, &request, &error);
    return start_or_tell(daily, error);
}

Screen *today_screen(Player *player, Title *title)
{
    static const ScreenKind kind = {draw, act, .keys = keys};
    TodayScreen *page = g_new(TodayScreen, 1);
    *page = (TodayScreen){{.kind = &kind}, player, title, .list = {.count = DAILIES}};
    read_page(page);
    for (int daily = DAILIES - 1; daily >= 0; daily--)
        if (!page->today.dailies[daily].result)
            page->list.selected = daily;
    page->screen.topic = game_name(dailies[page->list.selected].game);
    return &page->screen;
}

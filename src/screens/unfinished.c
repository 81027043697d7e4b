/* The shelf's unfinished games, the one moved in last at the top, beside its picture. */
#include "screens/unfinished.h"

#include "games/games.h"
#include "screens/title.h"
#include "setup/trouble.h"
#include "store/day.h"
#include "term/frame.h"
#include "term/text.h"
#include "ui/dialog.h"
#include "ui/hints.h"
#include "ui/list.h"

enum { VALUE_COLUMN = 13, HEADING_ROWS = 2, NO_PICTURE = -1 };

/* Photos are slow to load, so their picture waits until the selection rests. */
#define REST (150 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    Screen screen;
    Player *player;
    GPtrArray *attempts;
    List list;
    int pictured; /* the index of the attempt in `picture` */
    uint64_t stamp;
    Card picture;
} Unfinished;

static const Action keys[] = {ACTION_SELECT, ACTION_CHOOSE, ACTION_BACK, ACTION_QUIT, ACTION_NONE};

static const GameKind *game_of(const Attempt *attempt)
{
    return game_named(attempt_game(attempt));
}

static Attempt *selected(const Unfinished *page)
{
    return page->attempts->pdata[page->list.selected];
}

static void draw_row(const Unfinished *page, int index, Rect line)
{
    const Attempt *attempt = page->attempts->pdata[index];
    g_autofree char *state = game_of(attempt)->describe(attempt);
    DayText day = day_text(attempt->daily);
    g_autofree char *daily = g_strconcat("Daily ", day.text + sizeof "YYYY", NULL);
    list_draw_row(&page->list, index, line, VALUE_COLUMN,
                  (ListRow){attempt->daily ? daily : game_of(attempt)->title, .value = state});
}

static void draw_picture(const Unfinished *page, Rect area)
{
    const Attempt *attempt = selected(page);
    Rect place = title_picture_place(area), line = {area.x, rect_bottom(place), area.width, 1};
    if (!place.height)
        return;
    if (page->pictured == page->list.selected)
        frame_picture(place, card_image(&page->picture), page->stamp);
    g_autofree char *theme = attempt->hand.theme ? g_path_get_basename(attempt->hand.theme) : NULL;
    g_autofree char *what = g_strconcat(game_of(attempt)->title, theme ? ", " : "", theme, NULL);
    g_autofree char *when = g_strconcat("Played ", day_text(day_at(attempt->turn)).text, NULL);
    text_centre(line, STYLE_PLAIN, what);
    text_centre(rect_row(line, 1), STYLE_DIM, when);
}

static void draw(Screen *screen, Rect window)
{
    Unfinished *page = (Unfinished *)screen;
    TitlePage title = title_draw_page(window, true);
    g_autofree char *position =
        g_strdup_printf("%d of %d", page->list.selected + 1, page->list.count);
    text_put_right(text_put(rect_after(title.column, 2), STYLE_BRIGHT, "Continue"), STYLE_DIM,
                   position);
    Rect rows = rect_below(title.column, HEADING_ROWS);
    int end = list_scroll(&page->list, rows.height / title.pitch);
    for (int index = page->list.first_shown; index < end; index++)
        draw_row(page, index, list_place(&page->list, index, rows, title.pitch));
    draw_picture(page, title.beside);
    hints_footer(rect_row(window, window.height - 1), keys);
}

static void load_picture(Unfinished *page, bool has_rested)
{
    const Attempt *attempt = selected(page);
    bool must_rest = attempt->hand.files[0] && !has_rested;
    page->screen.wake_at = must_rest ? g_get_monotonic_time() + REST : 0;
    if (must_rest || page->pictured == page->list.selected)
        return;
    bool is_loaded = game_of(attempt)->picture(attempt, player_reach(page->player), &page->picture);
    page->pictured = is_loaded ? page->list.selected : NO_PICTURE;
    page->stamp = frame_new_stamps();
}

static Outcome act(Screen *screen, Command command)
{
    Unfinished *page = (Unfinished *)screen;
    if (!list_act(&page->list, command)) {
        load_picture(page, command.action == ACTION_WAKE);
        return leave_on(command);
    }
    g_autoptr(GError) error = NULL;
    Screen *game = games_resume(page->player, selected(page), progress_of_loading, &error);
    return start_or_tell(game, error);
}

static void clear(Screen *screen)
{
    g_ptr_array_unref(((Unfinished *)screen)->attempts);
}

Screen *unfinished_screen(Player *player)
{
    static const ScreenKind kind = {draw, act, .keys = keys, .clear = clear};
    g_autoptr(GPtrArray) attempts = shelf_unfinished(player->shelf);
    if (attempts->len == 0)
        return NULL;
    Unfinished *page = g_new0(Unfinished, 1);
    page->screen.kind = &kind;
    page->player = player;
    page->attempts = g_ptr_array_ref(attempts);
    page->list.count = (int)attempts->len;
    page->pictured = NO_PICTURE;
    load_picture(page, false);
    return &page->screen;
}

char *unfinished_describe(Player *player)
{
    g_autoptr(GPtrArray) attempts = shelf_unfinished(player->shelf);
    if (attempts->len == 0)
        return NULL;
    const Attempt *latest = attempts->pdata[0];
    g_autofree char *state = game_of(latest)->describe(latest);
    g_autofree char *others = g_strdup_printf(" And %u more.", attempts->len - 1);
    return g_strdup_printf("%s: %s.%s", latest->daily ? "The daily" : game_of(latest)->title, state,
                           attempts->len > 1 ? others : "");
}

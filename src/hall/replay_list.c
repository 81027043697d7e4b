/* Says who won each game, and asks the referee for the page that is in view. */
#include "hall/replay_list.h"

#include "hall/connection.h"
#include "hall/live_list.h"
#include "term/text.h"
#include "ui/hints.h"
#include "ui/layout.h"
#include "wire/hall_games.h"

enum { WIDEST = 76, TITLE_WIDTH = 6, HEAD_ROWS = 2 };

typedef struct {
    Screen screen;
    List list;
    int visible; /* as it was last drawn */
    int asked;   /* the first of the page */
} ReplayList;

static const Action keys[] = {ACTION_SELECT, ACTION_CHOOSE, ACTION_BACK, ACTION_QUIT, ACTION_NONE};

static char *age_of(int64_t ended)
{
    int minutes = (int)((g_get_real_time() / G_TIME_SPAN_SECOND - ended) / 60);
    return minutes < 1             ? g_strdup("just now")
           : minutes < 60          ? g_strdup_printf("%d min ago", minutes)
           : minutes < 2 * 24 * 60 ? g_strdup_printf("%d h ago", minutes / 60)
                                   : g_strdup_printf("%d days ago", minutes / (24 * 60));
}

/* A score that does not show the winner is left out. */
static char *outcome_for_two(const Listing *match)
{
    int winner = match->fate == FATE_LOST;
    const char *first = match->people[winner].name, *second = match->people[!winner].name;
    int high = match->scores[winner], low = match->scores[!winner];
    if (match->fate == FATE_VOID)
        return g_strdup_printf("%s and %s broke off", first, second);
    if (match->fate == FATE_DRAWN)
        return g_strdup_printf("%s drew with %s %d-%d", first, second, high, low);
    return high > low ? g_strdup_printf("%s beat %s %d-%d", first, second, high, low)
                      : g_strdup_printf("%s beat %s, who resigned", first, second);
}

static char *outcome_of(const Listing *match)
{
    const HallGame *game = hall_game_named(match->game);
    const char *first = match->people[0].name, *second = match->people[1].name;
    const int *scores = match->scores;
    if (game && hall_game_is_for_two(game))
        return outcome_for_two(match);
    if (match->players < SEATS)
        return g_strdup_printf("%s %d", first, scores[0]);
    if (scores[0] == scores[1])
        return g_strdup_printf("%s tied with %s on %d", first, second, scores[0]);
    if (match->players == SEATS)
        return g_strdup_printf("%s beat %s %d-%d", first, second, scores[0], scores[1]);
    return g_strdup_printf("%s beat %d others with %d", first, match->players - 1, scores[0]);
}

/* NULL while its page has yet to come. */
static const Listing *listing_at(int index)
{
    const Listings *page = hall_replays();
    index -= page->first;
    return index >= 0 && index < page->count ? &page->items[index] : NULL;
}

/* With two rows, the outcome has the first to itself. */
static void draw_row(const List *list, int index, Rect place)
{
    const Listing *match = listing_at(index);
    list_draw_row(list, index, place, 0, (ListRow){.label = ""});
    if (!match)
        return;
    bool is_marked = index == list->selected, is_tall = place.height > 1;
    g_autofree char *outcome = outcome_of(match), *age = age_of(match->ended);
    Style faint = is_marked && !is_tall ? STYLE_MARKED : STYLE_DIM;
    place = rect_after(place, 2);
    Rect rest = text_put_right(rect_row(place, is_tall), faint, age);
    rest.width--;
    text_put(rest, faint, listing_title(match));
    text_put(is_tall ? place
                     : rect_after(rest, MAX(TITLE_WIDTH, text_width(listing_title(match)) + 2)),
             is_marked         ? STYLE_MARKED
             : match->is_yours ? STYLE_ACCENT
                               : STYLE_PLAIN,
             outcome);
}

static void draw(Screen *screen, Rect window)
{
    ReplayList *replays = (ReplayList *)screen;
    List *list = &replays->list;
    int pitch = 1 + layout_is_upright(window);
    Rect area = rect_centred((Rect){1, 1, window.width - 2, window.height - 3}, WIDEST,
                             HEAD_ROWS + MOST_ROWS_IN_VIEW * pitch);
    list->count = hall_replays()->total;
    list->selected = MAX(0, MIN(list->selected, list->count - 1));
    text_centre(area, STYLE_ACCENT, "Replays");
    replays->visible = (area.height - HEAD_ROWS) / pitch;
    g_autofree char *place = g_strdup_printf("%d of %d", list->selected + 1, list->count);
    if (list->count > replays->visible)
        text_put_right(area, STYLE_DIM, place);
    area = rect_below(area, HEAD_ROWS);
    if (list->count == 0)
        text_centre(rect_row(area, 1), STYLE_DIM, "No game has been finished here yet.");
    int end = list_scroll(list, replays->visible);
    for (int index = list->first_shown; index < end; index++)
        draw_row(list, index, list_place(list, index, area, pitch));
    hints_footer(rect_row(window, window.height - 1), keys);
}

static Outcome act(Screen *screen, Command command)
{
    ReplayList *replays = (ReplayList *)screen;
    List *list = &replays->list;
    if (list->count == 0)
        return leave_on(command);
    if (list_act(list, command) && listing_at(list->selected))
        hall_ask((WireRequest){REQUEST_REPLAY, .match = listing_at(list->selected)->id});
    list_scroll(list, replays->visible);
    int first = page_for(replays->asked, LISTED_ROOMS, list->first_shown, replays->visible);
    if (first != replays->asked)
        hall_ask_at_once((WireRequest){REQUEST_REPLAYS, .first = first});
    replays->asked = first;
    return leave_on(command);
}

Screen *replay_list_screen(void)
{
    static const ScreenKind kind = {draw, act, .keys = keys};
    ReplayList *replays = g_new(ReplayList, 1);
    *replays = (ReplayList){{.kind = &kind}, .visible = 1};
    hall_ask_at_once((WireRequest){.kind = REQUEST_REPLAYS});
    return &replays->screen;
}

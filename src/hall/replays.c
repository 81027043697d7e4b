/* Lists the guest's own finished games and the hall's public ones, and asks for one. */
#include "hall/replays.h"

#include "hall/link.h"
#include "hall/postings.h"
#include "term/text.h"
#include "ui/hints.h"
#include "ui/list.h"

enum { WIDEST = 66, AGE_WIDTH = 12 };

typedef struct {
    Screen screen;
    List list;
} Replays;

static const Action keys[] = {ACTION_SELECT, ACTION_CHOOSE, ACTION_BACK, ACTION_QUIT, ACTION_NONE};

static char *age_of(int64_t ended)
{
    int minutes = (int)((g_get_real_time() / G_TIME_SPAN_SECOND - ended) / 60);
    return minutes < 1             ? g_strdup("just now")
           : minutes < 60          ? g_strdup_printf("%d min ago", minutes)
           : minutes < 2 * 24 * 60 ? g_strdup_printf("%d h ago", minutes / 60)
                                   : g_strdup_printf("%d days ago", minutes / (24 * 60));
}

static void draw(Screen *screen, Rect window)
{
    List *list = &((Replays *)screen)->list;
    const Listings *replays = link_replays();
    Rect area = rect_centred(rect_grown(window, -1, -1), WIDEST, LISTED_ROOMS + 3);
    text_centre(area, STYLE_ACCENT, "Replays");
    area = rect_below(area, 2);
    list->count = replays->count;
    list->selected = MAX(0, MIN(list->selected, list->count - 1));
    if (list->count == 0)
        text_centre(rect_row(area, 1), STYLE_DIM, "No game has been finished here yet.");
    int end = list_scroll(list, area.height - 1);
    for (int index = list->first_shown; index < end; index++) {
        g_autofree char *label = listing_text(&replays->items[index]);
        g_autofree char *age = age_of(replays->items[index].ended);
        list_draw_row(list, index, rect_row(area, index - list->first_shown),
                      area.width - AGE_WIDTH - 1, (ListRow){label, .value = age});
    }
    hints_footer(rect_row(window, window.height - 1), keys);
}

static Outcome act(Screen *screen, Command command)
{
    List *list = &((Replays *)screen)->list;
    if (list->count > 0 && list_act(list, command))
        link_ask(
            (WireRequest){.kind = REQUEST_REPLAY, .id = link_replays()->items[list->selected].id});
    return leave_on(command);
}

Screen *replays_screen(void)
{
    static const ScreenKind kind = {draw, act, .keys = keys};
    Replays *replays = g_new(Replays, 1);
    *replays = (Replays){.screen = {.kind = &kind}};
    link_ask((WireRequest){.kind = REQUEST_REPLAYS});
    return &replays->screen;
}

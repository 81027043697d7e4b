/* Draws as many boards side by side as fit, and turns to the rest. */
#include "hall/rankings.h"

#include "hall/connection.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "wire/words.h"

enum { RANKING_WIDTH = 24, RANKING_ROWS = LISTED_PLACES + 1 };
enum { PITCH = RANKING_WIDTH + 2, OTHER_ROWS = 7 };

typedef struct {
    Screen screen;
    int page, pages;
} RankingsScreen;

static void draw_placing(Rect line, Ranking ranking, const Placing *placing, bool is_own)
{
    Style style = is_own ? STYLE_MARKED : placing->rank == 1 ? STYLE_ACCENT : STYLE_PLAIN;
    text_fill(line, style, " ");
    line.width--;
    Rect rest = text_put_right(line, style, placing_text(ranking, placing).text);
    rest = text_format(rest, style == STYLE_PLAIN ? STYLE_DIM : style, "%2d ", placing->rank);
    text_put(rest, style, placing->name);
}

static void draw_ranking(Rect inside, Ranking ranking)
{
    const Placings *ranked = &hall_rankings()->of[ranking];
    box_frame(inside, rect_grown(inside, 1, 1), LINE_THIN, STYLE_FAINT);
    box_label(inside, STYLE_BRIGHT, ranking_titles[ranking]);
    if (ranked->count == 0)
        text_centre(rect_row(inside, inside.height / 2), STYLE_FAINT, "Nobody yet");
    for (int index = 0; index < ranked->count; index++)
        draw_placing(rect_row(inside, index), ranking, &ranked->top[index],
                     ranked->top[index].is_yours);
    bool is_listed = false;
    for (int index = 0; index < ranked->count; index++)
        is_listed |= ranked->top[index].is_yours;
    if (ranked->yours.rank && !is_listed)
        draw_placing(rect_row(inside, LISTED_PLACES), ranking, &ranked->yours, true);
}

static const Action *actions(const Screen *screen)
{
    static const Action paged[] = {ACTION_PAGE, ACTION_BACK, ACTION_QUIT, ACTION_NONE};
    static const Action whole[] = {ACTION_BACK, ACTION_QUIT, ACTION_NONE};
    return ((const RankingsScreen *)screen)->pages == 1 ? whole : paged;
}

static void draw(Screen *screen, Rect window)
{
    enum { DAILIES = 3, DUELS_AT = 5 };
    static const Ranking order[RANKINGS] = {RANKING_DAILY,     RANKING_RIDDLE, RANKING_EXPEDITION,
                                            RANKING_RUSH_WEEK, RANKING_RUSH,   RANKING_DUEL,
                                            RANKING_CUPS};
    RankingsScreen *rankings = (RankingsScreen *)screen;
    int across = MIN(window.width / PITCH, RANKINGS);
    across = across < RANKINGS ? MIN(across, DAILIES + 1) : across;
    rankings->pages = (RANKINGS + across - 1) / across;
    rankings->page = MIN(rankings->page, rankings->pages - 1);
    int first = MIN(rankings->page * across, RANKINGS - across);
    Rect area = rect_centred(window, window.width, RANKING_ROWS + OTHER_ROWS);
    g_autofree char *title =
        rankings->pages == 1
            ? g_strdup("Boards")
            : g_strdup_printf("Boards  ·  %d of %d", rankings->page + 1, rankings->pages);
    text_centre(area, STYLE_ACCENT, title);
    Rect row = rect_centred(rect_row(area, 3), across * PITCH, 1);
    for (int index = 0; index < across; index++)
        draw_ranking((Rect){row.x + 1 + index * PITCH, row.y, RANKING_WIDTH, RANKING_ROWS},
                     order[first + index]);
    area = rect_below(area, RANKING_ROWS + 5);
    if (first < DAILIES)
        area = text_block(area, STYLE_DIM, ON_HONOUR);
    if (first <= DUELS_AT && DUELS_AT < first + across)
        text_block(area, STYLE_DIM, PROVISIONAL_NOTE);
    hints_footer(rect_row(window, window.height - 1), screen_keys(screen));
}

static Outcome act(Screen *screen, Command command)
{
    RankingsScreen *rankings = (RankingsScreen *)screen;
    if (command.action == ACTION_PAGE)
        rankings->page =
            (rankings->page + direction_step(command.value) + rankings->pages) % rankings->pages;
    return leave_on(command);
}

Screen *rankings_screen(void)
{
    static const ScreenKind kind = {draw, act, .actions = actions};
    RankingsScreen *rankings = g_new(RankingsScreen, 1);
    *rankings = (RankingsScreen){{.kind = &kind}, .pages = RANKINGS};
    hall_ask((WireRequest){.kind = REQUEST_RANKINGS});
    return &rankings->screen;
}

/* Draws as many boards side by side as fit, and turns to the rest. */
#include "hall/boards.h"

#include "hall/link.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "wire/words.h"

enum { PITCH = BOARD_WIDTH + 2, OTHER_ROWS = 7 };

typedef struct {
    Screen screen;
    int page, pages;
} BoardsScreen;

static void draw_placing(Rect line, Ranking ranking, const Placing *placing, bool is_own)
{
    Style style = is_own ? STYLE_MARKED : placing->rank == 1 ? STYLE_ACCENT : STYLE_PLAIN;
    text_fill(line, style, " ");
    line.width--;
    Rect rest = text_put_right(line, style, placing_text(ranking, placing).text);
    rest = text_format(rest, style == STYLE_PLAIN ? STYLE_DIM : style, "%2d ", placing->rank);
    text_put(rest, style, placing->name);
}

void boards_draw_one(Rect inside, Ranking ranking)
{
    const Placings *board = &link_boards()->of[ranking];
    box_frame(inside, rect_grown(inside, 1, 1), LINE_THIN, STYLE_FAINT);
    box_label(inside, STYLE_BRIGHT, ranking_titles[ranking]);
    if (board->count == 0)
        text_centre(rect_row(inside, inside.height / 2), STYLE_FAINT, "Nobody yet");
    for (int index = 0; index < board->count; index++)
        draw_placing(rect_row(inside, index), ranking, &board->top[index],
                     board->top[index].rank == board->yours.rank);
    if (board->yours.rank > board->count)
        draw_placing(rect_row(inside, LISTED_PLACES), ranking, &board->yours, true);
}

static const Action *actions(const Screen *screen)
{
    static const Action paged[] = {ACTION_PAGE, ACTION_BACK, ACTION_QUIT, ACTION_NONE};
    static const Action whole[] = {ACTION_BACK, ACTION_QUIT, ACTION_NONE};
    return ((const BoardsScreen *)screen)->pages == 1 ? whole : paged;
}

static void draw(Screen *screen, Rect window)
{
    BoardsScreen *boards = (BoardsScreen *)screen;
    int across = MIN(window.width / PITCH, RANKINGS);
    /* Four would part the two Rush boards or leave the duels alone. */
    across -= across == RANKINGS - 1;
    boards->pages = (RANKINGS + across - 1) / across;
    boards->page = MIN(boards->page, boards->pages - 1);
    int first = MIN(boards->page * across, RANKINGS - across);
    Rect area = rect_centred(window, window.width, BOARD_ROWS + OTHER_ROWS);
    g_autofree char *title = boards->pages == 1 ? g_strdup("Boards")
                                                : g_strdup_printf("Boards  ·  %d of %d",
                                                                  boards->page + 1, boards->pages);
    text_centre(area, STYLE_ACCENT, title);
    Rect row = rect_centred(rect_row(area, 3), across * PITCH, 1);
    for (int index = 0; index < across; index++)
        boards_draw_one((Rect){row.x + 1 + index * PITCH, row.y, BOARD_WIDTH, BOARD_ROWS},
                        first + index);
    area = rect_below(area, BOARD_ROWS + 5);
    if (first <= RANKING_RIDDLE)
        text_centre(area, STYLE_DIM, ON_HONOUR);
    if (first + across == RANKINGS)
        text_centre(rect_row(area, first <= RANKING_RIDDLE), STYLE_DIM, PROVISIONAL_NOTE);
    hints_footer(rect_row(window, window.height - 1), screen_keys(screen));
}

static Outcome act(Screen *screen, Command command)
{
    BoardsScreen *boards = (BoardsScreen *)screen;
    if (command.action == ACTION_PAGE)
        boards->page =
            (boards->page + direction_step(command.value) + boards->pages) % boards->pages;
    return leave_on(command);
}

Screen *boards_screen(void)
{
    static const ScreenKind kind = {draw, act, .actions = actions};
    BoardsScreen *boards = g_new(BoardsScreen, 1);
    *boards = (BoardsScreen){{.kind = &kind}, .pages = RANKINGS};
    link_ask((WireRequest){.kind = REQUEST_BOARDS});
    return &boards->screen;
}

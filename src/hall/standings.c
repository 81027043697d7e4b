/* Reads a cup's view, and draws its lists. */
#include "hall/standings.h"

#include "hall/connection.h"
#include "term/text.h"
#include "ui/hints.h"
#include "wire/hall_games.h"

enum { RANK_WIDTH = 3, POINTS_WIDTH = 4, NARROWEST_COLUMN = 27, GAP = 2 };

CupNews cup_news(void)
{
    const Reply *reply = hall_cup(NULL);
    return (CupNews){&reply->body.cup, (const CupPairing *)(const void *)reply->tail,
                     (int)(reply->tail_size / sizeof(CupPairing)), hall_status()->cup_player};
}

const char *cup_name(const CupNews *cup, int player)
{
    for (int row = 0; row < cup->view->player_count; row++)
        if (cup->view->rows[row].player == player)
            return cup->view->rows[row].name;
    return "";
}

int cup_round_games(const CupNews *cup, int round, const CupPairing **first)
{
    int count = 0;
    for (int index = cup->game_count - 1; index >= 0; index--)
        if (cup->games[index].round == round) {
            *first = &cup->games[index];
            count++;
        }
    return count;
}

static const CupPairing *game_in_round(const CupNews *cup, int round, int player)
{
    const CupPairing *games = NULL;
    for (int count = cup_round_games(cup, round, &games); count-- > 0 && player != NOBODY;)
        if (games[count].players[0] == player || games[count].players[1] == player)
            return &games[count];
    return NULL;
}

const CupPairing *cup_game_of(const CupNews *cup, int player)
{
    return game_in_round(cup, cup->view->round - 1, player);
}

static bool is_for_two(const CupNews *cup)
{
    return hall_game_is_for_two(hall_game_named(cup->view->game));
}

/* ---- The players ---- */

/* A mark for each round: how it went for this player. */
static void draw_form(const CupNews *cup, int player, Rect line)
{
    static const struct {
        const char *mark;
        Style style;
    } fates[] = {[FATE_PLAYING] = {"▶", STYLE_ACCENT},
                 [FATE_WON] = {"W", STYLE_GOOD},
                 [FATE_DRAWN] = {"D", STYLE_PLAIN},
                 [FATE_LOST] = {"L", STYLE_BAD},
                 [FATE_VOID] = {"·", STYLE_FAINT}};
    int pitch = is_for_two(cup) ? 1 : POINTS_WIDTH;
    for (int round = MAX(0, cup->view->round - line.width / pitch); round < cup->view->round;
         round++) {
        const CupPairing *game = game_in_round(cup, round, player);
        Fate fate = game ? game->fate : FATE_VOID;
        if (game && game->players[1] == player && (fate == FATE_WON || fate == FATE_LOST))
            fate = fate == FATE_WON ? FATE_LOST : FATE_WON;
        if (is_for_two(cup) || !game)
            line = text_format(line, fates[fate].style, "%*s%s", pitch - 1, "", fates[fate].mark);
        else
            line = text_format(line, fate ? STYLE_DIM : STYLE_ACCENT, "%4d", game->scores[0]);
    }
}

static void draw_row(const CupNews *cup, const CupRow *row, Rect line, bool is_selected)
{
    bool is_own = row->player == cup->you, has_led = row->rank == 1 && row->halves;
    bool is_gone = !row->is_here && cup->view->phase != CUP_OVER;
    Style style = is_own || is_selected ? STYLE_MARKED
                  : is_gone             ? STYLE_DIM
                  : has_led             ? STYLE_ACCENT
                                        : STYLE_PLAIN;
    Rect head = {line.x, line.y, MIN(line.width, RANK_WIDTH + NAME_LETTERS + POINTS_WIDTH + 1), 1};
    text_fill(head, style, " ");
    g_autofree char *whole =
        row->halves == 1 ? g_strdup("") : g_strdup_printf("%d", row->halves / 2);
    g_autofree char *points = g_strconcat(whole, row->halves % 2 ? "½" : " ", NULL);
    Rect rest = text_put_right(head, style == STYLE_PLAIN ? STYLE_BRIGHT : style, points);
    rest = text_format(rest, style == STYLE_PLAIN ? STYLE_DIM : style, "%2d ", row->rank);
    text_put(rest, style, row->name);
    line = rect_after(line, head.width + 1);
    if (is_gone && line.width >= (int)strlen("left "))
        line = text_put_right(line, STYLE_FAINT, row->has_left ? " left" : " away");
    draw_form(cup, row->player, line);
}

void standings_draw(const CupNews *cup, List *list, Rect area)
{
    const CupView *view = cup->view;
    if (area.height <= 0)
        return;
    int needed = (view->player_count + area.height - 1) / area.height;
    int columns = CLAMP((area.width + GAP) / (NARROWEST_COLUMN + GAP), 1, MAX(needed, 1));
    int room = columns * area.height, width = (area.width + GAP) / columns - GAP;
    int first = 0, end = MIN(view->player_count, room), own = view->player_count - 1;
    if (list) {
        list->count = view->player_count;
        end = list_scroll(list, room);
        first = list->first_shown;
    }
    while (own > 0 && view->rows[own].player != cup->you)
        own--;
    int rows = (end - first + columns - 1) / columns;
    for (int index = first; index < end; index++) {
        int shown = !list && index == end - 1 ? MAX(index, own) : index, place = index - first;
        Rect line = {area.x + place / rows * (width + GAP), area.y + place % rows, width, 1};
        draw_row(cup, &view->rows[shown], line, list && index == list->selected);
    }
}

/* ---- The games ---- */

/* A game that is on shows its rounds, and one that is over its points. */
static char *pairing_words(const CupNews *cup, const CupPairing *game, int name_width)
{
    static const char *const points[] = {
        [FATE_WON] = "1-0", [FATE_DRAWN] = "½-½", [FATE_LOST] = "0-1", [FATE_VOID] = "0-0"};
    const char *first = cup_name(cup, game->players[0]);
    int indent = name_width - text_width(first);
    if (game->players[1] == NOBODY)
        return g_strdup_printf("%*s%s has a bye", indent, "", first);
    g_autofree char *rounds = g_strdup_printf("%d:%d", game->scores[0], game->scores[1]);
    return g_strdup_printf("%*s%s %s %s", indent, "", first,
                           game->fate    ? points[game->fate]
                           : game->match ? rounds
                                         : " v ",
                           cup_name(cup, game->players[1]));
}

static char *race_words(const CupNews *cup, const CupPairing *runs, int count)
{
    const CupPairing *best = runs;
    int sharers = 0;
    for (const CupPairing *run = runs; run < runs + count; run++)
        best = run->scores[0] > best->scores[0] ? run : best;
    for (const CupPairing *run = runs; run < runs + count; run++)
        sharers += run->scores[0] == best->scores[0];
    if (runs->fate == FATE_PLAYING)
        return g_strdup_printf("A race of %d", count);
    return sharers > 1 ? g_strdup_printf("%d tied with %d", sharers, best->scores[0])
                       : g_strdup_printf("%s won with %d", cup_name(cup, best->players[0]),
                                         best->scores[0]);
}

void pairings_draw(const CupNews *cup, int round, List *list, Rect area)
{
    const CupPairing *games = cup->games;
    int count = cup_round_games(cup, round, &games);
    list->count = is_for_two(cup) ? count : MIN(count, 1);
    list->selected = CLAMP(list->selected, 0, MAX(list->count - 1, 0));
    int end = list_scroll(list, area.height), name_width = 0;
    for (int index = 0; index < count; index++)
        name_width = MAX(name_width, text_width(cup_name(cup, games[index].players[0])));
    for (int index = list->first_shown; index < end; index++) {
        const CupPairing *game = &games[index];
        g_autofree char *words =
            is_for_two(cup) ? pairing_words(cup, game, name_width) : race_words(cup, games, count);
        Rect line = rect_row(area, index - list->first_shown);
        bool is_chosen = index == list->selected;
        list_draw_row(list, index, line, 0, (ListRow){words, .is_faint = !game->match});
        if (game->room && text_width(words) + (int)strlen("> live ") < line.width)
            text_put_right(line, is_chosen ? STYLE_MARKED : STYLE_GOOD, "live ");
    }
}

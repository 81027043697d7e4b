/* Who has come, then the standings and the games between rounds, and last the podium. */
#include "hall/cup_screen.h"

#include "hall/connection.h"
#include "hall/podium.h"
#include "hall/room_form.h"
#include "hall/standings.h"
#include "ui/banner.h"
#include "ui/box.h"
#include "ui/dialog.h"
#include "ui/hints.h"
#include "ui/stack.h"
#include "wire/words.h"

enum { WIDEST = 100, TALLEST = 46, SIDE_BY_SIDE = 60, GAMES_WIDTH = 42, NAME_PITCH = 14 };
enum { SECOND = 1000, PODIUM_STEPS = 3, FEWEST_PODIUM_ROWS = 5, TALLEST_TROPHY = 22 };

typedef struct {
    Screen screen;
    Podium podium;
    int round, latest_round; /* whose games are listed, and that was last paired; from 1 */
    List games, players;
    bool is_in_players;
} CupScreen;

static bool is_organiser(const CupNews *cup)
{
    return cup->you != NOBODY && cup->you == cup->view->organiser;
}

static int players_here(const CupView *view)
{
    int count = 0;
    for (int row = 0; row < view->player_count; row++)
        count += view->rows[row].is_here;
    return count;
}

static int time_left(const CupView *view)
{
    gint64 came_at;
    hall_cup(&came_at);
    gint64 age = (g_get_monotonic_time() - came_at) / G_TIME_SPAN_MILLISECOND;
    return (int)MAX(view->next_ms - age, 0);
}

/* ---- Words ---- */

static char *describe(const CupView *view)
{
    g_autofree char *settings = settings_words(view->chosen);
    GString *text = g_string_new(hall_game_named(view->game)->title);
    if (view->round && view->phase != CUP_OVER)
        g_string_append_printf(text, "  ·  Round %d of %d", view->round, view->rounds);
    else if (view->rounds)
        g_string_append_printf(text, "  ·  %d round%s", view->rounds, view->rounds == 1 ? "" : "s");
    if (*settings)
        g_string_append_printf(text, "  ·  %s", settings);
    return g_string_free(text, FALSE);
}

static char *gathering_words(const CupNews *cup, const Action *keys)
{
    const CupView *view = cup->view;
    g_autoptr(GDateTime) starts = g_date_time_new_from_unix_local(view->starts);
    if (view->starts > g_get_real_time() / G_TIME_SPAN_SECOND)
        return g_date_time_format(starts, "It starts on %A at %H:%M %Z.");
    if (players_here(view) < SEATS)
        return g_strdup("Waiting for a second player.");
    if (is_organiser(cup))
        return hints_reword("Press Space when everyone has come.", keys);
    return view->starts ? g_strdup("It is about to start.")
                        : g_strdup_printf("%s will start it.", cup_name(cup, view->organiser));
}

static char *round_words(const CupNews *cup)
{
    const CupView *view = cup->view;
    const CupPairing *own = cup_game_of(cup, cup->you), *games = NULL;
    int live = 0, seconds = (time_left(view) + SECOND - 1) / SECOND;
    for (int count = cup_round_games(cup, view->round - 1, &games); count-- > 0;)
        live += games[count].fate == FATE_PLAYING;
    if (view->phase == CUP_BETWEEN)
        return seconds ? g_strdup_printf("Round %d in %d", view->round + 1, seconds)
                       : g_strdup_printf("Round %d waits for players", view->round + 1);
    if (!own && cup->you != NOBODY && view->round < view->rounds)
        return g_strdup("You join at the next round.");
    if (!hall_game_is_for_two(hall_game_named(view->game)))
        return g_strdup(view->phase == CUP_PAIRED ? "The race is about to start."
                                                  : "The race is on.");
    if (own && own->players[1] == NOBODY)
        return g_strdup("You have a bye, for a point.");
    if (own && own->fate == FATE_PLAYING)
        return g_strdup_printf("You play %s.",
                               cup_name(cup, own->players[own->players[0] == cup->you]));
    return g_strdup_printf("%d game%s still on.", live, live == 1 ? " is" : "s are");
}

static char *winner_words(const CupView *view)
{
    int winners = 0;
    while (winners < view->player_count && view->rows[winners].rank == 1 &&
           view->rows[winners].halves)
        winners++;
    if (winners == 0)
        return g_strdup("The cup ended with no game played");
    if (winners == 1)
        return g_strdup_printf("%s wins the cup", view->rows[0].name);
    return winners == 2 ? g_strdup_printf("A tie: %s wins the cup with %s", view->rows[0].name,
                                          view->rows[1].name)
                        : g_strdup_printf("A tie: %s wins the cup with %d more", view->rows[0].name,
                                          winners - 1);
}

/* ---- Drawing ---- */

static Rect draw_pane(Rect outer, const char *title, bool has_focus)
{
    Rect inside = rect_grown(outer, -1, -1);
    box_frame(inside, outer, LINE_THIN, has_focus ? STYLE_KEY : STYLE_FAINT);
    box_label(inside, STYLE_BRIGHT, title);
    return inside;
}

/* Centres the trophy, where there is room for it, over `rows` more. Returns those. */
static Rect draw_trophy(CupScreen *screen, Rect area, int rows)
{
    int own = MIN(area.height - rows, MIN(TALLEST_TROPHY, area.width / 3));
    own = own < FEWEST_PODIUM_ROWS + 2 ? 0 : own;
    area = rect_centred(area, area.width, own + rows);
    podium_draw(&screen->podium,
                rect_centred((Rect){area.x, area.y, area.width, own}, 4 * own, own), 0);
    return rect_below(area, own);
}

static void draw_gathering(CupScreen *screen, const CupNews *cup, Rect area)
{
    const CupView *view = cup->view;
    int here = players_here(view), across = MAX(1, MIN(area.width / NAME_PITCH, here));
    int name_rows = MIN((here + across - 1) / across, area.height - 2);
    area = draw_trophy(screen, area, MIN(name_rows + 3, area.height));
    area = rect_below(area, area.height > name_rows + 2);
    g_autofree char *count = g_strdup_printf("%d player%s", here, here == 1 ? "" : "s");
    text_centre(area, STYLE_BRIGHT, count);
    Rect names = rect_centred(rect_row(area, 1), across * NAME_PITCH, 1);
    for (int row = 0, place = 0; row < view->player_count && place < across * name_rows; row++) {
        const CupRow *player = &view->rows[row];
        Rect cell = {names.x + place % across * NAME_PITCH, names.y + place / across, NAME_PITCH,
                     1};
        if (player->is_here)
            text_centre(cell, player->player == cup->you ? STYLE_ACCENT : STYLE_PLAIN,
                        player->name);
        place += player->is_here;
    }
}

static int list_rows(const CupView *view, Rect area)
{
    return area.width < SIDE_BY_SIDE ? area.height : MIN(view->player_count + 2, area.height);
}

/* Returns what is left of `area`. */
static Rect draw_podium(CupScreen *screen, const CupView *view, Rect area)
{
    static const int thirds[PODIUM_STEPS] = {1, 0, 2};
    static const Style styles[PODIUM_STEPS] = {STYLE_ACCENT, STYLE_BRIGHT, STYLE_PLAIN};
    int rows = MIN(area.height * 11 / 20, 24), steps = MIN(view->player_count, PODIUM_STEPS);
    if (rows < FEWEST_PODIUM_ROWS || !view->rows[0].halves)
        return area;
    area = rect_below(area, MAX(0, area.height - rows - 1 - list_rows(view, area)) / 2);
    Rect picture = rect_centred((Rect){area.x, area.y, area.width, rows}, MAX(5 * rows, 39), rows);
    podium_draw(&screen->podium, picture, steps);
    for (int place = 0; place < steps; place++) {
        Rect under = {picture.x + thirds[place] * picture.width / 3, rect_bottom(picture),
                      picture.width / 3, 1};
        text_centre(under, styles[place], view->rows[place].name);
    }
    return rect_below(area, rows + 1);
}

static void draw_lists(CupScreen *screen, const CupNews *cup, Rect area)
{
    Rect players = area, games = area;
    if (area.width >= SIDE_BY_SIDE) {
        games.width = MIN(GAMES_WIDTH, area.width * 11 / 20);
        players.width -= games.width;
        games.x += players.width;
    } else {
        players.height = CLAMP(cup->view->player_count + 2, area.height / 2, area.height * 3 / 5);
        games = rect_below(area, players.height);
    }
    g_autofree char *title =
        g_strdup_printf(cup->view->round > 1 ? "‹ Round %d ›" : "Round %d", screen->round);
    Rect inside = draw_pane(games, title, !screen->is_in_players);
    hotspot_add(rect_row(games, 0), ACTION_SELECT, GO_RIGHT);
    pairings_draw(cup, screen->round - 1, &screen->games, inside);
    standings_draw(cup, screen->is_in_players ? &screen->players : NULL,
                   draw_pane(players, "Standings", screen->is_in_players));
    hotspot_add(screen->is_in_players ? games : players, ACTION_SIDE, 0);
}

static void draw(Screen *base, Rect window)
{
    CupScreen *screen = (CupScreen *)base;
    CupNews cup = cup_news();
    const CupView *view = cup.view;
    Rect area = rect_centred((Rect){0, 0, window.width, window.height - 1}, WIDEST, TALLEST);
    g_autofree char *title = g_strdup_printf("The %s cup", view->word), *about = describe(view);
    g_autofree char *news = view->phase == CUP_GATHERING ? gathering_words(&cup, screen_keys(base))
                            : view->phase == CUP_OVER    ? winner_words(view)
                                                         : round_words(&cup);
    text_centre(area, STYLE_ACCENT, title);
    area = text_block(rect_below(area, 1), STYLE_DIM, about);
    if (view->phase == CUP_OVER) {
        g_autofree char *padded = g_strconcat("  ", news, "  ", NULL);
        area = text_block(area, STYLE_MARKED, text_width(padded) <= area.width ? padded : news);
        area = draw_podium(screen, view, area);
        area.height = list_rows(view, area);
        draw_lists(screen, &cup, area);
    } else {
        text_centre(rect_row(area, --area.height), STYLE_GOOD, news);
        if (view->phase == CUP_GATHERING)
            draw_gathering(screen, &cup, area);
        else
            draw_lists(screen, &cup, draw_trophy(screen, area, list_rows(view, area)));
    }
    hints_footer(rect_row(window, window.height - 1), screen_keys(base));
}

/* ---- Keys ---- */

#define LAST_KEYS ACTION_BACK, ACTION_QUIT, ACTION_NONE
#define LIST_KEYS(open) ACTION_SELECT, open, ACTION_SIDE, LAST_KEYS

/* NULL where the round has none. */
static const CupPairing *selected_game(const CupScreen *screen, const CupNews *cup)
{
    const CupPairing *games = NULL;
    int count = cup_round_games(cup, screen->round - 1, &games);
    return screen->games.selected < count ? &games[screen->games.selected] : NULL;
}

static const Action *actions(const Screen *screen)
{
    static const Action organising[] = {ACTION_START, ACTION_SET_UP, ACTION_HELP, LAST_KEYS};
    static const Action waiting[] = {ACTION_HELP, LAST_KEYS};
    static const Action resting[] = {ACTION_HURRY, LIST_KEYS(ACTION_WATCH_PAST)};
    static const Action live[] = {LIST_KEYS(ACTION_WATCH)};
    static const Action past[] = {LIST_KEYS(ACTION_WATCH_PAST)};
    static const Action over[] = {ACTION_NEW, LIST_KEYS(ACTION_WATCH_PAST)};
    CupNews cup = cup_news();
    if (cup.view->phase == CUP_GATHERING)
        return is_organiser(&cup) ? organising : waiting;
    if (cup.view->phase == CUP_OVER)
        return cup.view->starts ? past : over;
    if (cup.view->phase == CUP_BETWEEN && is_organiser(&cup))
        return resting;
    const CupPairing *game = selected_game((const CupScreen *)screen, &cup);
    return game && game->match && !game->room ? past : live;
}

static void take_view(CupScreen *screen)
{
    const CupView *view = cup_news().view;
    if (view->round != screen->latest_round) {
        screen->round = screen->latest_round = view->round;
        screen->games = (List){0};
    }
    int left = view->phase == CUP_BETWEEN ? time_left(view) : 0;
    screen->screen.topic = hall_game_named(view->game)->rules->name;
    screen->screen.wake_at =
        left ? g_get_monotonic_time() + ((left - 1) % SECOND + 1) * G_TIME_SPAN_MILLISECOND : 0;
}

static void open_game(const CupScreen *screen, const CupNews *cup)
{
    const CupPairing *game = selected_game(screen, cup);
    if (!game)
        return;
    if (game->room)
        hall_ask((WireRequest){REQUEST_WATCH_ROOM, .room = game->room});
    else if (game->match)
        hall_ask((WireRequest){REQUEST_REPLAY, .match = game->match});
}

static void browse(CupScreen *screen, const CupNews *cup, Command command)
{
    if (command.action == ACTION_SELECT && direction_is_sideways(command.value)) {
        int rounds = MAX(cup->view->round, 1);
        screen->round = (screen->round - 1 + direction_step(command.value) + rounds) % rounds + 1;
    } else if (command.action == ACTION_SIDE) {
        screen->is_in_players = !screen->is_in_players;
    } else if (screen->is_in_players &&
               (command.action == ACTION_SELECT || command.action == ACTION_SCROLL)) {
        list_act(&screen->players, command);
    } else if ((screen->games.count && list_act(&screen->games, command)) ||
               command.action == ACTION_WATCH || command.action == ACTION_WATCH_PAST) {
        open_game(screen, cup);
    }
}

static const char *at_stake(const Screen *screen G_GNUC_UNUSED)
{
    CupNews cup = cup_news();
    bool is_in_it = cup.you != NOBODY && cup.view->round && cup.view->phase != CUP_OVER;
    return is_in_it ? "You leave the cup. You keep your points, and may join it again." : NULL;
}

static Outcome leave(void *unused G_GNUC_UNUSED)
{
    return pop();
}

static Outcome act(Screen *base, Command command)
{
    CupScreen *screen = (CupScreen *)base;
    CupNews cup = cup_news();
    take_view(screen);
    switch (command.action) {
    case ACTION_START:
    case ACTION_HURRY:
        hall_ask((WireRequest){.kind = REQUEST_START_CUP});
        return stay();
    case ACTION_SET_UP:
        return push(cup_form_screen(cup.view));
    case ACTION_NEW:
        hall_ask_cup(REQUEST_JOIN_CUP, cup.view->word, cup.view->game, cup.view->chosen,
                     cup.view->rounds);
        return stay();
    case ACTION_BACK:
        return at_stake(base) ? push(dialog_confirm("Leave?", at_stake(base), leave, NULL)) : pop();
    default:
        browse(screen, &cup, command);
        return stay();
    }
}

static void clear(Screen *screen)
{
    g_free(((CupScreen *)screen)->podium.rgb);
}

Screen *cup_screen(void)
{
    static const ScreenKind kind = {draw, act, .actions = actions, .clear = clear,
                                    .at_stake = at_stake};
    CupScreen *screen = g_new(CupScreen, 1);
    *screen = (CupScreen){.screen = {.kind = &kind}};
    take_view(screen);
    return &screen->screen;
}

static Outcome take_word(void *asker G_GNUC_UNUSED, const char *word)
{
    if (*word)
        hall_seek_cup(word);
    return stay();
}

Screen *cup_ask_screen(void)
{
    return dialog_prompt("Cup", "Type the cup's word. The first to give it organises it.", "",
                         WORD_LETTERS, take_word, NULL);
}

/* ---- A game, beside the standings ---- */

enum { NARROWEST_GAME = 60, NARROWEST_STANDINGS = 20, WIDEST_STANDINGS = 34 };

typedef struct {
    Screen screen;
    Screen *game;
} Beside;

static void draw_beside(Screen *screen, Rect window)
{
    Screen *game = ((Beside *)screen)->game;
    CupNews cup = cup_news();
    int width = MIN(window.width - NARROWEST_GAME, WIDEST_STANDINGS);
    width =
        width < NARROWEST_STANDINGS ? 0 : MAX(NARROWEST_STANDINGS, MIN(width, window.width / 5));
    Rect side = rect_after(window, window.width - width);
    game->kind->draw(game, (Rect){0, 0, side.x, window.height});
    if (!width)
        return;
    g_autofree char *round =
        g_strdup_printf("Cup round %d of %d", cup.view->round, cup.view->rounds);
    text_centre(side, STYLE_DIM, round);
    side = rect_below(side, 1);
    side.height = MIN(side.height - 1, cup.view->player_count + 2);
    standings_draw(&cup, NULL, draw_pane(side, "Standings", false));
}

static Outcome act_beside(Screen *screen, Command command)
{
    Screen *game = ((Beside *)screen)->game;
    Outcome outcome = game->kind->act(game, command);
    screen->wake_at = game->wake_at;
    return outcome;
}

static const Action *keys_beside(const Screen *screen)
{
    return screen_keys(((const Beside *)screen)->game);
}

static void clear_beside(Screen *screen)
{
    screen_free(((Beside *)screen)->game);
}

Screen *cup_watch_screen(Screen *game)
{
    static const ScreenKind kind = {draw_beside, act_beside, .actions = keys_beside,
                                    .clear = clear_beside};
    if (game->kind->is_popup)
        return game;
    Beside *beside = g_new(Beside, 1);
    *beside = (Beside){{&kind, game->wake_at, .topic = game->topic}, game};
    return &beside->screen;
}

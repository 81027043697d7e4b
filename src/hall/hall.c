/* Lays out what a guest can start, the picture, the leaders and the live list, and takes the keys.
 */
#include "hall/hall.h"

#include "games/games.h"
#include "hall/connection.h"
#include "hall/leaders.h"
#include "hall/live_list.h"
#include "hall/offers.h"
#include "hall/showcase.h"
#include "hall/status_words.h"
#include "ui/banner.h"
#include "ui/hints.h"
#include "ui/layout.h"
#include "ui/stack.h"

typedef struct {
    Screen screen;
    Player *player;
    MenuMaker *menu;
    GArray *offers;
    List choices;
    LiveList live;
    bool is_in_list;
    bool was_waiting;
} Hall;

/* The game that the guest waits for, if it has a lesson. */
static const GameKind *game_to_learn(void)
{
    const Status *status = hall_status();
    const HallGame *awaited = hall_game_named(status->game);
    if (!status->is_waiting || status->is_watching || !awaited)
        return NULL;
    const GameKind *game = game_named(status->game);
    return game->lesson ? game : NULL;
}

static const Action *actions(const Screen *screen G_GNUC_UNUSED)
{
    static const Action keys[] = {ACTION_LESSON, ACTION_SELECT, ACTION_CHOOSE,
                                  ACTION_SIDE,   STATUS_KEYS,   ACTION_BACK,
                                  ACTION_HELP,   ACTION_QUIT,   ACTION_NONE};
    return keys + !game_to_learn();
}

/* ---- Drawing ---- */

enum { CHOICES_WIDTH = 19, NARROWEST_LIST = 31, WIDEST_LIST = 42, THREE_COLUMNS = 78 };
enum { TALL_WINDOW = 40, TALLEST_PICTURE = 26, FOOT_ROWS = 3 };

/* The hall's name and its welcome. Returns what is left of `area`. */
static Rect draw_head(Rect area, bool is_tall)
{
    const Status *status = hall_status();
    const char *name = *status->hall_name ? status->hall_name : "The Hall";
    Rect beside_guest = status_draw_name(rect_row(area, is_tall));
    int flank = MAX(area.width - beside_guest.width, text_width(name) + 1);
    bool is_large = is_tall && banner_fits(name, area.width - 2 * flank);
    if (is_large)
        banner_draw(area, STYLE_ACCENT, name);
    if (text_width(name) <= beside_guest.width)
        text_put(beside_guest, is_large ? STYLE_DIM : STYLE_ACCENT, name);
    else
        text_put(area = rect_below(area, 1), STYLE_ACCENT, name);
    area = rect_below(area, is_large ? BANNER_ROWS + 1 : 1 + is_tall);
    if (!*status->welcome)
        return area;
    return (is_large ? text_block : text_wrap)(area, STYLE_DIM, status->welcome);
}

static void draw_choice(const Hall *hall, int index, Rect place)
{
    List list = hall->choices;
    if (hall->is_in_list)
        list.selected = -1;
    list_draw_row(&list, index, place, 0, (ListRow){.label = offer_at(hall->offers, index)->label});
}

static void draw_choices(Hall *hall, Rect area)
{
    enum { GAPS = 2 };
    List *list = &hall->choices;
    int pitch = 1 + (area.height >= 2 * list->count + GAPS);
    bool has_gaps = area.height >= pitch * list->count + GAPS;
    int end = list_scroll(list, area.height - (area.height < list->count));
    for (int index = list->first_shown; index < end; index++) {
        area = rect_below(area, has_gaps && offer_at(hall->offers, index)->starts_a_group);
        draw_choice(hall, index, rect_row(area, 0));
        area = rect_below(area, pitch);
    }
    if (end < list->count)
        text_put(rect_after(area, 2), STYLE_FAINT, "more below");
}

static void draw_live(Hall *hall, Rect area, int pitch)
{
    live_list_draw(&hall->live, area, pitch, hall->is_in_list, hall->choices.count);
}

/* The picture stands between the two lists, over its caption and the leaders. */
static void draw_three_columns(Hall *hall, Rect body)
{
    int gap = CLAMP(body.width / 37, 2, 4), choices = CHOICES_WIDTH + 2 * (gap - 2);
    int list = CLAMP(body.width / 4, NARROWEST_LIST, WIDEST_LIST);
    int words = CLAMP(body.height * 3 / 10, 7, 12);
    Rect picture = layout_picture((Rect){0, 0, body.width - choices - list - 2 * gap,
                                         MIN(body.height - words, TALLEST_PICTURE)});
    list = MIN(WIDEST_LIST, body.width - choices - picture.width - 2 * gap);
    body = rect_centred(body, choices + picture.width + list + 2 * gap, body.height);
    Rect middle = {body.x + choices + gap, body.y, picture.width, body.height};
    draw_choices(hall, (Rect){body.x, body.y, choices, body.height});
    showcase_draw_picture((Rect){middle.x, middle.y, picture.width, picture.height});
    Rect rest = showcase_draw_caption(rect_below(middle, picture.height));
    leaders_draw(rect_below(rest, rest.height > 4));
    draw_live(hall, rect_after(body, choices + picture.width + 2 * gap), 1);
}

/* A small picture with its words beside it. Returns what is left of `area`. */
static Rect draw_band(Rect area, int rows)
{
    enum { FEWEST_ROWS = 4 };
    if (rows < FEWEST_ROWS)
        return area;
    Rect picture = {area.x, area.y, layout_picture_width(rows), rows};
    showcase_draw_picture(picture);
    leaders_draw(showcase_draw_caption(
        (Rect){rect_right(picture) + 1, area.y, area.width - picture.width - 1, rows}));
    return rect_below(area, rows + 1);
}

static void draw_two_columns(Hall *hall, Rect body)
{
    Rect right = rect_after(body, CHOICES_WIDTH + 1);
    draw_choices(hall, (Rect){body.x, body.y, CHOICES_WIDTH, body.height});
    draw_live(hall, draw_band(right, MIN(body.height * 2 / 5, right.width / 6)), 1);
}

/* One list at a time, under a tab for each, with room for a finger. */
static void draw_upright(Hall *hall, Rect body)
{
    int rows = (hall->choices.count + 1) / 2, width = body.width / 2;
    body = draw_band(body, CLAMP(body.height - 2 * rows - 2, 5, body.width / 6));
    g_autofree char *live = g_strdup_printf("Who is on (%d)", MAX(hall_view()->guests_on, 1));
    for (int side = 0; side < 2; side++) {
        Rect tab = {body.x + side * width, body.y, width - !side, 1};
        Style style = side == hall->is_in_list ? STYLE_SELECTED : STYLE_TAB;
        text_fill(tab, style, " ");
        text_centre(tab, style, side ? live : "Play");
        hotspot_add(tab, side == hall->is_in_list ? ACTION_NONE : ACTION_SIDE, 0);
    }
    body = rect_below(body, 2);
    if (hall->is_in_list) {
        draw_live(hall, body, 2);
        return;
    }
    /* The last rows give up their second line first. */
    int spare = body.height - rows;
    for (int index = 0; index < hall->choices.count; index++) {
        int row = index % rows, y = row + MIN(row, spare);
        draw_choice(
            hall, index,
            (Rect){body.x + index / rows * width, body.y + y, width - 1, 1 + (row < spare)});
    }
}

/* With the live list out of sight, what most wants an answer takes the note's place. */
static void draw_note(Hall *hall, Rect line, bool hides_list)
{
    const GameKind *unknown = game_to_learn();
    if (unknown && !hall->is_in_list && hall->choices.selected == 0) {
        g_autofree char *key = g_strconcat("Press ", keymap_binding(ACTION_LESSON)->shown, NULL);
        g_autofree char *offer = g_strdup_printf("New to %s? %s for a lesson.", unknown->title,
                                                 hides_list ? "Tap here" : key);
        text_centre(line, STYLE_ACCENT, offer);
        hotspot_add(line, ACTION_LESSON, 0);
        return;
    }
    if (hides_list) {
        if (!status_draw_open_room(line))
            status_draw_cup(line);
        return;
    }
    const char *note = hall->is_in_list ? live_list_note(&hall->live)
                                        : offer_at(hall->offers, hall->choices.selected)->note;
    if (text_width(note) <= line.width)
        text_centre(line, STYLE_PLAIN, note);
}

static void draw(Screen *screen, Rect window)
{
    enum { WIDEST = 150, TALLEST = 49 };
    Hall *hall = (Hall *)screen;
    bool is_upright = layout_is_upright(window);
    bool is_tall = !is_upright && window.height >= TALL_WINDOW;
    Rect page = rect_centred((Rect){0, 0, window.width, window.height - 1},
                             MIN(WIDEST, window.width - 2 * !is_upright), TALLEST);
    Rect body = draw_head(page, is_tall);
    body.height -= FOOT_ROWS - 1 + is_tall;
    body = rect_below(body, !is_upright && body.height > hall->choices.count);
    if (is_upright)
        draw_upright(hall, body);
    else if (window.width >= THREE_COLUMNS)
        draw_three_columns(hall, body);
    else
        draw_two_columns(hall, body);
    draw_note(hall, rect_row(page, page.height - 2), is_upright && !hall->is_in_list);
    status_draw_reminder(rect_row(page, page.height - 1));
    hints_footer(rect_row(window, window.height - 1), actions(screen));
}

/* ---- Keys ---- */

static Outcome leave(const Hall *hall)
{
    return stack_screen(1) ? pop() : switch_to(hall->menu(hall->player));
}

static Outcome act_on_choices(Hall *hall, Command command)
{
    bool is_chosen = list_act(&hall->choices, command);
    Offer *offer = offer_at(hall->offers, hall->choices.selected);
    hall->screen.topic = offer->game ? offer->game->rules->name : NULL;
    if (!is_chosen)
        return stay();
    return offer->choose ? offer->choose(offer) : leave(hall);
}

static Outcome act(Screen *screen, Command command)
{
    Hall *hall = (Hall *)screen;
    Action action = command.action;
    if (action == ACTION_BACK)
        return leave(hall);
    if (action == ACTION_LESSON)
        return game_to_learn()->lesson(hall->player);
    status_act(command);
    if (action == ACTION_POINT && showcase_room())
        hall_ask((WireRequest){REQUEST_WATCH_ROOM, .room = showcase_room()});
    if (action == ACTION_SIDE ||
        (action == ACTION_SELECT && direction_is_sideways(command.value))) {
        hall->is_in_list = !hall->is_in_list;
        live_list_enter(&hall->live);
        return stay();
    }
    if (action == ACTION_CLICK || action == ACTION_SCROLL)
        hall->is_in_list = action == ACTION_SCROLL || command.value >= hall->choices.count;
    if (!hall->is_in_list)
        return act_on_choices(hall, command);
    command.value -= action == ACTION_CLICK ? hall->choices.count : 0;
    live_list_act(&hall->live, command);
    return stay();
}

static void clear(Screen *screen)
{
    g_array_unref(((Hall *)screen)->offers);
    showcase_close();
}

static const ScreenKind hall_kind = {draw, act, .actions = actions, .clear = clear};

Screen *hall_screen(Player *player, MenuMaker *menu)
{
    Hall *hall = g_new(Hall, 1);
    *hall = (Hall){{&hall_kind, .topic = hall_games->rules->name},
                   player,
                   menu,
                   .offers = offers_new(player),
                   .live.visible = 1};
    hall->choices.count = (int)hall->offers->len;
    return &hall->screen;
}

bool hall_is(const Screen *screen)
{
    return screen->kind == &hall_kind;
}

void hall_attend(Screen *in_view)
{
    Hall *hall = (Hall *)in_view;
    if (!hall_is(in_view)) {
        hall_look((Look){0});
        showcase_close();
        return;
    }
    /* Enter was last on what made the guest wait, and must not withdraw by being pressed twice. */
    if (hall_status()->is_waiting && !hall->was_waiting)
        hall->choices.selected = 0;
    hall->was_waiting = hall_status()->is_waiting;
    hall_look(live_list_look(&hall->live, hall->is_in_list));
    in_view->wake_at = showcase_follow(hall->player);
}

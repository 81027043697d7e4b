/* The title menu, from which every game and setting can be reached, and its list of games for two.
 */
#include "screens/menu.h"

#include "games/games.h"
#include "hall/connection.h"
#include "hall/hall.h"
#include "hall/status_words.h"
#include "screens/display.h"
#include "screens/form.h"
#include "screens/stats.h"
#include "screens/today.h"
#include "screens/unfinished.h"
#include "setup/themes.h"
#include "setup/trouble.h"
#include "term/text.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/layout.h"
#include "ui/list.h"

enum { HEAD_ROWS = 2, PIXELS_ROWS = 4, NOTE_ROWS = 3, GAPS = 2, OFFER_WIDTH = 38, OFFER_ROWS = 7 };

static const char last_choice_key[] = "Menu", daily_word[] = "Daily";
static const char for_two_label[] = "Two players or computer";

typedef struct Menu Menu;

typedef struct {
    const char *label, *note;
    Outcome (*open)(Menu *menu);
    const GameKind *game;
    bool starts_a_group;
} Item;

struct Menu {
    Screen screen;
    Player *player;
    Title *title; /* the list of games for two borrows it */
    Item *items;
    List list;
    Today today;
    char *waiting; /* about the games to continue; NULL where there is none */
    bool offers_lesson;
};

static const Item *selected(const Menu *menu)
{
    return &menu->items[menu->list.selected];
}

static void add(Menu *menu, Item item)
{
    menu->items = g_renew(Item, menu->items, menu->list.count + 1);
    menu->items[menu->list.count++] = item;
}

/* Release 1.0 stored a game's title. */
static bool was_chosen_last(const Menu *menu, const GameKind *game)
{
    g_autofree char *last = settings_text(menu->player->settings, last_choice_key);
    return g_str_equal(last, game_name(game)) || g_str_equal(last, game->title);
}

static Outcome open_game(Menu *menu)
{
    const GameKind *game = selected(menu)->game;
    settings_set_text(menu->player->settings, last_choice_key, game_name(game));
    return push(form_screen(menu->player, menu->title, game));
}

static void add_games(Menu *menu, bool for_two)
{
    int first = menu->list.count;
    for (const GameKind *const *game = games; *game; game++) {
        if (game_is_for_two(*game) != for_two || !(*game)->fields)
            continue;
        if (was_chosen_last(menu, *game))
            menu->list.selected = menu->list.count;
        add(menu, (Item){(*game)->title, (*game)->note, open_game, *game,
                         first && menu->list.count == first});
    }
}

static Outcome open_unfinished(Menu *menu)
{
    Screen *list = unfinished_screen(menu->player);
    if (!list)
        g_clear_pointer(&menu->waiting, g_free);
    return push(list);
}

static Outcome open_daily(Menu *menu)
{
    settings_set_text(menu->player->settings, last_choice_key, daily_word);
    return push(today_screen(menu->player, menu->title));
}

static Outcome play_theme(void *asker, const char *name, bool poster)
{
    Menu *menu = asker;
    choices_remember_theme(menu->player, name, poster);
    title_free(menu->title);
    menu->title = title_new(menu->player);
    while (selected(menu)->game != &solitaire_game)
        menu->list.selected--;
    title_turn(menu->title, menu->list.selected);
    return open_game(menu);
}

static Outcome open_themes(Menu *menu)
{
    g_autofree char *theme = choices_theme_name(menu->player);
    return push(themes_screen(menu->player, theme, play_theme, menu));
}

static Outcome open_hall(Menu *menu)
{
    return push(hall_screen(menu->player, menu_screen));
}

static Outcome open_stats(Menu *menu)
{
    return push(stats_screen(menu->player));
}

static bool offers_pixels(const Screen *screen)
{
    return menu_is(screen) && display_welcomes_to_pixels();
}

static const Action *actions(const Screen *screen)
{
    static const Action offer[] = {ACTION_PIXELS, ACTION_BEGIN, ACTION_SKIP,
                                   STATUS_KEYS,   ACTION_QUIT,  ACTION_NONE};
    static const Action keys[] = {ACTION_PIXELS,  ACTION_SELECT, ACTION_CHOOSE, STATUS_KEYS,
                                  ACTION_DISPLAY, ACTION_HELP,   ACTION_QUIT,   ACTION_NONE};
    const Action *all = ((const Menu *)screen)->offers_lesson ? offer : keys;
    return offers_pixels(screen) ? all : all + 1;
}

static void draw_item(const Menu *menu, int index, Rect place)
{
    const Item *item = &menu->items[index];
    bool is_cramped = item->label == for_two_label && text_width(item->label) + 3 > place.width;
    list_draw_row(&menu->list, index, place, 0,
                  (ListRow){is_cramped ? "Two players" : item->label,
                            .is_faint = !item->note && !menu->waiting});
}

/* Each returns the place of the note. Two columns leave each item room for a finger. */
static Rect draw_two_columns(const Menu *menu, TitlePage page)
{
    int rows = (menu->list.count + 1) / 2, width = page.column.width / 2;
    for (int index = 0; index < menu->list.count; index++)
        draw_item(menu, index,
                  (Rect){page.column.x + index / rows * width,
                         page.column.y + index % rows * page.pitch, width - 1, page.pitch});
    return rect_below(page.column, rows * page.pitch);
}

static Rect draw_column(const Menu *menu, TitlePage page)
{
    bool has_gaps = page.column.height > page.pitch * menu->list.count + GAPS + NOTE_ROWS;
    Rect rest = rect_centred(page.column, MIN(page.column.width, 30), page.column.height);
    for (int index = 0; index < menu->list.count; index++) {
        rest = rect_below(rest, has_gaps && menu->items[index].starts_a_group);
        draw_item(menu, index, rect_row(rest, 0));
        rest = rect_below(rest, page.pitch);
    }
    return rect_below(rest, 1);
}

static void draw_offer(Rect area)
{
    static const char offer[] =
        "New here? A one-minute lesson shows how to play. It stays in Help.";
    int width = MIN(OFFER_WIDTH, area.width - 4);
    area = box_popup(area, width, text_wrapped_height(offer, width) + 3, "Welcome");
    text_wrap(rect_below(area, 1), STYLE_PLAIN, offer);
    hints_row(rect_row(area, area.height - 1),
              (const Action[]){ACTION_BEGIN, ACTION_SKIP, ACTION_NONE});
}

/* The hall's name, and its welcome if all of that fits over `kept` rows. Returns what is left. */
static Rect draw_greeting(Rect area, bool is_upright, int kept)
{
    const Status *status = hall_status();
    if (!*status->hall_name && !*status->welcome)
        return area;
    area = rect_below(area, is_upright ? 0 : HEAD_ROWS);
    if (*status->hall_name)
        area = text_block(area, STYLE_ACCENT, status->hall_name);
    if (*status->welcome && text_wrapped_height(status->welcome, area.width) + kept <= area.height)
        area = text_block(area, STYLE_PLAIN, status->welcome);
    return area;
}

static void draw(Screen *screen, Rect window)
{
    const Menu *menu = (Menu *)screen;
    TitlePage page = title_draw_page(window, false);
    bool is_upright = layout_is_upright(window);
    /* Upright, the welcome takes the picture's place, so the two pictures take the list's. */
    bool hides_list = is_upright && menu->offers_lesson && offers_pixels(screen);
    if (!hides_list) {
        Rect rest = (is_upright ? draw_two_columns : draw_column)(menu, page);
        const char *note = selected(menu)->note ? selected(menu)->note : menu->waiting;
        text_wrap(rect_after(rest, 2), STYLE_DIM, note ? note : "No game is waiting.");
    }
    Rect head = rect_row(rect_grown(window, -1, 0), is_upright ? page.beside.y - 1 : 0);
    status_draw_cup(status_draw_name(head));
    if (menu->offers_lesson) {
        page.beside.height -= OFFER_ROWS + is_upright;
        draw_offer(
            (Rect){page.beside.x, rect_bottom(page.beside), page.beside.width, OFFER_ROWS + 1});
    }
    page.beside = draw_greeting(page.beside, is_upright, offers_pixels(screen) ? PIXELS_ROWS : 0);
    Rect foot = rect_row(window, window.height - 2);
    if (!status_draw_open_room(foot) && !status_draw_reminder(foot) && !menu->offers_lesson)
        today_draw_line(&menu->today, foot);
    if (offers_pixels(screen))
        title_compare_pixels(menu->title, hides_list ? page.column : page.beside);
    else
        title_draw_picture(menu->title, page.beside);
    hints_footer(rect_row(window, window.height - 1), screen_keys(screen));
}

static void read_daily(Menu *menu)
{
    menu->today = today_read(menu->player);
    menu->screen.wake_at = menu->today.stale_at;
}

static void show_selected(Menu *menu)
{
    const GameKind *game = selected(menu)->game;
    menu->screen.topic = game ? game_name(game) : NULL;
    title_turn(menu->title, menu->list.selected);
}

static Outcome act(Screen *screen, Command command)
{
    Menu *menu = (Menu *)screen;
    if (command.action == ACTION_WAKE) {
        read_daily(menu);
        return stay();
    }
    status_act(command);
    if (command.action == ACTION_PIXELS) {
        display_take_pixels(menu->player->settings);
        return stay();
    }
    bool is_chosen = list_act(&menu->list, command);
    if (is_chosen || command.action == ACTION_BEGIN)
        display_decline_pixels(menu->player->settings);
    show_selected(menu);
    if (menu->offers_lesson) {
        menu->offers_lesson = false;
        settings_set_flag(menu->player->settings, "Welcomed", true);
    }
    if (command.action == ACTION_BEGIN)
        return solitaire_game.lesson(menu->player);
    return is_chosen ? selected(menu)->open(menu) : leave_on(command);
}

static void clear_items(Screen *screen)
{
    g_free(((Menu *)screen)->items);
}

static Outcome open_games_for_two(Menu *parent)
{
    static const Action keys[] = {ACTION_SELECT, ACTION_CHOOSE, STATUS_KEYS, ACTION_BACK,
                                  ACTION_HELP,   ACTION_QUIT,   ACTION_NONE};
    static const ScreenKind kind = {draw, act, .keys = keys, .clear = clear_items};
    Menu *menu = g_new(Menu, 1);
    *menu = (Menu){{.kind = &kind}, parent->player, .title = parent->title};
    add_games(menu, true);
    if (hall_is_connected())
        add(menu, (Item){"Hall", "Against the other guests, or a friend who is elsewhere.",
                         open_hall, .starts_a_group = true});
    read_daily(menu);
    show_selected(menu);
    return push(&menu->screen);
}

static void clear(Screen *screen)
{
    Menu *menu = (Menu *)screen;
    title_free(menu->title);
    g_free(menu->waiting);
    clear_items(screen);
}

/* Releases 1.0 and 1.1 gave Versus a form of its own. One who left off there finds it in Duel's. */
static void carry_versus_over(Menu *menu)
{
    if (!was_chosen_last(menu, &versus_game))
        return;
    Settings *settings = menu->player->settings;
    g_autofree char *rival = settings_text(settings, "VersusRival");
    g_autofree char *mix = settings_text(settings, "VersusMix");
    g_autofree char *calls = settings_text(settings, "Calls");
    settings_set_text(settings, "DuelRival", rival);
    settings_set_text(settings, "DuelMix", mix);
    settings_set_text(settings, "DuelRules",
                      g_ascii_strcasecmp(calls, "Off") ? "Versus" : "Versus, no calls");
    settings_set_text(settings, last_choice_key, game_name(&duel_game));
}

static void add_items(Menu *menu)
{
    g_autofree char *last = settings_text(menu->player->settings, last_choice_key);
    add(menu, (Item){"Continue", .open = open_unfinished});
    add(menu, (Item){"Daily", "Today's puzzle, riddle and expedition, the same for everyone.",
                     .open = open_daily});
    menu->list.selected = menu->list.count - g_str_equal(last, daily_word);
    add_games(menu, false);
    for (const GameKind *const *game = games; *game; game++)
        if (game_is_for_two(*game) && was_chosen_last(menu, *game))
            menu->list.selected = menu->list.count;
    add(menu, (Item){for_two_label, "Duel, Versus and Classic Nim, with a friend or the computer.",
                     .open = open_games_for_two});
    if (hall_is_connected())
        add(menu, (Item){"Hall", "Duel, race and watch the other guests.", .open = open_hall});
    add(menu,
        (Item){"Themes", "Choose the pictures to play with.", open_themes, .starts_a_group = true});
    add(menu, (Item){"Stats", "Your calendar, ratings and results.", .open = open_stats});
}

static const ScreenKind menu_kind = {draw, act, .actions = actions, .clear = clear};

Screen *menu_screen(Player *player)
{
    Menu *menu = g_new(Menu, 1);
    *menu = (Menu){
        {.kind = &menu_kind}, player, title_new(player), .waiting = unfinished_describe(player)};
    carry_versus_over(menu);
    add_items(menu);
    if (menu->waiting)
        menu->list.selected = 0;
    read_daily(menu);
    show_selected(menu);
    return &menu->screen;
}

Screen *menu_screen_with_welcome(Player *player)
{
    Screen *menu = menu_screen(player);
    ((Menu *)menu)->offers_lesson = !settings_flag(player->settings, "Welcomed");
    return menu;
}

bool menu_is(const Screen *screen)
{
    return screen->kind == &menu_kind;
}

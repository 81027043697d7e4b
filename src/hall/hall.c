/* What a guest can start, beside the live lists, and in a wide window the boards. */
#include "hall/hall.h"

#include "games/games.h"
#include "hall/connection.h"
#include "hall/live_list.h"
#include "hall/rankings.h"
#include "hall/replays.h"
#include "hall/room_form.h"
#include "setup/field.h"
#include "setup/trouble.h"
#include "ui/box.h"
#include "ui/dialog.h"
#include "ui/hints.h"
#include "ui/layout.h"
#include "ui/stack.h"
#include "wire/words.h"

enum { CHOICES_WIDTH = 20, WIDEST_LIST = 56, TALLEST = 34, TALL_WINDOW = 32 };

/* Their rows in `hall_games`. The form offers every row. */
enum { DUEL, RACE, VERSUS, NIM };

typedef struct {
    Screen screen;
    Player *player;
    MenuMaker *menu;
    List choices;
    LiveList live;
    bool is_in_list;
    int private_game; /* whose word is being typed */
} Hall;

typedef struct {
    const char *label, *note;
    Outcome (*choose)(Hall *hall, int detail);
    int detail;
    const char *topic; /* for the help */
} Offer;

/* ---- What can be chosen ---- */

static const char *game_at(int index)
{
    return hall_games[index].rules->name;
}

static Outcome seek(Hall *hall, int game)
{
    hall_seek(game_at(game), "", WITH_OTHERS, "");
    hall->choices.selected = 0;
    return stay();
}

static Outcome take_word(void *asker, const char *word)
{
    Hall *hall = asker;
    if (*word)
        hall_seek(game_at(hall->private_game), word, WITH_OTHERS, "");
    hall->choices.selected = 0;
    return stay();
}

static Outcome ask_for_word(Hall *hall, int game)
{
    hall->private_game = game;
    return push(dialog_prompt("Private room", "Type the word that you and your friends agree on.",
                              "", WORD_LETTERS, take_word, hall));
}

static Outcome set_up(Hall *hall, int game)
{
    hall->choices.selected = 0;
    return push(room_form_screen(&hall_games[game]));
}

static Outcome run(Hall *hall G_GNUC_UNUSED, int company)
{
    hall_seek(game_at(RACE), "", company, "");
    return stay();
}

static Outcome withdraw(Hall *hall G_GNUC_UNUSED, int detail G_GNUC_UNUSED)
{
    hall_ask((WireRequest){REQUEST_LEAVE, .play.room = hall_status()->room});
    return stay();
}

static Outcome duel_computer(Hall *hall, int skill)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Theme) theme = theme_open(DEFAULT_THEME, NAMES_ONLY, false, &error);
    Request request = {random_seed(), .theme = theme, .seats = {.rival = skill},
                       .progress = progress_of_loading};
    g_strlcpy(request.seats.names[0], hall_status()->you.name, sizeof request.seats.names[0]);
    Screen *game = theme ? duel_game.launch(hall->player, &request, &error) : NULL;
    return game ? push(game) : tell_failure(error);
}

static Outcome open_boards(Hall *hall G_GNUC_UNUSED, int detail G_GNUC_UNUSED)
{
    return push(rankings_screen());
}

static Outcome open_replays(Hall *hall G_GNUC_UNUSED, int detail G_GNUC_UNUSED)
{
    return push(replays_screen());
}

static Outcome take_name(void *asker G_GNUC_UNUSED, const char *name)
{
    if (*name)
        hall_ask_command((const char *[]){"name", name, NULL});
    return stay();
}

static Outcome ask_for_name(Hall *hall, int detail G_GNUC_UNUSED)
{
    const Person *you = &hall_status()->you;
    return push(you->rating ? dialog_prompt("Your name", "What should the hall call you?",
                                            you->name, NAME_LETTERS, take_name, hall)
                            : dialog_tell("Your name", HALL_NO_KEY));
}

static Outcome leave(Hall *hall, int detail G_GNUC_UNUSED)
{
    return stack_screen(1) ? pop() : switch_to(hall->menu(hall->player));
}

static const Offer offers[] = {
    {"Duel anyone", "Four rounds against whoever comes, for your rating.", seek, DUEL, "duel"},
    {"Race anyone", "Up to 64 play the same Rush at once.", seek, RACE, "rush"},
    {"Duel a friend", "In a private room, on a word that you agree on.", ask_for_word, DUEL,
     "duel"},
    {"Race friends", "In a private room, on a word that you agree on.", ask_for_word, RACE, "rush"},
    {"Nim", "The match game, with anyone or with a friend.", set_up, NIM, "nim"},
    {"Versus", "Duel with no limit on the call, and no rating.", set_up, VERSUS, "versus"},
    {"Set up a room", "Choose the game, its theme and its clock.", set_up, DUEL, NULL},
    {"Race recordings", "Race the recorded runs of earlier guests, unranked.", run, WITH_RECORDINGS,
     "rush"},
    {"Rush alone", "A run on the hall's clock, for the boards.", run, WITH_NOBODY, "rush"},
    {"Duel the computer", "Unrated, and always ready.", duel_computer, SKILL_MEDIUM, "duel"},
    {"Boards", "The dailies, Rush and duel ratings.", open_boards, 0, NULL},
    {"Replays", "See a finished game again.", open_replays, 0, NULL},
    {"Your name", "Change what the hall calls you.", ask_for_name, 0, NULL},
};

enum { OFFERS = G_N_ELEMENTS(offers), FIRST_ALONE = 7, FIRST_OTHER = 10 };

/* These take the first places while the guest waits. */
static const Offer meanwhile[] = {
    {"Play alone", "Play anything meanwhile: your game will fetch you.", leave, 0, NULL},
    {"Stop waiting", "Withdraw, and stay in the hall.", withdraw, 0, NULL},
};

static const Offer *offer_at(int index)
{
    bool is_replaced = hall_status()->is_waiting && index < (int)G_N_ELEMENTS(meanwhile);
    return is_replaced ? &meanwhile[index] : &offers[index];
}

/* ---- Drawing ---- */

static char *describe_wait(const Status *status)
{
    const char *game = status->room ? hall_game_named(status->game)->word : "";
    g_autofree char *settings = settings_words(status->chosen);
    if (status->is_watching)
        return g_strdup_printf("Waiting to watch the room %s", status->word);
    if (*status->challenged)
        return g_strdup_printf("Waiting for %s to answer", status->challenged);
    if (*settings)
        return g_strdup_printf("Waiting: %s %s (%s)", game, status->word, settings);
    if (*status->word)
        return g_strdup_printf("Waiting for a friend to join: %s %s", game, status->word);
    const HallGame *sought = hall_game_named(status->game);
    if (sought && !g_str_equal(sought->word, sought->noun))
        return g_strdup_printf("Waiting for a %s", sought->noun);
    return g_strdup_printf("Waiting for someone to %s", sought ? sought->word : "play");
}

bool hall_draw_reminder(Rect line)
{
    const Status *status = hall_status();
    if (!hall_is_connected() || (!status->is_waiting && status->you.rating))
        return false;
    g_autofree char *text = status->is_waiting ? describe_wait(status) : g_strdup(HALL_NO_KEY);
    text_block(line, status->is_waiting ? STYLE_GOOD : STYLE_DIM, text);
    return true;
}

void hall_draw_name(Rect line)
{
    const Person *you = &hall_status()->you;
    if (!hall_is_connected())
        return;
    line = text_put_right(line, STYLE_KEY, you->rating ? rating_text(you).text : "unranked");
    line.width--;
    text_put_right(line, STYLE_BRIGHT, you->name);
}

static void draw_choices(const Hall *hall, Rect area, int pitch)
{
    List list = hall->choices;
    bool has_gaps = area.height >= OFFERS * pitch + 1 + (pitch == 1);
    if (hall->is_in_list)
        list.selected = -1;
    for (int index = 0; index < OFFERS; index++) {
        area = rect_below(area, has_gaps && (index == FIRST_ALONE || index == FIRST_OTHER));
        list_draw_row(&list, index, rect_row(area, 0), 0,
                      (ListRow){.label = offer_at(index)->label});
        area = rect_below(area, pitch);
    }
}

/* Returns the room inside it. */
static Rect draw_pane(Rect outer, const char *title, bool has_focus)
{
    Rect inside = rect_grown(outer, -1, -1);
    box_frame(inside, outer, LINE_THIN, has_focus ? STYLE_KEY : STYLE_FAINT);
    box_label(inside, has_focus ? STYLE_BRIGHT : STYLE_DIM, title);
    return rect_grown(inside, 0, inside.height > OFFERS + 4 ? -1 : 0);
}

static const Action keys[] = {ACTION_SELECT, ACTION_CHOOSE, ACTION_SIDE, ACTION_BACK,
                              ACTION_HELP,   ACTION_QUIT,   ACTION_NONE};

/* The choices in two columns, over the live lists. */
static void draw_upright(Hall *hall, Rect window)
{
    enum { ROWS = (OFFERS + 1) / 2, PITCH = 2, REMINDER_ROWS = 2 };
    Rect area =
        rect_centred((Rect){0, 0, window.width, window.height - 1}, WIDEST_LIST, window.height);
    hall_draw_name(text_put(rect_grown(rect_row(area, 0), -1, 0), STYLE_ACCENT, "The Hall"));
    List list = {.selected = hall->is_in_list ? -1 : hall->choices.selected};
    for (int index = 0; index < OFFERS; index++)
        list_draw_row(&list, index,
                      (Rect){area.x + index / ROWS * (area.width / 2), 2 + index % ROWS * PITCH,
                             area.width / 2, PITCH},
                      0, (ListRow){.label = offer_at(index)->label});
    Rect pane = rect_below(area, 1 + ROWS * PITCH);
    pane.height -= REMINDER_ROWS;
    live_list_draw(&hall->live, draw_pane(pane, "Live", hall->is_in_list), hall->is_in_list,
                   OFFERS);
    hall_draw_reminder((Rect){pane.x + 1, rect_bottom(pane), pane.width - 2, REMINDER_ROWS});
    hints_footer(rect_row(window, window.height - 1),
                 (const Action[]){ACTION_BACK, ACTION_HELP, ACTION_NONE});
}

static void draw(Screen *screen, Rect window)
{
    enum { RANKING_PANE = RANKING_WIDTH + 2, CHOICES_PANE = CHOICES_WIDTH + 2 };
    Hall *hall = (Hall *)screen;
    if (layout_is_upright(window)) {
        draw_upright(hall, window);
        return;
    }
    bool is_tall = window.height >= TALL_WINDOW;
    int width = CHOICES_PANE + WIDEST_LIST;
    bool has_boards = window.width >= width + RANKING_PANE;
    Rect area = rect_centred((Rect){0, 0, window.width, window.height - 1},
                             width + has_boards * RANKING_PANE, TALLEST);
    hall_draw_name(text_put(rect_grown(rect_row(area, 0), -2, 0), STYLE_ACCENT, "The Hall"));
    Rect pane = {area.x, area.y + 1, CHOICES_PANE, area.height - 3};
    draw_choices(hall, draw_pane(pane, "Play", !hall->is_in_list), is_tall ? 2 : 1);

    pane.x += pane.width;
    pane.width = MIN(WIDEST_LIST, rect_right(area) - pane.x);
    Rect inside = draw_pane(pane, "Live", hall->is_in_list);
    live_list_draw(&hall->live, rect_grown(inside, window.width > 64 ? -1 : 0, 0), hall->is_in_list,
                   OFFERS);
    int rankings = has_boards ? MIN(pane.height / (RANKING_ROWS + 2), 2) : 0;
    for (int index = 0; index < rankings; index++) {
        int top = pane.y + index * pane.height / rankings;
        int bottom = pane.y + (index + 1) * pane.height / rankings;
        rankings_draw_one((Rect){rect_right(pane) + 1, top + 1, RANKING_WIDTH, bottom - top - 2},
                          index ? RANKING_RUSH_WEEK : RANKING_DUEL);
    }

    const char *note =
        hall->is_in_list ? live_list_note(&hall->live) : offer_at(hall->choices.selected)->note;
    text_centre(rect_row(area, area.height - 2), STYLE_PLAIN, note ? note : "");
    hall_draw_reminder(rect_row(area, area.height - 1));
    hints_footer(rect_row(window, window.height - 1), keys);
}

/* ---- Keys ---- */

static void change_side(Hall *hall)
{
    hall->live.list.selected = 0;
    hall->is_in_list =
        !hall->is_in_list && (live_list_note(&hall->live) || live_list_step(&hall->live, 1));
}

static void act_in_list(Hall *hall, Command command)
{
    LiveList *live = &hall->live;
    if (command.action == ACTION_SELECT)
        hall->is_in_list = live_list_step(live, direction_step(command.value));
    else if (live_list_note(live))
        hall_ask(live->chosen);
}

static Outcome act(Screen *screen, Command command)
{
    Hall *hall = (Hall *)screen;
    if (command.action == ACTION_BACK)
        return leave(hall, 0);
    if (command.action == ACTION_SCROLL) {
        hall->is_in_list = false;
        hall->live.list.selected = command.value;
        return stay();
    }
    if (command.action == ACTION_CLICK)
        hall->is_in_list =
            command.value >= OFFERS && live_list_point(&hall->live, command.value - OFFERS);
    if (command.action == ACTION_SIDE ||
        (command.action == ACTION_SELECT && direction_is_sideways(command.value))) {
        change_side(hall);
    } else if (hall->is_in_list) {
        act_in_list(hall, command);
    } else if (list_act(&hall->choices, command)) {
        const Offer *offer = offer_at(hall->choices.selected);
        return offer->choose(hall, offer->detail);
    }
    screen->topic = offer_at(hall->choices.selected)->topic;
    return stay();
}

static const ScreenKind hall_kind = {draw, act, .keys = keys};

Screen *hall_screen(Player *player, MenuMaker *menu)
{
    Hall *hall = g_new(Hall, 1);
    *hall =
        (Hall){{&hall_kind, .topic = offers[0].topic}, player, menu, .choices = {.count = OFFERS}};
    return &hall->screen;
}

bool hall_is(const Screen *screen)
{
    return screen->kind == &hall_kind;
}

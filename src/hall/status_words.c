/* Words the guest's status. None of it changes with the time, so an idle screen stays idle. */
#include "hall/status_words.h"

#include "hall/connection.h"
#include "term/text.h"
#include "ui/hints.h"
#include "ui/layout.h"
#include "ui/stack.h"
#include "wire/hall_games.h"
#include "wire/words.h"

Rect status_draw_name(Rect line)
{
    const Person *you = &hall_status()->you;
    if (!hall_is_connected())
        return line;
    line = text_put_right(line, STYLE_KEY, you->rating ? rating_text(you).text : "unranked");
    line.width--;
    line = text_put_right(line, STYLE_BRIGHT, you->name);
    line.width--;
    return line;
}

/* "to duel", or "for a game of Nim". */
static char *aim_of(const HallGame *game)
{
    return g_str_equal(game->word, game->noun) ? g_strconcat("to ", game->word, NULL)
                                               : g_strconcat("for a ", game->noun, NULL);
}

static char *describe_wait(const Status *status, int width)
{
    const HallGame *game = hall_game_named(status->game);
    if (status->is_watching || !game)
        return g_strdup_printf("Waiting to watch the room %s", status->word);
    if (*status->challenged)
        return g_strdup_printf("Waiting for %s to answer", status->challenged);
    g_autofree char *settings = settings_words(status->chosen), *aim = aim_of(game);
    if (*settings)
        return g_strdup_printf("Waiting: %s %s (%s)", game->word, status->word, settings);
    if (!*status->word)
        return g_strdup_printf("Waiting %s%s", *aim == 't' ? "for someone " : "", aim);
    g_autofree char *whole =
        g_strdup_printf("Waiting for a friend to join: %s %s", game->word, status->word);
    return text_width(whole) <= width ? g_strdup(whole)
                                      : g_strdup_printf("Waiting: %s %s", game->word, status->word);
}

bool status_draw_reminder(Rect line)
{
    const Status *status = hall_status();
    if (!hall_is_connected() || (!status->is_waiting && status->you.rating))
        return false;
    g_autofree char *text = status->is_waiting ? describe_wait(status, line.width)
                                               : g_strdup("No SSH key, so nothing is kept. "
                                                          "At home, ssh-keygen makes you one.");
    if (!status->is_waiting && text_width(text) > line.width)
        strchr(text, '.')[1] = '\0';
    text_centre(line, status->is_waiting ? STYLE_GOOD : STYLE_DIM, text);
    return true;
}

char *next_cup_text(const NextCup *cup)
{
    g_autoptr(GDateTime) starts = g_date_time_new_from_unix_local(cup->starts);
    g_autofree char *time = g_date_time_format(starts, cup->is_open ? "%H:%M" : "%a %H:%M %Z");
    if (!cup->is_open)
        return g_strdup(time);
    return g_strdup_printf("%s, %d in", time, cup->players);
}

/* The words, and then the key that takes them up, but for a phone. All of it is a button. */
static void draw_offer(Rect line, Style style, const char *words, Action action, const char *verb)
{
    bool is_phone = layout_is_upright(stack_window());
    g_autofree char *key =
        is_phone ? g_strdup("  ") : g_strdup_printf("  %s ", keymap_binding(action)->shown);
    int key_width = text_width(key) + text_width(verb);
    line.width = MIN(line.width, text_width(words) + key_width);
    hotspot_add(line, action, 0);
    text_put((Rect){line.x, line.y, line.width - key_width, 1}, style, words);
    text_put(text_put(rect_after(line, line.width - key_width), STYLE_KEY, key),
             is_phone ? STYLE_TAB : STYLE_DIM, verb);
}

bool status_draw_open_room(Rect line)
{
    const Listing *room = &hall_status()->open_room;
    if (!hall_is_connected() || !room->id || hall_status()->is_waiting)
        return false;
    g_autofree char *aim = aim_of(hall_game_named(room->game));
    g_autofree char *words = g_strdup_printf("%d waiting %s", room->players, aim);
    draw_offer(rect_centred(line, text_width(words) + text_width("  w play"), 1), STYLE_GOOD, words,
               ACTION_JOIN, "play");
    return true;
}

bool status_draw_cup(Rect line)
{
    const NextCup *cup = &hall_status()->next_cup;
    if (!cup->starts)
        return false;
    g_autofree char *when = next_cup_text(cup);
    g_autofree char *whole =
        g_strdup_printf("Next cup: %s, %s", hall_game_named(cup->game)->title, when);
    g_autofree char *brief = g_strconcat("Cup ", when, NULL);
    bool fits = text_width(whole) + text_width("  c join") <= line.width;
    draw_offer(line, cup->is_open ? STYLE_GOOD : STYLE_ACCENT, fits ? whole : brief, ACTION_CUP,
               fits ? "join" : "");
    return true;
}

void status_act(Command command)
{
    const Status *status = hall_status();
    if (command.action == ACTION_JOIN && status->open_room.id && !status->is_waiting)
        hall_ask((WireRequest){REQUEST_JOIN, .room = status->open_room.id});
    if (command.action == ACTION_CUP && status->next_cup.starts)
        hall_seek_cup(status->next_cup.word);
}

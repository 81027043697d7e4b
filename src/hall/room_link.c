/* Passes the referee's views to a game's screen, and adds what every room has: phrases, resigning,
 * a rematch and the replay. */
#include "hall/room_link.h"

#include "games/games.h"
#include "hall/connection.h"
#include "ui/box.h"
#include "ui/dialog.h"
#include "ui/hints.h"
#include "ui/layout.h"
#include "ui/list.h"
#include "wire/hall_games.h"
#include "wire/words.h"

enum { TALK_WIDTH = 24 };

static struct {
    int64_t match;
    Record *record;
} filed;

void room_note_record(int64_t match, const Record *record)
{
    g_clear_pointer(&filed.record, record_free);
    filed.match = match;
    filed.record = record_copy(record);
}

/* The view of a rematch may come before this screen is replaced. */
static bool attend(Link *link)
{
    gint64 came_at;
    const Reply *reply = hall_room(&came_at);
    if (reply->body.room.id == link->room.id && came_at != link->viewed_at &&
        reply->tail_size == link->rules->view_size) {
        link->room = reply->body.room;
        link->viewed_at = came_at;
        memcpy(link->view, reply->tail, reply->tail_size);
    }
    link->record = link->room.is_over && filed.match == link->room.match ? filed.record : NULL;
    return false;
}

static void send(Link *link, uint16_t code)
{
    hall_play(REQUEST_MOVE, &link->room, code);
}

static void tell_reading(Link *link, Reading reading)
{
    hall_play(REQUEST_READ, &link->room, reading);
}

/* ---- The set phrases, which are all that a guest can say to others ---- */

typedef struct {
    Screen screen;
    const Link *link;
    List list;
} Talk;

static const Action talk_keys[] = {ACTION_SELECT, ACTION_CHOOSE, ACTION_BACK, ACTION_NONE};

static void draw_talk(Screen *screen, Rect window)
{
    const List *list = &((Talk *)screen)->list;
    int pitch = 1 + layout_is_upright(window);
    Rect area = box_popup(window, TALK_WIDTH, list->count * pitch + 2, "Say");
    for (int index = 0; index < list->count; index++)
        list_draw_row(list, index, list_place(list, index, area, pitch), 0,
                      (ListRow){.label = phrases[1 + index]});
    hints_row(rect_row(area, area.height - 1), talk_keys);
}

static Outcome say(Screen *screen, Command command)
{
    Talk *talk = (Talk *)screen;
    if (!list_act(&talk->list, command))
        return leave_on(command);
    hall_play(REQUEST_SAY, &talk->link->room, 1 + talk->list.selected);
    return pop();
}

static Screen *talk_screen(const Link *link)
{
    static const ScreenKind kind = {draw_talk, say, talk_keys, .is_popup = true};
    Talk *talk = g_new(Talk, 1);
    *talk = (Talk){{.kind = &kind}, link, {.count = PHRASES - 1}};
    return &talk->screen;
}

/* ---- Keys ---- */

static bool is_for_two(const Link *link)
{
    return link->rules->most_seats == SEATS;
}

static bool is_in_play(const Link *link)
{
    const RoomView *room = &link->room;
    return link_is_playing(link) && room->at >= 0 && !room->seats[room->viewer].is_done;
}

#define KEYS(...)                                                                                  \
    {                                                                                              \
        __VA_ARGS__, ACTION_BACK, ACTION_QUIT, ACTION_NONE                                         \
    }

static const Action *keys_at_end(const Link *link)
{
    static const Action played[] = KEYS(ACTION_REMATCH, GAME_KEYS, ACTION_SAY, ACTION_REPLAY_MATCH);
    static const Action saw[] = KEYS(GAME_KEYS, ACTION_REPLAY_MATCH);
    static const Action raced[] = KEYS(ACTION_REMATCH, GAME_KEYS, ACTION_WATCH_AGAIN, ACTION_SAY);
    static const Action ran[] = KEYS(ACTION_NEW, GAME_KEYS, ACTION_WATCH_AGAIN);
    static const Action saw_race[] = KEYS(GAME_KEYS, ACTION_WATCH_AGAIN);
    static const Action in_cup[] = KEYS(GAME_KEYS, ACTION_GO_ON);
    const RoomView *room = &link->room;
    if (room->is_in_cup)
        return in_cup;
    if (is_for_two(link))
        return room->viewer == NOBODY || room->seats[!room->viewer].has_left ? saw : played;
    return room->viewer == NOBODY ? saw_race : room->seat_count == 1 ? ran : raced;
}

static const Action *keys(const Link *link)
{
    static const Action playing[] = {GAME_KEYS,   ACTION_SAY,  ACTION_RESIGN,
                                     ACTION_HELP, ACTION_QUIT, ACTION_NONE};
    static const Action racing[] = KEYS(GAME_KEYS, ACTION_RESIGN, ACTION_SAY);
    static const Action waiting[] = KEYS(GAME_KEYS, ACTION_SAY, ACTION_HELP);
    static const Action watching[] = KEYS(GAME_KEYS, ACTION_HELP);
    if (link->room.is_over)
        return keys_at_end(link);
    if (link->room.viewer == NOBODY)
        return watching;
    return is_for_two(link) ? playing : is_in_play(link) ? racing : waiting;
}

static const char *at_stake(const Link *link)
{
    static char loss[64];
    if (!is_in_play(link))
        return NULL;
    g_snprintf(loss, sizeof loss, "You will lose this %s.", hall_game_named(link->room.game)->noun);
    return is_for_two(link) ? loss : "Your run ends, with the score that it has.";
}

static Outcome resign(void *link)
{
    send(link, MOVE_RESIGN);
    return stay();
}

static Outcome leave(void *link G_GNUC_UNUSED)
{
    return pop();
}

static Outcome act(Link *link, Command command)
{
    switch (command.action) {
    case ACTION_BACK:
        if (!is_in_play(link))
            return pop();
        return is_for_two(link) ? stay()
                                : push(dialog_confirm("Leave?", at_stake(link), leave, link));
    case ACTION_RESIGN:
        return push(is_for_two(link) ? dialog_confirm("Resign?", at_stake(link), resign, link)
                                     : dialog_confirm("End your run?",
                                                      "The clock is still running.", resign, link));
    case ACTION_GO_ON:
        return link->room.is_over ? pop() : stay();
    case ACTION_SAY:
        return push(talk_screen(link));
    case ACTION_NEW:
    case ACTION_REMATCH:
        hall_play(REQUEST_AGAIN, &link->room, 0);
        return stay();
    case ACTION_REPLAY_MATCH:
    case ACTION_WATCH_AGAIN:
        hall_ask((WireRequest){REQUEST_REPLAY, .match = link->room.match});
        return stay();
    default:
        return stay();
    }
}

Screen *room_screen(Player *player)
{
    static const Action help_keys[] = {GAME_KEYS, ACTION_SAY, ACTION_RESIGN, HOUSE_KEYS,
                                       ACTION_NONE};
    static const LinkKind kind = {attend,
                                  send,
                                  keys,
                                  act,
                                  .read = tell_reading,
                                  .at_stake = at_stake,
                                  .help_keys = help_keys};
    const RoomView *room = &hall_room(NULL)->body.room;
    const GameKind *game = game_named(room->game);
    Link *link = link_new(sizeof *link, &kind, player, game->scoring.rules);
    link->room.id = room->id;
    attend(link);
    return games_show(game, link);
}

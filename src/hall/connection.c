/* Reads the referee's replies in the main loop, and keeps the latest of each kind. */
#include "hall/connection.h"

#include <glib-unix.h>

#include "term/output.h"
#include "ui/loop.h"

#define ANSWER_PATIENCE (30 * G_TIME_SPAN_MILLISECOND)

static int referee = -1;
static guint source;
static HallListener *listener;
static Reply *latest[REPLY_KINDS];
static gint64 came[REPLY_KINDS];

/* Returns its kind, or REPLY_KINDS once the referee has hung up. */
static ReplyKind receive(void)
{
    Reply *reply = wire_receive(referee);
    if (!reply)
        return REPLY_KINDS;
    ReplyKind kind = reply->kind;
    g_clear_pointer(&latest[kind], reply_free);
    latest[kind] = reply;
    came[kind] = g_get_monotonic_time();
    loop_hold_frame(0);
    listener(reply);
    return kind;
}

/* The door sees the referee hang up too, and ends the game. */
static gboolean hear(int socket G_GNUC_UNUSED, GIOCondition condition G_GNUC_UNUSED,
                     void *data G_GNUC_UNUSED)
{
    if (receive() != REPLY_KINDS)
        return G_SOURCE_CONTINUE;
    source = 0;
    return G_SOURCE_REMOVE;
}

bool hall_is_near(void)
{
    return g_getenv(HALL_SOCKET_VARIABLE);
}

/* Or -1. */
static int descriptor_named(const char *variable)
{
    const char *text = g_getenv(variable);
    gint64 number;
    return text && g_ascii_string_to_signed(text, 10, 3, G_MAXINT, &number, NULL) ? (int)number
                                                                                  : -1;
}

bool hall_connect(bool only_collects, HallListener *given)
{
    referee = descriptor_named(HALL_SOCKET_VARIABLE);
    if (referee < 0)
        return false;
    int frames = descriptor_named(HALL_FRAMES_VARIABLE);
    if (frames >= 0)
        output_redirect(frames);
    listener = given;
    hall_ask((WireRequest){REQUEST_ENTER, .enter = {WIRE_VERSION, only_collects}});
    ReplyKind kind;
    do
        kind = receive();
    while (kind == REPLY_RESULT || kind == REPLY_ROOM || kind == REPLY_CUP);
    if (kind != REPLY_STATUS) {
        hall_disconnect();
        return false;
    }
    source = g_unix_fd_add(referee, G_IO_IN | G_IO_HUP, hear, NULL);
    g_source_set_can_recurse(g_main_context_find_source_by_id(NULL, source), TRUE); /* as ui/loop */
    return true;
}

void hall_disconnect(void)
{
    g_clear_handle_id(&source, g_source_remove);
    referee = -1;
}

bool hall_is_connected(void)
{
    return referee >= 0;
}

static const ReplyBody *body_of(ReplyKind kind)
{
    static ReplyBody nothing;
    return latest[kind] ? &latest[kind]->body : &nothing;
}

const Status *hall_status(void)
{
    return &body_of(REPLY_STATUS)->status;
}

const HallView *hall_view(void)
{
    return &body_of(REPLY_HALL)->hall;
}

const Reply *hall_view_reply(void)
{
    return latest[REPLY_HALL];
}

const Rankings *hall_rankings(void)
{
    return &body_of(REPLY_RANKINGS)->rankings;
}

const Listings *hall_replays(void)
{
    return &body_of(REPLY_REPLAYS)->replays;
}

static const Reply *timed(ReplyKind kind, gint64 *came_at)
{
    if (came_at)
        *came_at = came[kind];
    return latest[kind];
}

const Reply *hall_room(gint64 *came_at)
{
    return timed(REPLY_ROOM, came_at);
}

const Reply *hall_cup(gint64 *came_at)
{
    return timed(REPLY_CUP, came_at);
}

void hall_ask(WireRequest request)
{
    if (hall_is_connected())
        wire_send(referee, &request);
}

void hall_ask_at_once(WireRequest request)
{
    hall_ask(request);
    loop_hold_frame(ANSWER_PATIENCE);
}

void hall_look(Look look)
{
    static Look last;
    if (look.is_looking == last.is_looking && look.first_game == last.first_game &&
        look.first_guest == last.first_guest && look.room == last.room)
        return;
    if (look.is_looking != last.is_looking)
        g_clear_pointer(&latest[REPLY_HALL], reply_free);
    last = look;
    hall_ask((WireRequest){REQUEST_LOOK, .look = look});
}

void hall_ask_command(const char *const *words)
{
    WireRequest request;
    if (wire_write_command(&request, words))
        hall_ask(request);
}

static WireRequest seeking(RequestKind kind, const char *game, const char *word,
                           const char *settings)
{
    WireRequest request = {kind, .seek.company = WITH_OTHERS};
    g_strlcpy(request.seek.game, game, sizeof request.seek.game);
    g_strlcpy(request.seek.word, word, sizeof request.seek.word);
    g_strlcpy(request.seek.settings, settings, sizeof request.seek.settings);
    return request;
}

void hall_seek(const char *game, const char *word, Company company, const char *settings)
{
    WireRequest request = seeking(REQUEST_SEEK, game, word, settings);
    request.seek.company = company;
    hall_ask(request);
}

void hall_ask_cup(RequestKind kind, const char *word, const char *game, const char *settings,
                  int rounds)
{
    WireRequest request = seeking(kind, game, word, settings);
    request.seek.rounds = rounds;
    hall_ask(request);
}

void hall_seek_cup(const char *word)
{
    hall_ask_cup(REQUEST_JOIN_CUP, word, "", "", 0);
}

void hall_play(RequestKind kind, const RoomView *room, int code)
{
    hall_ask_at_once((WireRequest){kind, .play = {room->id, room->step, code}});
}

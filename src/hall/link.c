/* Reads the referee's replies in the main loop, and keeps the latest of each kind. */
#include "hall/link.h"

#include <glib-unix.h>
#include <stdlib.h>
#include <string.h>

#include "ui/loop.h"

#define ANSWER_PATIENCE (30 * G_TIME_SPAN_MILLISECOND)

static int referee = -1;
static guint source;
static LinkListener *listener;

static Status status;
static HallView hall;
static Boards boards;
static Listings replays;
static DuelView duel;
static RaceView race;
static const RoomView *room = &duel.room;
static gint64 viewed_at;

static void keep(const Reply *reply)
{
    if (reply->kind == REPLY_STATUS)
        status = reply->status;
    else if (reply->kind == REPLY_HALL)
        hall = reply->hall;
    else if (reply->kind == REPLY_BOARDS)
        boards = reply->boards;
    else if (reply->kind == REPLY_REPLAYS)
        replays = reply->replays;
    else if (reply->kind == REPLY_DUEL)
        duel = reply->duel;
    else if (reply->kind == REPLY_RACE)
        race = reply->race;
    if (reply->kind == REPLY_DUEL || reply->kind == REPLY_RACE) {
        room = reply->kind == REPLY_DUEL ? &duel.room : &race.room;
        viewed_at = g_get_monotonic_time();
    }
}

/* The door sees the referee hang up too, and ends the game. */
static gboolean hear(int socket, GIOCondition condition G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    Reply reply;
    if (!wire_receive(socket, &reply)) {
        source = 0;
        return G_SOURCE_REMOVE;
    }
    keep(&reply);
    loop_hold_frame(0);
    listener(reply.kind, reply.kind == REPLY_TEXT ? reply.text.text : NULL);
    return G_SOURCE_CONTINUE;
}

bool link_open(bool has_word, LinkListener *given)
{
    const char *descriptor = g_getenv(HALL_SOCKET_VARIABLE);
    gint64 socket;
    Reply reply;
    if (!descriptor || !g_ascii_string_to_signed(descriptor, 10, 3, G_MAXINT, &socket, NULL))
        return false;
    WireRequest enter = {.kind = REQUEST_ENTER, .number = WIRE_VERSION, .step = has_word};
    if (!wire_send((int)socket, &enter) || !wire_receive((int)socket, &reply))
        return false;
    if (reply.kind == REPLY_TEXT) {
        given(reply.kind, reply.text.text);
        return false;
    }
    keep(&reply);
    referee = (int)socket;
    listener = given;
    source = g_unix_fd_add(referee, G_IO_IN | G_IO_HUP, hear, NULL);
    g_source_set_can_recurse(g_main_context_find_source_by_id(NULL, source), TRUE); /* as ui/loop */
    return true;
}

void link_close(void)
{
    g_clear_handle_id(&source, g_source_remove);
    referee = -1;
}

bool link_is_open(void)
{
    return referee >= 0;
}

const Status *link_status(void)
{
    return &status;
}

const HallView *link_hall(void)
{
    return &hall;
}

const Boards *link_boards(void)
{
    return &boards;
}

const Listings *link_replays(void)
{
    return &replays;
}

const DuelView *link_duel(void)
{
    return &duel;
}

const RaceView *link_race(void)
{
    return &race;
}

const RoomView *link_room(void)
{
    return room;
}

int link_age(void)
{
    return (int)MIN((g_get_monotonic_time() - viewed_at) / G_TIME_SPAN_MILLISECOND, G_MAXINT / 2);
}

void link_ask(WireRequest request)
{
    if (link_is_open())
        wire_send(referee, &request);
}

void link_ask_word(RequestKind kind, int number, const char *word)
{
    WireRequest request = {.kind = kind, .number = number};
    g_strlcpy(request.text, word, sizeof request.text);
    link_ask(request);
}

void link_play(RequestKind kind, int number)
{
    link_ask((WireRequest){.kind = kind, .number = number, .id = room->id, .step = room->step});
    loop_hold_frame(ANSWER_PATIENCE); /* one frame for a move, not two */
}

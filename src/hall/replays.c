/* Plays a finished game back, as a link whose moves make themselves. */
#include "hall/replays.h"

#include <string.h>

#include "games/games.h"
#include "rules/series.h"
#include "ui/dialog.h"

/* A game for two is shown a move at a time, without its players' pauses. */
enum { MOVE_MS = 1500, ROUND_MS = 4000, SKIP_MS = 10000 };

typedef struct {
    Link link;
    Match *whole, *shown;
    gint64 started; /* when the clock read zero; in a game for two, when the last move showed */
} Replay;

Match *replay_read(const Reply *reply)
{
    const PastMatch *past = &reply->body.past;
    const GameKind *game = game_named(past->game);
    Match *match =
        game ? match_new(game->scoring.rules, past->settings, past->seed, past->seat_count) : NULL;
    for (size_t index = 0; match && index < reply->tail_size / sizeof(Move); index++) {
        Move move;
        memcpy(&move, reply->tail + index * sizeof move, sizeof move);
        match_play(match, move);
    }
    /* Release 1.1 stored no end for a run. */
    if (match)
        match_run_clock(match, G_MAXINT);
    return match;
}

static bool is_for_two(const Link *link)
{
    return link->rules->most_seats == SEATS;
}

/* How long after `started` the next move shows. */
static int next_move_ms(const Replay *replay)
{
    const Match *shown = replay->shown;
    if (!is_for_two(&replay->link))
        return replay->whole->moves[shown->length].at;
    const Series *series = shown->state;
    bool is_ready = series->is_ready[0] || series->is_ready[1];
    return is_ready ? 0 : series->is_between || !series->turns_taken ? ROUND_MS : MOVE_MS;
}

static bool attend(Link *link)
{
    Replay *replay = (Replay *)link;
    Match *shown = replay->shown;
    gint64 now = g_get_monotonic_time();
    link->wake_at = 0;
    while (shown->length < replay->whole->length && !link->wake_at) {
        gint64 due = replay->started + next_move_ms(replay) * G_TIME_SPAN_MILLISECOND;
        if (due > now) {
            link->wake_at = due;
        } else {
            match_play(shown, replay->whole->moves[shown->length]);
            replay->started = is_for_two(link) ? now : replay->started;
        }
    }
    RoomView *room = &link->room;
    room->is_running = link->wake_at;
    room->is_over = !link->wake_at;
    room->at = room->is_over ? match_time(shown)
                             : (int)((now - replay->started) / G_TIME_SPAN_MILLISECOND);
    link->viewed_at = now;
    match_view(shown, room->viewer, true, link->view);
    return false;
}

static void send(Link *link G_GNUC_UNUSED, uint16_t code G_GNUC_UNUSED)
{
}

static const Action *replay_keys(const Link *link)
{
    static const Action one[] = {ACTION_HURRY, GAME_KEYS,   ACTION_REPLAY,
                                 ACTION_BACK,  ACTION_QUIT, ACTION_NONE};
    static const Action many[] = {ACTION_HURRY, GAME_KEYS,   ACTION_FOLLOW, ACTION_REPLAY,
                                  ACTION_BACK,  ACTION_QUIT, ACTION_NONE};
    static const Action two[] = {ACTION_HURRY, GAME_KEYS,   ACTION_REPLAY_MATCH,
                                 ACTION_BACK,  ACTION_QUIT, ACTION_NONE};
    const Action *all = is_for_two(link) ? two : link->room.seat_count > 1 ? many : one;
    return link->room.is_over ? all + 1 : all;
}

static void rewind_replay(Replay *replay)
{
    match_rewind(replay->shown, 0);
    replay->started = g_get_monotonic_time();
    replay->link.room.id++;
}

static Outcome steer(Link *link, Command command)
{
    Replay *replay = (Replay *)link;
    if (command.action == ACTION_HURRY)
        replay->started -= (is_for_two(link) ? ROUND_MS : SKIP_MS) * G_TIME_SPAN_MILLISECOND;
    if (command.action == ACTION_FOLLOW)
        link->room.viewer = (link->room.viewer + 1) % link->room.seat_count;
    if (command.action == (is_for_two(link) ? ACTION_REPLAY_MATCH : ACTION_REPLAY))
        rewind_replay(replay);
    attend(link);
    return leave_on(command);
}

static void clear(Link *link)
{
    match_free(((Replay *)link)->whole);
    match_free(((Replay *)link)->shown);
}

/* A race's replay starts on its winner's board. */
static int first_viewer(const Match *match)
{
    int best = 0;
    for (int seat = 0; seat < match->seats; seat++)
        if (match_result(match, seat).score > match_result(match, best).score)
            best = seat;
    return match->rules->most_seats == SEATS ? NOBODY : best;
}

Screen *replay_screen(Player *player, const Reply *reply)
{
    static const LinkKind kind = {attend, send, replay_keys, steer, .clear = clear};
    const PastMatch *past = &reply->body.past;
    Match *whole = replay_read(reply);
    if (!whole)
        return dialog_tell("Replay", "This release cannot show that game.");
    Replay *replay = (Replay *)link_new(sizeof *replay, &kind, player, whole->rules);
    Link *link = &replay->link;
    replay->whole = whole;
    replay->shown = match_new(whole->rules, whole->settings, whole->seed, whole->seats);
    link->is_replay = true;
    link->room.viewer = first_viewer(whole);
    link->room.rated = UNRATED_GAME;
    link->room.seat_count = past->seat_count;
    memcpy(link->room.seats, past->seats, sizeof past->seats);
    g_strlcpy(link->room.settings, past->settings, sizeof link->room.settings);
    rewind_replay(replay);
    attend(link);
    return games_show(game_named(past->game), link);
}

/* Words a view of a duel for its viewer. */
#include "hall/duel_remarks.h"

#include "wire/words.h"

enum { SECOND = 1000, HURRIED_SECONDS = 10 };

/* Until a turn is hurried its clock is a gauge. Seconds would be most of a full hall's frames. */
enum { PIPS = 6, PIP = 5 * SECOND };

#define WRITE(line, ...) g_snprintf(line, sizeof(line), __VA_ARGS__)

static const char *name_of(const DuelView *view, int seat)
{
    return view->room.players[seat].person.name;
}

/* A seat whose return is awaited, or NOBODY. */
static int absentee(const DuelView *view)
{
    for (int seat = 0; seat < SEATS && !view->room.is_over; seat++)
        if (view->room.players[seat].is_away)
            return seat;
    return NOBODY;
}

/* Of the one countdown that runs. */
static int time_left(const DuelView *view, int age)
{
    int away = absentee(view);
    return MAX(0, (away == NOBODY ? view->clock_ms : view->room.players[away].return_ms) - age);
}

static int seconds_of(int ms)
{
    return (ms + SECOND - 1) / SECOND;
}

static void tell_clock(Remarks *remarks, const DuelView *view, int age)
{
    bool runs = absentee(view) == NOBODY;
    int left = runs ? time_left(view, age) : view->clock_ms, seconds = seconds_of(left);
    remarks->is_hurried = runs && seconds <= HURRIED_SECONDS;
    if (seconds <= HURRIED_SECONDS)
        WRITE(remarks->clock, "0:%02d", seconds);
    for (int pip = 0; pip < PIPS && seconds > HURRIED_SECONDS; pip++)
        g_strlcat(remarks->clock, left > pip * PIP ? "●" : "○", sizeof remarks->clock);
}

static bool is_in_round(const DuelView *view)
{
    return view->match.rounds[view->match.current].ending == ROUND_OPEN;
}

static void tell_wait(Remarks *remarks, const DuelView *view, int age)
{
    const RoomView *room = &view->room;
    int seconds = seconds_of(time_left(view, age)), away = absentee(view);
    if (away != NOBODY)
        WRITE(remarks->news, "%s is away: %d:%02d", name_of(view, away), seconds / 60,
              seconds % 60);
    else if (is_in_round(view))
        return;
    else if (room->players[0].is_ready || room->players[1].is_ready)
        WRITE(remarks->news, "%s is ready. Next round in %d",
              name_of(view, room->players[1].is_ready), seconds);
    else
        WRITE(remarks->news, "Next round in %d", seconds);
}

static void tell_outcome(Remarks *remarks, const DuelView *view)
{
    int winner = match_leader(&view->match);
    if (view->is_abandoned)
        WRITE(remarks->outcome, "The match was broken off, and is not rated");
    else if (winner != NOBODY && view->match.resigned[!winner])
        WRITE(remarks->outcome, "%s %s. %s wins the match", name_of(view, !winner),
              view->room.players[!winner].has_left ? "left" : "resigned", name_of(view, winner));
}

static void tell_rematch(Remarks *remarks, const DuelView *view)
{
    const RoomView *room = &view->room;
    int rival = !room->viewer;
    if (room->players[rival].has_left || room->players[rival].is_away)
        WRITE(remarks->news, "%s has gone", name_of(view, rival));
    else if (room->players[rival].is_ready)
        WRITE(remarks->news, "%s offers a rematch", name_of(view, rival));
    else if (room->players[room->viewer].is_ready)
        WRITE(remarks->news, "You have offered a rematch");
    else if (!room->is_ranked)
        WRITE(remarks->news, "Unranked, since a rating needs two players with keys");
}

static void tell_ratings(Remarks *remarks, const DuelView *view)
{
    const RoomView *room = &view->room;
    bool was_rated = room->is_over && room->is_ranked && !room->is_replay && !view->is_abandoned;
    for (int seat = 0; seat < SEATS; seat++) {
        ScoreText rating = rating_text(&room->players[seat].person);
        if (was_rated)
            WRITE(remarks->ratings[seat], "%s (%+d)", rating.text, view->changes[seat]);
        else
            WRITE(remarks->ratings[seat], "%s", rating.text);
    }
}

/* There is room for one phrase, and a player knows their own. */
static void tell_talk(Remarks *remarks, const DuelView *view)
{
    int seat = view->room.viewer == 0;
    if (!view->room.players[seat].phrase)
        seat = !seat;
    int phrase = view->room.players[seat].phrase;
    if (phrase)
        WRITE(remarks->talk, "%s: %s", name_of(view, seat), phrases[phrase]);
}

Remarks duel_remarks(const DuelView *view, int age)
{
    Remarks remarks = {.watchers = view->room.watchers};
    tell_ratings(&remarks, view);
    tell_talk(&remarks, view);
    tell_outcome(&remarks, view);
    if (!view->room.is_over && !view->room.is_replay) {
        tell_clock(&remarks, view, age);
        tell_wait(&remarks, view, age);
    } else if (view->room.viewer != NOBODY) {
        tell_rematch(&remarks, view);
    }
    return remarks;
}

int duel_remarks_last(const DuelView *view, int age)
{
    int left = view->room.is_replay ? 0 : time_left(view, age);
    bool is_gauge =
        absentee(view) == NOBODY && is_in_round(view) && left > HURRIED_SECONDS * SECOND;
    return left ? (left - 1) % (is_gauge ? PIP : SECOND) + 1 : 0;
}

const char *duel_heading(const RoomView *room)
{
    if (room->is_over)
        return "The round was not played out";
    return room->is_replay ? "A replay" : room->is_ranked ? "Ranked" : "Unranked";
}

/* Words a room for its viewer. */
#include "games/remarks.h"

#include "ui/notice.h"
#include "wire/words.h"

enum { SECOND = 1000, HURRIED_MS = 10 * SECOND };

/* Until a turn is hurried its clock is a gauge. Seconds would be most of a full hall's frames. */
enum { PIPS = 6 };

#define WRITE(line, ...) g_snprintf(line, sizeof(line), __VA_ARGS__)

static int seconds_of(int ms)
{
    return (ms + SECOND - 1) / SECOND;
}

static void change_in(Remarks *remarks, int ms)
{
    remarks->changes_at = g_get_monotonic_time() + ms * G_TIME_SPAN_MILLISECOND;
}

/* Of a countdown that shows each `pitch`. */
static int until_next(int left, int pitch)
{
    return left > 0 ? (left - 1) % pitch + 1 : SECOND;
}

static void tell_turn(Remarks *remarks, const Link *link, int left)
{
    const Series *series = link->view;
    int pip = (series_deadline(series) - series->since) / PIPS;
    remarks->is_hurried = link->room.is_running && left <= HURRIED_MS;
    if (left <= HURRIED_MS) {
        WRITE(remarks->clock, "0:%02d", seconds_of(left));
        change_in(remarks, until_next(left, SECOND));
        return;
    }
    for (int index = 0; index < PIPS; index++)
        g_strlcat(remarks->clock, left > index * pip ? "●" : "○", sizeof remarks->clock);
    change_in(remarks, MIN(until_next(left, pip), left - HURRIED_MS));
}

static void tell_pause(Remarks *remarks, const Link *link, int left)
{
    const bool *is_ready = ((const Series *)link->view)->is_ready;
    if (is_ready[0] || is_ready[1])
        WRITE(remarks->news, "%s is ready. Next round in %d", link_name(link, is_ready[1]),
              seconds_of(left));
    else
        WRITE(remarks->news, "Next round in %d", seconds_of(left));
    change_in(remarks, until_next(left, SECOND));
}

static void tell_time(Remarks *remarks, const Link *link)
{
    const Series *series = link->view;
    int left = MAX(0, series_deadline(series) - link_time(link));
    (series->is_between ? tell_pause : tell_turn)(remarks, link, left);
    if (!link->room.is_running)
        remarks->changes_at = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        if (!link->room.seats[seat].is_away)
            continue;
        left = MAX(0, link->room.seats[seat].return_ms - link_age(link));
        WRITE(remarks->news, "%s is away: %d:%02d", link_name(link, seat), seconds_of(left) / 60,
              seconds_of(left) % 60);
        change_in(remarks, until_next(left, SECOND));
    }
}

static void tell_outcome(Remarks *remarks, const Link *link)
{
    const Series *series = link->view;
    int winner = series_leader(series);
    if (series->is_abandoned)
        WRITE(remarks->outcome, "The match was broken off, and is not rated");
    else if (winner != NOBODY && series->has_resigned[!winner])
        WRITE(remarks->outcome, "%s %s. %s wins the match", link_name(link, !winner),
              link->room.seats[!winner].has_left ? "left" : "resigned", link_name(link, winner));
}

static void tell_rematch(Remarks *remarks, const Link *link)
{
    static const char *const reasons[] = {
        [RATED] = "",
        [UNRATED_GAME] = "",
        [UNRATED_SETTINGS] = "Unrated, since its settings were changed",
        [UNRATED_KEYLESS] = "Unranked, since a rating needs two players with keys",
        [UNRATED_TOO_SHORT] = "Unrated, since it was not played far enough",
        [UNRATED_TOO_OFTEN] = "Unrated: the same pair is rated three times a day"};
    const RoomView *room = &link->room;
    const Contestant *rival = &room->seats[!room->viewer];
    if (rival->has_left || rival->is_away)
        WRITE(remarks->news, "%s has gone%s%s", rival->person.name,
              *reasons[room->rated] ? ". " : "", reasons[room->rated]);
    else if (rival->wants_rematch)
        WRITE(remarks->news, "%s offers a rematch", rival->person.name);
    else if (room->seats[room->viewer].wants_rematch)
        WRITE(remarks->news, "You have offered a rematch");
    else
        WRITE(remarks->news, "%s", reasons[room->rated]);
}

static void tell_ratings(Remarks *remarks, const RoomView *room)
{
    for (int seat = 0; seat < SEATS && room->rated != UNRATED_GAME; seat++) {
        ScoreText rating = rating_text(&room->seats[seat].person);
        if (room->is_over && room->rated == RATED)
            WRITE(remarks->ratings[seat], "%s (%+d)", rating.text, room->seats[seat].change);
        else
            WRITE(remarks->ratings[seat], "%s", rating.text);
    }
}

/* There is room for one phrase, and a player knows their own. */
static void tell_talk(Remarks *remarks, const Link *link)
{
    int seat = link->room.viewer == 0;
    if (!link->room.seats[seat].phrase)
        seat = !seat;
    int phrase = link->room.seats[seat].phrase;
    if (phrase)
        WRITE(remarks->talk, "%s: %s", link_name(link, seat), phrases[phrase]);
}

static void tell_reading(Remarks *remarks, const Link *link)
{
    int mover = ((const Series *)link->view)->turn;
    if (mover != link->room.viewer && link->room.seats[mover].is_reading)
        WRITE(remarks->talk, "%s reads the rules", link_name(link, mover));
}

static char *wait_words(const Link *link)
{
    return g_strdup_printf("Wait for %s.", link_name(link, !link->room.viewer));
}

static void end_wait(const Link *link)
{
    const Series *series = link->view;
    g_autofree char *notice = wait_words(link);
    if (series->turn == link->room.viewer || series->is_between || link->room.is_over)
        notice_withdraw(notice);
}

Remarks remarks_of(const Link *link)
{
    const RoomView *room = &link->room;
    Remarks remarks = {.watchers = room->watchers,
                       .is_unrated =
                           room->rated == UNRATED_SETTINGS || room->rated == UNRATED_TOO_OFTEN};
    end_wait(link);
    tell_ratings(&remarks, room);
    if (!room->is_over)
        tell_reading(&remarks, link);
    tell_talk(&remarks, link);
    tell_outcome(&remarks, link);
    if (link->is_replay)
        return remarks;
    if (series_deadline(link->view))
        tell_time(&remarks, link);
    else if (room->is_over && room->viewer != NOBODY && !room->is_in_cup)
        tell_rematch(&remarks, link);
    return remarks;
}

bool remarks_allow_move(const Link *link)
{
    int mover = ((const Series *)link->view)->turn;
    if (mover == link->room.viewer || link->rival != SKILL_HUMAN)
        return true;
    g_autofree char *notice = wait_words(link);
    notice_post(notice);
    return false;
}

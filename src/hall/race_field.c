/* Describes the racers, and draws their standings. */
#include "hall/race_field.h"

#include "games/rush/rush_view.h"
#include "ui/banner.h"
#include "ui/hints.h"
#include "wire/words.h"

G_STATIC_ASSERT((int)RACE_SEATS <= (int)MOST_RUNNERS);

enum { WIDEST = 110, HEAD_ROWS = 3 };

static Sentence G_GNUC_PRINTF(1, 2) sentence(const char *format, ...)
{
    Sentence made;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

static Sentence note_of(const RaceView *race, int seat, int at, bool in_full)
{
    const Contestant *racer = &race->room.players[seat];
    const Lane *lane = &race->lanes[seat];
    RushState figures = {.score = lane->score, .misses = lane->misses};
    if (in_full && racer->phrase)
        return sentence("\"%s\"", phrases[racer->phrase]);
    if (race->room.is_over)
        return sentence("%3d%%", rush_accuracy(&figures));
    if (at >= lane->ends_at)
        return sentence("%s", racer->has_left ? "left" : "done");
    if (racer->is_away)
        return sentence("away %s", rush_clock_text(racer->return_ms - (at - race->at)).text);
    if (!in_full || at < 0)
        return (Sentence){""};
    return sentence("%s  combo %-3d", rush_clock_text(lane->ends_at - at).text, lane->combo);
}

Lanes field_lanes(const RaceView *race, int at, bool in_full)
{
    Lanes lanes = {.count = race->room.player_count};
    for (int seat = 0; seat < lanes.count; seat++) {
        const Contestant *racer = &race->room.players[seat];
        bool has_stopped = racer->is_away || at >= race->lanes[seat].ends_at;
        Runner *runner = &lanes.runners[seat];
        *runner = (Runner){racer->person.name, race->lanes[seat].score,
                           .is_own = seat == race->shown, .is_recording = racer->is_recording,
                           .is_still = has_stopped && !race->room.is_over};
        g_strlcpy(runner->note, note_of(race, seat, at, in_full).text, sizeof runner->note);
    }
    return lanes;
}

Sentence field_countdown(int at)
{
    return sentence("Starts in %d", (999 - at) / 1000);
}

Sentence field_remark(const RaceView *race)
{
    const RoomView *room = &race->room;
    Sentence remark = room->watchers ? sentence("%d watching", room->watchers) : (Sentence){""};
    if (room->is_replay)
        return sentence("Replay");
    /* A rival's phrase comes before one's own. */
    for (int turn = 0; turn < room->player_count; turn++) {
        const Contestant *racer =
            &room->players[(MAX(room->viewer, 0) + turn) % room->player_count];
        if (racer->phrase)
            remark = sentence("%s: %s", racer->person.name, phrases[racer->phrase]);
    }
    return remark;
}

Sentence field_verdict(const RaceView *race)
{
    static const char *const places[RACE_SEATS] = {"first", "second", "third",   "fourth",
                                                   "fifth", "sixth",  "seventh", "eighth"};
    Lanes lanes = field_lanes(race, race->at, false);
    lanes_rank(&lanes);
    const Runner *winner = &lanes.runners[0], *own = winner;
    bool is_tied = lanes.count > 1 && lanes.runners[1].rank == 1;
    if (lanes.count == 1)
        return sentence("%s's run is over.", winner->name);
    if (race->room.viewer == NOBODY && is_tied)
        return sentence("A tie for first.");
    if (race->room.viewer == NOBODY)
        return sentence("%s%s wins.", winner->name, winner->is_recording ? "'s recording" : "");
    while (!own->is_own)
        own++;
    if (own->rank == 1)
        return sentence("%s", is_tied ? "You tie for first." : "You win!");
    return sentence("You came %s of %d.", places[own->rank - 1], lanes.count);
}

/* Nobody waits for a recording. */
static int time_left(const RaceView *race, int at)
{
    int end = 0;
    for (int seat = 0; seat < race->room.player_count; seat++)
        if (!race->room.players[seat].is_recording)
            end = MAX(end, race->lanes[seat].ends_at);
    return end - MAX(at, 0);
}

static Sentence explanation(const RaceView *race)
{
    if (race->room.is_over)
        return sentence("Seed %" G_GUINT64_FORMAT, (guint64)race->run.seed);
    if (race->room.is_replay)
        return sentence("Replay. %s's run is over.", race->room.players[race->shown].person.name);
    if (race->room.viewer == NOBODY)
        return sentence("Watching. The boards stay secret until the replay.");
    return sentence("Your run is over. The results come when all are done.");
}

void field_draw(const RaceView *race, int at, const Action *keys, Rect window)
{
    Lanes lanes = field_lanes(race, at, true);
    if (at >= 0)
        lanes_rank(&lanes);
    ClockText clock = rush_clock_text(time_left(race, at));
    Rect area = {2, 0, window.width - 4, window.height - 1};
    int banner_rows = !race->room.is_over && banner_can_show() ? BANNER_ROWS + 1 : 0;
    int head_rows = banner_rows + HEAD_ROWS;
    int pitch = 1 + (head_rows + 2 * lanes.count <= area.height);
    area = rect_centred(area, WIDEST, head_rows + pitch * lanes.count);
    if (banner_rows)
        banner_draw(area, STYLE_ACCENT, clock.text);
    area = rect_below(area, banner_rows);
    Sentence headline = race->room.is_over ? field_verdict(race)
                        : at < 0           ? field_countdown(at)
                                           : sentence("Time %s", clock.text);
    text_centre(area, STYLE_BRIGHT, headline.text);
    text_centre(rect_row(area, 1), STYLE_DIM, explanation(race).text);
    lanes_draw(&lanes, rect_below(area, HEAD_ROWS), pitch);
    hints_footer(rect_row(window, window.height - 1), keys);
}

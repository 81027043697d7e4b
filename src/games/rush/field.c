/* Describes the racers, and draws their standings. */
#include "games/rush/field.h"

#include "games/rush/rush_board.h"
#include "ui/banner.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "wire/words.h"

enum { WIDEST = 110, HEAD_ROWS = 3, NARROWEST_LANES = 28, LONG_LABEL = 32 };

static Sentence G_GNUC_PRINTF(1, 2) sentence(const char *format, ...)
{
    Sentence made;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

static const Lane *lane_of(const Link *link, int seat)
{
    return &((const RushView *)link->view)->lanes[seat];
}

static Sentence note_of(const Link *link, int seat, bool in_full)
{
    const Contestant *racer = &link->room.seats[seat];
    const Lane *lane = lane_of(link, seat);
    RushState figures = {.score = lane->score, .misses = lane->misses};
    int at = link_time(link);
    if (in_full && racer->phrase)
        return sentence("\"%s\"", phrases[racer->phrase]);
    if (link->room.is_over)
        return sentence("%3d%%", rush_accuracy(&figures));
    if (at >= lane->ends_at)
        return sentence("%s", racer->has_left ? "left" : "done");
    if (racer->is_away)
        return sentence("away %s", rush_clock_text(racer->return_ms - link_age(link)).text);
    if (!in_full || at < 0)
        return (Sentence){""};
    return sentence("%s  combo %-3d", rush_clock_text(lane->ends_at - at).text, lane->combo);
}

Lanes field_lanes(const Link *link, bool in_full)
{
    Lanes lanes = {.count = link->room.seat_count};
    for (int seat = 0; seat < lanes.count; seat++) {
        const Contestant *racer = &link->room.seats[seat];
        bool has_stopped = racer->is_away || link_time(link) >= lane_of(link, seat)->ends_at;
        Runner *runner = &lanes.runners[seat];
        *runner = (Runner){racer->person.name, lane_of(link, seat)->score,
                           .is_own = seat == link->room.viewer, .is_recording = racer->is_recording,
                           .is_still = has_stopped && !link->room.is_over};
        g_strlcpy(runner->note, note_of(link, seat, in_full).text, sizeof runner->note);
    }
    return lanes;
}

Sentence field_countdown(const Link *link)
{
    const RoomView *room = &link->room;
    if (room->at < 0)
        return sentence("Starts in %d", (999 - link_time(link)) / 1000);
    if (room->resumes_ms)
        return sentence("Goes on in %d", MAX(1, (999 + room->resumes_ms - link_age(link)) / 1000));
    return sentence("The clock stands for now.");
}

Sentence field_remark(const Link *link)
{
    const RoomView *room = &link->room;
    Sentence remark = room->watchers ? sentence("%d watching", room->watchers) : (Sentence){""};
    if (link->is_replay)
        return sentence("Replay");
    /* A rival's phrase comes before one's own. */
    for (int turn = 0; turn < room->seat_count; turn++) {
        const Contestant *racer = &room->seats[(MAX(room->viewer, 0) + turn) % room->seat_count];
        if (racer->phrase)
            remark = sentence("%s: %s", racer->person.name, phrases[racer->phrase]);
    }
    return remark;
}

Sentence field_verdict(const Link *link)
{
    Lanes lanes = field_lanes(link, false);
    lanes_rank(&lanes);
    const Runner *winner = &lanes.runners[0], *own = winner;
    bool is_tied = lanes.count > 1 && lanes.runners[1].rank == 1;
    bool is_racer = link->room.viewer != NOBODY && !link->is_replay;
    if (lanes.count == 1)
        return sentence("%s's run is over.", winner->name);
    if (!is_racer && is_tied)
        return sentence("A tie for first.");
    if (!is_racer)
        return sentence("%s%s wins.", winner->name, winner->is_recording ? "'s recording" : "");
    while (!own->is_own)
        own++;
    if (own->rank == 1)
        return sentence("%s", is_tied ? "You tie for first." : "You win!");
    return sentence("You came %s of %d.", place_text(own->rank).text, lanes.count);
}

Sentence field_rematch(const Link *link)
{
    const RoomView *room = &link->room;
    int keen = NOBODY;
    for (int seat = 0; seat < room->seat_count; seat++)
        if (room->seats[seat].wants_rematch && (keen == NOBODY || keen == room->viewer))
            keen = seat;
    if (keen == NOBODY)
        return (Sentence){""};
    if (room->rematch_ms)
        return sentence("A rematch in %d.",
                        MAX(1, (999 + room->rematch_ms - link_age(link)) / 1000));
    if (keen == room->viewer)
        return sentence("You have offered a rematch.");
    return sentence(room->seats[keen].has_left ? "%s is in a rematch." : "%s offers a rematch.",
                    link_name(link, keen));
}

/* Nobody waits for a recording. */
static int time_left(const Link *link)
{
    int end = 0;
    for (int seat = 0; seat < link->room.seat_count; seat++)
        if (!link->room.seats[seat].is_recording)
            end = MAX(end, lane_of(link, seat)->ends_at);
    return end - MAX(link_time(link), 0);
}

static Sentence explanation(const Link *link)
{
    if (link->room.is_over)
        return sentence("Seed %" G_GUINT64_FORMAT,
                        (guint64)((const RushView *)link->view)->run.seed);
    if (link->is_replay)
        return sentence("Replay. %s's run is over.", link_name(link, link->room.viewer));
    if (link->room.viewer == NOBODY)
        return sentence("Watching. A board shows once all have cleared it.");
    return sentence("Your run is over. The results come when all are done.");
}

/* The mix, over its cards. */
static void draw_cleared(const RushView *view, Supply *supply, Rect area)
{
    Board *board = &supply->board;
    Mix mix = view->last_cleared.mix;
    int strip_rows = MIN(layout_strip_rows(area, mix_count(mix)), area.height / 4);
    Rect room = rect_grown(area, -1, -1);
    room.height -= strip_rows;
    Rect canvas = layout_picture(room);
    canvas.y = room.y;
    g_autofree char *label = g_strdup_printf(
        canvas.width < LONG_LABEL ? "Puzzle %d" : "Puzzle %d: all have cleared it", view->cleared);
    board->cover = NULL;
    board->canvas = mix;
    board_draw_canvas(board, canvas);
    box_frame(canvas, area, LINE_THIN, STYLE_KEY);
    box_label(canvas, STYLE_KEY, label);
    Rect strip = {area.x, rect_bottom(canvas) + 1, area.width, strip_rows};
    for (int place = 0, index = 0; strip_rows > 1 && place < PLACES; place++)
        if (mix_has(mix, place))
            board_draw_card(board, place, layout_strip(strip, mix_count(mix), index++));
}

void field_draw(const Link *link, Supply *supply, const Action *keys, Rect window)
{
    const RushView *view = link->view;
    bool is_held = link->room.at < 0 || !link->room.is_running;
    Lanes lanes = field_lanes(link, true);
    if (link->room.at >= 0)
        lanes_rank(&lanes);
    ClockText clock = rush_clock_text(time_left(link));
    Rect area = {2, 0, window.width - 4, window.height - 1};
    bool is_upright = layout_is_upright(window);
    bool has_puzzle =
        view->cleared && supply->hand && (is_upright || area.width >= 2 * NARROWEST_LANES);
    int banner_rows = !link->room.is_over && banner_can_show() ? BANNER_ROWS + 1 : 0;
    int head_rows = banner_rows + HEAD_ROWS;
    int pitch = 1 + (head_rows + 2 * lanes.count <= area.height && !(is_upright && has_puzzle));
    if (!has_puzzle)
        area = rect_centred(area, WIDEST, head_rows + pitch * lanes.count);
    if (banner_rows)
        banner_draw(area, STYLE_ACCENT, clock.text);
    area = rect_below(area, banner_rows);
    Sentence headline = link->room.is_over ? field_verdict(link)
                        : is_held          ? field_countdown(link)
                                           : sentence("Time %s", clock.text);
    text_centre(area, STYLE_BRIGHT, headline.text);
    text_block((Rect){area.x, area.y + 1, area.width, 2}, STYLE_DIM, explanation(link).text);
    area = rect_below(area, HEAD_ROWS);
    if (has_puzzle && is_upright) {
        int lane_rows = MIN(lanes.count, area.height / 3);
        draw_cleared(view, supply, (Rect){area.x, area.y, area.width, area.height - lane_rows - 1});
        area = rect_below(area, area.height - lane_rows);
    } else if (has_puzzle) {
        draw_cleared(view, supply, rect_after(area, area.width / 2 + 1));
        area.width /= 2;
    }
    lanes_draw(&lanes, area, pitch);
    hints_footer(rect_row(window, window.height - 1), keys);
}

/* Draws the trail. Each move has a column of its own, so the two rows zigzag in time. */
#include "games/versus/trail.h"

#include "games/seats.h"
#include "ui/hints.h"

enum { REACH_WIDTH = sizeof " Reach 10" - 1, RULE_WIDTH = 2 };
enum { USUAL_MOVES = 10, SHORTEST_NAME = 8 };

static int widest(const char *first, const char *second)
{
    return MAX(text_width(first), text_width(second));
}

static int names_width(const Bout *bout)
{
    return widest(bout_name(bout, 0), bout_name(bout, 1));
}

static int ratings_width(const Bout *bout)
{
    int width = widest(bout->remarks.ratings[0], bout->remarks.ratings[1]);
    return width ? width + 1 : 0;
}

static int reach_width(const Bout *bout)
{
    return bout_round(bout)->rules == RULES_DUEL ? REACH_WIDTH : 1;
}

/* An open round leaves room to grow, so that its moves stay put. */
static int moves_to_plan_for(const Bout *bout)
{
    return MAX(bout_round(bout)->length, bout_round(bout)->ending ? 0 : USUAL_MOVES);
}

int trail_width(const Bout *bout)
{
    return names_width(bout) + ratings_width(bout) + reach_width(bout) + RULE_WIDTH +
           2 * moves_to_plan_for(bout);
}

static Style move_style(const Bout *bout, int index, int seat)
{
    if (index >= bout->step)
        return STYLE_FAINT;
    if (index == bout->step - 1)
        return STYLE_SELECTED;
    return g_ascii_isdigit(bout_round(bout)->moves[index]) ? seat_style(seat) : STYLE_BAD;
}

static void draw_moves(const Bout *bout, Rect rows)
{
    const Round *round = bout_round(bout);
    Rect rule = {rows.x, rows.y, 1, SEATS};
    rows = rect_after(rows, RULE_WIDTH);
    int pitch = rows.width >= 2 * moves_to_plan_for(bout) ? 2 : 1;
    int room = rows.width / pitch, first = MAX(0, bout->step - room);
    text_fill(rule, STYLE_FAINT, first > 0 ? "…" : "│");
    for (int index = first; index < MIN(round->length, first + room); index++) {
        /* The seats take turns until one of them calls. */
        int seat = (round_starter(round) + MIN(index, round->turns_taken)) % SEATS;
        Rect cell = {rows.x + (index - first) * pitch, rows.y + seat, 1, 1};
        char move[] = {round->moves[index], '\0'};
        text_put(cell, move_style(bout, index, seat), *move == MOVE_TIME_UP ? "×" : move);
        if (bout_is_revealed(bout))
            hotspot_add(cell, ACTION_TAB, index + 1);
    }
}

void trail_draw(const Bout *bout, Rect rows)
{
    Round shown = round_after(bout_round(bout), bout->step);
    int moves = MIN(USUAL_MOVES, moves_to_plan_for(bout));
    int room = rows.width - reach_width(bout) - RULE_WIDTH - moves;
    int names = MIN(names_width(bout), MAX(SHORTEST_NAME, room));
    int ratings = names + ratings_width(bout) <= room ? ratings_width(bout) : 0;
    for (int seat = 0; seat < SEATS; seat++) {
        Rect line = rect_row(rows, seat);
        int reach = round_reach(&shown, seat);
        text_put((Rect){line.x, line.y, names, 1}, seat_style(seat), bout_name(bout, seat));
        if (ratings)
            text_put(rect_after(line, names + 1), STYLE_DIM, bout->remarks.ratings[seat]);
        if (shown.rules == RULES_DUEL)
            text_format(rect_after(line, names + ratings + 1),
                        reach < SHORTEST_CALL ? STYLE_DIM : STYLE_BRIGHT, "Reach %d", reach);
    }
    draw_moves(bout, rect_after(rows, names + ratings + reach_width(bout)));
}

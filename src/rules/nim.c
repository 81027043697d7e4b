/* Classic Nim: its rules, and Bouton's strategy. */
#include "rules/nim.h"

bool nim_read_rows(const char *text, NimPosition *position)
{
    position->rows = 0;
    do {
        int matches = 0;
        while (*text == ' ')
            text++;
        while (*text >= '0' && *text <= '9' && matches <= NIM_MAX_MATCHES)
            matches = matches * 10 + (*text++ - '0');
        if (matches < 1 || matches > NIM_MAX_MATCHES || position->rows == NIM_MAX_ROWS)
            return false;
        position->matches[position->rows++] = matches;
    } while (*text++ == ',');
    return text[-1] == '\0';
}

NimRowsText nim_rows_text(const NimPosition *position)
{
    NimRowsText rows = {{0}};
    char *at = rows.text;
    for (int row = 0; row < position->rows; row++) {
        if (row)
            *at++ = ',';
        if (position->matches[row] > 9)
            *at++ = '0' + position->matches[row] / 10;
        *at++ = '0' + position->matches[row] % 10;
    }
    return rows;
}

int nim_sum(const NimPosition *position)
{
    int sum = 0;
    for (int row = 0; row < position->rows; row++)
        sum ^= position->matches[row];
    return sum;
}

int nim_matches_left(const NimPosition *position)
{
    int left = 0;
    for (int row = 0; row < position->rows; row++)
        left += position->matches[row];
    return left;
}

int nim_long_rows(const NimPosition *position)
{
    int long_rows = 0;
    for (int row = 0; row < position->rows; row++)
        long_rows += position->matches[row] > 1;
    return long_rows;
}

NimMove nim_winning_move(const NimPosition *position)
{
    for (int row = 0; row < position->rows; row++) {
        int matches = position->matches[row];
        int kept = nim_sum(position) ^ matches;
        /* With only single matches left to the other, misere wants an odd number of them. */
        if (position->misere && nim_long_rows(position) == (matches > 1))
            kept ^= 1;
        if (kept < matches)
            return (NimMove){row, matches - kept};
    }
    return (NimMove){0};
}

/* ---- The match ---- */

static void set_out(Nim *nim)
{
    nim->position = nim->start;
    nim->last = (NimMove){0};
    nim->winner = NOBODY;
}

static bool deal(void *state, const char *settings, uint64_t seed, int seats)
{
    (void)seed;
    Nim *nim = state;
    SettingText rows = setting_text(settings, "rows");
    int starter = 1;
    if (!nim_read_rows(*rows.text ? rows.text : NIM_DEFAULT_ROWS, &nim->start) ||
        !setting_flag(settings, "misere", &nim->start.misere) ||
        !setting_number(settings, "starter", 1, seats, &starter))
        return false;
    nim->starter = starter - 1;
    set_out(nim);
    return series_deal(&nim->series, settings, 1, nim->starter);
}

static bool take(Nim *nim, Move move)
{
    NimMove taken = nim_move_of(move.code);
    NimPosition *position = &nim->position;
    if (taken.row < 0 || taken.row >= position->rows || taken.count < 1 ||
        taken.count > position->matches[taken.row])
        return false;
    position->matches[taken.row] -= taken.count;
    nim->last = taken;
    if (nim_matches_left(position) == 0)
        nim->winner = position->misere ? !move.seat : move.seat;
    return true;
}

static bool play(void *state, Move move)
{
    Nim *nim = state;
    Series *series = &nim->series;
    if (!series_awaits(series, move)) {
        int round = series->current;
        bool is_made = series_play(series, move, (nim->starter + round + 1) % SEATS);
        if (series->current != round)
            set_out(nim);
        return is_made;
    }
    if (move.code == MOVE_TIME_UP)
        nim->winner = !move.seat;
    else if (!take(nim, move))
        return false;
    if (nim->winner == NOBODY)
        series_pass_turn(series, move);
    else
        series_end_round(series, move, nim->winner);
    return true;
}

static void view(const void *state, int seat, bool reveals, void *seen)
{
    (void)seat;
    (void)reveals;
    *(Nim *)seen = *(const Nim *)state;
}

static uint16_t think(const void *seen, Skill skill, uint64_t seed)
{
    static const int sees_the_win[SKILLS] = {
        [SKILL_EASY] = 250, [SKILL_MEDIUM] = 700, [SKILL_HARD] = 1000};
    const Nim *nim = seen;
    Rng rng = rng_new(seed ^ (uint64_t)nim->series.step << 40, STREAM_RIVAL);
    NimMove move = nim_winning_move(&nim->position);
    if (move.count && rng_chance(&rng, sees_the_win[skill]))
        return nim_code(move);
    int match = rng_below(&rng, nim_matches_left(&nim->position));
    for (move.row = 0; match >= nim->position.matches[move.row]; move.row++)
        match -= nim->position.matches[move.row];
    /* When lost, a small move leaves the other the most room to go wrong. */
    move.count = skill == SKILL_HARD ? 1 : match + 1;
    return nim_code(move);
}

const Rules nim_rules = {"nim", SEATS,         SEATS,      sizeof(Nim), sizeof(Nim), deal,
                         play,  series_result, series_due, view,        think};

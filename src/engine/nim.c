/* Classic Nim: its rules, and Bouton's strategy. */
#include "engine/nim.h"

#include "engine/rng.h"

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

Nim nim_new(const Seats *seats, const NimPosition *start, int starter)
{
    return (Nim){.seats = *seats, .start = *start, .starter = starter, .position = *start};
}

bool nim_play(Nim *nim, NimMove move)
{
    if (move.row < 0 || move.row >= nim->position.rows || move.count < 1 ||
        move.count > nim->position.matches[move.row])
        return false;
    nim->position.matches[move.row] -= move.count;
    nim->moves[nim->length++] = move;
    return true;
}

int nim_turn(const Nim *nim)
{
    return (nim->starter + nim->length) % SEATS;
}

int nim_winner(const Nim *nim)
{
    if (nim_matches_left(&nim->position) > 0)
        return NOBODY;
    return nim->position.misere ? nim_turn(nim) : !nim_turn(nim);
}

bool nim_in_progress(const Nim *nim)
{
    return nim->length > 0 && nim_winner(nim) == NOBODY;
}

NimMove nim_rival_move(const Nim *nim)
{
    static const int sees_the_win[SKILLS] = {
        [SKILL_EASY] = 250, [SKILL_MEDIUM] = 700, [SKILL_HARD] = 1000};
    Rng rng = rng_new(nim->seats.seed ^ (uint64_t)nim->length << 40, STREAM_RIVAL);
    NimMove move = nim_winning_move(&nim->position);
    if (move.count && rng_chance(&rng, sees_the_win[nim->seats.rival]))
        return move;
    int match = rng_below(&rng, nim_matches_left(&nim->position));
    for (move.row = 0; match >= nim->position.matches[move.row]; move.row++)
        match -= nim->position.matches[move.row];
    /* When lost, a small move leaves the other the most room to go wrong. */
    move.count = nim->seats.rival == SKILL_HARD ? 1 : match + 1;
    return move;
}

/* Explains Bouton's strategy. A safe position is one that is safe to leave to the other player. */
#include "games/nim/nim_tutor.h"

#include <glib.h>

static char *misere_advice(const NimPosition *position, NimMove move)
{
    if (!move.count)
        return g_strdup("Safe for whoever left it: an odd number of single matches, so the player "
                        "to move ends up with the last.");
    int singles = nim_matches_left(position) - move.count;
    return g_strdup_printf(
        "Unsafe: take %d from row %d. In the misère endgame the nim-sum gives way: this leaves %d "
        "single match%s, an odd number, so the last is theirs.",
        move.count, move.row + 1, singles, singles == 1 ? "" : "es");
}

char *tutor_advice(const NimPosition *position, bool may_swap)
{
    NimMove move = nim_winning_move(position);
    if (nim_matches_left(position) == 0)
        return g_strdup("No matches are left.");
    if (may_swap && !move.count)
        return g_strdup("This start is already lost for you: whatever you take, the computer can "
                        "answer. Press s to let it start, and the win is yours to find.");
    if (position->misere && nim_long_rows(position) <= 1)
        return misere_advice(position, move);
    if (!move.count)
        return g_strdup(
            "Safe for whoever left it: each column has an even number of 1s, so the nim-sum is 0. "
            "Any move spoils that, and the other player can restore it.");
    int matches = position->matches[move.row];
    return g_strdup_printf(
        "Unsafe: take %d from row %d. That leaves %d XOR %d = %d there, which evens every column, "
        "so the nim-sum is 0 again.",
        move.count, move.row + 1, matches, nim_sum(position), matches - move.count);
}

/* Swiss pairing and scoring. */
#include "rules/cup.h"

#include <stdlib.h>

/* ---- Standings ---- */

static int halves_of(Fate fate)
{
    return fate == FATE_WON ? 2 : fate == FATE_DRAWN;
}

static void add_points(const Cup *cup, CupStanding *table)
{
    bool began[CUP_PLAYERS] = {0};
    for (const CupGame *game = cup->games; game < cup->games + cup->length; game++) {
        began[game->players[0]] |= game->round == 0;
        if (game->players[1] == NOBODY) {
            table[game->players[0]].halves += 2 * (cup->adds_scores ? game->score : 1);
            continue;
        }
        began[game->players[1]] |= game->round == 0;
        for (int seat = 0; seat < SEATS; seat++)
            table[game->players[seat]].halves += halves_of(game->fates[seat]);
    }
    for (int player = 0; player < cup->players; player++)
        table[player].halves += cup->length && !cup->adds_scores && !began[player];
}

static int lead_over(const CupStanding *first, const CupStanding *second)
{
    int lead = first->halves - second->halves;
    return lead ? lead : first->tiebreak - second->tiebreak;
}

static int best_first(const void *a, const void *b)
{
    const CupStanding *first = a, *second = b;
    int lead = lead_over(first, second);
    return lead ? -lead : first->player - second->player;
}

void cup_standings(const Cup *cup, CupStanding *table)
{
    for (int player = 0; player < cup->players; player++)
        table[player] = (CupStanding){.player = player};
    add_points(cup, table);
    for (const CupGame *game = cup->games; game < cup->games + cup->length; game++)
        for (int seat = 0; seat < SEATS && game->players[1] != NOBODY; seat++)
            table[game->players[seat]].tiebreak +=
                halves_of(game->fates[seat]) * table[game->players[!seat]].halves;
    qsort(table, cup->players, sizeof *table, best_first);
    for (int row = 0; row < cup->players; row++)
        table[row].rank =
            row && !lead_over(&table[row - 1], &table[row]) ? table[row - 1].rank : row + 1;
}

/* ---- Who is to be paired ---- */

typedef struct {
    int player; /* NOBODY for the bye, which is paired as a player is */
    int halves;
    int games, byes;
    int starts; /* less the games that the rival started */
    bool started_last;
    int meetings[CUP_PLAYERS];
} Entrant;

/* An even number of entrants, the best first and the bye last. */
typedef struct {
    int count;
    Entrant entrants[CUP_PLAYERS];
    int fewest_byes;
    int mates[CUP_PLAYERS];
} Field;

static Entrant entrant_of(const Cup *cup, const CupStanding *row)
{
    Entrant entrant = {row->player, .halves = row->halves};
    for (const CupGame *game = cup->games; game < cup->games + cup->length; game++) {
        int seat = game->players[1] == row->player, rival = game->players[!seat];
        if (game->players[seat] != row->player)
            continue;
        entrant.byes += rival == NOBODY;
        if (rival == NOBODY || game->fates[seat] == FATE_VOID)
            continue;
        entrant.games++;
        entrant.meetings[rival]++;
        entrant.starts += seat ? -1 : 1;
        entrant.started_last = !seat;
    }
    return entrant;
}

static void gather(Field *field, const Cup *cup, const bool *present)
{
    CupStanding table[CUP_PLAYERS];
    cup_standings(cup, table);
    for (const CupStanding *row = table; row < table + cup->players; row++) {
        if (!present[row->player])
            continue;
        Entrant entrant = entrant_of(cup, row);
        if (!field->count || entrant.byes < field->fewest_byes)
            field->fewest_byes = entrant.byes;
        field->entrants[field->count++] = entrant;
    }
    if (field->count % 2)
        field->entrants[field->count++] = (Entrant){.player = NOBODY};
    for (int index = 0; index < field->count; index++)
        field->mates[index] = NOBODY;
}

/* What a pair costs. Each of these outweighs all that come after it. */
#define SECOND_BYE (INT64_C(1) << 56)
#define REMATCH (INT64_C(1) << 48)
#define PAST_MEETING (INT64_C(1) << 36)
#define LOPSIDED (INT64_C(1) << 32)
#define SCORE_GAP (INT64_C(1) << 12)

static int64_t cost(const Field *field, int one, int other)
{
    const Entrant *high = &field->entrants[one < other ? one : other];
    const Entrant *low = &field->entrants[one < other ? other : one];
    /* A bye goes to a low score, but not to one who has just come to play. */
    int gap = high->halves - low->halves;
    if (low->player == NOBODY)
        return (high->byes > field->fewest_byes) * SECOND_BYE + !high->games * LOPSIDED +
               gap * gap * SCORE_GAP + abs(one - other);
    /* Where both are owed a start, or both owe one, one of them must lean further. */
    int leaning = high->starts * low->starts;
    bool is_lopsided = leaning > 0 && abs(high->starts) > 1 && abs(low->starts) > 1;
    int meetings = high->meetings[low->player];
    return (meetings > 0) * REMATCH + meetings * PAST_MEETING + is_lopsided * LOPSIDED +
           gap * gap * SCORE_GAP + (leaning > 0) * CUP_PLAYERS;
}

static void join(Field *field, int one, int other)
{
    field->mates[one] = other;
    field->mates[other] = one;
}

/* Gives each who has no rival the best one left that costs under `limit`. The bye chooses first. */
static void pair_greedily(Field *field, int64_t limit)
{
    for (int one = field->count - 1; one >= 0; one--) {
        int best = NOBODY;
        int64_t least = limit;
        for (int other = one - 1; other >= 0 && field->mates[one] == NOBODY; other--)
            if (field->mates[other] == NOBODY && cost(field, one, other) < least)
                least = cost(field, one, best = other);
        if (best != NOBODY)
            join(field, one, best);
    }
}

/* ---- Edmonds's blossom algorithm, which finds the most pairs that are no rematch ---- */

/* A tree of paths from an unpaired root, whose steps are by turns a possible pair and a made one.
 */
typedef struct {
    int parents[CUP_PLAYERS];
    int bases[CUP_PLAYERS]; /* an odd circle, or blossom, counts as its entrant nearest the root */
    bool is_queued[CUP_PLAYERS];
    int queue[CUP_PLAYERS], length;
} Tree;

static void enqueue(Tree *tree, int entrant)
{
    if (!tree->is_queued[entrant])
        tree->queue[tree->length++] = entrant;
    tree->is_queued[entrant] = true;
}

/* Where the paths from these two to the root meet. */
static int fork_of(const Tree *tree, const int *mates, int one, int other)
{
    bool is_on_path[CUP_PLAYERS] = {0};
    for (one = tree->bases[one]; mates[one] != NOBODY; one = tree->bases[tree->parents[mates[one]]])
        is_on_path[one] = true;
    is_on_path[one] = true;
    for (other = tree->bases[other]; !is_on_path[other];)
        other = tree->bases[tree->parents[mates[other]]];
    return other;
}

static void shrink_blossom(Tree *tree, const Field *field, int one, int other)
{
    int base = fork_of(tree, field->mates, one, other);
    bool is_inside[CUP_PLAYERS] = {0};
    for (int side = 0; side < 2; side++)
        for (int at = side ? one : other, from = side ? other : one; tree->bases[at] != base;) {
            is_inside[tree->bases[at]] = is_inside[tree->bases[field->mates[at]]] = true;
            tree->parents[at] = from;
            from = field->mates[at];
            at = tree->parents[from];
        }
    for (int entrant = 0; entrant < field->count; entrant++)
        if (is_inside[tree->bases[entrant]]) {
            tree->bases[entrant] = base;
            enqueue(tree, entrant);
        }
}

/* Shifts each pair along the path from `end` to the root, so that both of those gain a rival. */
static void shift_pairs(Field *field, const Tree *tree, int end)
{
    while (end != NOBODY) {
        int next = field->mates[tree->parents[end]];
        join(field, end, tree->parents[end]);
        end = next;
    }
}

/* Finds `root` a new rival if that can be done at all. Whoever had one still has one. */
static void make_room(Field *field, int root)
{
    Tree tree = {0};
    for (int entrant = 0; entrant < field->count; entrant++) {
        tree.parents[entrant] = NOBODY;
        tree.bases[entrant] = entrant;
    }
    enqueue(&tree, root);
    for (int next = 0; next < tree.length; next++)
        for (int one = tree.queue[next], other = 0; other < field->count; other++) {
            if (tree.bases[one] == tree.bases[other] || cost(field, one, other) >= REMATCH)
                continue;
            if (tree.is_queued[other]) {
                shrink_blossom(&tree, field, one, other);
            } else if (tree.parents[other] == NOBODY) {
                tree.parents[other] = one;
                if (field->mates[other] == NOBODY) {
                    shift_pairs(field, &tree, other);
                    return;
                }
                enqueue(&tree, field->mates[other]);
            }
        }
}

/* ---- Pairing ---- */

/* Swaps rivals between two pairs wherever that costs less. False if there was nowhere. */
static bool swap_rivals(Field *field)
{
    bool has_swapped = false;
    for (int one = 0; one < field->count; one++)
        for (int other = one + 1; other < field->count; other++) {
            int ones = field->mates[one], others = field->mates[other];
            if (ones == other || cost(field, one, other) + cost(field, ones, others) >=
                                     cost(field, one, ones) + cost(field, other, others))
                continue;
            join(field, one, other);
            join(field, ones, others);
            has_swapped = true;
        }
    return has_swapped;
}

static CupGame game_of(int round, const Entrant *high, const Entrant *low)
{
    bool low_starts = low->player != NOBODY &&
                      (high->starts != low->starts ? high->starts > low->starts
                                                   : high->started_last && !low->started_last);
    const Entrant *first = low_starts ? low : high, *second = low_starts ? high : low;
    return (CupGame){round, .players = {first->player, second->player}};
}

int cup_pair(const Cup *cup, int round, const bool *present, CupGame *games)
{
    int count = 0;
    if (cup->adds_scores) {
        for (int player = 0; player < cup->players; player++)
            if (present[player])
                games[count++] = (CupGame){round, .players = {player, NOBODY}};
        return count;
    }
    Field field = {0};
    gather(&field, cup, present);
    pair_greedily(&field, REMATCH);
    for (int entrant = 0; entrant < field.count; entrant++)
        if (field.mates[entrant] == NOBODY)
            make_room(&field, entrant);
    pair_greedily(&field, INT64_MAX);
    while (swap_rivals(&field))
        continue;
    for (int entrant = 0; entrant < field.count; entrant++) {
        const Entrant *high = &field.entrants[entrant],
                      *low = &field.entrants[field.mates[entrant]];
        if (high < low)
            games[low->player == NOBODY ? field.count / 2 - 1 : count++] =
                game_of(round, high, low);
    }
    return field.count / 2;
}

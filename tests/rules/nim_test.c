/* Bouton's strategy against exhaustive search. */
#include <glib.h>

#include "rules/match.h"
#include "rules/nim.h"
#include "support/suite.h"

/* A position of four rows of up to seven is an octal number, and every move lowers it. */
enum { ROWS = 4, POSITIONS = 8 * 8 * 8 * 8 };

static NimPosition position_of(int number, bool misere)
{
    return (NimPosition){ROWS, {number & 7, number >> 3 & 7, number >> 6 & 7, number >> 9}, misere};
}

static int after(int number, NimMove move)
{
    return number - (move.count << 3 * move.row);
}

static NimMove think(NimPosition position, Skill skill, int seed)
{
    return nim_move_of(nim_rules.think(&(Nim){.position = position}, skill, seed));
}

static bool take(Match *match, int seat, int row, int count)
{
    return match_play(match, (Move){seat, .code = nim_code((NimMove){row, count})});
}

TEST_EACH(the_hard_computer_never_misses_a_win, 2)
{
    bool mover_wins[POSITIONS] = {_i};
    int faults = 0;
    for (int number = 1; number < POSITIONS; number++) {
        NimPosition position = position_of(number, _i);
        for (int row = 0; row < ROWS; row++)
            for (int count = 1; count <= position.matches[row]; count++)
                mover_wins[number] |= !mover_wins[after(number, (NimMove){row, count})];
        NimMove move = think(position, SKILL_HARD, number);
        faults += (nim_winning_move(&position).count > 0) != mover_wins[number];
        faults += move.count < 1 || move.count > position.matches[move.row] ||
                  (mover_wins[number] && mover_wins[after(number, move)]);
    }
    ck_assert_int_eq(faults, 0);
}

TEST(weaker_computers_miss_more_wins)
{
    int found[SKILLS] = {0};
    for (Skill skill = SKILL_EASY; skill <= SKILL_HARD; skill++) {
        for (int seed = 0; seed < 300; seed++) {
            NimPosition position = {3, {3, 4, 5}, false};
            NimMove move = think(position, skill, seed);
            position.matches[move.row] -= move.count;
            found[skill] += nim_sum(&position) == 0;
        }
    }
    ck_assert(found[SKILL_EASY] + 50 < found[SKILL_MEDIUM] &&
              found[SKILL_MEDIUM] + 50 < found[SKILL_HARD]);
}

TEST_EACH(the_last_match_decides, 2)
{
    Match *match = match_new(&nim_rules, _i ? "rows=1,2 misere=on" : "rows=1,2", 0, SEATS);
    ck_assert(!take(match, 0, 0, 2) && !take(match, 0, 2, 1) && !take(match, 0, 0, 0));
    ck_assert(!take(match, 1, 0, 1));
    ck_assert(take(match, 0, 1, 2) && !match_is_over(match));
    ck_assert(take(match, 1, 0, 1));
    ck_assert_int_eq(match_result(match, 0).fate, _i ? FATE_WON : FATE_LOST);
    ck_assert_int_eq(match_result(match, 1).fate, _i ? FATE_LOST : FATE_WON);
    match_free(match);
}

TEST_EACH(a_second_round_is_set_out_afresh_and_the_other_seat_starts_it, SEATS)
{
    Match *match =
        match_new(&nim_rules, _i ? "rows=3 rounds=2 starter=2" : "rows=3 rounds=2", 0, SEATS);
    ck_assert(take(match, _i, 0, 3) && !match_is_over(match) && !take(match, !_i, 0, 1));
    ck_assert(match_play_text(match, "n"));
    const Nim *nim = match->state;
    ck_assert(nim->position.matches[0] == 3 && nim->winner == NOBODY && nim->last.count == 0);
    ck_assert(!take(match, _i, 0, 3) && take(match, !_i, 0, 3));
    for (int seat = 0; seat < SEATS; seat++) {
        ck_assert_int_eq(match_result(match, seat).fate, FATE_DRAWN);
        ck_assert_int_eq(match_result(match, seat).score, 1);
    }
    match_free(match);
}

TEST(rows_are_read_within_their_limits)
{
    static const char *const refused[] = {
        "", ",", "1,", "0", "32", "1,,2", "1;2", "-1", "1,2,3,4,5,6,7,8,9", "4294967297"};
    NimPosition position;
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++)
        ck_assert_msg(!nim_read_rows(refused[i], &position), "%s", refused[i]);
    ck_assert(nim_read_rows("31, 31,31,31,31,31,31,10", &position));
    NimRowsText rows = nim_rows_text(&position);
    ck_assert_str_eq(rows.text, "31,31,31,31,31,31,31,10");
}

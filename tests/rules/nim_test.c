/* Bouton's strategy against exhaustive search. */
#include <glib.h>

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

TEST_EACH(the_hard_computer_never_misses_a_win, 2)
{
    bool mover_wins[POSITIONS] = {_i};
    int faults = 0;
    for (int number = 1; number < POSITIONS; number++) {
        NimPosition position = position_of(number, _i);
        for (int row = 0; row < ROWS; row++)
            for (int count = 1; count <= position.matches[row]; count++)
                mover_wins[number] |= !mover_wins[after(number, (NimMove){row, count})];
        Nim nim = nim_new(&(Seats){.rival = SKILL_HARD, .seed = number}, &position, COMPUTER_SEAT);
        NimMove move = nim_rival_move(&nim);
        faults += (nim_winning_move(&position).count > 0) != mover_wins[number];
        faults += !nim_play(&nim, move) || (mover_wins[number] && mover_wins[after(number, move)]);
    }
    ck_assert_int_eq(faults, 0);
}

TEST(weaker_computers_miss_more_wins)
{
    int found[SKILLS] = {0};
    for (Skill skill = SKILL_EASY; skill <= SKILL_HARD; skill++) {
        for (int seed = 0; seed < 300; seed++) {
            Nim nim = nim_new(&(Seats){.rival = skill, .seed = seed},
                              &(NimPosition){3, {3, 4, 5}, false}, 1);
            nim_play(&nim, nim_rival_move(&nim));
            found[skill] += nim.length == 1 && nim_sum(&nim.position) == 0;
        }
    }
    ck_assert(found[SKILL_EASY] + 50 < found[SKILL_MEDIUM] &&
              found[SKILL_MEDIUM] + 50 < found[SKILL_HARD]);
}

TEST_EACH(the_last_match_decides, 2)
{
    Nim nim = nim_new(&(Seats){0}, &(NimPosition){2, {1, 2}, _i}, 0);
    ck_assert(!nim_play(&nim, (NimMove){0, 2}) && !nim_play(&nim, (NimMove){2, 1}) &&
              !nim_play(&nim, (NimMove){0, 0}));
    ck_assert(nim_play(&nim, (NimMove){1, 2}) && nim_winner(&nim) == NOBODY);
    ck_assert(nim_play(&nim, (NimMove){0, 1}));
    ck_assert_int_eq(nim_winner(&nim), _i ? 0 : 1);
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

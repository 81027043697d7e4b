/* How long the computer thinks in a duel, beside one frame. */
#include "bench/sections.h"

#include "bench/report.h"
#include "bench/timing.h"
#include "rules/duel.h"
#include "rules/duel_computer.h"
#include "rules/match.h"

enum { MATCHES = 100, REPEATS = 5, FRAMES_A_SECOND = 60 };

/* Plays the round out, and returns the time of its slowest move. */
static double slowest_move(Round *round, uint64_t seed)
{
    double slowest = 0;
    while (round->ending == ROUND_OPEN) {
        double least = 0;
        char move = 0;
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            double start = timing_now();
            move = computer_move(round, SKILL_HARD, seed);
            timing_keep_least(&least, timing_now() - start);
        }
        slowest = MAX(slowest, least);
        if (!round_play(round, move))
            report_failure("the computer broke the rules");
    }
    return slowest;
}

void bench_thinking(void)
{
    double slowest = 0;
    for (int seed = 0; seed < MATCHES; seed++) {
        Match *match = match_new(&duel_rules, "", seed, SEATS);
        Duel duel = *(const Duel *)match->state;
        match_free(match);
        for (int index = 0; index < duel.series.rounds; index++) {
            double took = slowest_move(&duel.rounds[index], seed + index);
            slowest = MAX(slowest, took);
        }
    }
    report_heading("The hard computer's thinking in a duel, within a frame");
    report_figure("its slowest move", MILLISECONDS, slowest, 1.0 / FRAMES_A_SECOND);
}

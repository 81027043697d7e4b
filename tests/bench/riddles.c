/* The launch of the riddles that take longest to deal, beside solitaire's. */
#include "bench/sections.h"

#include "bench/report.h"
#include "bench/scene.h"
#include "bench/timing.h"
#include "rules/riddle_deal.h"

enum { SEEDS = 1000, DRAWS = 3, ROUNDS = 15 };

static double time_draw(RiddleDeal deal)
{
    double least = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
        double start = timing_now();
        if (!riddle_draw(deal).secret)
            report_failure("a riddle has no mix");
        timing_keep_least(&least, timing_now() - start);
    }
    return least;
}

/* Launches differ only in the draw and the scene, so the slowest is some scene's slowest draw. */
void bench_riddles(void)
{
    double draws[DEALT_SCENES] = {0}, launches[DEALT_SCENES] = {0}, solitaire = 0;
    char seeds[DEALT_SCENES][8];
    for (int seed = 0; seed < SEEDS; seed++) {
        RiddleDeal deal = riddle_of_seed(seed, GRADES);
        double took = time_draw(deal);
        if (took > draws[deal.scene - 1]) {
            draws[deal.scene - 1] = took;
            g_snprintf(seeds[deal.scene - 1], sizeof *seeds, "%d", seed);
        }
    }
    const Scene *small = scene_of(BUILT_IN, SMALL);
    for (int round = 0; round < ROUNDS * DEALT_SCENES; round++) {
        int index = round % DEALT_SCENES;
        g_autoptr(Child) riddle = child_play(
            small->window, WORDS("--riddle", "--grade", "4", "--seed", seeds[index]), NULL);
        g_autoptr(Child) game = scene_play(small, NULL);
        timing_keep_least(&launches[index], riddle->took);
        timing_keep_least(&solitaire, game->took);
    }
    double slowest_draw = 0, slowest_launch = 0;
    for (int index = 0; index < DEALT_SCENES; index++) {
        slowest_draw = MAX(slowest_draw, draws[index]);
        slowest_launch = MAX(slowest_launch, launches[index]);
    }
    report_heading("The slowest of %d grade 4 riddles, beside a launch of solitaire", SEEDS);
    report_figure("its draw alone", MILLISECONDS, slowest_draw, NO_TARGET);
    report_ratio("to a complete board, 80x24", MILLISECONDS, slowest_launch, solitaire, 2);
}

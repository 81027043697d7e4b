/* How long a player waits: for a move, for Esc, for the first board, and a host for the exit. */
#include "bench/sections.h"

#include "bench/report.h"
#include "bench/scene.h"
#include "bench/timing.h"

enum { MOVES = 400, ROUNDS = 11 };

/* A restricted guest with no name is the same game with nothing written to the disk. */
static void compare_saving(const Scene *scene)
{
    g_autoptr(Child) owner = scene_play(scene, NULL);
    g_autoptr(Child) guest = scene_play(scene, WORDS("--restricted"));
    double saved[MOVES], unsaved[MOVES];
    for (int move = 0; move < MOVES; move++) {
        const char key[] = {'1' + move % PLACES, '\0'};
        saved[move] = child_press(owner, key);
        unsaved[move] = child_press(guest, key);
    }
    report_ratio(scene->name, MILLISECONDS, timing_median(saved, MOVES),
                 timing_median(unsaved, MOVES), NO_TARGET);
}

static void report_waits(const Scene *scene)
{
    double board[ROUNDS], escape[ROUNDS], drop[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        Child *game = scene_play(scene, NULL);
        board[round] = game->took;
        child_press(game, "z");
        escape[round] = child_press(game, "\033");
        child_press(game, "1");
        double dropped = timing_now();
        child_free(game);
        drop[round] = timing_now() - dropped;
    }
    report_figure("first board, no query answered", MILLISECONDS, timing_median(board, ROUNDS),
                  0.1);
    report_figure("Esc alone to the next frame", MILLISECONDS, timing_median(escape, ROUNDS), 0.1);
    report_figure("a dropped connection to the exit", MILLISECONDS, timing_median(drop, ROUNDS), 1);
}

void bench_latency(void)
{
    report_heading("A move in half blocks, key to last byte, beside a game that saves nothing");
    for (int window = 0; window < WINDOWS; window++)
        compare_saving(scene_of(BUILT_IN, window));
    const Scene *scene = scene_of(BUILT_IN, MEDIUM);
    report_heading("Waits, %s", scene->name);
    report_waits(scene);
}

/* Resident memory over a long game on a built-in theme. */
#include "bench/sections.h"

#include "bench/report.h"
#include "bench/scene.h"

enum { EARLY = 1000, MOVES = 10000 };

/* Every move is drawn and saved before the next is sent. */
static double resident_after(Child *game, int moves)
{
    for (int move = 0; move < moves; move++)
        child_press(game, (char[]){'1' + move % PLACES, '\0'});
    return child_memory(game, "smaps_rollup", "Rss");
}

void bench_memory(void)
{
    report_heading("Resident memory after %d moves, beside that after %d", MOVES, EARLY);
    double peak = 0;
    for (int window = 0; window < WINDOWS; window++) {
        const Scene *scene = scene_of(BUILT_IN, window);
        g_autoptr(Child) game = scene_play(scene, NULL);
        double early = resident_after(game, EARLY);
        double late = resident_after(game, MOVES - EARLY);
        report_ratio(scene->name, MEGABYTES, late, early, 1.02);
        peak = MAX(peak, MAX(late, child_memory(game, "status", "VmHWM")));
    }
    report_figure("the highest peak", MEGABYTES, peak, 20e6);
}

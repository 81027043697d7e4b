/* From launch to a complete board, beside chafa drawing the same nine pictures. */
#include "bench/sections.h"

#include "bench/peers.h"
#include "bench/report.h"
#include "bench/timing.h"
#include "ui/layout.h"

enum { ROUNDS = 30 };

/* chafa reads the same eight files as the game, and is given the canvas ready mixed. */
static GStrv nine_files(const Scene *scene)
{
    const Hand *hand = scene->deck->hand;
    GStrv files = g_new0(char *, PLACES + 2);
    for (int place = 0; place < PLACES; place++)
        files[place] = g_build_filename(hand->theme->folder,
                                        hand->theme->files->pdata[hand->picks[place]], NULL);
    files[PLACES] = g_strdup("canvas.png");
    peer_write_picture(scene_canvas(scene, 0), files[PLACES]);
    return files;
}

static double compare(const Scene *scene)
{
    g_auto(GStrv) files = nine_files(scene);
    Rect each = layout_ring((Rect){0, 0, scene->window.width, scene->window.height}, 0).canvas;
    double ours = 0, theirs = 0;
    for (int round = 0; round < ROUNDS; round++) {
        g_autoptr(Child) chafa = peer_chafa(scene, each, "half", (const char *const *)files);
        g_autoptr(Child) game = scene_play(scene, NULL);
        timing_keep_least(&theirs, chafa->took);
        timing_keep_least(&ours, game->took);
    }
    report_ratio(scene->name, MILLISECONDS, ours, theirs,
                 scene->deck == scene_of(BUILT_IN, SMALL)->deck ? 0.25 : NO_TARGET);
    return ours;
}

void bench_launch(void)
{
    report_heading("Launch to a complete board, beside chafa drawing the same nine pictures");
    if (!report_has_peer("chafa"))
        return;
    double seconds[SCENES];
    for (int index = 0; index < SCENES; index++)
        seconds[index] = compare(scene_at(index));
    scenes_report_growth(seconds);
}

/* What loading the libraries that only photographs need adds to a built-in start. */
#include "bench/sections.h"

#include "bench/report.h"
#include "bench/scene.h"
#include "bench/timing.h"

enum { ROUNDS = 60 };

static const char photo_libraries[] = "/lib(jpeg|lcms|exif|webp|sharpyuv|heif)[^/]*$";

/* Sets LD_PRELOAD to what the game links, with or without the photo libraries. */
static char *preload(Size window, bool with_photos)
{
    g_autoptr(Child) listing =
        child_run(window, WORDS("env", "LD_TRACE_LOADED_OBJECTS=1", GAME_PATH), NULL);
    g_auto(GStrv) words = g_strsplit(listing->received->str, " ", -1);
    GString *setting = g_string_new("LD_PRELOAD=");
    for (char **word = words; *word; word++)
        if (**word == '/' && (with_photos || !g_regex_match_simple(photo_libraries, *word, 0, 0)))
            g_string_append_printf(setting, "%s ", *word);
    return g_string_free(setting, FALSE);
}

static double time_loading(Size window, const char *setting)
{
    g_autoptr(Child) echo = child_run(window, WORDS("env", setting, "echo"), NULL);
    return echo->took;
}

void bench_libraries(void)
{
    report_heading("What the photo libraries add to a built-in start, beside that whole start");
    const Scene *scene = scene_of(BUILT_IN, SMALL);
    g_autofree char *all = preload(scene->window, true);
    g_autofree char *fewer = preload(scene->window, false);
    double with = 0, without = 0, start = 0;
    for (int round = 0; round < ROUNDS; round++) {
        timing_keep_least(&with, time_loading(scene->window, all));
        timing_keep_least(&without, time_loading(scene->window, fewer));
        g_autoptr(Child) game = scene_play(scene, NULL);
        timing_keep_least(&start, game->took);
    }
    report_ratio(scene->name, MILLISECONDS, with - without, start, 0.1);
}

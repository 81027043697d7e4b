/* Starting on a camera's own files: eight beside vipsthumbnail, and 5,000 beside eight. */
#include "bench/sections.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/photos.h"
#include "bench/report.h"
#include "bench/scene.h"
#include "bench/timing.h"

enum { ROUNDS = 7, ROLL = 5000, METADATA = 8192 };

static const Size twelve_megapixels = {4000, 3000};

static Child *play(const char *folder)
{
    return child_play(scene_of(PHOTOS, MEDIUM)->window,
                      WORDS("--seed", G_STRINGIFY(SEED), "--theme", folder), NULL);
}

/* The raw .v format costs no encoding, and its length shows that a whole card was made. */
static double time_vipsthumbnail(void)
{
    g_auto(GStrv) files = g_new0(char *, PLACES + 1);
    for (int index = 0; index < PLACES; index++)
        files[index] = g_strdup_printf("eight/%d.jpg", index);
    g_autofree char *size = g_strdup_printf("%dx%d", CARD_WIDTH, CARD_HEIGHT);
    g_autoptr(Child) vips =
        child_run(scene_of(PHOTOS, MEDIUM)->window,
                  WORDS("vipsthumbnail", "--size", size, "-o", "%s.v"), (const char *const *)files);
    double took = timing_now() - vips->began;
    for (int index = 0; index < PLACES; index++) {
        g_autofree char *card = g_strdup_printf("eight/%d.v", index);
        GStatBuf status;
        if (g_stat(card, &status) != 0 || labs(status.st_size - CARD_BYTES) > METADATA)
            report_failure("vipsthumbnail did not make %s", card);
        g_unlink(card);
    }
    return took;
}

static void compare_with_vipsthumbnail(void)
{
    double ours = 0, theirs = 0;
    for (int round = 0; round < ROUNDS; round++) {
        timing_keep_least(&theirs, time_vipsthumbnail());
        g_autoptr(Child) game = play("./eight");
        timing_keep_least(&ours, game->took);
    }
    report_ratio("beside vipsthumbnail", MILLISECONDS, ours, theirs, 1);
}

/* Links to the eight, named so that the seed deals each of them once. */
static void make_roll(void)
{
    int order[ROLL];
    deal_order(SEED, ROLL, order);
    g_mkdir("roll", 0700);
    for (int index = 0; index < ROLL; index++) {
        g_autofree char *photo = g_strdup_printf("eight/%d.jpg", index % PLACES);
        g_autofree char *name = g_strdup_printf("roll/IMG_%04d.JPG", order[index]);
        if (link(photo, name) != 0)
            report_failure("cannot make %s: %s", name, g_strerror(errno));
    }
}

static void compare_with_a_roll(void)
{
    make_roll();
    double few = 0, many = 0, peak = 0;
    for (int round = 0; round < ROUNDS; round++) {
        g_autoptr(Child) eight = play("./eight");
        g_autoptr(Child) roll = play("./roll");
        timing_keep_least(&few, eight->took);
        timing_keep_least(&many, roll->took);
        peak = MAX(peak, child_memory(eight, "status", "VmHWM"));
    }
    report_figure("peak memory", MEGABYTES, peak, 100e6);
    g_autofree char *what = g_strdup_printf("a folder of %d, beside eight", ROLL);
    report_ratio(what, MILLISECONDS, many, few, 1.25);
}

void bench_camera(void)
{
    photos_generate("eight", PLACES, twelve_megapixels);
    GStatBuf status = {0};
    g_stat("eight/0.jpg", &status);
    report_heading("Eight generated 12-megapixel JPEGs of about %.1f MB to a board",
                   (double)status.st_size / 1e6);
    if (report_has_peer("vipsthumbnail"))
        compare_with_vipsthumbnail();
    compare_with_a_roll();
}

/* A move inside this process, stage by stage, beside a memcpy of one card. */
#include "bench/sections.h"

#include <fcntl.h>
#include <string.h>

#include "bench/allocations.h"
#include "bench/report.h"
#include "bench/scene.h"
#include "bench/timing.h"
#include "term/encode.h"
#include "term/output.h"
#include "ui/layout.h"
#include "ui/retouch.h"

enum { ROUNDS = 200 };

typedef void Work(const Scene *scene, Card *canvas, const Card *card);

typedef struct {
    double work, beside;
    long allocations;
} Cost;

static void copy(const Scene *scene G_GNUC_UNUSED, Card *canvas, const Card *card)
{
    /* The C library's own, never the compiler's inline one. */
    void *(*volatile library_copy)(void *, const void *, size_t) = memcpy;
    library_copy(canvas, card, sizeof *card);
}

static void toggle(const Scene *scene G_GNUC_UNUSED, Card *canvas, const Card *card)
{
    card_toggle(canvas, card);
}

static void toggle_and_shrink(const Scene *scene, Card *canvas, const Card *card)
{
    card_toggle(canvas, card);
    scratch_resample_inked(card_image(canvas), scene->canvas.width, 2 * scene->canvas.height);
}

static void encode(Image image, Rect rect)
{
    blocks_draw(image, rect, (Display){.colour = COLOUR_TRUE, .graphics = GRAPHICS_HALF});
}

static void move(const Scene *scene, Card *canvas, const Card *card)
{
    card_toggle(canvas, card);
    encode(card_image(canvas), scene->canvas);
    output_flush();
}

/* A player pans over one card, so this keeps to the first. Each call has a part of its own. */
static void look(const Scene *scene, const Card *canvas, int zoom)
{
    static int step;
    step = (step + 1) % 20;
    CompareLayout view = layout_compare((Rect){0, 0, scene->window.width, scene->window.height}, 0);
    uint64_t stamp = 2 * (uint64_t)(scene - scene_at(0));
    Stamped mixed = {card_image(canvas), stamp};
    Stamped card = {card_image(scene->deck->hand->table->cards), stamp + 1};
    Part part = {zoom, step * 16, step * 12};
    encode(retouch_cut(mixed, part).image, view.canvas);
    encode(retouch_cut(card, part).image, view.card);
    encode(retouch_spotlight(card, part, view.thumbnails[0]).image, view.thumbnails[0]);
    output_flush();
}

static int zoom_measured;

static void pan(const Scene *scene, Card *canvas, const Card *card G_GNUC_UNUSED)
{
    look(scene, canvas, zoom_measured);
}

/* The mean over the eight cards, starting from the dealt canvas and leaving it as it was. */
static double time_round(const Scene *scene, Work *work)
{
    static Card dealt;
    Table *table = scene->deck->hand->table;
    dealt = table->canvas;
    double start = timing_now();
    for (int place = 0; place < PLACES; place++)
        work(scene, &table->canvas, &table->cards[place]);
    double took = timing_now() - start;
    table->canvas = dealt;
    return took / PLACES;
}

static Cost measure(const Scene *scene, Work *work, Work *beside)
{
    scene_canvas(scene, 0);
    time_round(scene, work); /* as the first board does, this sizes the scratch buffer */
    Cost cost = {.allocations = -allocations_made()};
    for (int round = 0; round < ROUNDS; round++) {
        timing_keep_least(&cost.beside, time_round(scene, beside));
        timing_keep_least(&cost.work, time_round(scene, work));
    }
    cost.allocations += allocations_made();
    return cost;
}

static void check_the_counter(void)
{
    long before = allocations_made();
    g_string_free(g_string_new("GLib"), TRUE);
    if (allocations_made() == before)
        report_failure("allocations are not being counted");
}

static void report_moves(void)
{
    report_heading("A whole move (XOR, shrink, encode half blocks), beside memcpy of one card");
    double seconds[SCENES];
    long allocations = 0;
    for (int index = 0; index < SCENES; index++) {
        Cost cost = measure(scene_at(index), move, copy);
        report_ratio(scene_at(index)->name, MICROSECONDS, cost.work, cost.beside,
                     index % WINDOWS == MEDIUM ? 10 : NO_TARGET);
        seconds[index] = cost.work;
        allocations += cost.allocations;
    }
    check_the_counter();
    g_autofree char *what = g_strdup_printf("allocations in %d moves", SCENES * ROUNDS * PLACES);
    report_figure(what, COUNT, (double)allocations, 0);
    scenes_report_growth(seconds);
}

static void report_loupe(void)
{
    report_heading("A pan, or a zoom to that factor (cut, shrink, encode), beside a whole move");
    for (int deck = 0; deck < DECKS; deck++) {
        const Scene *scene = scene_of(deck, MEDIUM);
        for (zoom_measured = 0; zoom_measured <= CLOSEST_ZOOM; zoom_measured++) {
            g_autofree char *what = g_strdup_printf("%s at %dx", scene->name, 1 << zoom_measured);
            Cost cost = measure(scene, pan, move);
            report_ratio(what, MICROSECONDS, cost.work, cost.beside, 2);
        }
    }
}

void bench_engine(void)
{
    output_redirect(open("/dev/null", O_WRONLY | O_CLOEXEC));
    report_heading("XOR of one card, beside memcpy of the same bytes");
    for (int deck = 0; deck < DECKS; deck++) {
        Cost cost = measure(scene_of(deck, MEDIUM), toggle, copy);
        report_ratio(scene_of(deck, MEDIUM)->deck->name, MICROSECONDS, cost.work, cost.beside, 1.2);
    }
    report_heading("A toggle with shrinking, beside memcpy of one card");
    double slowest = 0;
    for (int index = 0; index < SCENES; index++) {
        Cost cost = measure(scene_at(index), toggle_and_shrink, copy);
        report_ratio(scene_at(index)->name, MICROSECONDS, cost.work, cost.beside, NO_TARGET);
        slowest = MAX(slowest, cost.work);
    }
    report_figure("the slowest", MILLISECONDS, slowest, 1e-3);
    report_moves();
    report_loupe();
}

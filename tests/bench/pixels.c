/* A move in sixel and in kitty graphics, beside chafa in the same format and size. */
#include "bench/sections.h"

#include "bench/drawn.h"
#include "bench/peers.h"
#include "bench/report.h"
#include "bench/timing.h"

enum { MOVES = 6, ROUNDS = 3 };

typedef struct {
    double seconds[MOVES];
    double bytes[MOVES];
} Costs;

static void note(Costs *costs, int move, const Child *child)
{
    timing_keep_least(&costs->seconds[move], child->took);
    costs->bytes[move] = (double)child->received->len;
}

/* Each round is a new game, since kitty is never sent the same canvas twice. */
static void play_round(const Scene *scene, const char *graphics, Costs *ours, Costs *theirs)
{
    g_autoptr(Child) game = scene_play(scene, WORDS("--graphics", graphics));
    for (int move = 0; move < MOVES; move++) {
        child_press(game, (char[]){'1' + move, '\0'});
        drawn_expect("the game", game->received, 1,
                     (Size){scene->canvas.width, scene->canvas.height});
        note(ours, move, game);
        peer_write_picture(scene_canvas(scene, move + 1), "canvas.png");
        g_autoptr(Child) chafa = peer_chafa(scene, scene->canvas, graphics, WORDS("canvas.png"));
        note(theirs, move, chafa);
    }
}

static void report_worst(const Scene *scene, Unit unit, const double *ours, const double *theirs,
                         double most)
{
    int worst = 0;
    for (int move = 1; move < MOVES; move++)
        if (ours[move] / theirs[move] > ours[worst] / theirs[worst])
            worst = move;
    report_ratio(scene->name, unit, ours[worst], theirs[worst], most);
}

/* `most_bytes` is for the middle window, and elsewhere the game may send as many as chafa. */
static void compare(const char *graphics, double most_time, double most_bytes)
{
    report_heading("A move in %s, key to last byte, beside chafa (the worst of %d moves)", graphics,
                   MOVES);
    if (!report_has_peer("chafa"))
        return;
    Costs ours[SCENES] = {0}, theirs[SCENES] = {0};
    for (int round = 0; round < ROUNDS; round++)
        for (int index = 0; index < SCENES; index++)
            play_round(scene_at(index), graphics, &ours[index], &theirs[index]);
    for (int index = 0; index < SCENES; index++)
        report_worst(scene_at(index), MILLISECONDS, ours[index].seconds, theirs[index].seconds,
                     most_time);
    for (int index = 0; index < SCENES; index++)
        report_worst(scene_at(index), BYTES, ours[index].bytes, theirs[index].bytes,
                     index % WINDOWS == MEDIUM ? most_bytes : 1);
}

void bench_pixels(void)
{
    compare("sixel", 0.5, 1);
    compare("kitty", 1, 0.5);
}

/* The bytes that half blocks cost: for a move, beside timg, and for moving the selection. */
#include "bench/sections.h"

#include "bench/drawn.h"
#include "bench/peers.h"
#include "bench/report.h"

/* Reports the one of eight moves on which the game does worst. */
static void compare_moves(const Scene *scene)
{
    g_autoptr(Child) game = scene_play(scene, NULL);
    size_t ours = 0, theirs = 1;
    for (int move = 1; move <= PLACES; move++) {
        child_press(game, (char[]){'0' + move, '\0'});
        g_autoptr(GString) canvas = drawn_by_game(game->received);
        drawn_expect("the game", canvas, 1, (Size){scene->canvas.width, scene->canvas.height});
        g_autoptr(Child) timg = peer_timg(scene, scene_canvas(scene, move));
        if (canvas->len * theirs > ours * timg->received->len) {
            ours = canvas->len;
            theirs = timg->received->len;
        }
    }
    report_ratio(scene->name, BYTES, (double)ours, (double)theirs, 1);
}

/* Goes round the board and across it. Returns how many steps sent a picture. */
static int walk_selection(const Scene *scene, double most)
{
    g_autoptr(Child) game = scene_play(scene, NULL);
    /* The first key also puts the key hints back in place of any notice. */
    child_send(game, "l");
    child_await_text(game);
    size_t largest = 0;
    int redrawn = 0;
    for (const char *key = "jjhhhklkh"; *key; key++) {
        child_send(game, (char[]){*key, '\0'});
        child_await_text(game);
        g_autoptr(GString) pictures = drawn_by_game(game->received);
        redrawn += pictures->len > 0;
        largest = MAX(largest, game->received->len);
    }
    report_figure(scene->name, BYTES, (double)largest, most);
    return redrawn;
}

void bench_bytes(void)
{
    report_heading("Bytes for a move's canvas in half blocks, beside timg (the worst of 8 moves)");
    if (report_has_peer("timg"))
        for (int index = 0; index < SCENES; index++)
            compare_moves(scene_at(index));
    report_heading("Bytes to move the selection (the largest step round the board)");
    int redrawn = 0;
    for (int index = 0; index < SCENES; index++)
        redrawn += walk_selection(scene_at(index), index % WINDOWS == SMALL ? 1000 : NO_TARGET);
    report_figure("steps that redrew a picture", COUNT, redrawn, 0);
}

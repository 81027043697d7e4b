/* A busy host: 200 named players at once, moving together and then sitting idle. */
#include "bench/sections.h"

#include "bench/report.h"
#include "bench/scene.h"
#include "bench/timing.h"
#include "games/games.h"
#include "rules/puzzle.h"

enum { GAMES = 200, MOVES = 20, IDLE_SECONDS = 2 };

typedef struct {
    char name[16];
    char moves[MOVES + 1];
    Child *game;
} Guest;

static void join(Guest *player, int number)
{
    g_snprintf(player->name, sizeof player->name, "player%d", number);
    g_autoptr(GRand) random = g_rand_new_with_seed(number);
    /* Without the eighth card, no moves solve a mix of eight. */
    for (int move = 0; move < MOVES; move++)
        player->moves[move] = (char)g_rand_int_range(random, '1', '8');
    player->game = child_play(scene_of(BUILT_IN, MEDIUM)->window,
                              WORDS("--restricted", "--player", player->name, "--mix=8"), NULL);
}

/* Returns the time until the last game has drawn its move. */
static double move_together(Guest *players, int move)
{
    double start = timing_now();
    for (int i = 0; i < GAMES; i++)
        child_send(players[i].game, (char[]){players[i].moves[move], '\0'});
    for (int i = 0; i < GAMES; i++)
        child_await_pictures(players[i].game);
    return timing_now() - start;
}

static double processor_time(const Guest *players)
{
    double sum = 0;
    for (int i = 0; i < GAMES; i++)
        sum += timing_processor(players[i].game->pid);
    return sum;
}

static double idle_processor_time(const Guest *players)
{
    g_usleep(G_USEC_PER_SEC / 2); /* the last frames are out, but not every game is asleep yet */
    double before = processor_time(players);
    g_usleep(IDLE_SECONDS * G_USEC_PER_SEC);
    return processor_time(players) - before;
}

static double own_memory(const Child *game)
{
    return child_memory(game, "smaps_rollup", "Private_Clean") +
           child_memory(game, "smaps_rollup", "Private_Dirty");
}

static bool saved_every_move(const Guest *player)
{
    g_autoptr(Player) stored = games_open_player(player->name, true);
    g_autoptr(GPtrArray) attempts = shelf_unfinished(stored->shelf);
    const Attempt *latest = attempts->len ? attempts->pdata[0] : NULL;
    return latest && g_str_equal(((const Puzzle *)latest->match->state)->moves, player->moves);
}

void bench_crowd(void)
{
    report_heading("%d games at once, %s, %d moves each", GAMES, scene_of(BUILT_IN, MEDIUM)->name,
                   MOVES);
    Guest players[GAMES] = {0};
    for (int i = 0; i < GAMES; i++)
        join(&players[i], i);
    double waits[MOVES], largest = 0;
    for (int move = 0; move < MOVES; move++)
        waits[move] = move_together(players, move);
    report_figure("one move in every game", MILLISECONDS, timing_median(waits, MOVES), NO_TARGET);
    report_figure("processor time of all, while idle", MICROSECONDS, idle_processor_time(players),
                  0);
    for (int i = 0; i < GAMES; i++)
        largest = MAX(largest, own_memory(players[i].game));
    report_figure("own memory of the largest", MEGABYTES, largest, 12e6);
    int losers = 0;
    for (int i = 0; i < GAMES; i++) {
        child_free(players[i].game);
        losers += !saved_every_move(&players[i]);
    }
    report_figure("games that lost a move", COUNT, losers, 0);
}

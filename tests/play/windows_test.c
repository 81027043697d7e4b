/* Several real windows move, fail to write, die and see their clocks jump, at random, against a
 * model of what must be stored. */
#include <signal.h>
#include <string.h>

#include "games/games.h"
#include "rules/puzzle.h"
#include "support/game.h"
#include "support/suite.h"
#include "support/tamper.h"

enum { SEEDS = 6, STEPS = 120, WINDOWS = 3, DEALS = 9, CARDS = 3, NOWHERE = -1 };

/* Every move is right, so a game is its deal and a count of moves. */
typedef struct {
    int deal, moves;
    bool is_first_try;
} Game;

typedef struct {
    Game games[STEPS];
    int count;
    int latest; /* what --continue must take, or NOWHERE if that is open */
} Disk;

typedef struct {
    Terminal *terminal;
    Tamper *tamper;
    Game game;
    int stored, moves_stored; /* its place on the disk, and how it last saw that */
} Window;

static Disk disk;
static Window windows[WINDOWS];
static GRand *dice;
static gint64 date_ahead;

static int roll(int sides)
{
    return g_rand_int_range(dice, 0, sides);
}

static Mix mix_of_deal(int deal)
{
    return deal_first_mix(deal, (Level){LEVEL_FIXED, CARDS});
}

static bool is_behind(const Window *window)
{
    return window->stored != NOWHERE && disk.games[window->stored].moves != window->moves_stored;
}

static bool has_news(const Window *window)
{
    return window->game.moves != window->moves_stored;
}

/* Where another window has moved meanwhile, both games are kept. */
static void model_write(Window *window)
{
    if (!has_news(window) || window->tamper->is_read_only)
        return;
    if (window->stored == NOWHERE || is_behind(window))
        window->stored = disk.count++;
    disk.games[window->stored] = window->game;
    window->moves_stored = window->game.moves;
    disk.latest = NOWHERE;
}

static void model_move(Window *window)
{
    Game *game = &window->game;
    if (!has_news(window) && is_behind(window)) {
        *game = disk.games[window->stored];
        window->moves_stored = game->moves;
        return;
    }
    game->is_first_try = ++game->moves == CARDS;
    for (int index = 0; index < disk.count; index++)
        if (disk.games[index].deal == game->deal && (index != window->stored || is_behind(window)))
            game->is_first_try = false;
    model_write(window);
    if (!has_news(window) && game->moves < CARDS)
        disk.latest = window->stored;
}

/* How many of each: results, first tries, and the unfinished by mix and moves. */
typedef struct {
    int finished, first_tries;
    int unfinished[ALL_PLACES + 1][CARDS];
} Census;

static bool is_stored(const Disk *model)
{
    Census expected = {0}, found = {0};
    for (const Game *game = model->games; game < model->games + model->count; game++) {
        expected.first_tries += game->is_first_try;
        ++*(game->moves == CARDS ? &expected.finished
                                 : &expected.unfinished[mix_of_deal(game->deal)][game->moves]);
    }
    g_autoptr(Player) player = games_open_player(NULL, false);
    g_autoptr(History) history = shelf_history(player->shelf);
    g_autoptr(GPtrArray) attempts = shelf_unfinished(player->shelf);
    found.finished = (int)history->records->len;
    for (guint i = 0; i < history->records->len; i++)
        found.first_tries += ((const Record *)history->records->pdata[i])->is_first_try;
    for (guint i = 0; i < attempts->len; i++) {
        const Puzzle *puzzle = ((const Attempt *)attempts->pdata[i])->match->state;
        found.unfinished[puzzle->secret][puzzle->length] += puzzle->length > 0;
    }
    return memcmp(&expected, &found, sizeof found) == 0;
}

static void wait_for_moves(const Window *window)
{
    g_autofree char *moves = g_strdup_printf("Moves %d", window->game.moves);
    terminal_wait(window->terminal, moves);
}

static void open_window(Window *window)
{
    bool continues = disk.latest != NOWHERE && roll(2);
    *window = (Window){.tamper = tamper_start(), .game.deal = roll(DEALS), .stored = NOWHERE};
    window->tamper->date_ahead = date_ahead;
    if (continues) {
        window->game = disk.games[window->stored = disk.latest];
        window->moves_stored = window->game.moves;
    }
    g_autofree char *seed = g_strdup_printf("%d", window->game.deal);
    window->terminal = terminal_play(
        80, 24, continues ? WORDS("--continue") : WORDS("--mix", "3", "--seed", seed));
    wait_for_moves(window);
}

static void close_window(Window *window)
{
    g_clear_pointer(&window->terminal, terminal_free);
}

static void press_next_key(const Window *window)
{
    char key = mix_text(mix_of_deal(window->game.deal)).text[2 * window->game.moves];
    terminal_send(window->terminal, (char[]){key, '\0'});
}

static void move(Window *window)
{
    press_next_key(window);
    model_move(window);
    wait_for_moves(window);
}

/* The move is then stored whole, or not at all. */
static void die_in_a_move(Window *window)
{
    Disk before = disk;
    window->tamper->steps_to_live = 1 + roll(6);
    press_next_key(window);
    model_move(window);
    terminal_send(window->terminal, "qq");
    bool was_killed = terminal_wait_exit(window->terminal) == -SIGKILL;
    close_window(window);
    if (was_killed && !is_stored(&disk))
        disk = before;
    disk.latest = NOWHERE;
}

/* A frame follows each of these keys, and a write comes before each frame. */
static void switch_read_only(Window *window)
{
    window->tamper->is_read_only = !window->tamper->is_read_only;
    terminal_press(window->terminal, "g", "Graphics");
    terminal_send(window->terminal, "g");
    terminal_wait_gone(window->terminal, "Graphics");
    wait_for_moves(window);
    model_write(window);
}

static void jump_clocks(void)
{
    date_ahead = (roll(800) - 400) * G_TIME_SPAN_DAY;
    for (Window *window = windows; window < windows + WINDOWS; window++)
        if (window->terminal)
            window->tamper->date_ahead = date_ahead;
}

static void take_step(Window *window)
{
    int chance = roll(20);
    bool is_over = window->game.moves == CARDS;
    if (!window->terminal)
        open_window(window);
    else if (chance < 1)
        jump_clocks();
    else if (chance < 4 || (window->tamper->is_read_only && is_over && chance < 16))
        switch_read_only(window);
    else if (chance < 5 || is_over)
        close_window(window);
    else if (chance < 7)
        die_in_a_move(window);
    else
        move(window);
}

TEST_EACH(what_is_stored_is_what_the_model_says, SEEDS)
{
    dice = g_rand_new_with_seed(_i);
    disk = (Disk){.latest = NOWHERE};
    for (int step = 0; step < STEPS; step++) {
        take_step(&windows[roll(WINDOWS)]);
        ck_assert_msg(is_stored(&disk), "after step %d", step);
    }
    ck_assert_int_ge(disk.count, DEALS);
    for (Window *window = windows; window < windows + WINDOWS; window++)
        close_window(window);
    g_rand_free(dice);
}

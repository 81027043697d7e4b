/* What each key does in Nim, and when the computer moves. */
#include "games/nim/nim.h"

#include "games/nim/nim_save.h"
#include "games/nim/nim_view.h"
#include "games/seats.h"

const Action nim_keys[] = {ACTION_ADJUST, ACTION_ROW,  ACTION_TAKE, ACTION_TUTOR,
                           ACTION_NEW,    ACTION_SWAP, ACTION_MENU, ACTION_DISPLAY,
                           ACTION_HELP,   ACTION_QUIT, ACTION_NONE};

static const Action *actions(const Screen *screen)
{
    static const Action over[] = {ACTION_NEW,     ACTION_SWAP, ACTION_TUTOR, ACTION_MENU,
                                  ACTION_DISPLAY, ACTION_HELP, ACTION_QUIT,  ACTION_NONE};
    return nim_winner(nim_of((const NimGame *)screen)) == NOBODY ? nim_keys : over;
}

/* Aims at one match of the nearest row from `row`, going by `step`, that has any. */
static void aim_at_row(NimGame *game, int row, int step)
{
    const NimPosition *position = &nim_of(game)->position;
    row = (row + position->rows) % position->rows;
    for (int tried = 0; tried < position->rows && !position->matches[row]; tried++)
        row = (row + step + position->rows) % position->rows;
    game->aim = (NimMove){row, 1};
}

static void begin_turn(NimGame *game)
{
    if (game->aim.count < 1 || game->aim.count > nim_of(game)->position.matches[game->aim.row])
        aim_at_row(game, game->aim.row, 1);
    game->sitting.screen.wake_at =
        nim_computer_is_to_move(nim_of(game)) ? g_get_monotonic_time() + COMPUTER_PAUSE : 0;
}

static void play(NimGame *game, NimMove move)
{
    if (!nim_play(nim_of(game), move))
        return;
    sitting_report(&game->sitting);
    begin_turn(game);
}

/* A move out of turn only cuts the computer's pause short, so that nobody moves blind. */
static void take(NimGame *game)
{
    NimMove move = nim_computer_is_to_move(nim_of(game)) ? nim_rival_move(nim_of(game)) : game->aim;
    game->aim.count = 1;
    play(game, move);
}

static void adjust(NimGame *game, Direction direction)
{
    int step = direction_step(direction);
    if (direction_is_sideways(direction)) /* matches are taken from the right, so left takes more */
        game->aim.count =
            CLAMP(game->aim.count - step, 1, nim_of(game)->position.matches[game->aim.row]);
    else
        aim_at_row(game, game->aim.row + step, step);
}

static void click(NimGame *game, NimMove clicked)
{
    if (clicked.row == game->aim.row && clicked.count == game->aim.count)
        take(game);
    else
        game->aim = clicked;
}

static void start_again(NimGame *game, bool swaps)
{
    const Nim *last = nim_of(game);
    Nim next = nim_new(&last->seats, &last->start, last->starter ^ swaps);
    next.seats.seed++;
    sitting_begin(&game->sitting, &nim_form, &next, 0);
    game->aim = (NimMove){0};
    begin_turn(game);
}

static Outcome act(Screen *screen, Command command)
{
    NimGame *game = (NimGame *)screen;
    if (sitting_catch_up(&game->sitting)) {
        begin_turn(game);
        return stay();
    }
    switch (command.action) {
    case ACTION_ADJUST:
        adjust(game, command.value);
        break;
    case ACTION_ROW:
        if (command.value < nim_of(game)->position.rows &&
            nim_of(game)->position.matches[command.value])
            aim_at_row(game, command.value, 1);
        break;
    case ACTION_CLICK:
        click(game, (NimMove){command.value / CLICK_ROW, command.value % CLICK_ROW});
        break;
    case ACTION_TAKE:
    case ACTION_WAKE:
        take(game);
        break;
    case ACTION_TUTOR:
        game->tutoring = !game->tutoring;
        break;
    case ACTION_SWAP:
    case ACTION_NEW:
        start_again(game, command.action == ACTION_SWAP);
        break;
    default:
        break;
    }
    return stay();
}

static void clear(Screen *screen)
{
    for (int row = 0; row < NIM_MAX_ROWS; row++)
        g_free(((NimGame *)screen)->sprites[row]);
    sitting_clear(screen);
}

static NimGame *game_new(Player *player)
{
    static const ScreenKind kind = {nim_draw, act, .actions = actions, .clear = clear};
    NimGame *game = g_new0(NimGame, 1);
    game->sitting = (Sitting){{.kind = &kind}, .player = player};
    return game;
}

Screen *nim_begin(Player *player, const Nim *nim)
{
    NimGame *game = game_new(player);
    sitting_begin(&game->sitting, &nim_form, nim, 0);
    begin_turn(game);
    return &game->sitting.screen;
}

Screen *nim_resume(Player *player, Attempt *attempt)
{
    NimGame *game = game_new(player);
    sitting_resume(&game->sitting, attempt);
    begin_turn(game);
    return &game->sitting.screen;
}

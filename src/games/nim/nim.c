/* What each key does in Nim, and when the computer moves. */
#include "games/nim/nim.h"

#include "games/nim/nim_view.h"
#include "screens/common.h"
#include "store/stats.h"

const Action nim_keys[] = {ACTION_ADJUST, ACTION_ROW,  ACTION_TAKE, ACTION_TUTOR,
                           ACTION_NEW,    ACTION_SWAP, ACTION_MENU, ACTION_DISPLAY,
                           ACTION_HELP,   ACTION_QUIT, ACTION_NONE};

static const Action *actions(const Screen *screen)
{
    static const Action over[] = {ACTION_NEW,     ACTION_SWAP, ACTION_TUTOR, ACTION_MENU,
                                  ACTION_DISPLAY, ACTION_HELP, ACTION_QUIT,  ACTION_NONE};
    return nim_winner(&((const NimGame *)screen)->nim) == NOBODY ? nim_keys : over;
}

/* Aims at one match of the nearest row from `row`, going by `step`, that has any. */
static void aim_at_row(NimGame *game, int row, int step)
{
    const NimPosition *position = &game->nim.position;
    row = (row + position->rows) % position->rows;
    for (int tried = 0; tried < position->rows && !position->matches[row]; tried++)
        row = (row + step + position->rows) % position->rows;
    game->aim = (NimMove){row, 1};
}

static void begin_turn(NimGame *game)
{
    if (game->aim.count < 1 || game->aim.count > game->nim.position.matches[game->aim.row])
        aim_at_row(game, game->aim.row, 1);
    game->screen.wake_at =
        nim_computer_is_to_move(&game->nim) ? g_get_monotonic_time() + COMPUTER_PAUSE : 0;
}

static void play(NimGame *game, NimMove move)
{
    if (!nim_play(&game->nim, move))
        return;
    game->screen.unsaved = true;
    if (nim_winner(&game->nim) != NOBODY)
        stats_add_duel(game->profile, IN_NIM, game->nim.seats.rival, nim_winner(&game->nim));
    begin_turn(game);
}

/* A move out of turn only cuts the computer's pause short, so that nobody moves blind. */
static void take(NimGame *game)
{
    NimMove move = nim_computer_is_to_move(&game->nim) ? nim_rival_move(&game->nim) : game->aim;
    game->aim.count = 1;
    play(game, move);
}

static void adjust(NimGame *game, Direction direction)
{
    int step = direction_step(direction);
    if (direction_is_sideways(direction)) /* matches are taken from the right, so left takes more */
        game->aim.count =
            CLAMP(game->aim.count - step, 1, game->nim.position.matches[game->aim.row]);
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
    Nim *nim = &game->nim;
    bool owns_the_save = nim->length > 0;
    nim->seats.seed++;
    *nim = nim_new(&nim->seats, &nim->start, nim->starter ^ swaps);
    game->aim = (NimMove){0};
    game->screen.unsaved = owns_the_save || !save_holds_progress(game->profile, SLOT_NIM);
    begin_turn(game);
}

static Outcome act(Screen *screen, Command command)
{
    NimGame *game = (NimGame *)screen;
    bool in_progress = nim_in_progress(&game->nim);
    switch (command.action) {
    case ACTION_ADJUST:
        adjust(game, command.value);
        break;
    case ACTION_ROW:
        if (command.value < game->nim.position.rows && game->nim.position.matches[command.value])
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
        if (in_progress && !command.confirmed)
            return ask_to_give_up(command);
        start_again(game, command.action == ACTION_SWAP);
        break;
    default:
        return common_act(game->profile, TOPIC_NIM, SLOT_NIM, in_progress, command);
    }
    return stay();
}

static void save(Screen *screen)
{
    NimGame *game = (NimGame *)screen;
    save_nim(game->profile, &game->nim);
}

static void clear(Screen *screen)
{
    for (int row = 0; row < NIM_MAX_ROWS; row++)
        g_free(((NimGame *)screen)->sprites[row]);
}

Screen *nim_screen(Profile *profile, const Nim *nim)
{
    static const ScreenKind kind = {nim_draw, act, .actions = actions, .save = save,
                                    .clear = clear};
    NimGame *game = g_new(NimGame, 1);
    *game = (NimGame){{.kind = &kind}, profile, .nim = *nim};
    game->screen.unsaved = !save_holds_progress(profile, SLOT_NIM);
    begin_turn(game);
    return &game->screen;
}

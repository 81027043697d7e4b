/* Shows the referee's latest view of a duel, and sends it the guest's wishes. */
#include "hall/duel_screen.h"

#include "games/cards.h"
#include "games/versus/bout_view.h"
#include "hall/duel_remarks.h"
#include "hall/link.h"
#include "hall/talk.h"
#include "ui/dialog.h"
#include "ui/notice.h"

typedef struct {
    Screen screen;
    Hand *hand;
    Bout bout;
    RoomView room;
} HallDuel;

static bool is_playing(const HallDuel *duel)
{
    return duel->room.viewer != NOBODY && !duel->room.is_over;
}

static const Action *actions(const Screen *screen)
{
    static const Action playing[] = {DUEL_KEYS,   ACTION_SAY,  ACTION_RESIGN,
                                     ACTION_HELP, ACTION_QUIT, ACTION_NONE};
    static const Action between_rounds[] = {ACTION_GO_ON, REPLAY_KEYS, ACTION_SAY,
                                            ACTION_HELP,  ACTION_QUIT, ACTION_NONE};
    static const Action over[] = {ACTION_REMATCH, REPLAY_KEYS, ACTION_SAY, ACTION_REPLAY_MATCH,
                                  ACTION_BACK,    ACTION_QUIT, ACTION_NONE};
    static const Action watching[] = {BOARD_KEYS, ACTION_HELP, ACTION_QUIT, ACTION_NONE};
    static const Action watching_board[] = {ACTION_BACK, BOARD_KEYS, ACTION_HELP, ACTION_QUIT,
                                            ACTION_NONE};
    static const Action watched_round[] = {REPLAY_KEYS, ACTION_BACK, ACTION_QUIT, ACTION_NONE};
    static const Action replaying[] = {ACTION_GO_ON, ACTION_STEP, ACTION_BACK, ACTION_QUIT,
                                       ACTION_NONE};
    static const Action finished[] = {REPLAY_KEYS, ACTION_REPLAY_MATCH, ACTION_BACK, ACTION_QUIT,
                                      ACTION_NONE};
    const HallDuel *duel = (const HallDuel *)screen;
    const Bout *bout = &duel->bout;
    if (is_playing(duel))
        return bout_is_revealed(bout) ? between_rounds : bout_keys(bout, playing);
    if (duel->room.is_over)
        return duel->room.viewer == NOBODY || duel->room.players[!duel->room.viewer].has_left
                   ? finished
                   : over;
    if (bout_is_revealed(bout))
        return duel->room.is_replay ? replaying : watched_round;
    return bout->board.comparing ? watching : watching_board;
}

static void draw(Screen *screen, Rect window)
{
    bout_draw(&((HallDuel *)screen)->bout, actions(screen), window);
}

/* The view of a rematch may come before this screen is replaced. Returns when to look again. */
static gint64 take_view(HallDuel *duel)
{
    const DuelView *view = link_duel();
    if (view->room.id != duel->room.id)
        return 0;
    int age = link_age(), lasts = duel_remarks_last(view, age);
    duel->room = view->room;
    bout_show(&duel->bout, &view->match);
    duel->bout.remarks = duel_remarks(view, age);
    duel->bout.heading = duel_heading(&view->room);
    return lasts ? g_get_monotonic_time() + lasts * G_TIME_SPAN_MILLISECOND : 0;
}

static void send_move(const HallDuel *duel, char move)
{
    int mover = bout_round(&duel->bout)->turn;
    if (mover == duel->room.viewer) {
        link_play(REQUEST_MOVE, move);
        return;
    }
    g_autofree char *notice = g_strdup_printf("Wait for %s.", bout_name(&duel->bout, mover));
    notice_post(notice);
}

static const char stake[] = "You will lose this duel.";

static const char *at_stake(const Screen *screen)
{
    return is_playing((const HallDuel *)screen) ? stake : NULL;
}

static Outcome resign(void *unused G_GNUC_UNUSED)
{
    link_play(REQUEST_RESIGN, 0);
    return stay();
}

static Outcome act(Screen *screen, Command command)
{
    HallDuel *duel = (HallDuel *)screen;
    char move = bout_act(&duel->bout, command);
    gint64 tick_at = take_view(duel), step_at = duel->bout.step_at;
    screen->wake_at = tick_at && step_at ? MIN(tick_at, step_at) : MAX(tick_at, step_at);
    if (move)
        send_move(duel, move);
    switch (command.action) {
    case ACTION_GO_ON:
        link_play(REQUEST_READY, 0);
        return stay();
    case ACTION_REMATCH:
        link_play(REQUEST_AGAIN, 0);
        return stay();
    case ACTION_REPLAY_MATCH:
        link_ask((WireRequest){.kind = REQUEST_REPLAY, .id = duel->room.replay});
        return stay();
    case ACTION_SAY:
        return push(talk_screen());
    case ACTION_RESIGN:
        return push(dialog_confirm("Resign?", stake, resign, NULL));
    default:
        return is_playing(duel) ? stay() : leave_on(command);
    }
}

static void clear(Screen *screen)
{
    hand_free(((HallDuel *)screen)->hand);
}

Screen *hall_duel_screen(Player *player G_GNUC_UNUSED)
{
    static const Action help_keys[] = {DUEL_KEYS, ACTION_SAY, ACTION_RESIGN, HOUSE_KEYS,
                                       ACTION_NONE};
    static const ScreenKind kind = {draw,
                                    act,
                                    .actions = actions,
                                    .clear = clear,
                                    .at_stake = at_stake,
                                    .help_keys = help_keys};
    const DuelView *view = link_duel();
    g_autoptr(GError) error = NULL;
    Hand *hand = hand_for_deal(&view->cards, &error);
    if (!hand)
        return dialog_tell("The duel cannot be shown", error->message);
    HallDuel *duel = g_new(HallDuel, 1);
    *duel = (HallDuel){{&kind, .topic = "duel"}, hand, .room = view->room};
    duel->bout.role = view->room.viewer == NOBODY ? VIEWER_WATCHES : VIEWER_PLAYS;
    duel->bout.viewer = view->room.viewer;
    cards_lay(&duel->bout.board, hand);
    bout_begin(&duel->bout, &view->match);
    duel->screen.wake_at = take_view(duel);
    return &duel->screen;
}

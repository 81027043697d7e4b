/* Each step asks for one move, or for one suspect, and takes no other. */
#include "games/duel/duel_screen.h"

#include "games/cards.h"
#include "games/duel/duel_draw.h"
#include "games/shelf_link.h"
#include "setup/trouble.h"
#include "ui/notice.h"

enum { START = 0x07, OWN_TARGET = 7, OTHER_TARGET = 5, PENCIL = 'x' };

static const Deal cards = {.theme = 1, .cards = {10, 11, 3, 7, 8, 12, 0, 14}};

/* A step with no words is the rival's. */
static const struct {
    char move;
    const char *words;
} steps[] = {
    {'1', "Card 8 ★ is your secret target: you win if the canvas shows it alone. It mixes 1, 2 and "
          "3. Press 1."},
    {'6', NULL},
    {PENCIL, "Your rival put 6 in. Why add a card, unless it is their target? Press x, then 6, to "
             "pencil it in."},
    {'8', "A card that your rival has just toggled rests (z), so you cannot take 6 out. Bring your "
          "own target in: press 8."},
    {'2', NULL},
    {MOVE_CALL, "Each turn adds one to your Reach. A call is that many toggles in a row, and you "
                "are two away. Press c."},
    {'3', "A call loses on a wrong toggle, or if it falls short. Cards 3 and 6 hide your target: "
          "press 3."},
    {'6', "Only their 6 still lies over your 8. Press 6."},
};

enum { STEPS = G_N_ELEMENTS(steps) };

typedef struct {
    Screen screen;
    Player *player;
    Hand *hand;
    Duel duel;
    DuelView view;
    int step;
} Lesson;

static const Action *actions(const Screen *screen)
{
    static const Action learning[] = {DUEL_KEYS, ACTION_SKIP, ACTION_QUIT, ACTION_NONE};
    static const Action done[] = {ACTION_GO_ON, REPLAY_KEYS, ACTION_QUIT, ACTION_NONE};
    const Lesson *lesson = (const Lesson *)screen;
    return duel_view_keys(&lesson->view, lesson->step < STEPS ? learning : done);
}

static void draw(Screen *screen, Rect window)
{
    duel_draw(&((Lesson *)screen)->view, actions(screen), window);
}

static void show_step(Lesson *lesson)
{
    Duel seen = {0};
    duel_rules.view(&lesson->duel, 0, false, &seen);
    duel_view_show(&lesson->view, &seen);
    if (lesson->step == STEPS) {
        g_strlcpy(lesson->view.remarks.outcome, "That is Duel. A match is four rounds.",
                  REMARK_BYTES);
        player_note_known(lesson->player, duel_rules.name);
    } else if (steps[lesson->step].words) {
        lesson->view.advice = steps[lesson->step].words;
    } else {
        lesson->view.advice = "You take turns, one toggle each.";
        lesson->screen.wake_at = g_get_monotonic_time() + COMPUTER_PAUSE;
    }
}

static void take_step(Lesson *lesson)
{
    if (steps[lesson->step].move != PENCIL)
        duel_rules.play(&lesson->duel,
                        (Move){lesson->duel.series.turn, .code = steps[lesson->step].move});
    lesson->step++;
    lesson->screen.wake_at = 0;
    show_step(lesson);
}

static bool is_step_made(const Lesson *lesson, Command command, char move)
{
    if (!steps[lesson->step].words)
        return command.action == ACTION_WAKE;
    if (steps[lesson->step].move == PENCIL)
        return lesson->view.suspects[0] == mix_of(OTHER_TARGET);
    return move == steps[lesson->step].move;
}

static Outcome act(Screen *screen, Command command)
{
    Lesson *lesson = (Lesson *)screen;
    bool skips = command.action == ACTION_SKIP ||
                 (command.action == ACTION_UNCOMPARE && !lesson->view.board.comparing);
    char move = duel_view_act(&lesson->view, command);
    if (lesson->step == STEPS)
        screen->wake_at = lesson->view.step_at;
    else if (is_step_made(lesson, command, move))
        take_step(lesson);
    else if (move && steps[lesson->step].words)
        notice_post("Not that one, for now.");
    return skips || command.action == ACTION_GO_ON ? pop() : stay();
}

static void clear(Screen *screen)
{
    hand_free(((Lesson *)screen)->hand);
}

Outcome duel_lesson_open(Player *player)
{
    static const ScreenKind kind = {draw, act, .actions = actions, .clear = clear};
    g_autoptr(GError) error = NULL;
    Hand *hand = hand_for_deal(&cards, &error);
    if (!hand)
        return tell_failure(error);
    Lesson *lesson = g_new(Lesson, 1);
    *lesson = (Lesson){{&kind, .topic = "duel"},
                       player,
                       hand,
                       .view = {.heading = "The lesson", .names = {"Learner", "Rival"}}};
    duel_rules.deal(&lesson->duel, "", 0, SEATS);
    lesson->duel.rounds[0] =
        round_new(START, (int[]){OWN_TARGET, OTHER_TARGET}, 0, DUEL_ROUND_RULES);
    cards_lay(&lesson->view.board, hand);
    show_step(lesson);
    return push(&lesson->screen);
}

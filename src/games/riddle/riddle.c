/* What each key does in a riddle. */
#include "games/riddle/riddle.h"

#include "games/request.h"
#include "games/result.h"
#include "games/riddle/argument.h"
#include "games/riddle/campaign_map.h"
#include "games/riddle/grade.h"
#include "games/riddle/riddle_screen.h"
#include "games/riddle/riddle_stats.h"
#include "setup/trouble.h"
#include "store/stats.h"
#include "ui/dialog.h"
#include "ui/notice.h"

#define OTHER_KEYS ACTION_UNDO, ACTION_REPLAY, ACTION_NEW, ACTION_MAP, ACTION_DIFFICULTY, HOUSE_KEYS

const Action riddle_keys[] = {ACTION_TOGGLE, ACTION_SELECT, ACTION_MARK_OUT, ACTION_MARK_IN,
                              ACTION_FIGURE, ACTION_TABLE,  ACTION_ADD,      ACTION_COMPARE,
                              ACTION_HINT,   OTHER_KEYS,    ACTION_NONE};

static const Action *actions(const Screen *screen)
{
    static const Action on_board[] = {
        ACTION_TOGGLE, ACTION_TABLE,   ACTION_MARK_OUT, ACTION_HINT,
        ACTION_FIGURE, ACTION_MARK_IN, ACTION_SELECT,   ACTION_TOGGLE_SELECTED,
        LOUPE_KEYS,    OTHER_KEYS,     ACTION_NONE};
    static const Action in_table[] = {
        ACTION_PICTURES, ACTION_ADD,       ACTION_MARK_OUT, ACTION_HINT,
        ACTION_TOGGLE,   ACTION_MARK_IN,   ACTION_SELECT,   ACTION_TOGGLE_SELECTED,
        ACTION_FIGURE,   ACTION_UNCOMPARE, OTHER_KEYS,      ACTION_NONE};
    static const Action solved[] = {
        ACTION_NEW,        ACTION_SOLUTION, ACTION_MAP,       ACTION_COPY, ACTION_REPLAY,
        ACTION_DIFFICULTY, ACTION_SELECT,   ACTION_UNCOMPARE, HOUSE_KEYS,  ACTION_NONE};
    const RiddleScreen *game = (const RiddleScreen *)screen;
    return game->sitting.attempt->record ? solved : game->view.shows_table ? in_table : on_board;
}

static Solved solved_so_far(const RiddleScreen *game)
{
    g_autoptr(History) history = shelf_history(game->sitting.player->shelf);
    return riddle_campaign(history).solved;
}

static void write_news(RiddleScreen *game)
{
    const Record *record = game->sitting.attempt->record;
    g_autoptr(History) history = shelf_history(game->sitting.player->shelf);
    Solved solved = riddle_campaign(history).solved;
    int number = campaign_number(dealt_of(game)->deal), next = campaign_next(solved, number);
    char *news = game->news;
    *news = '\0';
    if (record->is_first_try && record->is_on_time)
        g_snprintf(news, sizeof game->news, "Riddle streak: %d",
                   streak_of(history, record->game).current);
    else if (record->daily)
        g_strlcpy(news, RESULT_NO_STREAK, sizeof game->news);
    else if (number && next)
        g_snprintf(news, sizeof game->news, "%d of %d solved. Press n for riddle %d.",
                   __builtin_popcountll(solved), CAMPAIGN_LENGTH, next);
    else if (number)
        g_snprintf(news, sizeof game->news, "All %d solved: the campaign is complete.",
                   CAMPAIGN_LENGTH);
}

static void announce_if_solved(RiddleScreen *game, bool is_just_won)
{
    if (!game->sitting.attempt->record)
        return;
    RiddleView *view = &game->view;
    game->win =
        (is_just_won ? win_begin : win_at_rest)(&view->board, dealt_of(game)->play.riddle.secret);
    game->win.prize = (Stamped){card_image(view->scene->picture), frame_new_stamps()};
    game->win.prize_title = view->scene->theme->title;
    write_news(game);
    notice_leave(stdout, riddle_share_line(game).text);
}

/* True if the move must not be made. */
static bool catches_up(RiddleScreen *game)
{
    if (!sitting_catch_up(&game->sitting))
        return false;
    announce_if_solved(game, false);
    return true;
}

/* A hint that is still on offer shows again, at no cost. */
static void play(RiddleScreen *game, char move)
{
    RiddlePlay *play = &dealt_of(game)->play;
    bool hint_was_hidden = view_let_go(&game->view) || game->is_quiet;
    game->is_quiet = false;
    if (move == MOVE_HINT && play->hint.kind != HINT_NONE && hint_was_hidden)
        return;
    if (!riddle_play(play, move)) {
        if (play->length == PUZZLE_MAX_MOVES)
            notice_post(RESULT_TOO_LONG);
        return;
    }
    sitting_report(&game->sitting);
    if (move == MOVE_HINT)
        board_act(&game->view.board, (Command){ACTION_CLICK, .value = play->hint.place});
    announce_if_solved(game, true);
}

/* A click on a card's mark goes from none to out, to in, and back. */
static void turn_mark(RiddleScreen *game, int place)
{
    Marks marks = dealt_of(game)->play.marks;
    play(game, (mix_has(marks.in | marks.out, place) ? MOVE_MARK_IN : MOVE_MARK_OUT) + place);
}

/* These keep the present riddle if they fail. */
static bool lay(RiddleScreen *game, const DealtRiddle *dealt, GError **error)
{
    RiddleScene *scene = riddle_scene_open(dealt->deal.scene, error);
    if (!scene)
        return false;
    g_clear_pointer(&game->sitting.hand, hand_free);
    game->sitting.hand = riddle_scene_deal(scene, &dealt->play.riddle);
    view_lay(&game->view, scene, game->sitting.hand);
    game->is_quiet = false;
    return true;
}

static bool go_on_with(RiddleScreen *game, Attempt *attempt, GError **error)
{
    if (!lay(game, attempt->state, error))
        return false;
    sitting_resume(&game->sitting, attempt);
    announce_if_solved(game, false);
    return true;
}

static bool start(RiddleScreen *game, RiddleDeal deal, uint32_t daily, GError **error)
{
    g_autofree DealtRiddle *dealt = dealt_riddle_new(deal);
    if (!lay(game, dealt, error))
        return false;
    sitting_begin(&game->sitting, &riddle_form, dealt, daily);
    return true;
}

static bool start_unless_begun(RiddleScreen *game, RiddleDeal deal, uint32_t daily, GError **error)
{
    g_autoptr(GPtrArray) attempts =
        campaign_number(deal) ? shelf_unfinished(game->sitting.player->shelf) : attempts_new();
    for (guint i = 0; i < attempts->len; i++) {
        Attempt *attempt = attempts->pdata[i];
        if (attempt->form == &riddle_form &&
            riddle_deals_match(((DealtRiddle *)attempt->state)->deal, deal))
            return go_on_with(game, attempt, error);
    }
    return start(game, deal, daily, error);
}

static Outcome replay(void *asker)
{
    RiddleScreen *game = asker;
    g_autoptr(GError) error = NULL;
    if (catches_up(game) || dealt_of(game)->play.length == 0)
        return stay();
    bool has_started = start(game, dealt_of(game)->deal, game->sitting.attempt->daily, &error);
    return has_started ? stay() : tell_failure(error);
}

static Outcome turn_to(RiddleScreen *game, RiddleDeal deal)
{
    g_autoptr(GError) error = NULL;
    return start_unless_begun(game, deal, 0, &error) ? stay() : tell_failure(error);
}

static Outcome deal_at(void *asker, int grade)
{
    RiddleScreen *game = asker;
    return turn_to(game, riddle_of_seed(game->next_seed++, grade));
}

static Outcome open_map(const RiddleScreen *game)
{
    g_autoptr(GError) error = NULL;
    Screen *map = campaign_map_screen(game->sitting.player, campaign_number(dealt_of(game)->deal),
                                      riddle_open_number, true, &error);
    return map ? push(map) : tell_failure(error);
}

static Outcome deal_next(RiddleScreen *game)
{
    RiddleDeal deal = dealt_of(game)->deal;
    int number = campaign_number(deal);
    if (!number)
        return deal_at(game, deal.grade);
    int next = campaign_next(solved_so_far(game), number);
    return next && next != number ? turn_to(game, campaign_deal(next)) : open_map(game);
}

static Outcome leave_for(RiddleScreen *game, Action action)
{
    const RiddlePlay *play = &dealt_of(game)->play;
    switch (action) {
    case ACTION_REPLAY:
        if (game->sitting.attempt->record || play->length == 0)
            return replay(game);
        return push(dialog_confirm(
            "Give up this game?", "The next try at this riddle counts as a replay.", replay, game));
    case ACTION_NEW:
        return deal_next(game);
    case ACTION_DIFFICULTY:
        return push(grade_screen(game->sitting.player, dealt_of(game)->deal.grade, deal_at, game));
    case ACTION_MAP:
        return open_map(game);
    case ACTION_SOLUTION:
        return push(argument_screen(&game->view, &play->riddle));
    case ACTION_COPY:
        result_copy(riddle_share_line(game));
        return stay();
    default:
        return stay();
    }
}

/* Esc puts away one thing: the pointer or the sum, the loupe or the table, and then the note. */
static void put_away(RiddleScreen *game, Command command)
{
    RiddleView *view = &game->view;
    if (view_let_go(view))
        return;
    game->is_quiet |= !view->shows_table && !view->board.comparing;
    view_act(view, view->shows_table ? (Command){.action = ACTION_PICTURES} : command);
}

static void think(RiddleScreen *game, Command command)
{
    char pencil = game->pencil;
    Action action = command.action;
    if (action != ACTION_SELECT)
        game->pencil = 0;
    if (action == ACTION_MARK_IN || action == ACTION_MARK_OUT) {
        char taken = action == ACTION_MARK_IN ? MOVE_MARK_IN : MOVE_MARK_OUT;
        if (taken == pencil)
            play(game, pencil + game->view.board.selected);
        else
            game->pencil = taken;
    } else if (action == ACTION_UNDO || action == ACTION_HINT) {
        play(game, action == ACTION_UNDO ? MOVE_UNDO : MOVE_HINT);
    } else if (action == ACTION_CLICK && game->view.shows_table) {
        turn_mark(game, command.value);
    } else if (action == ACTION_UNCOMPARE) {
        if (!pencil)
            put_away(game, command);
    } else {
        int place = view_act(&game->view, command);
        if (place >= 0)
            play(game, (pencil ? pencil : '1') + place);
    }
}

static Outcome act(Screen *screen, Command command)
{
    RiddleScreen *game = (RiddleScreen *)screen;
    if (catches_up(game))
        return stay();
    if (game->sitting.attempt->record)
        win_act(&game->win, command);
    else
        think(game, command);
    return leave_for(game, command.action);
}

static void clear(Screen *screen)
{
    view_clear(&((RiddleScreen *)screen)->view);
    sitting_clear(screen);
}

static RiddleScreen *riddle_screen_new(Player *player, uint64_t next_seed)
{
    static const ScreenKind kind = {riddle_screen_draw, act, .actions = actions, .clear = clear};
    RiddleScreen *game = g_new0(RiddleScreen, 1);
    game->sitting = (Sitting){{.kind = &kind}, .player = player};
    game->next_seed = next_seed;
    return game;
}

Screen *riddle_begin(Player *player, RiddleDeal deal, uint32_t daily, uint64_t next_seed,
                     GError **error)
{
    g_autofree RiddleScreen *game = riddle_screen_new(player, next_seed);
    return start_unless_begun(game, deal, daily, error) ? (Screen *)g_steal_pointer(&game) : NULL;
}

Screen *riddle_resume(Player *player, Attempt *attempt, GError **error)
{
    g_autofree RiddleScreen *game = riddle_screen_new(player, random_seed());
    return go_on_with(game, attempt, error) ? (Screen *)g_steal_pointer(&game) : NULL;
}

Screen *riddle_open_number(Player *player, int number, GError **error)
{
    return riddle_begin(player, campaign_deal(number), 0, random_seed(), error);
}

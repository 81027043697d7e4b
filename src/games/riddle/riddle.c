/* The screen on which a riddle is played. */
#include "games/riddle/riddle.h"

#include "games/game.h"
#include "games/result.h"
#include "games/riddle/campaign_map.h"
#include "games/riddle/coach.h"
#include "games/riddle/riddle_view.h"
#include "games/shelf_link.h"
#include "rules/puzzle.h"
#include "rules/riddle_deal.h"
#include "rules/riddle_words.h"
#include "setup/trouble.h"
#include "store/day.h"
#include "store/stats.h"
#include "ui/dialog.h"
#include "ui/notice.h"
#include "ui/stack.h"
#include "ui/win.h"

/* The state of a riddle's screen, and its drawing. */

typedef struct {
    Sitting sitting;
    RiddleView view;
    Win win;
    uint64_t next_seed;
    char pencil;   /* MOVE_MARK_IN or MOVE_MARK_OUT while it waits for a card, else 0 */
    bool is_quiet; /* the hint or the lesson has been put away, until the next move */
    char news[64]; /* what the win did for the campaign or the streak */
} RiddleScreen;

static const RiddlePlay *dealt_of(const RiddleScreen *game)
{
    return game->sitting.link->view;
}

static ShareLine riddle_share_line(const RiddleScreen *game)
{
    const Attempt *attempt = shelf_link_attempt(game->sitting.link);
    const RiddlePlay *dealt = dealt_of(game);
    int number = campaign_number(dealt->deal);
    Code code = riddle_code_write(dealt->deal);
    DayText day = day_text(attempt->daily);
    g_autofree char *name =
        number ? g_strdup_printf("riddle %d", number)
               : g_strconcat("riddle ", attempt->daily ? day.text : code.text, NULL);
    return result_share_line(&dealt->puzzle, attempt->record, name);
}

static Panel describe(const RiddleScreen *game)
{
    const RiddlePlay *dealt = dealt_of(game);
    const Puzzle *puzzle = &dealt->puzzle;
    int number = campaign_number(dealt->deal);
    Panel panel = {.heading = game->view.scene->theme->title,
                   .actions = screen_keys(&game->sitting.screen)};
    if (number)
        panel_add(&panel, STYLE_PLAIN, "Riddle %d", number);
    else
        g_snprintf(panel.corner, sizeof panel.corner, "Code %s",
                   riddle_code_write(dealt->deal).text);
    if (shelf_link_attempt(game->sitting.link)->daily)
        panel_add(&panel, STYLE_PLAIN, "Daily %s",
                  day_text(shelf_link_attempt(game->sitting.link)->daily).text);
    panel_add(&panel, STYLE_PLAIN, "%s", grade_words[dealt->deal.grade - 1]);
    panel_add_gap(&panel);
    panel_add(&panel, STYLE_BRIGHT, "Moves %d", puzzle_score(puzzle));
    if (puzzle_is_solved(puzzle))
        panel_add(&panel, STYLE_PLAIN, "Optimal %d", puzzle_optimal(puzzle));
    else
        panel_add(&panel, STYLE_PLAIN, "Optimal %d-%d", RIDDLE_FEWEST, RIDDLE_MOST);
    return panel;
}

static char *say_pointed(const RiddleView *view, Position *position)
{
    position_light(position, figures_of(view->pointed));
    Words words = figure_words(view->pointed, position->riddle, view_names(view));
    return g_strconcat(words.text,
                       position_showing(position) & position->spoken ? " It shows."
                                                                     : " It does not show.",
                       " (p next, Esc stop)", NULL);
}

/* The hint or the lesson, or NULL. */
static char *say_advice(const RiddleScreen *game, Position *position)
{
    const RiddlePlay *dealt = dealt_of(game);
    const Hint *hint = &dealt->hint;
    if (game->is_quiet)
        return NULL;
    if (hint->kind == HINT_NONE)
        return coach_words(campaign_number(dealt->deal), position, view_names(&game->view));
    position_light_hint(position, hint);
    return g_strdup(hint_words(hint, position->riddle, view_names(&game->view)).text);
}

/* Lights what it speaks of. NULL for no note. */
static char *say(const RiddleScreen *game, Position *position, Style *style)
{
    const RiddleView *view = &game->view;
    *style = STYLE_BRIGHT;
    if (!view->shows_table && view->pointed != NO_FIGURE)
        return say_pointed(view, position);
    char *advice = view->added ? NULL : say_advice(game, position);
    if (advice || !view->shows_table)
        return advice;
    position_light(position, view->added);
    *style = STYLE_DIM;
    return g_strconcat("■ is undecided; □ is toggled or out. A lone ■ in a row is in if its figure "
                       "shows, or the sum is odd.",
                       position->waiting ? " Each + (marked in) reverses that."
                                         : " Press a to add up rows.",
                       NULL);
}

static void riddle_screen_draw(Screen *screen, Rect window)
{
    RiddleScreen *game = (RiddleScreen *)screen;
    RiddleView *view = &game->view;
    const RiddlePlay *play = dealt_of(game);
    const Record *record = game->sitting.link->record;
    Position position = position_of(&play->riddle, play->puzzle.toggled, play->marks);
    Panel panel = describe(game);
    if (record) {
        view_set(view, &position);
        screen->wake_at = result_draw(&(Result){&play->puzzle, record, game->news}, &game->win,
                                      &view->board, &panel, window);
        return;
    }
    g_autofree char *note = say(game, &position, &panel.note_style);
    g_autofree char *question =
        g_strdup_printf("Mark which card %s? Press 1-8, or Space for card %d.",
                        game->pencil == MOVE_MARK_IN ? "in" : "out", view->board.selected + 1);
    panel.note = game->pencil ? question : note;
    panel.note_style = game->pencil ? STYLE_ACCENT : panel.note_style;
    view_draw(view, &position, &panel, window);
}

/* What each key does in a riddle. */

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
    return game->sitting.link->record ? solved : game->view.shows_table ? in_table : on_board;
}

static Solved solved_so_far(const RiddleScreen *game)
{
    g_autoptr(History) history = shelf_history(game->sitting.link->player->shelf);
    return riddle_campaign(history).solved;
}

static void write_news(RiddleScreen *game)
{
    const Record *record = game->sitting.link->record;
    g_autoptr(History) history = shelf_history(game->sitting.link->player->shelf);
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
    if (!game->sitting.link->record)
        return;
    RiddleView *view = &game->view;
    game->win =
        (is_just_won ? win_begin : win_at_rest)(&view->board, dealt_of(game)->riddle.secret);
    game->win.prize = (Stamped){card_image(view->scene->picture), frame_new_stamps()};
    game->win.prize_title = view->scene->theme->title;
    write_news(game);
    notice_leave(stdout, riddle_share_line(game).text);
}

/* True if the move must not be made. */
static bool catches_up(RiddleScreen *game)
{
    if (!game->sitting.link->kind->attend(game->sitting.link))
        return false;
    announce_if_solved(game, false);
    return true;
}

/* A hint that is still on offer shows again, at no cost. */
static void play(RiddleScreen *game, char move)
{
    Link *link = game->sitting.link;
    const RiddlePlay *play = dealt_of(game);
    bool hint_was_hidden = view_let_go(&game->view) || game->is_quiet;
    game->is_quiet = false;
    if (move == MOVE_HINT && play->hint.kind != HINT_NONE && hint_was_hidden)
        return;
    int length = play->length;
    link->kind->send(link, move);
    if (play->length == length) {
        if (play->length == PUZZLE_MAX_MOVES)
            notice_post(RESULT_TOO_LONG);
        return;
    }
    if (move == MOVE_HINT)
        board_act(&game->view.board, (Command){ACTION_CLICK, .value = play->hint.place});
    announce_if_solved(game, true);
}

/* A click on a card's mark goes from none to out, to in, and back. */
static void turn_mark(RiddleScreen *game, int place)
{
    Marks marks = dealt_of(game)->marks;
    play(game, (mix_has(marks.in | marks.out, place) ? MOVE_MARK_IN : MOVE_MARK_OUT) + place);
}

/* These keep the present riddle if they fail. */
static Hand *lay(RiddleScreen *game, const RiddlePlay *dealt, GError **error)
{
    RiddleScene *scene = riddle_scene_open(dealt->deal.scene, error);
    if (!scene)
        return NULL;
    Hand *hand = riddle_scene_deal(scene, &dealt->riddle);
    view_lay(&game->view, scene, hand);
    game->is_quiet = false;
    return hand;
}

static bool go_on_with(RiddleScreen *game, Attempt *attempt, GError **error)
{
    Hand *hand = lay(game, attempt->match->state, error);
    if (!hand)
        return false;
    shelf_link_resume(game->sitting.link, attempt, hand);
    announce_if_solved(game, false);
    return true;
}

static bool start(RiddleScreen *game, RiddleDeal deal, uint32_t daily, GError **error)
{
    SettingText settings = riddle_settings(deal);
    g_autoptr(Match) dealt = match_new(&riddle_rules, settings.text, 0, 1);
    Hand *hand = lay(game, dealt->state, error);
    if (hand)
        shelf_link_begin(game->sitting.link, (NewMatch){settings.text, 0, hand, daily});
    return hand;
}

static bool start_unless_begun(RiddleScreen *game, RiddleDeal deal, uint32_t daily, GError **error)
{
    g_autoptr(GPtrArray) attempts = campaign_number(deal)
                                        ? shelf_unfinished(game->sitting.link->player->shelf)
                                        : attempts_new();
    for (guint i = 0; i < attempts->len; i++) {
        Attempt *attempt = attempts->pdata[i];
        if (attempt->match->rules == &riddle_rules &&
            riddle_deals_match(((RiddlePlay *)attempt->match->state)->deal, deal))
            return go_on_with(game, attempt, error);
    }
    return start(game, deal, daily, error);
}

static Outcome replay(void *asker)
{
    RiddleScreen *game = asker;
    g_autoptr(GError) error = NULL;
    if (catches_up(game) || dealt_of(game)->length == 0)
        return stay();
    bool has_started =
        start(game, dealt_of(game)->deal, shelf_link_attempt(game->sitting.link)->daily, &error);
    return has_started ? stay() : tell_failure(error);
}

static Outcome turn_to(RiddleScreen *game, RiddleDeal deal)
{
    g_autoptr(GError) error = NULL;
    return start_unless_begun(game, deal, 0, &error) ? stay() : tell_failure(error);
}

const Field grade_field = {FIELD_CHOICE, "Grade", "RiddleGrade",
                           .choices = CHOICES("1", "2", "3", "4")};

static Outcome deal_at(void *asker, int choice)
{
    RiddleScreen *game = asker;
    return turn_to(game, riddle_of_seed(game->next_seed++, choice + 1));
}

static Outcome pick_grade(RiddleScreen *game)
{
    return push(
        field_screen(game->sitting.link->player, &grade_field, dealt_of(game)->deal.grade - 1,
                     CHOICES("one figure a step", "adds up two", "adds up three", "adds up four"),
                     deal_at, game));
}

static Outcome open_map(const RiddleScreen *game)
{
    g_autoptr(GError) error = NULL;
    Screen *map =
        campaign_map_screen(game->sitting.link->player, campaign_number(dealt_of(game)->deal),
                            riddle_open_number, true, &error);
    return map ? push(map) : tell_failure(error);
}

static Outcome deal_next(RiddleScreen *game)
{
    RiddleDeal deal = dealt_of(game)->deal;
    int number = campaign_number(deal);
    if (!number)
        return turn_to(game, riddle_of_seed(game->next_seed++, deal.grade));
    int next = campaign_next(solved_so_far(game), number);
    return next && next != number ? turn_to(game, campaign_deal(next)) : open_map(game);
}

static Outcome leave_for(RiddleScreen *game, Action action)
{
    const RiddlePlay *play = dealt_of(game);
    switch (action) {
    case ACTION_REPLAY:
        if (game->sitting.link->record || play->length == 0)
            return replay(game);
        return push(dialog_confirm(
            "Give up this game?", "The next try at this riddle counts as a replay.", replay, game));
    case ACTION_NEW:
        return deal_next(game);
    case ACTION_DIFFICULTY:
        return pick_grade(game);
    case ACTION_MAP:
        return open_map(game);
    case ACTION_SOLUTION:
        return push(argument_screen(&game->view, &play->riddle));
    case ACTION_COPY:
        result_copy(riddle_share_line(game).text);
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
    if (game->sitting.link->record)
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
    sitting_open(&game->sitting, &kind, shelf_link(player, &riddle_game.scoring, NULL));
    game->next_seed = next_seed;
    return game;
}

static Screen *screen_if(bool has_riddle, RiddleScreen *game)
{
    if (has_riddle)
        return &game->sitting.screen;
    screen_free(&game->sitting.screen);
    return NULL;
}

Screen *riddle_begin(Player *player, RiddleDeal deal, uint32_t daily, uint64_t next_seed,
                     GError **error)
{
    RiddleScreen *game = riddle_screen_new(player, next_seed);
    return screen_if(start_unless_begun(game, deal, daily, error), game);
}

Screen *riddle_resume(Player *player, Attempt *attempt, GError **error)
{
    RiddleScreen *game = riddle_screen_new(player, random_seed());
    return screen_if(go_on_with(game, attempt, error), game);
}

Screen *riddle_open_number(Player *player, int number, GError **error)
{
    return riddle_begin(player, campaign_deal(number), 0, random_seed(), error);
}

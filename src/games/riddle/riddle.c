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
#include "setup/trouble.h"
#include "store/day.h"
#include "store/stats.h"
#include "ui/dialog.h"
#include "ui/hints.h"
#include "ui/notice.h"
#include "ui/stack.h"
#include "ui/win.h"

/* The state of a riddle's screen, and its drawing. */

typedef struct {
    Sitting sitting;
    RiddleView view;
    Win win;
    uint64_t next_seed;
    Action pencil; /* the mark or link that waits for a card, if one does */
    int linking;   /* the number of a link's first card, once it is chosen */
    Coach coach;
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

static char *ask_for_card(const RiddleScreen *game, Rect window)
{
    bool is_opposite = game->pencil == ACTION_LINK_OPPOSITE;
    g_autofree char *question =
        game->pencil == ACTION_MARK_IN    ? g_strdup("Mark which card in?")
        : game->pencil == ACTION_MARK_OUT ? g_strdup("Mark which card out?")
        : !game->linking
            ? g_strdup_printf("Which two cards %s?", is_opposite ? "are opposite" : "go together")
            : g_strdup_printf("%d %s which card?", game->linking,
                              is_opposite ? "is opposite to" : "goes with");
    if (layout_is_upright(window))
        return g_strconcat(question, "\nTap a card, or here to stop.", NULL);
    return g_strdup_printf("%s Press 1-8, or Space for card %d.", question,
                           game->view.board.selected + 1);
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
    position.links = play->links;
    g_autofree char *note = coach_say(&game->coach, play, &position, &panel.note_style);
    g_autofree char *question = game->pencil ? ask_for_card(game, window) : NULL;
    panel.note = question ? question : note;
    panel.note_style = question ? STYLE_ACCENT : panel.note_style;
    Rect place = view_draw(view, &position, &panel, window);
    if (panel.note)
        hotspot_add(place, ACTION_UNCOMPARE, 0);
}

/* What each key does in a riddle. */

#define OTHER_KEYS                                                                                 \
    ACTION_LINK_WITH, ACTION_LINK_OPPOSITE, ACTION_UNDO, ACTION_REPLAY, ACTION_NEW, ACTION_MAP,    \
        ACTION_DIFFICULTY, HOUSE_KEYS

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
    game->coach.told = 0;
    announce_if_solved(game, false);
    return true;
}

/* A hint that is still on offer shows again, and is explained, at no cost. */
static void play(RiddleScreen *game, int move)
{
    Link *link = game->sitting.link;
    const RiddlePlay *play = dealt_of(game);
    bool hint_was_hidden = view_let_go(&game->view) || game->coach.is_quiet;
    game->coach.is_quiet = false;
    if (move == MOVE_HINT && play->hint.kind != HINT_NONE &&
        (hint_was_hidden || coach_goes_on(&game->coach, play)))
        return;
    game->coach.explains = false;
    game->coach.told = 0;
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
    game->coach = (Coach){.view = &game->view};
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

Attempt *riddle_find_begun(Player *player, RiddleDeal deal)
{
    g_autoptr(GPtrArray) attempts = shelf_unfinished(player->shelf);
    for (guint i = 0; i < attempts->len; i++) {
        Attempt *attempt = attempts->pdata[i];
        if (attempt->match->rules == &riddle_rules &&
            riddle_deals_match(((RiddlePlay *)attempt->match->state)->deal, deal))
            return attempt_ref(attempt);
    }
    return NULL;
}

static bool start_unless_begun(RiddleScreen *game, RiddleDeal deal, uint32_t daily, GError **error)
{
    g_autoptr(Attempt) begun =
        campaign_number(deal) ? riddle_find_begun(game->sitting.link->player, deal) : NULL;
    return begun ? go_on_with(game, begun, error) : start(game, deal, daily, error);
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
        field_screen(game->sitting.link->player, &grade_field, dealt_of(game)->deal.grade - 1, 0,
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
    game->coach.is_quiet |= !view->shows_table && !view->board.comparing;
    view_act(view, view->shows_table ? (Command){.action = ACTION_PICTURES} : command);
}

/* `linking` is as it stood before this card. */
static void use_pencil(RiddleScreen *game, Action pencil, int linking, int place)
{
    if (pencil == ACTION_MARK_IN || pencil == ACTION_MARK_OUT) {
        play(game, (pencil == ACTION_MARK_IN ? MOVE_MARK_IN : MOVE_MARK_OUT) + place);
    } else if (linking) {
        play(game, link_move(linking - 1, place, pencil == ACTION_LINK_OPPOSITE));
    } else {
        game->pencil = pencil;
        game->linking = place + 1;
    }
}

static void think(RiddleScreen *game, Command command)
{
    static const Action pencils[] = {ACTION_MARK_IN, ACTION_MARK_OUT, ACTION_LINK_WITH,
                                     ACTION_LINK_OPPOSITE, ACTION_NONE};
    Action pencil = game->pencil, action = command.action;
    int linking = game->linking;
    if (action != ACTION_SELECT) {
        game->pencil = ACTION_NONE;
        game->linking = 0;
    }
    if (keymap_lists(pencils, action)) {
        if (action == pencil)
            use_pencil(game, pencil, linking, game->view.board.selected);
        else
            game->pencil = action;
    } else if (pencil && action == ACTION_CLICK) {
        use_pencil(game, pencil, linking, command.value);
    } else if (action == ACTION_UNDO || action == ACTION_HINT) {
        play(game, action == ACTION_UNDO ? MOVE_UNDO : MOVE_HINT);
    } else if (action == ACTION_CLICK && game->view.shows_table) {
        turn_mark(game, command.value);
    } else if (action == ACTION_UNCOMPARE) {
        if (!pencil)
            put_away(game, command);
    } else {
        int place = view_act(&game->view, command);
        if (place >= 0 && pencil)
            use_pencil(game, pencil, linking, place);
        else if (place >= 0)
            play(game, '1' + place);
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

/* The screen on which solitaire is played. */
#include "games/solitaire/solitaire.h"

#include <string.h>

#include "engine/code.h"
#include "games/cards.h"
#include "games/pencil.h"
#include "games/result.h"
#include "games/shelf_link.h"
#include "games/solitaire/difficulty.h"
#include "games/teach.h"
#include "games/twists.h"
#include "rules/puzzle.h"
#include "setup/themes.h"
#include "setup/trouble.h"
#include "store/day.h"
#include "store/stats.h"
#include "ui/dialog.h"
#include "ui/notice.h"
#include "ui/win.h"

typedef struct {
    Sitting sitting;
    Board board;
    Pencil pencil;
    Win win; /* once it is solved */
    uint64_t next_seed;
    bool advised;
    bool teaches;  /* a twist that is new to the player, as soon as it wakes */
    char news[64]; /* what the win did for the ladder or the streak */
} Solitaire;

static const Puzzle *puzzle_of(const Solitaire *game)
{
    return game->sitting.link->view;
}

static Twist twist_of(const Solitaire *game)
{
    return puzzle_of(game)->twisting.twist;
}

static Code twisted_code(const Solitaire *game)
{
    const Link *link = game->sitting.link;
    TwistedDeal deal = {link->hand->theme->number, .twist = twist_of(game),
                        .level = puzzle_of(game)->level,
                        .seed = shelf_link_attempt(link)->match->seed};
    memcpy(deal.cards, link->hand->picks, sizeof deal.cards);
    return twisted_code_write(&deal);
}

static Code puzzle_code(const Solitaire *game)
{
    if (twist_of(game) != TWIST_NONE)
        return twisted_code(game);
    Deal deal = {.theme = game->sitting.link->hand->theme->number,
                 .mix = puzzle_of(game)->secret,
                 .count_is_secret = puzzle_of(game)->level.kind == LEVEL_HARD};
    memcpy(deal.cards, game->sitting.link->hand->picks, sizeof deal.cards);
    return code_write(&deal);
}

static ShareLine solitaire_share_line(const Solitaire *game)
{
    const Attempt *attempt = shelf_link_attempt(game->sitting.link);
    Code code = puzzle_code(game);
    DayText day = day_text(attempt->daily);
    return result_share_line(puzzle_of(game), attempt->record,
                             attempt->daily ? day.text : code.text);
}

static Panel describe(const Solitaire *game)
{
    const Puzzle *puzzle = puzzle_of(game);
    Panel panel = {.heading = game->sitting.link->hand->theme->title,
                   .actions = screen_keys(&game->sitting.screen)};
    if (shelf_link_attempt(game->sitting.link)->daily) {
        panel_add(&panel, STYLE_PLAIN, "Daily");
        panel_add(&panel, STYLE_PLAIN, "%s",
                  day_text(shelf_link_attempt(game->sitting.link)->daily).text);
    } else {
        panel_add(&panel, STYLE_PLAIN, "%s", difficulty_name(puzzle->level));
    }
    if (twist_of(game) != TWIST_NONE)
        panel_add(&panel, STYLE_ACCENT, "%s", twist_title(twist_of(game)));
    panel_add_gap(&panel);
    if (puzzle->exploring)
        panel_add(&panel, STYLE_GOOD, "Explore");
    panel_add(&panel, STYLE_BRIGHT, "Moves %d", puzzle_score(puzzle));
    if (puzzle_count_is_secret(puzzle))
        panel_add(&panel, STYLE_PLAIN, "Optimal %d-%d", HARD_FEWEST,
                  twist_of(game) == TWIST_NONE ? PLACES : MOST_TWISTED);
    else
        panel_add(&panel, STYLE_PLAIN, "Optimal %d", puzzle_optimal(puzzle));
    if (puzzle->hinted)
        panel_add(&panel, STYLE_GOOD, "Hint: card %s",
                  layers_text(twist_of(game), puzzle->hinted).text);
    Code code = puzzle_code(game);
    if (code.text[0])
        g_snprintf(panel.corner, sizeof panel.corner, "Code %s", code.text);
    return panel;
}

static void solitaire_draw(Screen *screen, Rect window)
{
    Solitaire *game = (Solitaire *)screen;
    cards_advise_on_photos(screen, game->sitting.link->hand, window, &game->advised);
    const Puzzle *puzzle = puzzle_of(game);
    pencil_show(&game->board, &puzzle->notes, puzzle_canvas(puzzle), puzzle->toggled);
    game->board.pointed = layers_places(puzzle->hinted);
    if (puzzle_is_solved(puzzle))
        board_show_faces(&game->board, puzzle->secret);
    Panel panel = describe(game);
    if (puzzle_is_solved(puzzle_of(game)))
        screen->wake_at =
            result_draw(&(Result){puzzle_of(game), game->sitting.link->record, game->news},
                        &game->win, &game->board, &panel, window);
    else
        board_draw(&game->board, &panel, window);
}

/* ---- Keys ---- */

const Action solitaire_keys[] = {ACTION_TURN,       BOARD_KEYS,   ACTION_UNDO,    ACTION_HINT,
                                 ACTION_REPLAY,     ACTION_NEW,   PENCIL_KEYS,    ACTION_LEARN,
                                 ACTION_DIFFICULTY, ACTION_THEME, ACTION_EXPLORE, HOUSE_KEYS,
                                 ACTION_NONE};

static const Action plain_keys[] = {BOARD_KEYS,     ACTION_UNDO, ACTION_HINT,       ACTION_REPLAY,
                                    ACTION_NEW,     PENCIL_KEYS, ACTION_DIFFICULTY, ACTION_THEME,
                                    ACTION_EXPLORE, HOUSE_KEYS,  ACTION_NONE};

static const Action solved_keys[] = {
    ACTION_NEW,  ACTION_SOLUTION,   ACTION_COPY,  ACTION_REPLAY,  ACTION_MENU,
    WIN_KEYS,    ACTION_DIFFICULTY, ACTION_THEME, ACTION_EXPLORE, ACTION_DISPLAY,
    ACTION_HELP, ACTION_QUIT,       ACTION_NONE};

static const Action *playing_keys(const Screen *screen)
{
    const Solitaire *game = (const Solitaire *)screen;
    if (twist_of(game) == TWIST_NONE)
        return cards_keys(game->sitting.link->hand, plain_keys);
    bool skips_turning = twist_faces(twist_of(game)) == 1;
    return cards_keys(game->sitting.link->hand, solitaire_keys + skips_turning);
}

static const Action *actions(const Screen *screen)
{
    return puzzle_is_solved(puzzle_of((const Solitaire *)screen)) ? solved_keys
                                                                  : playing_keys(screen);
}

static void write_news(Solitaire *game)
{
    const Puzzle *puzzle = puzzle_of(game);
    const Record *record = game->sitting.link->record;
    g_autoptr(History) history = shelf_history(game->sitting.link->player->shelf);
    bool climbs = record->is_first_try && puzzle_earns_a_rung(puzzle);
    char *news = game->news;
    *news = '\0';
    if (record->is_first_try && record->is_on_time)
        g_snprintf(news, sizeof game->news, "Daily streak: %d",
                   streak_of(history, record->game).current);
    else if (record->daily)
        g_strlcpy(news, RESULT_NO_STREAK, sizeof game->news);
    else if (climbs && puzzle->level.cards == LADDER_TOP)
        g_snprintf(news, sizeof game->news, "The top of the ladder. You are ready for Hard.");
    else if (climbs)
        g_snprintf(news, sizeof game->news, "You climb a rung: %d cards next.",
                   solitaire_rung(history));
    else if (puzzle->level.kind == LEVEL_LADDER)
        g_snprintf(news, sizeof game->news, "To climb: Great or better, first try, no hint.");
}

static void announce_if_solved(Solitaire *game)
{
    if (!game->sitting.link->record)
        return;
    game->win = win_at_rest(&game->board, layers_places(puzzle_of(game)->secret));
    write_news(game);
    notice_leave(stdout, solitaire_share_line(game).text);
}

/* True if the move must not be made. */
static bool catches_up(Solitaire *game)
{
    if (!game->sitting.link->kind->attend(game->sitting.link))
        return false;
    announce_if_solved(game);
    return true;
}

static void play(Solitaire *game, int move)
{
    Link *link = game->sitting.link;
    const Puzzle *puzzle = puzzle_of(game);
    int length = puzzle->length;
    link->kind->send(link, (uint16_t)move);
    if (puzzle->length == length) {
        if (puzzle->length == PUZZLE_MAX_MOVES)
            notice_post(RESULT_TOO_LONG);
        return;
    }
    if (move == MOVE_HINT)
        board_act(&game->board,
                  (Command){ACTION_CLICK, .value = mix_first(layers_places(puzzle->hinted))});
    announce_if_solved(game);
    if (puzzle_is_solved(puzzle))
        game->win = win_begin(&game->board, layers_places(puzzle->secret));
}

/* A try that has moves stays on the shelf as it is, and another begins. */
static Outcome restart(Solitaire *game, bool exploring)
{
    if (catches_up(game))
        return stay();
    Link *link = game->sitting.link;
    const Attempt *attempt = shelf_link_attempt(link);
    const char *change = exploring ? "explore=on" : "explore=off";
    if (puzzle_of(game)->length > 0 && !puzzle_of(game)->exploring)
        shelf_link_begin(link, (NewMatch){settings_joined(change, attempt->match->settings).text,
                                          attempt->match->seed, .daily = attempt->daily});
    else
        shelf_link_restart(link, change);
    return stay();
}

static Outcome replay(void *game)
{
    return restart(game, puzzle_of(game)->exploring);
}

static Outcome switch_explore(void *game)
{
    return restart(game, !puzzle_of(game)->exploring);
}

static Outcome unless_it_ends_a_try(Solitaire *game, const char *cost, OnYes *go_on)
{
    return puzzle_in_progress(puzzle_of(game))
               ? push(dialog_confirm("Give up this game?", cost, go_on, game))
               : go_on(game);
}

/* Keeps the present game if the deal fails. */
static Outcome deal(Solitaire *game, Theme *theme, Level level)
{
    g_autoptr(GError) error = NULL;
    Hand *hand =
        hand_deal_twisted(theme, game->next_seed, twist_of(game), -1, progress_of_loading, &error);
    if (!hand)
        return tell_failure(error);
    SettingText settings = settings_joined(difficulty_settings(level, twist_of(game)).text,
                                           puzzle_of(game)->exploring ? "explore=on" : "");
    shelf_link_begin(game->sitting.link,
                     (NewMatch){settings.text, game->next_seed++, .hand = hand});
    cards_lay_twisted(&game->board, hand, &puzzle_of(game)->twisting, NULL);
    return stay();
}

static Outcome deal_at(void *asker, int choice)
{
    Solitaire *game = asker;
    return deal(game, game->sitting.link->hand->theme,
                difficulty_level(game->sitting.link->player, choice));
}

static Outcome deal_from(void *asker, const char *name, bool poster)
{
    Solitaire *game = asker;
    Player *player = game->sitting.link->player;
    g_autoptr(GError) error = NULL;
    g_autoptr(Theme) theme = theme_open(name, player_reach(player), poster, &error);
    if (!theme)
        return tell_failure(error);
    Outcome outcome = deal(game, theme, difficulty_after(player, puzzle_of(game)->level));
    if (game->sitting.link->hand->theme == theme)
        choices_remember_theme(player, name, poster);
    return outcome;
}

static Outcome teach(const Solitaire *game)
{
    const Puzzle *puzzle = puzzle_of(game);
    Teaching teaching = {puzzle->secret, .heading = game->sitting.link->hand->theme->title};
    Layers canvas = puzzle->secret;
    for (int index = 0; index < puzzle->length; index++) {
        int layer = puzzle_layer_moved(puzzle, index);
        if (layer < 0)
            continue;
        if (!((canvas | teaching.missed) & layers_of(layer))) {
            teaching.missed |= layers_of(layer);
            teaching.missed_on[layer] = canvas;
        }
        canvas ^= layers_of(layer);
    }
    return push(teach_screen(&game->board, &teaching));
}

static Outcome act(Screen *screen, Command command)
{
    Solitaire *game = (Solitaire *)screen;
    Player *player = game->sitting.link->player;
    if (catches_up(game))
        return stay();
    const Puzzle *puzzle = puzzle_of(game);
    if (command.action == ACTION_WAKE && twist_is_new(player, twist_of(game)) && game->teaches)
        return twist_lesson_open(player, twist_of(game));
    int move = 0;
    if (puzzle_is_solved(puzzle))
        win_act(&game->win, command);
    else
        move = pencil_act(&game->pencil, &game->board, command);
    if (move)
        play(game, move);
    switch (command.action) {
    case ACTION_UNDO:
    case ACTION_HINT:
        play(game, command.action == ACTION_UNDO ? MOVE_UNDO : MOVE_HINT);
        return stay();
    case ACTION_REPLAY:
        return unless_it_ends_a_try(game, "The next try at this puzzle counts as a replay.",
                                    replay);
    case ACTION_EXPLORE:
        return unless_it_ends_a_try(
            game, "Exploring ends this try: the puzzle restarts afterwards.", switch_explore);
    case ACTION_NEW:
        return deal(game, game->sitting.link->hand->theme, difficulty_after(player, puzzle->level));
    case ACTION_DIFFICULTY:
        return push(difficulty_screen(player, puzzle->level, twist_of(game), deal_at, game));
    case ACTION_THEME:
        return push(themes_screen(player, game->sitting.link->hand->theme->name, deal_from, game));
    case ACTION_POSTERS:
        return cards_switch_posters(game->sitting.link, &game->board);
    case ACTION_LEARN:
        return twist_lesson_open(player, twist_of(game));
    case ACTION_SOLUTION:
        return teach(game);
    case ACTION_COPY:
        result_copy(solitaire_share_line(game).text);
        return stay();
    default:
        return stay();
    }
}

Screen *solitaire_screen(Link *link, uint64_t next_seed, bool teaches)
{
    static const ScreenKind kind = {solitaire_draw, act, .actions = actions, .clear = sitting_clear,
                                    .help_keys = playing_keys};
    Solitaire *game = g_new0(Solitaire, 1);
    sitting_open(&game->sitting, &kind, link);
    game->next_seed = next_seed;
    cards_lay_twisted(&game->board, link->hand, &puzzle_of(game)->twisting, NULL);
    game->teaches = teaches;
    if (twist_is_new(link->player, twist_of(game)) && teaches)
        game->sitting.screen.wake_at = g_get_monotonic_time();
    else if (twist_is_new(link->player, twist_of(game)))
        notice_flash(twist_rule(twist_of(game)));
    announce_if_solved(game);
    return &game->sitting.screen;
}

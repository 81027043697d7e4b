/* What each key does in solitaire. */
#include "games/solitaire/solitaire.h"

#include "games/solitaire/difficulty.h"
#include "games/solitaire/solitaire_view.h"
#include "games/solitaire/solution.h"
#include "screens/choices.h"
#include "screens/common.h"
#include "screens/themes.h"
#include "store/day.h"
#include "store/settings.h"
#include "store/stats.h"
#include "term/session.h"
#include "ui/dialog.h"
#include "ui/notice.h"
#include "ui/progress.h"

const Action solitaire_keys[] = {ACTION_TOGGLE,     ACTION_SELECT,    ACTION_TOGGLE_SELECTED,
                                 ACTION_COMPARE,    ACTION_UNCOMPARE, ACTION_UNDO,
                                 ACTION_HINT,       ACTION_REPLAY,    ACTION_NEW,
                                 ACTION_DIFFICULTY, ACTION_THEME,     ACTION_EXPLORE,
                                 ACTION_MENU,       ACTION_DISPLAY,   ACTION_HELP,
                                 ACTION_QUIT,       ACTION_NONE};

static const Action solved_keys[] = {
    ACTION_NEW,     ACTION_SOLUTION, ACTION_COPY, ACTION_REPLAY, ACTION_DIFFICULTY, ACTION_THEME,
    ACTION_EXPLORE, ACTION_DISPLAY,  ACTION_HELP, ACTION_MENU,   ACTION_QUIT,       ACTION_NONE};

static const Action *actions(const Screen *screen)
{
    return puzzle_is_solved(&((const Solitaire *)screen)->puzzle) ? solved_keys : solitaire_keys;
}

static void save(Screen *screen)
{
    Solitaire *game = (Solitaire *)screen;
    save_puzzle(game->profile, game->slot, game->hand, &game->puzzle);
}

static void write_news(Solitaire *game)
{
    const Puzzle *puzzle = &game->puzzle;
    g_autoptr(Stats) stats = stats_load(game->profile);
    char *news = game->news;
    *news = '\0';
    if (puzzle->day == day_today() && !puzzle->is_replay)
        g_snprintf(news, sizeof game->news, "Daily streak: %d", stats->streak);
    else if (puzzle_climbs_ladder(puzzle) && puzzle->level.cards == LADDER_TOP)
        g_snprintf(news, sizeof game->news, "The top of the ladder. You are ready for Hard.");
    else if (puzzle_climbs_ladder(puzzle))
        g_snprintf(news, sizeof game->news, "You climb a rung: %d cards next.", stats->rung);
    else if (puzzle->level.kind == LEVEL_LADDER)
        g_snprintf(news, sizeof game->news, "To climb: Great or better, first try, no hint.");
}

static void finish(Solitaire *game)
{
    stats_add_puzzle(game->profile, game->hand, &game->puzzle);
    /* A key typed ahead may deal again before the next frame, and a daily must stay finished. */
    screen_save(&game->screen);
    write_news(game);
    notice_leave(stdout, solitaire_share_line(game).text);
}

static void play(Solitaire *game, char move)
{
    Puzzle *puzzle = &game->puzzle;
    if (puzzle_play(puzzle, move))
        game->screen.unsaved = true;
    else if (puzzle->length == PUZZLE_MAX_MOVES)
        notice_post("That is all the moves that a game can hold. Replay it, or start another.");
    if (move == MOVE_HINT && puzzle->hinted)
        game->board.selected = mix_first(puzzle->hinted);
    if (puzzle_is_solved(puzzle))
        finish(game);
}

static void note_if_seen(Solitaire *game)
{
    if (game->puzzle.is_replay)
        stats_note_seen(game->profile, game->hand, &game->puzzle);
}

/* For replay, and for Explore on or off. */
static Outcome restart(Solitaire *game, Command command)
{
    Puzzle *puzzle = &game->puzzle;
    if (puzzle_in_progress(puzzle) && !command.confirmed)
        return ask_to_give_up(command);
    /* Today's result stays there to be shared. */
    bool keeps_result = puzzle_is_solved(puzzle) && game->slot == SLOT_DAILY;
    if (keeps_result)
        game->slot = SLOT_OTHER_DAILY;
    game->screen.unsaved =
        (puzzle->length > 0 && !keeps_result) || !save_holds_progress(game->profile, game->slot);
    if (command.action == ACTION_REPLAY || puzzle_is_solved(puzzle))
        puzzle_restart(puzzle);
    if (command.action == ACTION_EXPLORE)
        puzzle_explore(puzzle, !puzzle->exploring);
    note_if_seen(game);
    return stay();
}

/* Keeps the present game if the deal fails. */
static Outcome deal(Solitaire *game, Theme *theme, Level level, bool may_replace_save)
{
    g_autoptr(GError) error = NULL;
    Hand *hand = hand_deal(theme, game->next_seed, progress_of_loading, &error);
    if (!hand)
        return tell_failure(error);
    screen_save(&game->screen);
    bool exploring = game->puzzle.exploring;
    hand_free(game->hand);
    game->hand = hand;
    common_lay(&game->board, hand);
    puzzle_start(&game->puzzle, deal_first_mix(game->next_seed++, level), level);
    puzzle_explore(&game->puzzle, exploring);
    note_if_seen(game);
    game->slot = SLOT_SOLITAIRE;
    game->screen.unsaved = may_replace_save || !save_holds_progress(game->profile, game->slot);
    return stay();
}

/* For a new puzzle, difficulty or theme. */
static Outcome start_another(Solitaire *game, Command command)
{
    Puzzle *puzzle = &game->puzzle;
    if (!command.confirmed && puzzle->day && save_holds_progress(game->profile, SLOT_SOLITAIRE))
        return ask_to_replace_save(command);
    if (!command.confirmed && puzzle_in_progress(puzzle))
        return puzzle->day ? push(dialog_confirm("Leave the daily?", "It stays saved at this move.",
                                                 command))
                           : ask_to_give_up(command);
    int difficulty =
        command.action == ACTION_USE_LEVEL ? command.value : difficulty_of(puzzle->level);
    Level level = difficulty_level(game->profile, difficulty);
    if (command.action == ACTION_USE_LEVEL)
        settings_set_text(game->profile, SETTING_DIFFICULTY, difficulty_words[difficulty]);
    if (command.action != ACTION_USE_THEME)
        return deal(game, game->hand->theme, level, command.confirmed);
    g_autoptr(GError) error = NULL;
    g_autoptr(Theme) theme =
        theme_open(command.text, choices_reach(game->profile), command.value, &error);
    Outcome outcome = theme ? deal(game, theme, level, command.confirmed) : tell_failure(error);
    if (game->hand->theme == theme)
        choices_remember_theme(game->profile, command.text, command.value);
    return outcome;
}

static Outcome act(Screen *screen, Command command)
{
    Solitaire *game = (Solitaire *)screen;
    int place = board_act(&game->board, command);
    switch (command.action) {
    case ACTION_TOGGLE:
    case ACTION_TOGGLE_SELECTED:
        play(game, '1' + place);
        return stay();
    case ACTION_UNDO:
    case ACTION_HINT:
        play(game, command.action == ACTION_UNDO ? MOVE_UNDO : MOVE_HINT);
        return stay();
    case ACTION_REPLAY:
    case ACTION_EXPLORE:
        return restart(game, command);
    case ACTION_NEW:
    case ACTION_USE_LEVEL:
    case ACTION_USE_THEME:
        return start_another(game, command);
    case ACTION_DIFFICULTY:
        return push(difficulty_screen(game->profile, game->puzzle.level));
    case ACTION_THEME:
        return push(themes_screen(game->profile, game->hand->theme->name));
    case ACTION_SOLUTION:
        return push(solution_screen(&game->board, game->puzzle.secret));
    case ACTION_COPY:
        session_copy(solitaire_share_line(game).text);
        notice_post("Copied, if your terminal allows it. It is also printed when you quit.");
        return stay();
    default:
        return common_act(game->profile, TOPIC_SOLITAIRE, game->slot,
                          puzzle_in_progress(&game->puzzle), command);
    }
}

static void clear(Screen *screen)
{
    hand_free(((Solitaire *)screen)->hand);
}

static Solitaire *solitaire_new(Profile *profile, Hand *hand, const Puzzle *puzzle, Slot slot)
{
    static const ScreenKind kind = {solitaire_draw, act, .actions = actions, .save = save,
                                    .clear = clear};
    Solitaire *game = g_new0(Solitaire, 1);
    game->screen.kind = &kind;
    game->profile = profile;
    game->slot = slot;
    game->hand = hand;
    game->puzzle = *puzzle;
    common_lay(&game->board, hand);
    note_if_seen(game);
    return game;
}

Screen *solitaire_screen(Profile *profile, Hand *hand, const Puzzle *puzzle, uint64_t next_seed)
{
    Slot slot = !puzzle->day                 ? SLOT_SOLITAIRE
                : puzzle->day == day_today() ? SLOT_DAILY
                                             : SLOT_OTHER_DAILY;
    Solitaire *game = solitaire_new(profile, hand, puzzle, slot);
    game->next_seed = next_seed;
    /* Merely looking at a new deal does not cost an unfinished game its save. */
    game->screen.unsaved = !save_holds_progress(profile, slot);
    return &game->screen;
}

Screen *solitaire_resume(Profile *profile, Hand *hand, const Puzzle *puzzle, Slot slot)
{
    Solitaire *game = solitaire_new(profile, hand, puzzle, slot);
    game->next_seed = random_seed();
    if (puzzle_is_solved(puzzle)) {
        write_news(game);
        notice_leave(stdout, solitaire_share_line(game).text);
    }
    return &game->screen;
}

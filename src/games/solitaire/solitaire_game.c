/* The ways into solitaire: a seed, a code, a date, its form, or the shelf. */
#include "games/solitaire/solitaire_game.h"

#include "games/cards.h"
#include "games/solitaire/difficulty.h"
#include "games/solitaire/lesson.h"
#include "games/solitaire/solitaire.h"
#include "games/solitaire/solitaire_save.h"
#include "setup/field.h"
#include "setup/trouble.h"
#include "ui/dialog.h"

/* Loads the cards that the request names, and starts `puzzle` on them. */
static Hand *deal(const Request *request, Puzzle *puzzle, GError **error)
{
    Deal fixed;
    if (request->day) {
        fixed = deal_daily(request->day);
    } else if (!code_read(request->code.text, &fixed)) {
        puzzle_start(puzzle, deal_first_mix(request->seed, request->level), request->level);
        return hand_deal(request->theme, request->seed, request->progress, error);
    }
    puzzle_start(puzzle, fixed.mix, deal_level(&fixed));
    return hand_for_deal(&fixed, error);
}

static Screen *resume(Player *player, Attempt *attempt, Progress *progress, GError **error)
{
    Hand *hand = hand_record_load(&attempt->hand, player_reach(player), progress, error);
    return hand ? solitaire_resume(player, hand, attempt) : NULL;
}

/* A flag cannot ask first, so it never ends a try or a result. */
static void explore_if_harmless(Player *player, Attempt *attempt, bool exploring)
{
    Puzzle *puzzle = attempt->state;
    if (exploring == puzzle->exploring || (exploring && puzzle->length > 0))
        return;
    puzzle_explore(puzzle, exploring);
    shelf_report(player->shelf, attempt);
}

static Screen *launch(Player *player, const Request *request, GError **error)
{
    g_autoptr(Attempt) daily =
        request->day ? shelf_daily(player->shelf, &solitaire_form, request->day) : NULL;
    if (daily) {
        explore_if_harmless(player, daily, request->explore);
        return resume(player, daily, NULL, error);
    }
    g_autofree Puzzle *puzzle = g_new(Puzzle, 1);
    Hand *hand = deal(request, puzzle, error);
    puzzle_explore(puzzle, request->explore);
    return hand ? solitaire_begin(player, hand, puzzle, request->day, request->seed + 1) : NULL;
}

static bool answer(const Request *request, GError **error)
{
    g_autofree Puzzle *puzzle = g_new(Puzzle, 1);
    Hand *hand = deal(request, puzzle, error);
    return cards_answer(request, hand, puzzle->secret, error);
}

static bool knows_code(const char *code)
{
    return code_read(code, &(Deal){0});
}

static char *describe(const Attempt *attempt)
{
    const Puzzle *puzzle = attempt->state;
    return g_strdup_printf("%s, at move %d",
                           puzzle->exploring ? "Explore" : difficulty_name(puzzle->level),
                           puzzle_score(puzzle));
}

static bool picture(const Attempt *attempt, ThemeReach reach, Card *card)
{
    return cards_picture(&attempt->hand, reach, puzzle_canvas(attempt->state), card);
}

static int seconds(const Record *record)
{
    return record->seconds ? record->seconds : -1;
}

static const Field explore_field = {FIELD_CHOICE, "Explore", "Explore",
                                    .choices = CHOICES("Off", "On")};

static Outcome start(Player *player)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Theme) theme = choices_open_theme(player, &error);
    Request request = {random_seed(), .level = difficulty_chosen(player), .theme = theme,
                       .explore = field_choice(player, &explore_field),
                       .progress = progress_of_loading};
    Screen *game = theme ? launch(player, &request, &error) : NULL;
    return start_or_tell(game, error);
}

static const Field start_field = {FIELD_BUTTON, "Start a new game", .press = start};

const GameKind solitaire_game = {
    .form = &solitaire_form,
    .title = "Solitaire",
    .note = "Clear the canvas to black in the fewest moves.",
    .fields = (const Field *const[]){&start_field, &resume_field, &code_field, &difficulty_field,
                                     &theme_field, &explore_field, NULL},
    .rules = "The canvas is a secret mix of cards. Toggling a card XORs it in, or out again. Find "
             "each card's outlines in the mix, and clear it to black in the fewest moves. Optimal "
             "is Perfect; up to 2 over is Great, and up to 4 Good.",
    .keys = solitaire_keys,
    .lesson = lesson_open,
    .launch = launch,
    .resume = resume,
    .answer = answer,
    .knows_code = knows_code,
    .has_daily = true,
    .describe = describe,
    .picture = picture,
    .summarise = solitaire_summarise,
    .sections = solitaire_sections,
    .plotted = {"Seconds to solve", seconds},
};

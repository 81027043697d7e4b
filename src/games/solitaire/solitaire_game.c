/* The ways into solitaire: a seed, a code, a date, its form, or the shelf. */

#include "games/cards.h"
#include "games/shelf_link.h"
#include "games/solitaire/difficulty.h"
#include "games/solitaire/lesson.h"
#include "games/solitaire/solitaire.h"
#include "rules/puzzle.h"
#include "setup/trouble.h"
#include "ui/dialog.h"

static bool read_flags(const Flags *flags, Request *request, GError **error)
{
    request_add(request, flags->values[FLAG_EXPLORE] ? "explore=on" : "");
    return cards_read_level(flags, LEVEL_EASY, request, error);
}

/* Loads the cards that the request names, and gives the settings of their puzzle. */
static Hand *deal(const Request *request, SettingText *settings, GError **error)
{
    Deal fixed;
    *settings = request->settings;
    if (request->day)
        fixed = deal_daily(request->day);
    else if (!code_read(request->code.text, &fixed))
        return hand_deal(request->theme, request->seed, request->progress, error);
    *settings = settings_joined(settings->text, level_settings(deal_level(&fixed)).text);
    *settings = settings_joined(settings->text, mix_setting("secret", fixed.mix).text);
    return hand_for_deal(&fixed, error);
}

static Link *take_up(Player *player, Attempt *attempt, Progress *progress, GError **error)
{
    Hand *hand = hand_record_load(&attempt->hand, player_reach(player), progress, error);
    Link *link = hand ? shelf_link(player, &solitaire_game.scoring, NULL) : NULL;
    if (link)
        shelf_link_resume(link, attempt, hand);
    return link;
}

static Screen *resume(Player *player, Attempt *attempt, Progress *progress, GError **error)
{
    Link *link = take_up(player, attempt, progress, error);
    return link ? solitaire_screen(link, random_seed()) : NULL;
}

/* A flag cannot ask first, so --explore never ends a try or a result. */
static Screen *resume_daily(Player *player, Attempt *daily, bool exploring, GError **error)
{
    Link *link = take_up(player, daily, NULL, error);
    const Puzzle *puzzle = daily->match->state;
    if (link && exploring != puzzle->exploring && !(exploring && puzzle->length > 0))
        shelf_link_restart(link, exploring ? "explore=on" : "explore=off");
    return link ? solitaire_screen(link, random_seed()) : NULL;
}

static Screen *launch(Player *player, const Request *request, GError **error)
{
    const Scoring *scoring = &solitaire_game.scoring;
    g_autoptr(Attempt) daily =
        request->day ? shelf_daily(player->shelf, scoring, request->day) : NULL;
    if (daily)
        return resume_daily(player, daily, setting_is_given(request->settings.text, "explore"),
                            error);
    SettingText settings;
    Hand *hand = deal(request, &settings, error);
    if (!hand)
        return NULL;
    Link *link = shelf_link(player, scoring, NULL);
    shelf_link_begin(link, (NewMatch){settings.text, request->seed, hand, request->day});
    return solitaire_screen(link, request->seed + 1);
}

static bool answer(const Request *request, GError **error)
{
    SettingText settings;
    Hand *hand = deal(request, &settings, error);
    g_autoptr(Match) match = match_new(&solitaire_rules, settings.text, request->seed, 1);
    return cards_answer(request, hand, ((const Puzzle *)match->state)->secret, error);
}

/* The record's score is the rung that a first try has earned, or 0. */
static void score(const Match *match, int seat G_GNUC_UNUSED, const History *earlier G_GNUC_UNUSED,
                  Record *record)
{
    const Puzzle *puzzle = match->state;
    record->moves = puzzle_score(puzzle);
    record->optimal = puzzle_optimal(puzzle);
    record->score = puzzle_earns_a_rung(puzzle) ? MIN(puzzle->level.cards + 1, LADDER_TOP) : 0;
    record->level = g_intern_static_string(level_words[puzzle->level.kind]);
    record->outcome = g_intern_static_string(rating_name(puzzle_rating(puzzle)));
}

static guint32 print_of_deal(const Match *match, const HandRecord *hand)
{
    return hand_record_print(hand, ((const Puzzle *)match->state)->secret);
}

static bool knows_code(const char *code)
{
    return code_read(code, &(Deal){0});
}

static char *describe(const Attempt *attempt)
{
    const Puzzle *puzzle = attempt->match->state;
    return g_strdup_printf("%s, at move %d",
                           puzzle->exploring ? "Explore" : difficulty_name(puzzle->level),
                           puzzle_score(puzzle));
}

static bool picture(const Attempt *attempt, ThemeReach reach, Card *card)
{
    return cards_picture(&attempt->hand, reach, puzzle_canvas(attempt->match->state), card);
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
    Request request = {random_seed(), .settings = level_settings(difficulty_chosen(player)),
                       .theme = theme, .progress = progress_of_loading};
    request_add(&request, field_choice(player, &explore_field) ? "explore=on" : "");
    Screen *game = theme ? launch(player, &request, &error) : NULL;
    return start_or_tell(game, error);
}

static const Field start_field = {FIELD_BUTTON, "Start a new game", .press = start};

const GameKind solitaire_game = {
    .scoring = {&solitaire_rules, score, print_of_deal, .has_hand = true},
    .title = "Solitaire",
    .note = "Clear the canvas to black in the fewest moves.",
    .fields = (const Field *const[]){&start_field, &resume_field, &code_field, &difficulty_field,
                                     &theme_field, &explore_field, NULL},
    .rules = "The canvas is a secret mix of cards. Toggling a card XORs it in, or out again. Find "
             "each card's outlines in the mix, and clear it to black in the fewest moves. Optimal "
             "is Perfect; up to 2 over is Great, and up to 4 Good.",
    .keys = solitaire_keys,
    .lesson = lesson_open,
    .read_flags = read_flags,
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

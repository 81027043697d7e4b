/* The ways into solitaire: a seed, a code, a date, its form, or the shelf. */

#include <stdio.h>
#include <string.h>

#include "games/cards.h"
#include "games/shelf_link.h"
#include "games/solitaire/difficulty.h"
#include "games/solitaire/lesson.h"
#include "games/solitaire/solitaire.h"
#include "games/twists.h"
#include "rules/puzzle.h"
#include "setup/trouble.h"
#include "ui/dialog.h"
#include "ui/notice.h"

static bool read_flags(const Flags *flags, Request *request, GError **error)
{
    int twist = -1;
    Level level = {.kind = LEVEL_EASY};
    if (!flags_word(flags, FLAG_TWIST, twist_words + 1, &twist, error) ||
        !cards_read_level(flags, LEVEL_EASY, request, error))
        return false;
    setting_level(request->settings.text, &level);
    if (!twist_has_level(twist + 1, level))
        return USAGE_FAIL(error, "no chain of dominoes is longer than %d; lower --mix",
                          MOST_TWISTED);
    if (twist >= 0)
        request_add(request, difficulty_settings(level, twist + 1).text);
    request_add(request, flags->values[FLAG_EXPLORE] ? "explore=on" : "");
    return true;
}

/* Loads the cards that the request names, and completes its settings and its seed. */
static Hand *deal(Request *request, GError **error)
{
    Deal fixed;
    TwistedDeal twisted;
    if (twisted_code_read(request->code.text, &twisted)) {
        request_add(request, difficulty_settings(twisted.level, twisted.twist).text);
        request->seed = twisted.seed;
        fixed.theme = twisted.theme;
        memcpy(fixed.cards, twisted.cards, sizeof fixed.cards);
        return hand_for_deal(&fixed, error);
    }
    if (request->day) {
        fixed = deal_daily(request->day);
    } else if (!code_read(request->code.text, &fixed)) {
        Twist twist = TWIST_NONE;
        setting_twist(request->settings.text, &twist);
        return hand_deal_twisted(request->theme, request->seed, twist, -1, request->progress,
                                 error);
    }
    request_add(request, level_settings(deal_level(&fixed)).text);
    request_add(request, mix_setting("secret", fixed.mix).text);
    return hand_for_deal(&fixed, error);
}

/* A plain puzzle's is as it was released. */
static guint32 print_of_deal(const Match *match, const HandRecord *hand)
{
    const Puzzle *puzzle = match->state;
    guint32 print = hand_record_print(hand, (Mix)puzzle->secret);
    if (puzzle->twisting.twist == TWIST_NONE)
        return print;
    for (int place = 0; place < PLACES; place++)
        print = print * 1000003 + puzzle->twisting.dominoes[place];
    return (print * 1000003 + puzzle->secret) * TWISTS + puzzle->twisting.twist;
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
    return link ? solitaire_screen(link, random_seed(), false) : NULL;
}

/* A flag cannot ask first, so --explore never ends a try or a result. */
static Screen *resume_own(Player *player, Attempt *own, bool exploring, GError **error)
{
    Link *link = take_up(player, own, NULL, error);
    const Puzzle *puzzle = own->match->state;
    if (link && exploring != puzzle->exploring && !(exploring && puzzle->length > 0))
        shelf_link_restart(link, exploring ? "explore=on" : "explore=off");
    return link ? solitaire_screen(link, random_seed(), false) : NULL;
}

/* The try that the player left at this puzzle, which a second one would make a replay; or NULL. */
static Attempt *find_left(Player *player, const Request *request, const Hand *hand)
{
    g_autoptr(Match) match = match_new(&solitaire_rules, request->settings.text, request->seed, 1);
    HandRecord cards = hand_record_of(hand);
    guint32 print = print_of_deal(match, &cards);
    hand_record_clear(&cards);
    g_autoptr(GPtrArray) attempts = shelf_unfinished(player->shelf);
    for (guint i = 0; i < attempts->len; i++) {
        Attempt *left = attempts->pdata[i];
        if (left->scoring == &solitaire_game.scoring && attempt_deal(left) == print &&
            puzzle_in_progress(left->match->state))
            return attempt_ref(left);
    }
    return NULL;
}

static Screen *launch(Player *player, const Request *asked, GError **error)
{
    const Scoring *scoring = &solitaire_game.scoring;
    Request request = *asked;
    bool exploring = setting_is_given(request.settings.text, "explore");
    g_autoptr(Attempt) daily =
        request.day ? shelf_daily(player->shelf, scoring, request.day) : NULL;
    if (daily)
        return resume_own(player, daily, exploring, error);
    g_autoptr(Hand) hand = deal(&request, error);
    if (!hand)
        return NULL;
    g_autoptr(Attempt) left = *request.code.text ? find_left(player, &request, hand) : NULL;
    if (left) {
        g_autofree char *offer =
            g_strdup_printf("Your own game, at move %d. %s starts it again.",
                            puzzle_score(left->match->state), keymap_binding(ACTION_REPLAY)->shown);
        notice_flash(offer);
        return resume_own(player, left, exploring, error);
    }
    Link *link = shelf_link(player, scoring, NULL);
    shelf_link_begin(
        link, (NewMatch){request.settings.text, request.seed, g_steal_pointer(&hand), request.day});
    return solitaire_screen(link, asked->seed + 1, !request.is_named);
}

static bool answer(const Request *asked, GError **error)
{
    Request request = *asked;
    g_autoptr(Hand) hand = deal(&request, error);
    g_autoptr(Match) match = match_new(&solitaire_rules, request.settings.text, request.seed, 1);
    const Puzzle *puzzle = match->state;
    progress_end_line();
    if (!hand)
        return false;
    tell_skipped_at_exit(hand->skipped);
    if (request.export_folder &&
        !cards_export(hand, &puzzle->twisting, puzzle->secret, request.export_folder, error))
        return false;
    if (request.solve)
        puts(layers_text(puzzle->twisting.twist, puzzle->secret).text);
    return true;
}

/* The record's score is the rung that a first try has earned, or 0. Its detail is a twist. */
static void score(const Match *match, int seat G_GNUC_UNUSED, const History *earlier G_GNUC_UNUSED,
                  Record *record)
{
    const Puzzle *puzzle = match->state;
    record->moves = puzzle_score(puzzle);
    record->optimal = puzzle_optimal(puzzle);
    record->score = puzzle_earns_a_rung(puzzle) ? MIN(puzzle->level.cards + 1, LADDER_TOP) : 0;
    record->level = g_intern_static_string(level_words[puzzle->level.kind]);
    record->outcome = g_intern_static_string(rating_name(puzzle_rating(puzzle)));
    if (puzzle->twisting.twist != TWIST_NONE)
        record->detail = g_strdup(twist_words[puzzle->twisting.twist]);
}

static bool knows_code(const char *code)
{
    return code_read(code, &(Deal){0}) || twisted_code_read(code, &(TwistedDeal){0});
}

static char *describe(const Attempt *attempt)
{
    const Puzzle *puzzle = attempt->match->state;
    Twist twist = puzzle->twisting.twist;
    return g_strdup_printf("%s, at move %d",
                           puzzle->exploring     ? "Explore"
                           : twist != TWIST_NONE ? twist_title(twist)
                                                 : difficulty_name(puzzle->level),
                           puzzle_score(puzzle));
}

static bool picture(const Attempt *attempt, ThemeReach reach, Card *card)
{
    const Puzzle *puzzle = attempt->match->state;
    g_autoptr(Hand) hand = hand_record_load(&attempt->hand, reach, NULL, NULL);
    if (hand)
        *card = *spread_canvas(hand_spread(hand, &puzzle->twisting, NULL), puzzle_canvas(puzzle));
    return hand;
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
    Level level = difficulty_level(player, field_choice(player, &difficulty_field));
    Request request = {random_seed(),
                       .settings = difficulty_settings(level, field_choice(player, &twist_field)),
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
                                     &twist_field, &theme_field, &explore_field, NULL},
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

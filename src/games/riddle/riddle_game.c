/* The ways into riddles: the map, a number, a grade, a code, a date, or the shelf. */

#include "games/cards.h"
#include "games/riddle/campaign_map.h"
#include "games/riddle/riddle.h"
#include "rules/riddle_play.h"
#include "setup/trouble.h"
#include "store/day.h"
#include "store/riddle_scene.h"

/* A request's settings may give a "number" in the campaign, or a "grade" to deal. With no riddle
 * named, it is for the campaign's map. */
static bool request_names_a_riddle(const Request *request)
{
    return *request->settings.text || request->day || *request->code.text;
}

static void ask_for(Request *request, const char *key, int number)
{
    if (number)
        g_snprintf(request->settings.text, sizeof request->settings.text, "%s=%d", key, number);
}

/* A number, a date, a code and a grade each name a riddle, so only one may be given. */
static bool read_flags(const Flags *flags, Request *request, GError **error)
{
    const char *text = flags->values[FLAG_RIDDLE];
    FlagSet given = flags_given(flags), drawing = given & (FLAG_BIT(GRADE) | FLAG_BIT(SEED));
    FlagSet fixed = given & (FLAG_BIT(DAILY) | FLAG_BIT(CODE));
    guint64 number = 0, grade = drawing != 0;
    if ((text && *text && !flags_number(flags, FLAG_RIDDLE, 1, CAMPAIGN_LENGTH, &number, error)) ||
        !flags_number(flags, FLAG_GRADE, 1, GRADES, &grade, error))
        return false;
    ask_for(request, "number", (int)number);
    ask_for(request, "grade", (int)grade);
    if (number && (drawing | fixed))
        return USAGE_FAIL(error, "--riddle=%s and --%s do not go together; leave one out", text,
                          flag_name(__builtin_ctzll(drawing | fixed)));
    if (fixed && (drawing || flags->values[FLAG_EXPLORE]))
        return flags_clash(fixed, drawing ? drawing : FLAG_BIT(EXPLORE), error);
    return !(request->solve || request->export_folder) || request_names_a_riddle(request) ||
           USAGE_FAIL(error, "say which riddle, with --riddle=N, --grade G or --daily");
}

static RiddleDeal deal_for(const Request *request)
{
    RiddleDeal deal;
    int number = 0, grade = 1;
    setting_number(request->settings.text, "number", 1, CAMPAIGN_LENGTH, &number);
    setting_number(request->settings.text, "grade", 1, GRADES, &grade);
    if (request->day)
        return riddle_of_day(request->day);
    if (number)
        return campaign_deal(number);
    return riddle_code_read(request->code.text, &deal) ? deal
                                                       : riddle_of_seed(request->seed, grade);
}

static Screen *resume(Player *player, Attempt *attempt, Progress *progress G_GNUC_UNUSED,
                      GError **error)
{
    return riddle_resume(player, attempt, error);
}

static Screen *launch(Player *player, const Request *request, GError **error)
{
    if (!request_names_a_riddle(request))
        return campaign_map_screen(player, 0, riddle_open_number, false, error);
    g_autoptr(Attempt) own = request->day
                                 ? shelf_daily(player->shelf, &riddle_game.scoring, request->day)
                             : *request->code.text ? riddle_find_begun(player, deal_for(request))
                                                   : NULL;
    return own ? riddle_resume(player, own, error)
               : riddle_begin(player, deal_for(request), request->day, request->seed + 1, error);
}

static Hand *cut_cards(const RiddlePlay *dealt, GError **error)
{
    g_autoptr(RiddleScene) scene = riddle_scene_open(dealt->deal.scene, error);
    return scene ? riddle_scene_deal(scene, &dealt->riddle) : NULL;
}

static bool answer(const Request *request, GError **error)
{
    g_autoptr(Match) match =
        match_new(&riddle_rules, riddle_settings(deal_for(request)).text, 0, 1);
    const RiddlePlay *dealt = match->state;
    return cards_answer(request, cut_cards(dealt, error), dealt->riddle.secret, error);
}

static void score(const Match *match, int seat G_GNUC_UNUSED, const History *earlier G_GNUC_UNUSED,
                  Record *record)
{
    const RiddlePlay *play = match->state;
    record->moves = puzzle_score(&play->puzzle);
    record->optimal = puzzle_optimal(&play->puzzle);
    record->score = campaign_number(play->deal);
    record->level = g_intern_static_string(grade_words[play->deal.grade - 1]);
    record->outcome = g_intern_static_string(rating_name(puzzle_rating(&play->puzzle)));
}

/* FNV-1a of the code. Histories hold it, so never change it. */
static guint32 print_of_deal(const Match *match, const HandRecord *hand G_GNUC_UNUSED)
{
    Code code = riddle_code_write(((const RiddlePlay *)match->state)->deal);
    guint32 print = 2166136261U;
    for (const char *at = code.text; *at; at++)
        print = (print ^ (guchar)*at) * 16777619U;
    return MAX(print, 1);
}

static bool knows_code(const char *code)
{
    return riddle_code_read(code, &(RiddleDeal){0});
}

static char *describe(const Attempt *attempt)
{
    const RiddlePlay *dealt = attempt->match->state;
    int number = campaign_number(dealt->deal);
    return g_strdup_printf("%s %d, at move %d", number ? "No." : "Grade",
                           number ? number : dealt->deal.grade, puzzle_score(&dealt->puzzle));
}

static bool picture(const Attempt *attempt, ThemeReach reach G_GNUC_UNUSED, Card *card)
{
    const RiddlePlay *dealt = attempt->match->state;
    g_autoptr(Hand) hand = cut_cards(dealt, NULL);
    if (!hand)
        return false;
    table_show(hand->table, puzzle_canvas(&dealt->puzzle));
    *card = hand->table->canvas;
    return true;
}

static int moves_over_optimal(const Record *record)
{
    return record->moves - record->optimal;
}

static Outcome open_campaign(Player *player)
{
    g_autoptr(GError) error = NULL;
    Screen *map = campaign_map_screen(player, 0, riddle_open_number, true, &error);
    return map ? push(map) : tell_failure(error);
}

static Outcome open_first_riddle(Player *player)
{
    g_autoptr(GError) error = NULL;
    Screen *game = riddle_open_number(player, 1, &error);
    return game ? push(game) : tell_failure(error);
}

static Outcome start(Player *player, const Request *request)
{
    g_autoptr(GError) error = NULL;
    Screen *game = launch(player, request, &error);
    return start_or_tell(game, error);
}

static Outcome start_daily(Player *player)
{
    return start(player, &(Request){random_seed(), .day = day_today()});
}

static Outcome start_at_grade(Player *player)
{
    Request request = {.seed = random_seed()};
    ask_for(&request, "grade", 1 + field_choice(player, &grade_field));
    return start(player, &request);
}

static const Field campaign_field = {FIELD_BUTTON, "The campaign", .press = open_campaign};
static const Field daily_field = {FIELD_BUTTON, "Today's riddle", .press = start_daily};
static const Field start_field = {FIELD_BUTTON, "Deal a new riddle", .press = start_at_grade};

const GameKind riddle_game = {
    .scoring = {&riddle_rules, score, .deal = print_of_deal},
    .title = "Riddles",
    .note = "Work out the mix from the figures that show.",
    .fields = (const Field *const[]){&campaign_field, &daily_field, &start_field, &resume_field,
                                     &code_field, &grade_field, NULL},
    .rules =
        "A figure shows when an odd number of its cards are in the mix. Find one with a single "
        "undecided card, or add up several until the rest pair off. Clear the canvas in the "
        "fewest moves; marks are free.",
    .keys = riddle_keys,
    .lesson = open_first_riddle,
    .read_flags = read_flags,
    .launch = launch,
    .resume = resume,
    .answer = answer,
    .knows_code = knows_code,
    .has_daily = true,
    .describe = describe,
    .picture = picture,
    .summarise = riddle_summarise,
    .sections = riddle_sections,
    .plotted = {"Moves over optimal", moves_over_optimal},
};

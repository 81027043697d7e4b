/* The ways into riddles: the map, a number, a grade, a code, a date, or the shelf. */
#include "games/riddle/riddle_game.h"

#include "games/cards.h"
#include "games/riddle/campaign_map.h"
#include "games/riddle/riddle.h"
#include "games/riddle/riddle_save.h"
#include "setup/trouble.h"
#include "store/day.h"
#include "store/riddle_scene.h"

static RiddleDeal deal_for(const Request *request)
{
    RiddleDeal deal;
    if (request->day)
        return riddle_of_day(request->day);
    if (request->riddle)
        return campaign_deal(request->riddle);
    return riddle_code_read(request->code.text, &deal)
               ? deal
               : riddle_of_seed(request->seed, request->grade);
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
    g_autoptr(Attempt) daily =
        request->day ? shelf_daily(player->shelf, &riddle_form, request->day) : NULL;
    return daily ? riddle_resume(player, daily, error)
                 : riddle_begin(player, deal_for(request), request->day, request->seed + 1, error);
}

static Hand *cut_cards(const DealtRiddle *dealt, GError **error)
{
    g_autoptr(RiddleScene) scene = riddle_scene_open(dealt->deal.scene, error);
    return scene ? riddle_scene_deal(scene, &dealt->play.riddle) : NULL;
}

static bool answer(const Request *request, GError **error)
{
    g_autofree DealtRiddle *dealt = dealt_riddle_new(deal_for(request));
    return cards_answer(request, cut_cards(dealt, error), dealt->play.riddle.secret, error);
}

static bool knows_code(const char *code)
{
    return riddle_code_read(code, &(RiddleDeal){0});
}

static char *describe(const Attempt *attempt)
{
    const DealtRiddle *dealt = attempt->state;
    int number = campaign_number(dealt->deal);
    return g_strdup_printf("%s %d, at move %d", number ? "No." : "Grade",
                           number ? number : dealt->deal.grade, puzzle_score(&dealt->play.puzzle));
}

static bool picture(const Attempt *attempt, ThemeReach reach G_GNUC_UNUSED, Card *card)
{
    const DealtRiddle *dealt = attempt->state;
    g_autoptr(Hand) hand = cut_cards(dealt, NULL);
    if (!hand)
        return false;
    table_show(hand->table, puzzle_canvas(&dealt->play.puzzle));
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
    return start(player,
                 &(Request){random_seed(), .grade = 1 + field_choice(player, &grade_field)});
}

static const Field campaign_field = {FIELD_BUTTON, "The campaign", .press = open_campaign};
static const Field daily_field = {FIELD_BUTTON, "Today's riddle", .press = start_daily};
static const Field start_field = {FIELD_BUTTON, "Deal a new riddle", .press = start_at_grade};

const GameKind riddle_game = {
    .form = &riddle_form,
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

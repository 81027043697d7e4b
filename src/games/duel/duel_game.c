/* The ways into Duel and versus: flags, a form, or the shelf. */

#include <stdio.h>

#include "games/cards.h"
#include "games/duel/duel_screen.h"
#include "games/seats.h"
#include "games/shelf_link.h"
#include "rules/duel.h"
#include "setup/trouble.h"
#include "ui/dialog.h"

static bool read_flags(const Flags *flags, Request *request, GError **error)
{
    request_add(request, flags->values[FLAG_NO_CALL] ? "calls=off" : "");
    return cards_read_level(flags, LEVEL_HARD, request, error) &&
           seats_read_flags(flags, &request->seats, error);
}

static Screen *launch(const GameKind *game, Player *player, const Request *request, GError **error)
{
    Hand *hand = hand_deal(request->theme, request->seed, request->progress, error);
    if (!hand)
        return NULL;
    Link *link = shelf_link(player, &game->scoring, &request->seats);
    shelf_link_begin(link, (NewMatch){request->settings.text, request->seed, .hand = hand});
    return duel_screen(link, error);
}

static Screen *launch_duel(Player *player, const Request *request, GError **error)
{
    return launch(&duel_game, player, request, error);
}

static Screen *launch_versus(Player *player, const Request *request, GError **error)
{
    return launch(&versus_game, player, request, error);
}

static Screen *resume(Player *player, Attempt *attempt, Progress *progress, GError **error)
{
    Hand *hand = hand_record_load(&attempt->hand, player_reach(player), progress, error);
    if (!hand)
        return NULL;
    Link *link = shelf_link(player, attempt->scoring, NULL);
    shelf_link_resume(link, attempt, hand);
    return duel_screen(link, error);
}

/* Duel and versus deal alike. */
static bool answer(const Request *request, GError **error)
{
    g_autoptr(Match) match = match_new(&versus_rules, request->settings.text, request->seed, SEATS);
    const Round *first = duel_round(match->state);
    Hand *hand = hand_deal(request->theme, request->seed, request->progress, error);
    if (!cards_answer(request, hand, first->start, error))
        return false;
    if (request->solve)
        printf("%d %d\n", first->targets[0] + 1, first->targets[1] + 1);
    return true;
}

static char *describe(const Attempt *attempt)
{
    const Series *series = attempt->match->state;
    return g_strdup_printf("Round %d, at %d-%d", series->current + 1, series->scores[0],
                           series->scores[1]);
}

static bool picture(const Attempt *attempt, ThemeReach reach, Card *card)
{
    return cards_picture(&attempt->hand, reach, duel_round(attempt->match->state)->canvas, card);
}

static uint64_t paint(Link *link, uint64_t painted, Size dots G_GNUC_UNUSED, Card *card)
{
    Hand *hand = link_hand(link, NULL);
    Mix canvas = duel_round(link->view)->canvas;
    if (hand && painted != canvas + 1U) {
        table_show(hand->table, canvas);
        *card = hand->table->canvas;
    }
    return hand ? canvas + 1U : 0;
}

static int rounds_won(const Record *record)
{
    return seats_computer_level(record) ? record->score : -1;
}

static const char *const mixes[] = {"Hard", "Easy", NULL};

static const Field duel_rival = {FIELD_CHOICE, "Against", "DuelRival", .choices = rival_choices};
static const Field duel_mix = {FIELD_CHOICE, "Mix", "DuelMix", .choices = mixes};
static const Field rules_field = {FIELD_CHOICE, "Rules", "DuelRules",
                                  .choices = CHOICES("Duel", "Versus", "Versus, no calls")};

#define MIX_ROOM_FIELD                                                                             \
    {                                                                                              \
        "Mix",                                                                                     \
        {                                                                                          \
            {"Hard", ""}, {"Easy", "level=easy"}, {"3 cards", "mix=3"}, {"4 cards", "mix=4"},      \
            {                                                                                      \
                "5 cards", "mix=5"                                                                 \
            }                                                                                      \
        }                                                                                          \
    }
#define ROOM_FLAGS (LEVEL_FLAGS | FLAG_BIT(THEME))

static Outcome start(Player *player)
{
    enum { DUEL, VERSUS, VERSUS_WITHOUT_CALLS };
    int rules = field_choice(player, &rules_field);
    g_autoptr(GError) error = NULL;
    g_autoptr(Theme) theme = choices_open_theme(player, &error);
    Request request = {random_seed(), .theme = theme, .seats = seats_chosen(player, &duel_rival),
                       .progress = progress_of_loading};
    request_add(&request, rules == VERSUS_WITHOUT_CALLS ? "calls=off" : "");
    request_add(&request, field_choice(player, &duel_mix) ? "level=easy" : "");
    Screen *screen =
        theme ? launch(rules == DUEL ? &duel_game : &versus_game, player, &request, &error) : NULL;
    return start_or_tell(screen, error);
}

static const Field duel_button = {FIELD_BUTTON, "Start a new game", .press = start};
static const Field lesson_button = {FIELD_BUTTON, "Take the lesson", .press = duel_lesson_open};

const GameKind duel_game = {
    .scoring = {&duel_rules, .has_hand = true},
    .title = "Duel",
    .note = "Hide your secret card, and guess theirs. Or race to it, in Versus.",
    .fields = (const Field *const[]){&duel_button, &resume_field, &lesson_button, &duel_rival,
                                     &rules_field, &duel_mix, &theme_field, &name_fields[0],
                                     &name_fields[1], NULL},
    .rules = "Take turns toggling one card, until the canvas is your secret target, or theirs. "
             "The card that they toggled last rests. Each turn adds one to your Reach. A call is "
             "up to that many toggles in a row, and "
             "loses unless it goes straight to your target.",
    .keys = duel_keys,
    .lesson = duel_lesson_open,
    .read_flags = read_flags,
    .launch = launch_duel,
    .screen = duel_screen,
    .paint = paint,
    .room_flags = ROOM_FLAGS,
    .room_fields = (const RoomField[]){MIX_ROOM_FIELD, {0}},
    .resume = resume,
    .answer = answer,
    .describe = describe,
    .picture = picture,
    .sections = (const Section[]){{"Duels with the computer", match_outcomes, seats_computer_level,
                                   .order = skill_names},
                                  {"Duels in the hall", match_outcomes, .row_of = seats_in_hall},
                                  {0}},
    .plotted = {"Rounds won against the computer", rounds_won},
};

const GameKind versus_game = {
    .scoring = {&versus_rules, .has_hand = true},
    .title = "Versus",
    .rules = "Take turns toggling one card. Make the canvas match your secret target to win; match "
             "the other's and they win. Sure of the mix? Call, then toggle all the way to your "
             "target: one toggle that leads away loses. A match is four rounds.",
    .keys = versus_keys,
    .read_flags = read_flags,
    .launch = launch_versus,
    .screen = duel_screen,
    .paint = paint,
    .room_flags = ROOM_FLAGS | FLAG_BIT(NO_CALL),
    .room_fields =
        (const RoomField[]){MIX_ROOM_FIELD, {"Calls", {{"On", ""}, {"Off", "calls=off"}}}, {0}},
    .resume = resume,
    .answer = answer,
    .describe = describe,
    .picture = picture,
    .sections = (const Section[]){{"Versus the computer", match_outcomes, seats_computer_level,
                                   skill_names, "Versus "},
                                  {"Versus in the hall", match_outcomes, .row_of = seats_in_hall},
                                  {0}},
    .plotted = {"Rounds won against the computer", rounds_won},
};

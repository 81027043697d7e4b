/* The ways into Duel and versus: flags, a form, or the shelf. */
#include "games/versus/versus_game.h"

#include <stdio.h>

#include "games/cards.h"
#include "games/seats.h"
#include "games/versus/duel_lesson.h"
#include "games/versus/versus.h"
#include "games/versus/versus_save.h"
#include "setup/field.h"
#include "setup/trouble.h"
#include "ui/dialog.h"

static Match match_asked(const Request *request, Rules rules)
{
    Seats seats = request_seats(request);
    return match_new(&seats, request->level, rules);
}

static Screen *launch(Player *player, const Request *request, Rules rules, GError **error)
{
    Match match = match_asked(request, rules);
    Hand *hand = hand_deal(request->theme, request->seed, request->progress, error);
    return hand ? versus_begin(player, hand, &match) : NULL;
}

static Screen *launch_duel(Player *player, const Request *request, GError **error)
{
    return launch(player, request, RULES_DUEL, error);
}

static Screen *launch_versus(Player *player, const Request *request, GError **error)
{
    return launch(player, request, request->no_call ? RULES_NO_CALL : RULES_VERSUS, error);
}

static Screen *resume(Player *player, Attempt *attempt, Progress *progress, GError **error)
{
    Hand *hand = hand_record_load(&attempt->hand, player_reach(player), progress, error);
    return hand ? versus_resume(player, hand, attempt) : NULL;
}

/* The rules make no difference to the deal. */
static bool answer(const Request *request, GError **error)
{
    Round first = match_asked(request, RULES_VERSUS).rounds[0];
    Hand *hand = hand_deal(request->theme, request->seed, request->progress, error);
    if (!cards_answer(request, hand, first.start, error))
        return false;
    if (request->solve)
        printf("%d %d\n", first.targets[0] + 1, first.targets[1] + 1);
    return true;
}

static char *describe(const Attempt *attempt)
{
    const Match *match = attempt->state;
    return g_strdup_printf("Round %d, at %d-%d", match->current + 1, match_score(match, 0),
                           match_score(match, 1));
}

static bool picture(const Attempt *attempt, ThemeReach reach, Card *card)
{
    const Match *match = attempt->state;
    return cards_picture(&attempt->hand, reach, match->rounds[match->current].canvas, card);
}

static int rounds_won(const Record *record)
{
    return seats_computer_level(record) ? record->score : -1;
}

static const char *const mixes[] = {"Hard", "Easy", NULL};

static const Field duel_rival = {FIELD_CHOICE, "Against", "DuelRival", .choices = rival_choices};
static const Field duel_mix = {FIELD_CHOICE, "Mix", "DuelMix", .choices = mixes};
static const Field versus_rival = {FIELD_CHOICE, "Against", "VersusRival",
                                   .choices = rival_choices};
static const Field versus_mix = {FIELD_CHOICE, "Mix", "VersusMix", .choices = mixes};
static const Field calls_field = {FIELD_CHOICE, "Calls", "Calls", .choices = CHOICES("On", "Off")};

static Outcome start(Player *player, const Field *rival, const Field *mix, Rules rules)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Theme) theme = choices_open_theme(player, &error);
    Request request = {
        random_seed(), .level.kind = field_choice(player, mix) ? LEVEL_EASY : LEVEL_HARD,
        .theme = theme, .seats = seats_chosen(player, rival), .progress = progress_of_loading};
    Screen *game = theme ? launch(player, &request, rules, &error) : NULL;
    return start_or_tell(game, error);
}

static Outcome start_duel(Player *player)
{
    return start(player, &duel_rival, &duel_mix, RULES_DUEL);
}

static Outcome start_versus(Player *player)
{
    return start(player, &versus_rival, &versus_mix,
                 field_choice(player, &calls_field) ? RULES_NO_CALL : RULES_VERSUS);
}

static const Field duel_button = {FIELD_BUTTON, "Start a new game", .press = start_duel};
static const Field lesson_button = {FIELD_BUTTON, "Take the lesson", .press = duel_lesson_open};
static const Field versus_button = {FIELD_BUTTON, "Start a new game", .press = start_versus};

const GameKind duel_game = {
    .form = &duel_form,
    .title = "Duel",
    .note = "Hide your secret card, and guess theirs. With a short lesson.",
    .is_for_two = true,
    .fields =
        (const Field *const[]){&duel_button, &resume_field, &lesson_button, &duel_rival, &duel_mix,
                               &theme_field, &name_fields[0], &name_fields[1], NULL},
    .rules = "Take turns toggling one card, until the canvas is your secret target, or theirs. "
             "Each turn adds one to your Reach. A call is up to that many toggles in a row, and "
             "loses unless it goes straight to your target. So guess theirs, and keep it out.",
    .keys = duel_keys,
    .lesson = duel_lesson_open,
    .launch = launch_duel,
    .resume = resume,
    .answer = answer,
    .describe = describe,
    .picture = picture,
    .sections = (const Section[]){{"Duels with the computer", seat_outcomes, seats_computer_level,
                                   .order = skill_names},
                                  {0}},
    .plotted = {"Rounds won against the computer", rounds_won},
};

const GameKind versus_game = {
    .form = &versus_form,
    .title = "Versus",
    .note = "Race a friend or the computer to a secret card.",
    .is_for_two = true,
    .fields =
        (const Field *const[]){&versus_button, &resume_field, &versus_rival, &versus_mix,
                               &calls_field, &theme_field, &name_fields[0], &name_fields[1], NULL},
    .rules = "Take turns toggling one card. Make the canvas match your secret target to win; match "
             "the other's and they win. Sure of the mix? Call, then toggle all the way to your "
             "target: one toggle that leads away loses. A match is four rounds.",
    .keys = versus_keys,
    .launch = launch_versus,
    .resume = resume,
    .answer = answer,
    .describe = describe,
    .picture = picture,
    .sections = (const Section[]){{"Versus the computer", seat_outcomes, seats_computer_level,
                                   skill_names, "Versus "},
                                  {0}},
    .plotted = {"Rounds won against the computer", rounds_won},
};

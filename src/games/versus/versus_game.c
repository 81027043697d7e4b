/* The ways into versus: flags, its form, or the shelf. */
#include "games/versus/versus_game.h"

#include <stdio.h>

#include "games/cards.h"
#include "games/seats.h"
#include "games/versus/versus.h"
#include "games/versus/versus_save.h"
#include "setup/choices.h"
#include "setup/trouble.h"
#include "ui/progress.h"

static Match match_asked(const Request *request)
{
    Seats seats = request_seats(request);
    return match_new(&seats, request->level, request->no_call ? RULES_NO_CALL : RULES_VERSUS);
}

static Screen *launch(Player *player, const Request *request, GError **error)
{
    Match match = match_asked(request);
    Hand *hand = hand_deal(request->theme, request->seed, request->progress, error);
    return hand ? versus_begin(player, hand, &match) : NULL;
}

static Screen *resume(Player *player, Attempt *attempt, Progress *progress, GError **error)
{
    Hand *hand = hand_record_load(&attempt->hand, player_reach(player), progress, error);
    return hand ? versus_resume(player, hand, attempt) : NULL;
}

static bool answer(const Request *request, GError **error)
{
    Round first = match_asked(request).rounds[0];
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

static const Field rival_field = {FIELD_CHOICE, "Against", "VersusRival", .choices = rival_choices};
static const Field mix_field = {FIELD_CHOICE, "Mix", "VersusMix",
                                .choices = CHOICES({.stored = "Hard"}, {.stored = "Easy"})};
static const Field calls_field = {FIELD_CHOICE, "Calls", "Calls",
                                  .choices = CHOICES({.stored = "On"}, {.stored = "Off"})};

static Outcome start(Player *player)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Theme) theme = choices_open_theme(player, &error);
    Request request = {random_seed(),
                       .level.kind = field_choice(player, &mix_field) ? LEVEL_EASY : LEVEL_HARD,
                       .theme = theme,
                       .seats = seats_chosen(player, &rival_field),
                       .no_call = field_choice(player, &calls_field),
                       .progress = progress_of_loading};
    Screen *game = theme ? launch(player, &request, &error) : NULL;
    return start_or_tell(game, error);
}

static const Field start_field = {FIELD_BUTTON, "Start a new game", .press = start};

const GameKind versus_game = {
    .form = &versus_form,
    .title = "Versus",
    .note = "Race a friend or the computer to a secret card.",
    .is_for_two = true,
    .fields =
        (const Field *const[]){&start_field, &resume_field, &rival_field, &mix_field, &calls_field,
                               &theme_field, &name_fields[0], &name_fields[1], NULL},
    .rules = "Take turns toggling one card. Make the canvas match your secret target to win; match "
             "the other's and they win. Sure of the mix? Call, then toggle all the way to your "
             "target: one toggle that leads away loses. A match is four rounds.",
    .keys = versus_keys,
    .launch = launch,
    .resume = resume,
    .answer = answer,
    .describe = describe,
    .picture = picture,
    .sections = (const Section[]){{"Versus the computer", seat_outcomes, seats_computer_level,
                                   skill_names, "Versus "},
                                  {0}},
    .plotted = {"Rounds won against the computer", rounds_won},
};

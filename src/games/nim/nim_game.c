/* The ways into Nim: flags, its form, or the shelf. */
#include "games/nim/nim_game.h"

#include <stdio.h>

#include "games/nim/nim.h"
#include "games/nim/nim_matches.h"
#include "games/nim/nim_save.h"
#include "games/seats.h"

enum { LONGEST_ROWS = 80 };

static Screen *launch(Player *player, const Request *request, GError **error G_GNUC_UNUSED)
{
    Seats seats = request_seats(request);
    Nim nim = nim_new(&seats, &request->nim, request->rival_first);
    return nim_begin(player, &nim);
}

static Screen *resume(Player *player, Attempt *attempt, Progress *progress G_GNUC_UNUSED,
                      GError **error G_GNUC_UNUSED)
{
    return nim_resume(player, attempt);
}

static bool answer(const Request *request, GError **error G_GNUC_UNUSED)
{
    NimMove move = nim_winning_move(&request->nim);
    if (move.count)
        printf("%d %d\n", move.row + 1, move.count);
    else
        puts("none");
    return true;
}

static char *describe(const Attempt *attempt)
{
    const Nim *nim = attempt->state;
    return g_strdup_printf("%s, at move %d", nim_rows_text(&nim->position).text, nim->length);
}

static bool picture(const Attempt *attempt, ThemeReach reach G_GNUC_UNUSED, Card *card)
{
    matches_paint_card(&((const Nim *)attempt->state)->position, card);
    return true;
}

static int moves(const Record *record)
{
    return record->moves;
}

static bool are_rows(const char *text)
{
    return nim_read_rows(text, &(NimPosition){0});
}

static const Field rival_field = {FIELD_CHOICE, "Against", "NimRival", .choices = rival_choices};
static const Field rows_field = {
    FIELD_TEXT,
    "Rows",
    "NimRows",
    .question = "How many matches in each row? Up to 8 rows of up to 31.",
    .most_letters = LONGEST_ROWS,
    .accepts = are_rows,
    .complaint = "That will not do: give up to 8 numbers from 1 to 31, with commas between.",
    .fallback = NIM_DEFAULT_ROWS};
static const Field last_match_field = {FIELD_CHOICE, "Last match", "NimLastMatch",
                                       .choices = CHOICES("Wins", "Loses")};
static const Field starter_field = {FIELD_CHOICE, "First move", "NimFirstMove",
                                    .choices = CHOICES("Player 1", "The other side")};

static Outcome start(Player *player)
{
    Request request = {random_seed(), .seats = seats_chosen(player, &rival_field),
                       .rival_first = field_choice(player, &starter_field),
                       .nim.misere = field_choice(player, &last_match_field)};
    g_autofree char *rows = field_value(player, &rows_field);
    nim_read_rows(rows, &request.nim);
    return switch_to(launch(player, &request, NULL));
}

static const Field start_field = {FIELD_BUTTON, "Start a new game", .press = start};

const GameKind nim_game = {
    .form = &nim_form,
    .title = "Classic Nim",
    .note = "The match game, whose secret is the same XOR.",
    .is_for_two = true,
    .fields = (const Field *const[]){&start_field, &resume_field, &rival_field, &rows_field,
                                     &last_match_field, &starter_field, &name_fields[0],
                                     &name_fields[1], NULL},
    .rules = "Take one or more matches from a single row. The last match wins, or in misère loses. "
             "Left lights more matches and right fewer. A click lights them, and a second click "
             "takes them.",
    .keys = nim_keys,
    .launch = launch,
    .resume = resume,
    .answer = answer,
    .describe = describe,
    .picture = picture,
    .sections = (const Section[]){{"Nim with the computer", seat_outcomes, seats_computer_level,
                                   skill_names, "Nim "},
                                  {0}},
    .plotted = {"Moves in a game", moves},
};

/* The ways into Nim: flags, its form, or the shelf. */

#include <stdio.h>

#include "games/nim/nim_matches.h"
#include "games/nim/nim_screen.h"
#include "games/seats.h"
#include "games/shelf_link.h"

enum { LONGEST_ROWS = 80 };

static bool ask_for(Request *request, const char *rows, bool is_misere, bool rival_starts)
{
    NimPosition start;
    if (!nim_read_rows(rows, &start))
        return false;
    g_autofree char *setting = g_strconcat("rows=", nim_rows_text(&start).text, NULL);
    request_add(request, g_str_equal(setting, "rows=" NIM_DEFAULT_ROWS) ? "" : setting);
    request_add(request, is_misere ? "misere=on" : "");
    request_add(request, rival_starts ? "starter=2" : "");
    return true;
}

static bool read_flags(const Flags *flags, Request *request, GError **error)
{
    const char *rows = flags->values[FLAG_NIM];
    bool rival_starts = flags->values[FLAG_COMPUTER_FIRST];
    if (!seats_read_flags(flags, &request->seats, error))
        return false;
    if (rival_starts && request->seats.rival == SKILL_HUMAN)
        return USAGE_FAIL(error, "--computer-first needs --computer easy, medium or hard");
    return ask_for(request, rows && *rows ? rows : NIM_DEFAULT_ROWS, flags->values[FLAG_MISERE],
                   rival_starts) ||
           USAGE_FAIL(error,
                      "--nim takes up to %d rows of 1 to %d matches, such as " NIM_DEFAULT_ROWS
                      ", not '%s'",
                      NIM_MAX_ROWS, NIM_MAX_MATCHES, rows);
}

static Screen *launch(Player *player, const Request *request, GError **error)
{
    Link *link = shelf_link(player, &nim_game.scoring, &request->seats);
    shelf_link_begin(link, (NewMatch){request->settings.text, .seed = request->seed});
    return nim_screen(link, error);
}

static Screen *resume(Player *player, Attempt *attempt, Progress *progress G_GNUC_UNUSED,
                      GError **error)
{
    Link *link = shelf_link(player, attempt->scoring, NULL);
    shelf_link_resume(link, attempt, NULL);
    return nim_screen(link, error);
}

static bool answer(const Request *request, GError **error G_GNUC_UNUSED)
{
    g_autoptr(Match) match = match_new(&nim_rules, request->settings.text, 0, SEATS);
    NimMove move = nim_winning_move(&((const Nim *)match->state)->start);
    if (move.count)
        printf("%d %d\n", move.row + 1, move.count);
    else
        puts("none");
    return true;
}

static char *describe(const Attempt *attempt)
{
    const Nim *nim = attempt->match->state;
    return g_strdup_printf("%s, at move %d", nim_rows_text(&nim->position).text,
                           attempt->match->length);
}

static bool picture(const Attempt *attempt, ThemeReach reach G_GNUC_UNUSED, Card *card)
{
    const NimPosition *position = &((const Nim *)attempt->match->state)->position;
    int coarse = MAX(5, position->rows); /* so that no window loses a match */
    matches_paint_card(position, (Size){4 * coarse, 3 * coarse}, card);
    return true;
}

static uint64_t paint(Link *link, uint64_t painted, Size dots, Card *card)
{
    const Nim *nim = link->view;
    uint64_t number = (uint64_t)dots.width << 32 | (nim->series.step + 1U);
    if (number != painted)
        matches_paint_card(&nim->position, dots, card);
    return number;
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
    Request request = {random_seed(), .seats = seats_chosen(player, &rival_field)};
    g_autofree char *rows = field_value(player, &rows_field);
    ask_for(&request, rows, field_choice(player, &last_match_field),
            field_choice(player, &starter_field));
    return switch_to(launch(player, &request, NULL));
}

static const Field start_field = {FIELD_BUTTON, "Start a new game", .press = start};

static const RoomField room_fields[] = {
    {"Rows",
     {{NIM_DEFAULT_ROWS, ""},
      {"3,4,5", "rows=3,4,5"},
      {"3,5,7,9", "rows=3,5,7,9"},
      {"4,7,9,12,15", "rows=4,7,9,12,15"}}},
    {"Last match", {{"Wins", ""}, {"Loses", "misere=on"}}},
    {0},
};

const GameKind nim_game = {
    .scoring = {.rules = &nim_rules},
    .title = "Classic Nim",
    .note = "The match game, whose secret is the same XOR.",
    .fields = (const Field *const[]){&start_field, &resume_field, &rival_field, &rows_field,
                                     &last_match_field, &starter_field, &name_fields[0],
                                     &name_fields[1], NULL},
    .rules = "Take one or more matches from a single row. The last match wins, or in misère loses. "
             "Left lights more matches and right fewer. A click lights them, and a second click "
             "takes them.",
    .keys = nim_keys,
    .read_flags = read_flags,
    .launch = launch,
    .screen = nim_screen,
    .paint = paint,
    .room_flags = FLAG_BIT(NIM) | FLAG_BIT(MISERE),
    .room_fields = room_fields,
    .resume = resume,
    .answer = answer,
    .describe = describe,
    .picture = picture,
    .sections = (const Section[]){{"Nim with the computer", match_outcomes, seats_computer_level,
                                   skill_names, "Nim "},
                                  {"Nim in the hall", match_outcomes, .row_of = seats_in_hall},
                                  {0}},
    .plotted = {"Moves in a game", moves},
};

/* The three forms. The first word of each choice is its default. */
#include "screens/setup_fields.h"

#include "games/nim/nim.h"
#include "screens/choices.h"
#include "screens/launch.h"
#include "store/settings.h"
#include "ui/progress.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char *const rivals[] = {"Another player", "Computer, easy", "Computer, medium",
                                     "Computer, hard", NULL};

static const Field start = {FIELD_START, .label = "Start a new game"};
static const Field resume = {FIELD_RESUME, .label = "Resume the saved game"};
static const Field theme = {FIELD_THEME, .label = "Theme"};
static const Field code = {FIELD_CODE, .label = "Open a friend's code"};
static const Field difficulty = {FIELD_CHOICE, "Difficulty", SETTING_DIFFICULTY, difficulty_words};
static const Field explore = {FIELD_CHOICE, "Explore", "Explore", WORDS("Off", "On")};
static const Field versus_rival = {FIELD_CHOICE, "Against", "VersusRival", rivals};
static const Field versus_mix = {FIELD_CHOICE, "Mix", "VersusMix", WORDS("Hard", "Easy")};
static const Field calls = {FIELD_CHOICE, "Calls", "Calls", WORDS("On", "Off")};
static const Field names[SEATS] = {{FIELD_NAME, "Player 1", "Name1", NULL},
                                   {FIELD_NAME, "Player 2", "Name2", NULL}};
static const Field nim_rival = {FIELD_CHOICE, "Against", "NimRival", rivals};
static const Field rows = {FIELD_ROWS, "Rows", "NimRows", NULL};
static const Field last_match = {FIELD_CHOICE, "Last match", "NimLastMatch",
                                 WORDS("Wins", "Loses")};
static const Field starter = {FIELD_CHOICE, "First move", "NimFirstMove",
                              WORDS("Player 1", "The other side")};

int field_choice(Profile *profile, const Field *field)
{
    return settings_choice(profile, field->key, field->words);
}

static NimPosition chosen_position(Profile *profile)
{
    NimPosition position = {.misere = field_choice(profile, &last_match)};
    g_autofree char *text = settings_text(profile, rows.key);
    if (!nim_read_rows(text, &position))
        nim_read_rows(NIM_DEFAULT_ROWS, &position);
    return position;
}

char *field_value(Profile *profile, const Field *field)
{
    if (field->kind == FIELD_CHOICE)
        return g_strdup(field->words[field_choice(profile, field)]);
    if (field->kind == FIELD_NAME)
        return settings_text(profile, field->key);
    if (field->kind == FIELD_ROWS) {
        NimPosition position = chosen_position(profile);
        return g_strdup(nim_rows_text(&position).text);
    }
    g_autofree char *name = field->kind == FIELD_THEME ? choices_theme_name(profile) : NULL;
    return name ? g_path_get_basename(name) : NULL;
}

static Seats chosen_seats(Profile *profile, const Field *rival)
{
    Seats seats = {.rival = field_choice(profile, rival), .seed = random_seed()};
    for (int seat = 0; seat < SEATS; seat++) {
        g_autofree char *name = field_value(profile, &names[seat]);
        g_utf8_strncpy(seats.names[seat], name, NAME_LETTERS);
    }
    return seats;
}

static Screen *start_solitaire(Profile *profile, GError **error)
{
    g_autoptr(Theme) cards = choices_open_theme(profile, error);
    Level level = difficulty_level(profile, field_choice(profile, &difficulty));
    return cards ? launch_solitaire(profile, cards, random_seed(), level,
                                    field_choice(profile, &explore), progress_of_loading, error)
                 : NULL;
}

static Screen *start_versus(Profile *profile, GError **error)
{
    g_autoptr(Theme) cards = choices_open_theme(profile, error);
    Seats seats = chosen_seats(profile, &versus_rival);
    Level level = {.kind = field_choice(profile, &versus_mix) ? LEVEL_EASY : LEVEL_HARD};
    Match match = match_new(&seats, level, !field_choice(profile, &calls));
    return cards ? launch_versus(profile, cards, &match, progress_of_loading, error) : NULL;
}

static Screen *start_nim(Profile *profile, GError **error G_GNUC_UNUSED)
{
    Seats seats = chosen_seats(profile, &nim_rival);
    NimPosition position = chosen_position(profile);
    Nim nim = nim_new(&seats, &position, field_choice(profile, &starter));
    return nim_screen(profile, &nim);
}

const Form setup_forms[TOPICS] = {
    {"Solitaire",
     SLOT_SOLITAIRE,
     start_solitaire,
     {&start, &resume, &code, &difficulty, &theme, &explore}},
    {"Versus",
     SLOT_VERSUS,
     start_versus,
     {&start, &resume, &versus_rival, &versus_mix, &calls, &theme, &names[0], &names[1]}},
    {"Classic Nim",
     SLOT_NIM,
     start_nim,
     {&start, &resume, &nim_rival, &rows, &last_match, &starter, &names[0], &names[1]}},
};

/* Who sits in the two seats, and how they fared. */
#include "games/seats.h"

enum { WON, DRAWN, LOST };

const char *const seat_outcomes[] = {"Won", "Drawn", "Lost", NULL};

const char *const rival_choices[] = {"Another player", "Computer, easy", "Computer, medium",
                                     "Computer, hard", NULL};

static const char name_question[] = "What should the game call this player?";

const Field name_fields[SEATS] = {
    {FIELD_TEXT, "Player 1", "Name1", .question = name_question, .most_letters = NAME_LETTERS},
    {FIELD_TEXT, "Player 2", "Name2", .question = name_question, .most_letters = NAME_LETTERS},
};

static const char *const name_keys[SEATS] = {"Name1", "Name2"};

Seats seats_chosen(const Player *player, const Field *rival)
{
    Seats seats = {.rival = field_choice(player, rival)};
    for (int seat = 0; seat < SEATS; seat++) {
        g_autofree char *name = field_value(player, &name_fields[seat]);
        g_utf8_strncpy(seats.names[seat], name, NAME_LETTERS);
    }
    return seats;
}

Style seat_style(int seat)
{
    return seat == NOBODY ? STYLE_BRIGHT : seat == 0 ? STYLE_FIRST_SEAT : STYLE_SECOND_SEAT;
}

void seats_write(const Seats *seats, GKeyFile *file)
{
    g_key_file_set_string(file, GAME_GROUP, "Rival", skill_names[seats->rival]);
    g_key_file_set_int64(file, GAME_GROUP, "Seed", (gint64)seats->seed);
    for (int seat = 0; seat < SEATS; seat++)
        g_key_file_set_string(file, GAME_GROUP, name_keys[seat], seats->names[seat]);
}

Seats seats_read(Reader *reader)
{
    Seats seats = {.rival = reader_word(reader, "Rival", skill_names)};
    seats.seed = reader_number(reader, "Seed", G_MININT64, G_MAXINT64);
    for (int seat = 0; seat < SEATS; seat++) {
        g_autofree char *name = reader_text(reader, name_keys[seat]);
        g_utf8_strncpy(seats.names[seat], name, NAME_LETTERS);
    }
    return seats;
}

void seats_score(const Seats *seats, int winner, Record *record)
{
    int outcome = winner == NOBODY ? DRAWN : winner == COMPUTER_SEAT ? LOST : WON;
    record->level = g_intern_static_string(skill_names[seats->rival]);
    record->outcome = g_intern_static_string(seat_outcomes[outcome]);
}

const char *seats_computer_level(const Record *record)
{
    return g_str_equal(record->level, skill_names[SKILL_HUMAN]) ? NULL : record->level;
}

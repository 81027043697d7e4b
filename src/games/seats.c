/* Who sits in the two seats, and how they fared. */
#include "games/seats.h"

#include "store/words.h"

const char *const rival_choices[] = {"Another player", "Computer, easy", "Computer, medium",
                                     "Computer, hard", NULL};

static const char name_question[] = "What should the game call this player?";

const Field name_fields[SEATS] = {
    {FIELD_TEXT, "Player 1", "Name1", .question = name_question, .most_letters = NAME_LETTERS},
    {FIELD_TEXT, "Player 2", "Name2", .question = name_question, .most_letters = NAME_LETTERS},
};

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

bool seats_read_flags(const Flags *flags, Seats *seats, GError **error)
{
    int skill = -1;
    bool is_sound = flags_word(flags, FLAG_COMPUTER, skill_names + SKILL_EASY, &skill, error);
    seats->rival = SKILL_EASY + skill;
    return is_sound;
}

const char *seats_computer_level(const Record *record)
{
    return word_index(skill_names, record->level) > SKILL_HUMAN ? record->level : NULL;
}

const char *seats_in_hall(const Record *record)
{
    return g_str_equal(record->level, LEVEL_IN_HALL) ? "Matches" : NULL;
}

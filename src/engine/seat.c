/* Names for seats and skills. */
#include "engine/seat.h"

#include <stddef.h>

const char *const skill_names[SKILLS + 1] = {"human", "easy", "medium", "hard", NULL};

const char *seat_name(const Seats *seats, int seat)
{
    if (seat == COMPUTER_SEAT && seats->rival != SKILL_HUMAN)
        return "Computer";
    if (seats->names[seat][0])
        return seats->names[seat];
    return seat == 0 ? "Player 1" : "Player 2";
}

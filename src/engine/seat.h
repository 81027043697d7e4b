/* Who sits at a game for two. */
#pragma once

#include <stdint.h>

enum { SEATS = 2, COMPUTER_SEAT = 1, NOBODY = -1, NAME_LETTERS = 12 };

typedef enum { SKILL_HUMAN, SKILL_EASY, SKILL_MEDIUM, SKILL_HARD, SKILLS } Skill;

typedef struct {
    Skill rival;   /* who has the second seat */
    uint64_t seed; /* of the computer's choices, so that a resumed game goes on as it would have */
    char names[SEATS][4 * NAME_LETTERS + 1]; /* empty until a player types one */
} Seats;

const char *seat_name(const Seats *seats, int seat);

/* "human", "easy", "medium", "hard", then NULL. */
extern const char *const skill_names[SKILLS + 1];

/* What the command line or a form asks of a game. Each game reads the part that it knows. */
#pragma once

#include "engine/code.h"
#include "rules/nim.h"
#include "store/theme.h"
#include "store/workers.h"

typedef struct {
    uint64_t seed; /* random unless given */
    bool is_seed_given;
    Level level;
    Theme *theme; /* borrowed; NULL for a game that takes none */
    bool is_theme_given;
    Code code;    /* empty unless given */
    uint32_t day; /* of a daily, else 0 */
    bool explore;
    int riddle, grade; /* a number in the campaign, and a grade to deal; each 0 unless given */

    Seats seats; /* its seed is not read */
    bool no_call, rival_first;
    NimPosition nim;

    bool solve;
    const char *export_folder;
    Progress *progress;
} Request;

static inline uint64_t random_seed(void)
{
    return (uint64_t)g_random_int() << 32 | g_random_int();
}

/* A request for riddles that names none is for the campaign's map. */
static inline bool request_names_a_riddle(const Request *request)
{
    return request->riddle || request->grade || request->day || *request->code.text;
}

/* The seats, with the request's seed. */
static inline Seats request_seats(const Request *request)
{
    Seats seats = request->seats;
    seats.seed = request->seed;
    return seats;
}

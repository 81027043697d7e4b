/* The Expedition: a journey of boards, with three lives and a few looks. The last board hides a
 * picture. Its settings are "tier=3", or "daily=on" with a day for its seed.
 *
 * A move is '1' to '8', a note, or one of those below. Seeds and dates rest on these draws. */
#pragma once

#include "rules/secret.h"

extern const Rules expedition_rules;

enum { TIERS = 10, MOST_BOARDS = 12, WAYS = 2, FULL_LIVES = 3, FIRST_LOOKS = 3 };
enum { JOURNEY_THEMES = 4, JOURNEY_MAX_MOVES = 30000 };

/* Plus a place, and plus a way. */
enum { MOVE_LOOK = 'Q', MOVE_WAY = 'w' };

/* A board, as the map offers it. */
typedef struct {
    Twist twist;
    int cards;
    int theme;     /* a built-in one's number */
    uint64_t seed; /* of its cards and its secret */
    bool hides_a_picture;
    int stars, lives, looks; /* for clearing it */
} Way;

/* A board that was entered. */
typedef struct {
    Way way;
    int choice;
    int slips, looks; /* spent on it */
} Leg;

typedef enum { JOURNEY_ON_BOARD, JOURNEY_AT_FORK, JOURNEY_DONE, JOURNEY_LOST } Stage;

typedef struct {
    uint64_t seed;
    int tier; /* from 1; 0 for a daily */
    int boards;
    int length; /* of all its moves */
    bool has_moved;

    Stage stage;
    int lives, looks, stars;
    int board; /* the one being played, or just left */
    Leg legs[MOST_BOARDS];

    /* Of that board. */
    Secret secret;
    Layers toggled;
    int toggles;
    Layers missed; /* wrong toggles, which were not made */
    Mix opened;    /* the cards that a look was spent on */
    Notes notes;
} Journey;

void journey_start(Journey *journey, uint64_t seed, int tier);

/* False, with nothing changed, for a move that cannot be made: such as a toggle of a card that is
 * already out of the canvas, or of a face that has already cost a life. */
bool journey_play(Journey *journey, int code);

/* How many ways lead to each board but the first, and one of those to the next board. */
int journey_ways(const Journey *journey);
Way journey_way(const Journey *journey, int choice);

static inline const Leg *journey_leg(const Journey *journey)
{
    return &journey->legs[journey->board];
}

Secret way_secret(const Way *way);
Layers journey_canvas(const Journey *journey);

/* What a lost journey failed to find: the rest of its canvas, or the whole of a chain. */
Layers journey_missed(const Journey *journey);

int journey_boards_cleared(const Journey *journey);

/* What uncovering the picture is worth, besides a star for each life left. */
int journey_prize(const Journey *journey);

int tier_boards(int tier);

/* What a daily has cost, by which a hall ranks it: boards left uncleared, then lives, then looks.
 */
enum { COST_OF_A_BOARD = 100, COST_OF_A_LIFE = 10 };

int daily_cost(const Journey *journey);

/* ---- The postcards are the cards of three themes, counted from 0 ---- */

enum { FIRST_POSTCARD_THEME = 5, POSTCARDS_A_THEME = 16, POSTCARDS = 3 * POSTCARDS_A_THEME };

/* None returns within POSTCARDS days. */
int postcard_of_day(uint32_t day);

/* One that is not among the bits of `seen`, while there is any. */
int postcard_unseen(uint64_t seed, uint64_t seen);

/* ---- The line that a player pastes into a chat. It names no card. ---- */

typedef struct {
    char text[224];
} JourneyLine;

/* `name` is its date, or its tier. */
JourneyLine journey_share_line(const Journey *journey, const char *name);

/* One go at one deal, of any game, and its form in a file. */
#pragma once

#include "rules/match.h"
#include "store/hand.h"
#include "store/history.h"

#define ATTEMPT_GROUP "Attempt"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Match, match_free)

typedef enum {
    STANDING_FRESH, /* dealt, and no more */
    STANDING_SEEN,  /* without a move, but enough to cost any other attempt its first try */
    STANDING_MOVED,
    STANDING_FINISHED,
} Standing;

/* How a game's matches count in the history. */
typedef struct {
    const Rules *rules;

    /* Fills the game's part of a seat's record; a game for two needs none. `earlier` is NULL for
     * what release 1.0 finished. */
    void (*score)(const Match *match, int seat, const History *earlier, Record *record);

    /* The same for every attempt at one deal. NULL where each attempt is a first try. */
    guint32 (*deal)(const Match *match, const HandRecord *hand);
    bool has_hand;
    bool cannot_resume; /* one that is left is over, with the score that it has */
} Scoring;

/* The outcomes of a game for two, then NULL. Its level is the rival's skill, or else this. */
extern const char *const match_outcomes[];
#define LEVEL_IN_HALL "hall"

/* Who sits at a game for two at home. */
enum { COMPUTER_SEAT = 1 };

typedef struct {
    Skill rival;                   /* who has the second seat */
    char names[SEATS][NAME_BYTES]; /* empty until a player types one */
} Seats;

typedef struct {
    const Scoring *scoring;
    Match *match;
    Seats seats;
    HandRecord hand; /* its theme is NULL for a game that has none */
    uint32_t daily;  /* its day, or 0 */
    gint64 played;   /* milliseconds, up to the last move */
    Record *record;  /* NULL until it is finished */

    /* The rest is the shelf's. */
    char *id;
    gint64 turn; /* the later that it was moved in, the larger */
    uint32_t begun;
    bool is_touched;      /* has been more than fresh */
    bool is_replay;       /* has been practice, or was known from the start to be no first try */
    guint32 stamp;        /* of the version on the shelf, or 0 for none */
    bool has_news;        /* since that version */
    gint64 clock;         /* when `played` was brought up to date */
    const char *replaces; /* the version 1 file that it came from, while that remains */
} Attempt;

/* Takes `match`. */
Attempt *attempt_new(const Scoring *scoring, Match *match);
Attempt *attempt_ref(Attempt *attempt);
void attempt_unref(Attempt *attempt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Attempt, attempt_unref)

static inline const char *attempt_game(const Attempt *attempt)
{
    return attempt->scoring->rules->name;
}

Standing attempt_standing(const Attempt *attempt);

/* Such an attempt is no first try. */
bool attempt_is_practice(const Attempt *attempt);

/* 0 where each attempt is a first try. */
guint32 attempt_deal(const Attempt *attempt);

/* That of the game called `name` among `scorings`, which end with NULL; or NULL. */
const Scoring *scoring_named(const Scoring *const *scorings, const char *name);

/* An array that owns its attempts. */
GPtrArray *attempts_new(void);

/* Those with moves first, and of them the one moved in last. One that cannot resume comes last. */
void attempts_sort(GPtrArray *attempts);

/* Makes `attempt` the same as `later`, another version of it, and leaves that only to be freed. */
void attempt_take_over(Attempt *attempt, Attempt *later);

/* Makes the record of what `seat` did in a finished attempt, as of `date`. */
void attempt_finish(Attempt *attempt, int seat, uint32_t date, bool is_first_try,
                    const History *earlier);

GKeyFile *attempt_write(const Attempt *attempt);

/* Check `reader` afterwards. NULL, with no damage, for a game that a later release added. */
Attempt *attempt_read(Reader *reader, const Scoring *const *scorings);

/* The part that every version has: the match, its seats, its hand and the last line. */
void attempt_read_game(Attempt *attempt, Reader *reader, int version);

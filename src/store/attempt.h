/* One go at one deal, of any game, and its form in a file. */
#pragma once

#include "store/hand.h"
#include "store/record.h"

#define ATTEMPT_GROUP "Attempt"
#define GAME_GROUP "Game"

typedef enum {
    STANDING_FRESH, /* dealt, and no more */
    STANDING_SEEN,  /* without a move, but enough to cost any other attempt its first try */
    STANDING_MOVED,
    STANDING_FINISHED,
} Standing;

/* How a game's state is stored. The state is plain data, with no pointer that needs freeing. */
typedef struct {
    const char *name; /* in files, so never change it */
    size_t size;
    void (*write)(const void *state, GKeyFile *file);
    void (*read)(void *state, Reader *reader); /* which starts at GAME_GROUP */
    Standing (*standing)(const void *state);
    void (*score)(const void *state, Record *record); /* fills the game's part */
    /* The same for every attempt at one deal. NULL where each attempt is a first try. */
    guint32 (*deal)(const void *state, const HandRecord *hand);
    bool (*is_practice)(const void *state); /* may be NULL; such an attempt is no first try */
    bool has_hand;
    bool cannot_resume; /* one that is left is over */
} SaveForm;

typedef struct {
    const SaveForm *form;
    void *state;     /* stays at this address */
    HandRecord hand; /* its theme is NULL for a game that has none */
    uint32_t daily;  /* its day, or 0 */
    gint64 played;   /* milliseconds, up to the last move */
    Record *record;  /* NULL until it is finished */

    /* The rest is the shelf's. */
    char *id;
    gint64 turn; /* the later that it was moved in, the larger */
    uint32_t begun;
    bool is_touched;      /* has been more than fresh */
    bool is_replay;       /* has been practice */
    guint32 stamp;        /* of the version on the shelf, or 0 for none */
    bool has_news;        /* since that version */
    gint64 clock;         /* when `played` was brought up to date */
    const char *replaces; /* the version 1 file that it came from, while that remains */
} Attempt;

Attempt *attempt_new(const SaveForm *form);
Attempt *attempt_ref(Attempt *attempt);
void attempt_unref(Attempt *attempt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Attempt, attempt_unref)

static inline Standing attempt_standing(const Attempt *attempt)
{
    return attempt->form->standing(attempt->state);
}

static inline bool attempt_is_practice(const Attempt *attempt)
{
    return attempt->form->is_practice && attempt->form->is_practice(attempt->state);
}

/* 0 where each attempt is a first try. */
static inline guint32 attempt_deal(const Attempt *attempt)
{
    return attempt->form->deal ? attempt->form->deal(attempt->state, &attempt->hand) : 0;
}

/* The form called `name` among `forms`, which end with NULL; or NULL. */
const SaveForm *attempt_form(const SaveForm *const *forms, const char *name);

/* An array that owns its attempts. */
GPtrArray *attempts_new(void);

/* Those with moves first, and of them the one moved in last. One that cannot resume comes last. */
void attempts_sort(GPtrArray *attempts);

/* Makes `attempt` the same as `later`, another version of it, and leaves that only to be freed. */
void attempt_take_over(Attempt *attempt, Attempt *later);

/* Makes the record of a finished attempt, as of `date`. */
void attempt_finish(Attempt *attempt, uint32_t date, bool is_first_try);

GKeyFile *attempt_write(const Attempt *attempt);

/* Check `reader` afterwards. NULL, with no damage, for a game that a later release added. */
Attempt *attempt_read(Reader *reader, const SaveForm *const *forms);

/* The part that every version has: the game's state, its hand and the last line. */
void attempt_read_game(Attempt *attempt, Reader *reader);

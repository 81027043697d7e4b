/* Saved games: one for each mode, each its deal and its list of moves. */
#pragma once

#include "engine/nim.h"
#include "engine/puzzle.h"
#include "engine/versus.h"
#include "store/hand_record.h"
#include "store/profile.h"

/* Another date's daily has a slot apart, so that it never costs today's first try. */
typedef enum {
    SLOT_SOLITAIRE,
    SLOT_DAILY,
    SLOT_OTHER_DAILY,
    SLOT_VERSUS,
    SLOT_NIM,
    SLOTS,
} Slot;

typedef struct {
    Slot slot;
    gint64 time;
    HandRecord hand; /* not for Nim */
    union {
        Puzzle puzzle;
        Match match;
        Nim nim;
    };
} Save;

void save_puzzle(Profile *profile, Slot slot, const Hand *hand, const Puzzle *puzzle);
void save_match(Profile *profile, const Hand *hand, const Match *match);
void save_nim(Profile *profile, const Nim *nim);

/* NULL where the slot has no usable save. */
Save *save_load(Profile *profile, Slot slot);

/* The unfinished game that was saved last, or NULL. One with moves beats one without. */
Save *save_latest(Profile *profile);

void save_free(Save *save);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Save, save_free)

bool save_is_finished(const Save *save);
bool save_has_moves(const Save *save);

/* Whether saving another game to `slot` would lose moves. */
bool save_holds_progress(Profile *profile, Slot slot);

/* Whether saves to `slot` outlast this run. */
bool save_is_kept(const Profile *profile, Slot slot);

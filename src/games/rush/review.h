/* The page after a run: its figures, how it stands, and the puzzles that cost most. */
#pragma once

#include "games/rush/lanes.h"
#include "games/rush/supply.h"
#include "rules/rush.h"
#include "ui/list.h"
#include "ui/screen.h"

/* For a screen's list of keys: all that `review_act` answers. */
#define REVIEW_KEYS ACTION_SELECT, ACTION_REVIEW

enum { COSTLY_PUZZLES = 5 };

typedef struct {
    const Rush *run; /* borrowed, and over */
    RushCost costs[COSTLY_PUZZLES];
    List list;
} Review;

/* Lays the costliest puzzle. */
Review review_of(const Rush *run, Supply *supply);

/* The teaching view that this may open borrows the supply's hand. */
Outcome review_act(Review *review, Supply *supply, Command command);

typedef struct {
    const char *news;
    Style news_style;
    const Lanes *lanes;
    const Action *keys;
} ReviewWords;

void review_draw(const Review *review, Supply *supply, const ReviewWords *words, Rect window);

/* What teaches riddles: a chapter's lessons, the hints, and the argument after a win. */
#pragma once

#include "games/riddle/riddle_view.h"
#include "ui/screen.h"

/* A sentence or two for each grade. */
extern const char *const grade_ideas[GRADES];

/* What has been said of the latest hint. */
typedef struct {
    RiddleView *view;
    bool is_quiet; /* the hint or the lesson has been put away, until the next move */
    bool explains; /* a hint's step, which at first is only pointed at */
    size_t told;   /* of that explanation, on earlier pages */
} Coach;

/* The one note that matters most, or NULL. Lights what it speaks of. The caller frees it. */
char *coach_say(const Coach *coach, const RiddlePlay *play, Position *position, Style *style);

/* Says more of the hint. False once all is said, and another may be bought. */
bool coach_goes_on(Coach *coach, const RiddlePlay *play);

/* After a win: the whole argument, a step at a time. */

/* Borrows both. */
Screen *argument_screen(RiddleView *view, const Riddle *riddle);

/* The state of a riddle's screen, and its drawing. */
#pragma once

#include "rules/puzzle.h"
#include "games/riddle/riddle_save.h"
#include "games/riddle/riddle_view.h"
#include "games/sitting.h"
#include "ui/win.h"

typedef struct {
    Sitting sitting;
    RiddleView view;
    Win win;
    uint64_t next_seed;
    char pencil;   /* MOVE_MARK_IN or MOVE_MARK_OUT while it waits for a card, else 0 */
    bool is_quiet; /* the hint or the lesson has been put away, until the next move */
    char news[64]; /* what the win did for the campaign or the streak */
} RiddleScreen;

static inline DealtRiddle *dealt_of(const RiddleScreen *game)
{
    return game->sitting.attempt->state;
}

void riddle_screen_draw(Screen *screen, Rect window);
ShareLine riddle_share_line(const RiddleScreen *game);

/* The menu's line about today's daily. */
#pragma once

#include "store/player.h"
#include "term/rect.h"

typedef struct {
    const char *result; /* NULL until it is done */
    int streak;
    int minutes_left;
    gint64 stale_at; /* on the monotonic clock */
} DailyLine;

DailyLine daily_line_read(Player *player);
void daily_line_draw(const DailyLine *daily, Rect line);

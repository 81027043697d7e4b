/* Today's dailies in one place: what is done, and their streaks. */
#pragma once

#include "screens/title.h"
#include "ui/screen.h"

enum { DAILIES = 3 };

typedef struct {
    struct {
        const char *result; /* NULL until it is done */
        int streak;
    } dailies[DAILIES];
    int minutes_left;
    gint64 stale_at; /* on the monotonic clock */
} Today;

Today today_read(Player *player);

/* One line, for the foot of a menu. */
void today_draw_line(const Today *today, Rect line);

/* Borrows `title`. */
Screen *today_screen(Player *player, Title *title);

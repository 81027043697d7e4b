/* The live side of the hall's screen: open challenges, games in progress, and who is on. */
#pragma once

#include "ui/list.h"
#include "wire/reply.h"

/* The selection is a request, not a row, since rows come and go beneath it. */
typedef struct {
    WireRequest chosen; /* its id is 0 for none */
    List list;
} LiveList;

/* A click's value is `click_base` or more. */
void live_list_draw(LiveList *live, Rect area, bool has_focus, int click_base);

/* Each is false, and selects nothing, where there is nothing to choose. */
bool live_list_step(LiveList *live, int step);
bool live_list_point(LiveList *live, int row);

/* What Enter would do, or NULL if the selection has gone. */
const char *live_list_note(const LiveList *live);

/* Such as "Duel  Ann 2-1 Bob". The caller frees it. */
char *listing_text(const Listing *listing);

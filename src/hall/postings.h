/* The live side of the hall's screen: open challenges, games in progress, and who is on. */
#pragma once

#include "ui/list.h"
#include "wire/reply.h"

/* The selection is a request, not a row, since rows come and go beneath it. */
typedef struct {
    WireRequest chosen; /* its id is 0 for none */
    List list;
} Postings;

/* A click's value is `click_base` or more. */
void postings_draw(Postings *postings, Rect area, bool has_focus, int click_base);

/* Each is false, and selects nothing, where there is nothing to choose. */
bool postings_step(Postings *postings, int step);
bool postings_point(Postings *postings, int row);

/* What Enter would do, or NULL if the selection has gone. */
const char *postings_note(const Postings *postings);

/* Such as "Duel  Ann 2-1 Bob". The caller frees it. */
char *listing_text(const Listing *listing);

/* The live side of the hall's screen: the next cup, open challenges, games in progress, and who is
 * on. It has a row for each, and asks the referee for the page that is in view. */
#pragma once

#include "ui/list.h"
#include "wire/reply.h"

/* A page must hold all that is in view. */
enum { MOST_ROWS_IN_VIEW = LISTED_ROOMS - 2 };

typedef enum { ROW_PLAIN, ROW_CUP, ROW_CHALLENGE, ROW_GAME, ROW_GUEST } RowKind;

/* The selection follows a room or a guest, since rows come and go beneath it. */
typedef struct {
    RowKind kind;
    int64_t id; /* 0 until its page has come */
    List list;
    int visible;   /* as it was last drawn */
    bool has_gaps; /* likewise */
} LiveList;

/* Each row has `pitch` of `area`. A click's value is `click_base` and the row's index. */
void live_list_draw(LiveList *live, Rect area, int pitch, bool has_focus, int click_base);

/* Selects the first row that Enter could take up, or else any. */
void live_list_enter(LiveList *live);

/* Takes a step, a scroll, a click with its row's index, or Enter. */
void live_list_act(LiveList *live, Command command);

/* What Enter would do; it may be empty. */
const char *live_list_note(LiveList *live);

/* The pages that it needs, and the game that is selected if it `has_focus`. */
Look live_list_look(LiveList *live, bool has_focus);

/* The start of a page of `size` that has the `visible` rows from `row` on: `first` if that does. */
int page_for(int first, int size, int row, int visible);

/* Its game's: a race of one is a Rush. */
const char *listing_title(const Listing *listing);

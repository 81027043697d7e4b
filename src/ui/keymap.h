/* Every key is named once, here. Dispatch, the help screen and the key hints all read this table.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    ACTION_NONE, /* ends a list of actions */

    ACTION_TOGGLE,
    ACTION_SELECT,
    ACTION_TOGGLE_SELECTED,
    ACTION_COMPARE,
    ACTION_UNCOMPARE,
    ACTION_TELLTALE,
    ACTION_ZOOM,
    ACTION_NEXT_CARD,
    ACTION_ENLARGE,
    ACTION_UNDO,
    ACTION_HINT,
    ACTION_REPLAY,
    ACTION_NEW,
    ACTION_DIFFICULTY,
    ACTION_THEME,
    ACTION_POSTERS,
    ACTION_EXPLORE,
    ACTION_SOLUTION,
    ACTION_COPY,
    ACTION_STEP,
    ACTION_TURN,

    ACTION_WAY,
    ACTION_LEARN,
    ACTION_VIEW,
    ACTION_NEXT_PAGE,
    ACTION_ALBUM,

    ACTION_START,
    ACTION_REVIEW,
    ACTION_WATCH_AGAIN,
    ACTION_FOLLOW,
    ACTION_HURRY,

    ACTION_MARK_IN,
    ACTION_MARK_OUT,
    ACTION_LINK_WITH,
    ACTION_LINK_OPPOSITE,
    ACTION_FIGURE,
    ACTION_TABLE,
    ACTION_PICTURES,
    ACTION_ADD,
    ACTION_MAP,

    ACTION_CALL,
    ACTION_SUSPECT,
    ACTION_PEEK,
    ACTION_NAME,
    ACTION_GO_ON,
    ACTION_RESIGN,
    ACTION_REMATCH,
    ACTION_REPLAY_MATCH,
    ACTION_SAY,
    ACTION_SET_UP,
    ACTION_WATCH,
    ACTION_WATCH_PAST,

    ACTION_ROW,
    ACTION_ADJUST,
    ACTION_TAKE,
    ACTION_TUTOR,
    ACTION_SWAP,

    ACTION_CHOOSE,
    ACTION_CHANGE,
    ACTION_PAGE,
    ACTION_SIDE,
    ACTION_JOIN,
    ACTION_CUP,
    ACTION_NEXT_GAME,
    ACTION_DAY,
    ACTION_PLAY_DAY,
    ACTION_YES,
    ACTION_NO,
    ACTION_ACCEPT,
    ACTION_ERASE,
    ACTION_REMOVE,
    ACTION_PATH,
    ACTION_MORE,
    ACTION_BEGIN,
    ACTION_LESSON,
    ACTION_SKIP,
    ACTION_PIXELS,
    ACTION_DISPLAY,
    ACTION_BACK,
    ACTION_MENU,
    ACTION_HELP,
    ACTION_QUIT,

    /* These have no key: they come from a click, the clock, or typing. */
    ACTION_CLICK,
    ACTION_POINT,
    ACTION_TURN_CARD,
    ACTION_TAB,
    ACTION_SCROLL,    /* selects this row of a list, and does not choose it */
    ACTION_TURN_BACK, /* the value of this row */
    ACTION_SHEET,     /* 1 opens the sheet of buttons; 0 only puts it or a notice away */
    ACTION_WAKE,
    ACTION_TYPE,
    ACTIONS,
} Action;

typedef enum { GO_UP, GO_DOWN, GO_LEFT, GO_RIGHT, DIRECTIONS } Direction;

typedef struct {
    Action action;
    int value; /* a place, a row, a Direction or a character */
} Command;

typedef struct {
    uint32_t keys[2 * DIRECTIONS + 1];
    const char *shown;
    const char *hint; /* a word for the screen, or NULL to leave it to the help */
    const char *help;
    int values; /* a key's value is its index modulo this; 0 for one value */
} Binding;

const Binding *keymap_binding(Action action);

/* The first of `actions` that has `key`, in either letter case, or ACTION_NONE. */
Command keymap_find(const Action *actions, uint32_t key);

bool keymap_lists(const Action *actions, Action action);

/* -1 for up or left, 1 for down or right. */
static inline int direction_step(Direction direction)
{
    return direction == GO_UP || direction == GO_LEFT ? -1 : 1;
}

static inline bool direction_is_sideways(Direction direction)
{
    return direction >= GO_LEFT;
}

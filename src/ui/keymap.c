/* The table of keys. */
#include "ui/keymap.h"

#include <glib.h>

#include "term/input.h"

#define DIGITS '1', '2', '3', '4', '5', '6', '7', '8'
#define ARROWS PRESS_UP, PRESS_DOWN, PRESS_LEFT, PRESS_RIGHT, 'k', 'j', 'h', 'l'

static const Binding bindings[ACTIONS] = {
    [ACTION_TOGGLE] = {{DIGITS}, "1-8", "toggle", "toggle, or click", 8},
    [ACTION_SELECT] = {{ARROWS}, "arrows", NULL, "select, or hjkl", DIRECTIONS},
    [ACTION_TOGGLE_SELECTED] = {{' ', PRESS_ENTER}, "Space", NULL, "toggle, or Enter", 0},
    [ACTION_COMPARE] = {{'z'}, "z", "compare", "compare up close", 0},
    [ACTION_UNCOMPARE] = {{PRESS_ESCAPE}, "Esc", NULL, NULL, 0},
    [ACTION_TELLTALE] = {{'f'}, "f", "telltale", "find a telltale", 0},
    [ACTION_ZOOM] = {{'+', '-', '=', '_'}, "+ -", NULL, "zoom the comparison", 2},
    [ACTION_NEXT_CARD] = {{']', '[', PRESS_TAB}, "Tab", NULL, "next card, or [ ]", 2},
    [ACTION_ENLARGE] = {{'z'}, "z", "enlarge", NULL, 0},
    [ACTION_UNDO] = {{'u'}, "u", "undo", "undo, for one move", 0},
    [ACTION_HINT] = {{'i'}, "i", "hint", "hint, for two moves", 0},
    [ACTION_REPLAY] = {{'r'}, "r", "replay", "replay this puzzle", 0},
    [ACTION_NEW] = {{'n'}, "n", "new", "new game", 0},
    [ACTION_DIFFICULTY] = {{'d'}, "d", "difficulty", "choose difficulty", 0},
    [ACTION_THEME] = {{'t'}, "t", "theme", "choose a theme", 0},
    [ACTION_POSTERS] = {{'b'}, "b", "posters", "posters, or photos", 0},
    [ACTION_EXPLORE] = {{'e'}, "e", "explore", "explore freely", 0},
    [ACTION_SOLUTION] = {{'s'}, "s", "solution", NULL, 0},
    [ACTION_COPY] = {{'y'}, "y", "copy", NULL, 0},
    [ACTION_STEP] = {{ARROWS}, "←→", "step", NULL, DIRECTIONS},
    [ACTION_TURN] = {{'o'}, "o", "turn", "a card's next face", 0},

    [ACTION_WAY] = {{ARROWS}, "←→", "other way", NULL, DIRECTIONS},
    [ACTION_LEARN] = {{'w'}, "w", "lesson", "the twist's lesson", 0},
    [ACTION_VIEW] = {{PRESS_ENTER, ' ', 'z'}, "Enter", "view", NULL, 0},
    [ACTION_NEXT_PAGE] = {{']', '[', PRESS_TAB}, "Tab", "next page", NULL, 2},
    [ACTION_ALBUM] = {{'a'}, "a", "album", "open the album", 0},

    [ACTION_START] = {{' ', PRESS_ENTER}, "Space", "start", NULL, 0},
    [ACTION_REVIEW] = {{PRESS_ENTER, 's'}, "Enter", "review", NULL, 0},
    [ACTION_WATCH_AGAIN] = {{'w'}, "w", "watch replay", NULL, 0},
    [ACTION_FOLLOW] = {{PRESS_TAB}, "Tab", "next racer", NULL, 0},
    [ACTION_HURRY] = {{' '}, "Space", "skip ahead", NULL, 0},

    [ACTION_MARK_IN] = {{'v'}, "v", "in", "mark a card in", 0},
    [ACTION_MARK_OUT] = {{'x'}, "x", "out", "mark a card out", 0},
    [ACTION_LINK_WITH] = {{'w'}, "w", "with", "link two as alike", 0},
    [ACTION_LINK_OPPOSITE] = {{'o'}, "o", "opposite", "link two as opposed", 0},
    [ACTION_FIGURE] = {{'p', ',', '.'}, "p", "point", "point at a figure", 2},
    [ACTION_TABLE] = {{'b'}, "b", "table", "table, or pictures", 0},
    [ACTION_PICTURES] = {{'b'}, "b", "pictures", NULL, 0},
    [ACTION_ADD] = {{'a'}, "a", "add", "add to table's sum", 0},
    [ACTION_MAP] = {{'c'}, "c", "campaign", "campaign map", 0},

    [ACTION_CALL] = {{'c'}, "c", "call", "call, or take back", 0},
    [ACTION_SUSPECT] = {{'x'}, "x", "suspect", "pencil in a suspect", 0},
    [ACTION_PEEK] = {{'p'}, "p", "peek", "peek at your target", 0},
    [ACTION_NAME] = {{'n'}, "n", "type your name", NULL, 0},
    [ACTION_GO_ON] = {{' ', PRESS_ENTER}, "Space", "go on", NULL, 0},
    [ACTION_RESIGN] = {{'r'}, "r", "resign", "resign", 0},
    [ACTION_REMATCH] = {{'a'}, "a", "rematch", "play again", 0},
    [ACTION_REPLAY_MATCH] = {{'w'}, "w", "whole match", NULL, 0},
    [ACTION_SAY] = {{'t'}, "t", "talk", "say a set phrase", 0},
    [ACTION_SET_UP] = {{'s'}, "s", "set up", NULL, 0},
    [ACTION_WATCH] = {{PRESS_ENTER}, "Enter", "watch", NULL, 0},
    [ACTION_WATCH_PAST] = {{PRESS_ENTER}, "Enter", "replay", NULL, 0},

    [ACTION_ROW] = {{DIGITS}, "1-8", NULL, "go to a row", 8},
    [ACTION_ADJUST] = {{ARROWS}, "arrows", "choose", "row and how many", DIRECTIONS},
    [ACTION_TAKE] = {{' ', PRESS_ENTER}, "Enter", "take", "take, or Space", 0},
    [ACTION_TUTOR] = {{'b'}, "b", "tutor", "tutor, in binary", 0},
    [ACTION_SWAP] = {{'s'}, "s", "swap", "swap who starts", 0},

    [ACTION_CHOOSE] = {{PRESS_ENTER, ' '}, "Enter", "choose", NULL, 0},
    [ACTION_CHANGE] = {{ARROWS}, "←→", "change", NULL, DIRECTIONS},
    [ACTION_PAGE] = {{ARROWS}, "←→", "page", NULL, DIRECTIONS},
    [ACTION_SIDE] = {{PRESS_TAB}, "Tab", "other side", NULL, 0},
    [ACTION_JOIN] = {{'w'}, "w", NULL, NULL, 0},
    [ACTION_CUP] = {{'c'}, "c", NULL, NULL, 0},
    [ACTION_NEXT_GAME] = {{']', '[', PRESS_TAB}, "Tab", "next game", NULL, 2},
    [ACTION_DAY] = {{ARROWS}, "arrows", "day", NULL, DIRECTIONS},
    [ACTION_PLAY_DAY] = {{PRESS_ENTER, ' '}, "Enter", "play it", NULL, 0},
    [ACTION_YES] = {{'y'}, "y", "yes", NULL, 0},
    [ACTION_NO] = {{'n', PRESS_ESCAPE}, "n", "no", NULL, 0},
    [ACTION_ACCEPT] = {{PRESS_ENTER}, "Enter", "OK", NULL, 0},
    [ACTION_ERASE] = {{PRESS_BACKSPACE, 'U' - '@'}, "Ctrl-U", "clear", NULL, 2},
    [ACTION_REMOVE] = {{'x'}, "x", "remove", NULL, 0},
    [ACTION_PATH] = {{'/'}, "/", "type a path", NULL, 0},
    [ACTION_MORE] = {{'v'}, "v", "view more", NULL, 0},
    [ACTION_BEGIN] = {{PRESS_ENTER, ' ', 'y'}, "Enter", "begin", NULL, 0},
    [ACTION_LESSON] = {{'s'}, "s", "lesson", NULL, 0},
    [ACTION_SKIP] = {{PRESS_ESCAPE, 'n'}, "Esc", "skip", NULL, 0},
    [ACTION_PIXELS] = {{'p'}, "p", "real pixels", NULL, 0},
    [ACTION_DISPLAY] = {{'g'}, "g", "display", "colour and graphics", 0},
    [ACTION_BACK] = {{PRESS_ESCAPE}, "Esc", "back", NULL, 0},
    [ACTION_MENU] = {{'m'}, "m", "menu", "title menu", 0},
    [ACTION_HELP] = {{'?'}, "?", "help", "this help", 0},
    [ACTION_QUIT] = {{'q'}, "q", "quit", "quit", 0},
};

const Binding *keymap_binding(Action action)
{
    return &bindings[action];
}

Command keymap_find(const Action *actions, uint32_t key)
{
    if (key < 0x80)
        key = (uint32_t)g_ascii_tolower((char)key);
    for (const Action *action = actions; *action; action++) {
        const Binding *binding = &bindings[*action];
        for (int index = 0; binding->keys[index]; index++)
            if (binding->keys[index] == key)
                return (Command){*action, .value = binding->values ? index % binding->values : 0};
    }
    return (Command){.action = ACTION_NONE};
}

bool keymap_lists(const Action *actions, Action action)
{
    while (*actions && *actions != action)
        actions++;
    return *actions;
}

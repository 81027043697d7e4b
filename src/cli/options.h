/* The command line, checked: every value is in range and no two flags contradict each other. */
#pragma once

#include "games/game.h"

typedef enum {
    TASK_MENU,
    TASK_GAME,
    TASK_CONTINUE,
    TASK_HALL,
    TASK_STATS,
    TASK_LIST_THEMES,
    TASK_IMPORT,
    TASK_REMOVE_THEME,
    TASK_HELP,
    TASK_VERSION,
} Task;

typedef struct {
    Task task;
    char *help;

    const GameKind *game;
    Request request;
    WireRequest errand; /* what the words after a hall's host ask for */

    char *theme; /* to play, import or remove */
    bool poster;
    char *export_folder;
    char **sources;

    int colour, graphics, layout, motion; /* or NOT_GIVEN */
    bool restricted;
    char *player;
    int idle_seconds;
} Options;

/* Under --restricted it also reads the guest's SSH_ORIGINAL_COMMAND. Clear `options` either way. */
bool options_read(Options *options, char **arguments, GError **error);
void options_clear(Options *options);

/* The command line, checked: every value is in range and no two flags contradict each other. */
#pragma once

#include "engine/deal.h"
#include "engine/nim.h"

#include <glib.h>

typedef enum {
    TASK_MENU,
    TASK_SOLITAIRE,
    TASK_CODE,
    TASK_DAILY,
    TASK_VERSUS,
    TASK_NIM,
    TASK_CONTINUE,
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

    uint64_t seed; /* random unless given */
    Level level;
    char *theme; /* to play, import or remove */
    bool poster, explore;
    Deal deal; /* of a code or a daily */
    uint32_t day;
    Skill rival;
    bool no_call, computer_first;
    NimPosition nim;

    bool solve;
    char *export_folder;
    char **sources;

    int colour, graphics; /* or NOT_GIVEN */
    bool restricted;
    char *player;
    int idle_seconds;
} Options;

/* Under --restricted it also reads the guest's SSH_ORIGINAL_COMMAND. Clear `options` either way. */
bool options_read(Options *options, char **arguments, GError **error);
void options_clear(Options *options);

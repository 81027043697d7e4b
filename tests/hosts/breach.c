/* Checks the outcome of a guest's command against a list kept apart from the game's own. */
#include "hosts/breach.h"

#include <string.h>

#include "cli/options.h"
#include "setup/flags.h"

static const char *breach_in_flags(const char *command, bool is_accepted)
{
    static const Flag forbidden[] = {FLAG_POSTER,       FLAG_SOLVE,  FLAG_EXPORT,     FLAG_IMPORT,
                                     FLAG_REMOVE_THEME, FLAG_PLAYER, FLAG_RESTRICTED, FLAG_IDLE};
    g_auto(Flags) flags = {0};
    flags_read_guest(&flags, command, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(forbidden); i++)
        if (flags.values[forbidden[i]])
            return flag_name(forbidden[i]);
    return is_accepted && flags.operands ? "an operand" : NULL;
}

static const char *breach_in_options(const Options *options)
{
    if (!options->restricted || options->idle_seconds != 60 ||
        g_strcmp0(options->player, "one") != 0)
        return "a change to the admin's flags";
    if (options->request.solve || options->poster || options->export_folder || options->sources ||
        options->task == TASK_IMPORT || options->task == TASK_REMOVE_THEME)
        return "one of the owner's tasks";
    return strchr(options->theme, '/') || *options->theme == '.' ? "a folder" : NULL;
}

const char *guest_breach(const char *command, bool *is_accepted)
{
    g_auto(GStrv) arguments = g_strsplit("imagenim --restricted --player one --idle 60", " ", -1);
    g_setenv("SSH_ORIGINAL_COMMAND", command, TRUE);
    g_autoptr(GError) error = NULL;
    Options options;
    *is_accepted = options_read(&options, arguments, &error);
    const char *breach = *is_accepted ? breach_in_options(&options)
                         : error      ? NULL
                                      : "a refusal with no message";
    options_clear(&options);
    return breach ? breach : breach_in_flags(command, *is_accepted);
}

#include "wire/command.h"

#include <string.h>

/* GLib would drop all that follows a bare '#', so each is given a backslash. */
static void append_without_comments(GString *line, const char *command)
{
    char quote = '\0';
    for (const char *at = command; *at; at++) {
        if (*at == '\\' && quote != '\'' && at[1])
            g_string_append_c(line, *at++);
        else if (*at == '#' && !quote)
            g_string_append_c(line, '\\');
        else if (*at == quote)
            quote = '\0';
        else if (!quote && (*at == '\'' || *at == '"'))
            quote = *at;
        g_string_append_c(line, *at);
    }
}

GStrv command_words(const char *command, GError **error)
{
    if (strlen(command) > LONGEST_COMMAND) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                    "the command is longer than %d bytes", LONGEST_COMMAND);
        return NULL;
    }
    g_autoptr(GString) line = g_string_new("imagenim ");
    append_without_comments(line, command);
    g_auto(GStrv) all = NULL;
    if (!g_shell_parse_argv(line->str, NULL, &all, NULL)) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                    "the command has an open quote or a stray backslash");
        return NULL;
    }
    /* Guests write "imagenim top" too, and some clients pass on the "--". */
    char **first = all;
    while (*first && (g_str_equal(*first, "imagenim") || g_str_equal(*first, "--")))
        first++;
    return g_strdupv(first);
}

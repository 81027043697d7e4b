/* Passes a command to the referee, or changes the hall's folder without troubling it. */
#include "host/admin.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "host/backup.h"
#include "host/home.h"
#include "host/log.h"
#include "host/themes.h"
#include "wire/wire.h"

enum { ANY = G_MAXINT };

/* A command as it is run: inside the hall's folder, though it was typed in `origin`. */
typedef struct {
    const HostOptions *options;
    const char *origin;
    char **words; /* after its name */
} Call;

static bool ask(const Call *call, const char *const *words, GError **error)
{
    int referee = home_connect(HOME_ADMIN_SOCKET), status;
    if (referee < 0)
        return HOST_FAIL(error, "the hall in %s is not open", call->options->folder);
    g_autofree char *answer = wire_command(referee, words, &status);
    close(referee);
    if (status != 0)
        return HOST_FAIL(error, "%s", g_strchomp(answer));
    fputs(answer, stdout);
    return true;
}

static bool pass_on(const Call *call, GError **error)
{
    return ask(call, (const char *const *)call->options->command, error);
}

static bool status(const Call *call, GError **error)
{
    return ask(call, (const char *[]){"status", call->options->json ? "--json" : NULL, NULL},
               error);
}

static bool say(const Call *call, GError **error)
{
    g_autofree char *text = g_strjoinv(" ", call->words);
    if (strlen(text) >= COMMAND_WORD_BYTES)
        return HOST_FAIL(error, "say takes at most %d bytes", COMMAND_WORD_BYTES - 1);
    return ask(call, (const char *[]){"say", text, NULL}, error);
}

static bool back_up(const Call *call, GError **error)
{
    g_autofree char *to = g_canonicalize_filename(call->words[0], call->origin);
    return backup_make(to, error);
}

static bool import(const Call *call, GError **error)
{
    g_auto(GStrv) sources = g_new0(char *, g_strv_length(call->words));
    for (int i = 1; call->words[i]; i++)
        sources[i - 1] = g_canonicalize_filename(call->words[i], call->origin);
    return themes_import(call->words[0], sources, call->options->poster, error);
}

static bool remove_theme(const Call *call, GError **error)
{
    return themes_remove(call->words[0], error);
}

static const struct {
    const char *name, *usage;
    guint fewest_words, most_words;
    bool (*run)(const Call *call, GError **error);
    const char *help;
} commands[] = {
    {"status", " [--json]", 0, 0, status, "Show the uptime, guests, games and disk"},
    {"who", "", 0, 0, pass_on, "List the guests who are on"},
    {"accounts", "", 0, 0, pass_on, "List every account"},
    {"say", " TEXT", 1, ANY, say, "Show a line to every guest"},
    {"rename", " NAME NEW", 2, 2, pass_on, "Change an account's name"},
    {"kick", " NAME", 1, 1, pass_on, "End a guest's visit"},
    {"ban", " NAME", 1, 1, pass_on, "Shut an account out"},
    {"unban", " NAME", 1, 1, pass_on, "Let it back in"},
    {"import", " NAME [--poster] FILE|DIR...", 2, ANY, import, "Give every guest a theme"},
    {"remove-theme", " NAME", 1, 1, remove_theme, "Take it away"},
    {"backup", " DIR", 1, 1, back_up, "Copy everything to a new folder"},
};

char *admin_help(void)
{
    GString *help = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *form = g_strconcat(commands[i].name, commands[i].usage, NULL);
        g_string_append_printf(help, "\n  %-35s %s", form, commands[i].help);
    }
    return g_string_free(help, FALSE);
}

static bool fail_as_usage(const char *name, const char *usage, GError **error)
{
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "usage: imagenim-host %s%s", name,
                usage);
    return false;
}

bool admin_run(const HostOptions *options, GError **error)
{
    char **command = options->command;
    size_t i = 0;
    while (command && i < G_N_ELEMENTS(commands) && !g_str_equal(command[0], commands[i].name))
        i++;
    if (!command || i == G_N_ELEMENTS(commands))
        return fail_as_usage("[COMMAND]", "; see --help", error);
    guint count = g_strv_length(command + 1);
    if (count < commands[i].fewest_words || count > commands[i].most_words ||
        (options->json && commands[i].run != status) ||
        (options->poster && commands[i].run != import))
        return fail_as_usage(commands[i].name, commands[i].usage, error);
    g_autofree char *origin = g_get_current_dir();
    if (chdir(options->folder) != 0 || access(HOME_DATABASE, R_OK) != 0)
        return HOST_FAIL(error, "cannot find a hall in %s: %s; give its --dir", options->folder,
                         g_strerror(errno));
    return commands[i].run(&(Call){options, origin, command + 1}, error);
}

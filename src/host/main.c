/* Reads the command line, then opens the hall or gives it an admin's command. */
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "host/admin.h"
#include "host/home.h"
#include "host/serve.h"
#include "store/paths.h"

enum { EXIT_USAGE = 2 };

/* The largest limit is the week that the game allows for --idle. */
enum { DEFAULT_PORT = 2222, LAST_PORT = 65535, LARGEST_LIMIT = 7 * 24 * 60 * 60 };

static bool check_numbers(const GOptionEntry *entries, const int *port, GError **error)
{
    for (const GOptionEntry *entry = entries; entry->long_name; entry++) {
        const int *number = entry->arg == G_OPTION_ARG_INT ? entry->arg_data : NULL;
        int least = number == port ? 0 : 1, most = number == port ? LAST_PORT : LARGEST_LIMIT;
        if (number && (*number < least || *number > most)) {
            g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                        "--%s takes a number from %d to %d", entry->long_name, least, most);
            return false;
        }
    }
    return true;
}

/* Prints the help and exits if that is asked for. Clear `options` either way. */
static bool read_options(HostOptions *options, char **arguments, GError **error)
{
    *options = (HostOptions){.port = DEFAULT_PORT, .limits = DEFAULT_LIMITS};
    Limits *limits = &options->limits;
    g_autofree char *folder = NULL;
    const GOptionEntry entries[] = {
        {"dir", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Keep the hall in this folder", "DIR"},
        {"listen", 0, 0, G_OPTION_ARG_STRING, &options->address,
         "Listen here, not on loopback; :: is everywhere", "ADDRESS"},
        {"port", 0, 0, G_OPTION_ARG_INT, &options->port, "Listen on this port (2222)", "N"},
        {"guests", 0, 0, G_OPTION_ARG_INT, &limits->guests, "Guests at once (1000)", "N"},
        {"connections", 0, 0, G_OPTION_ARG_INT, &limits->connections,
         "Connections at once from one address (150)", "N"},
        {"new-accounts", 0, 0, G_OPTION_ARG_INT, &limits->accounts,
         "New accounts an hour from one address (150)", "N"},
        {"login-time", 0, 0, G_OPTION_ARG_INT, &limits->login_seconds, "Time to log in (30)",
         "SECONDS"},
        {"stall", 0, 0, G_OPTION_ARG_INT, &limits->stall_seconds,
         "Drop a guest who reads nothing this long (60)", "SECONDS"},
        {"idle", 0, 0, G_OPTION_ARG_INT, &limits->idle_seconds,
         "End a game left idle this long (900)", "SECONDS"},
        {"json", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &options->json, NULL, NULL},
        {"poster", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &options->poster, NULL, NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &options->wants_version, "Print the version", NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->command, NULL, NULL},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("[COMMAND]");
    g_autofree char *commands = admin_help();
    g_autofree char *summary = g_strconcat(
        "Open a hall where anyone with ssh can play imagenim.\n\nCommands:", commands, NULL);
    g_option_context_set_summary(context, summary);
    g_option_context_add_main_entries(context, entries, NULL);
    g_auto(GStrv) words = g_strdupv(arguments);
    if (!g_option_context_parse_strv(context, &words, error))
        return false;
    options->folder = folder ? g_canonicalize_filename(folder, NULL)
                             : g_build_filename(g_get_user_state_dir(), "imagenim-host", NULL);
    return check_numbers(entries, &options->port, error);
}

static void clear_options(HostOptions *options)
{
    g_free(options->folder);
    g_free(options->address);
    g_strfreev(options->command);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HostOptions, clear_options)

/* For this process and for the games, all of which work inside the hall's folder. */
static void find_themes(const HostOptions *options, const char *self)
{
    paths_start(self);
    const char *data = g_getenv("IMAGENIM_DATA");
    if (data && *data) {
        g_autofree char *absolute = g_canonicalize_filename(data, NULL);
        g_setenv("IMAGENIM_DATA", absolute, TRUE);
    }
    g_autofree char *themes = g_build_filename(options->folder, HOME_THEMES, NULL);
    g_setenv(HALL_THEMES_VARIABLE, themes, TRUE);
}

static bool run(char **arguments, GError **error)
{
    g_auto(HostOptions) options;
    if (!read_options(&options, arguments, error))
        return false;
    if (options.wants_version) {
        puts("imagenim-host " PACKAGE_VERSION);
        return true;
    }
    find_themes(&options, arguments[0]);
    bool is_command = options.command || options.json || options.poster;
    return is_command ? admin_run(&options, error) : serve(&options, arguments[0], error);
}

int main(int count G_GNUC_UNUSED, char **arguments)
{
    setlocale(LC_CTYPE, "");
    umask(S_IRWXG | S_IRWXO);
    /* A closed socket or a file at its limit fails one write, and ends nothing. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    g_autoptr(GError) error = NULL;
    if (run(arguments, &error))
        return EXIT_SUCCESS;
    fprintf(stderr, "imagenim-host: %s\n", error->message);
    return error->domain == G_OPTION_ERROR ? EXIT_USAGE : EXIT_FAILURE;
}

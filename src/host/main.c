/* Reads the command line, then opens the hall or gives it an admin's command. */
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "host/admin.h"
#include "host/serve.h"

enum { EXIT_USAGE = 2 };

static bool run(char **arguments, GError **error)
{
    g_auto(HostOptions) options;
    if (!host_options_read(&options, arguments, error))
        return false;
    if (options.wants_version) {
        puts("imagenim-host " PACKAGE_VERSION);
        return true;
    }
    return options.command ? admin_run(options.folder, options.command, error)
                           : serve(&options, arguments[0], error);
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

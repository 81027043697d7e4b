/* Reads the command line, then runs a command or opens a screen. */
#include <errno.h>
#include <stdlib.h>
#ifdef HAVE_MALLOPT
#include <malloc.h>
#endif

#include "cli/commands.h"
#include "cli/play.h"
#include "store/error.h"
#include "store/paths.h"
#include "term/charset.h"
#include "term/signals.h"
#include "ui/notice.h"

enum { EXIT_USAGE = 2, EXIT_SIGNALLED = 128, LARGE_BLOCK = 256 << 10 };

static int exit_status(const GError *error)
{
    if (signals_stop_asked())
        return EXIT_SIGNALLED + signals_stop_asked();
    if (!error)
        return EXIT_SUCCESS;
    bool is_usage = error->domain == G_OPTION_ERROR ||
                    g_error_matches(error, STORE_ERROR, STORE_ERROR_BAD_NAME);
    return is_usage ? EXIT_USAGE : EXIT_FAILURE;
}

int main(int count G_GNUC_UNUSED, char **arguments)
{
#ifdef HAVE_MALLOPT
    /* Left to itself, glibc keeps the memory of freed cards, and a host pays for that 200 times. */
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
#endif
    paths_start(arguments[0]);
    charset_start();
    g_autoptr(GError) error = NULL;
    Options options;
    if (options_read(&options, arguments, &error))
        (command_is_asked(&options) ? command_run : play)(&options, &error);
    options_clear(&options);
    notice_print_remaining();
    if (fflush(stdout) != 0 && !error)
        g_set_error(&error, STORE_ERROR, STORE_ERROR_FAILED, "cannot write the output: %s",
                    g_strerror(errno));
    if (error)
        notice_print(stderr, error->message);
    return exit_status(error);
}

/* Passes a command to the referee, or makes a backup without troubling it. */
#include "host/admin.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "host/db/backup.h"
#include "host/home.h"
#include "host/log.h"
#include "wire/wire.h"

static const struct {
    const char *name, *usage;
    guint words;
} commands[] = {
    {"who", "who", 0},          {"rename", "rename NAME NEW", 2}, {"ban", "ban NAME", 1},
    {"unban", "unban NAME", 1}, {"backup", "backup DIR", 1},
};

static bool copy_hall(const char *to, GError **error)
{
    g_autofree char *database = g_build_filename(to, HOME_DATABASE, NULL);
    g_autofree char *key = g_build_filename(to, HOME_KEY, NULL);
    g_autofree char *accounts = g_build_filename(to, HOME_ACCOUNTS, NULL);
    /* The database comes last, so that it knows the number of every account that is copied. */
    return home_copy(HOME_KEY, key, error) && home_copy(HOME_ACCOUNTS, accounts, error) &&
           db_backup(HOME_DATABASE, database, error);
}

static bool back_up(const char *to, GError **error)
{
    g_autofree char *hall = g_get_current_dir();
    g_autofree char *accounts = g_build_filename(hall, HOME_ACCOUNTS, "/", NULL);
    if (g_str_has_prefix(to, accounts))
        return HOST_FAIL(error, "a backup cannot go among the accounts that it copies");
    if (g_mkdir(to, 0700) != 0)
        return HOST_FAIL(error, "cannot make %s: %s; a backup needs a new folder", to,
                         g_strerror(errno));
    if (!copy_hall(to, error)) {
        home_remove(to);
        return false;
    }
    printf("Backed up to %s. To restore, give that folder to --dir.\n", to);
    return true;
}

static bool ask_referee(char **words, const char *folder, GError **error)
{
    int referee = home_connect(HOME_ADMIN_SOCKET), status;
    if (referee < 0)
        return HOST_FAIL(error, "the hall in %s is not open", folder);
    g_autofree char *answer = wire_command(referee, (const char *const *)words, &status);
    close(referee);
    if (status != 0)
        return HOST_FAIL(error, "%s", g_strchomp(answer));
    fputs(answer, stdout);
    return true;
}

bool admin_run(const char *folder, char **command, GError **error)
{
    size_t i = 0;
    while (i < G_N_ELEMENTS(commands) && !g_str_equal(command[0], commands[i].name))
        i++;
    if (i == G_N_ELEMENTS(commands) || g_strv_length(command + 1) != commands[i].words) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "usage: imagenim-host %s",
                    i < G_N_ELEMENTS(commands) ? commands[i].usage : "[COMMAND]; see --help");
        return false;
    }
    g_autofree char *to =
        g_str_equal(command[0], "backup") ? g_canonicalize_filename(command[1], NULL) : NULL;
    if (chdir(folder) != 0 || access(HOME_DATABASE, R_OK) != 0)
        return HOST_FAIL(error, "cannot find a hall in %s: %s; give its --dir", folder,
                         g_strerror(errno));
    return to ? back_up(to, error) : ask_referee(command, folder, error);
}

/* Forks the listener, and only then opens the database, so that no door inherits a part of it. */
#include "host/serve.h"

#include <errno.h>
#include <glib-unix.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "host/config.h"
#include "host/door/keys.h"
#include "host/door/listener.h"
#include "host/home.h"
#include "host/log.h"
#include "host/referee/referee.h"
#include "store/paths.h"

enum { SSH_PORT = 22, SPARE_DESCRIPTORS = 64 };

typedef struct {
    const HostOptions *options;
    char *game, *fingerprint;
    ssh_bind bind;
    Address address;
    int port, doors, admins, lifeline;
    pid_t listener;
    HallConfig config;
    GStrv members;
    Referee *referee;
    bool is_new;
    bool is_stopping, has_lost_listener;
} Host;

static bool find_game(Host *host, const char *self, GError **error)
{
    g_autofree char *folder = paths_program_folder(self);
    if (!folder)
        return HOST_FAIL(error, "cannot find the game; start the host by its whole path");
    host->game = g_build_filename(folder, "imagenim", NULL);
    return access(host->game, X_OK) == 0 ||
           HOST_FAIL(error, "cannot run %s: %s; install the game beside its host", host->game,
                     g_strerror(errno));
}

/* The referee holds two sockets for each door. */
static bool make_room(const Limits *limits, GError **error)
{
    struct rlimit files;
    rlim_t needed = 2 * (rlim_t)listener_most_doors(limits) + SPARE_DESCRIPTORS;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_cur >= needed)
        return true;
    files.rlim_cur = needed;
    return setrlimit(RLIMIT_NOFILE, &files) == 0 ||
           HOST_FAIL(error, "%d guests need more open files than ulimit -Hn allows; lower --guests",
                     limits->guests);
}

static bool prepare(Host *host, const char *self, GError **error)
{
    const HostOptions *options = host->options;
    if (!find_game(host, self, error) || !make_room(&options->limits, error) ||
        !home_take(options->folder, error) || !config_read(&host->config, &host->members, error))
        return false;
    host->is_new = !g_file_test(HOME_DATABASE, G_FILE_TEST_EXISTS);
    host->port = listener_bind(options->address ? options->address : "127.0.0.1", options->port,
                               &host->address, error);
    if (host->port < 0)
        return false;
    host->bind = keys_open_host(HOME_KEY, &host->fingerprint, error);
    host->doors = host->bind ? home_listen(HOME_DOOR_SOCKET, error) : -1;
    host->admins = host->doors >= 0 ? home_listen(HOME_ADMIN_SOCKET, error) : -1;
    return host->admins >= 0;
}

/* Each end of the lifeline learns of the other's death by its closing. */
static bool start_listener(Host *host, GError **error)
{
    int ends[2];
    host->listener = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? fork() : -1;
    if (host->listener < 0)
        return HOST_FAIL(error, "cannot start a process: %s", g_strerror(errno));
    if (host->listener == 0) {
        close(host->doors);
        close(host->admins);
        close(ends[0]);
        DoorPlan plan = {host->bind, host->game, host->options->limits,
                         g_steal_pointer(&host->members)};
        listener_serve(&plan, host->port, ends[1]);
        exit(EXIT_SUCCESS);
    }
    close(host->port);
    close(ends[1]);
    host->lifeline = ends[0];
    return true;
}

static void announce(const Host *host)
{
    const Address *address = &host->address;
    printf("The hall is open. To play:\n\n    ssh -C");
    if (address->port != SSH_PORT)
        printf(" -p %d", address->port);
    printf(" %s\n\n", address->is_everywhere   ? g_get_host_name()
                      : host->options->address ? host->options->address
                                               : address->text);
    printf("Its key's fingerprint is %s.\n", host->fingerprint);
    if (host->is_new)
        printf("This is a new hall, with no accounts yet; for an earlier one, give its --dir.\n");
    if (host->members)
        printf("Only members get in: %u keys.\n", g_strv_length(host->members));
    printf("It is kept in %s.\n", host->options->folder);
    if (address->is_loopback)
        printf("It listens on loopback, for this machine only. To let friends in, add\n"
               "--listen 0.0.0.0, or --listen :: for IPv6 as well.\n");
    fflush(stdout);
}

static gboolean note_stop(void *data)
{
    Host *host = data;
    host->is_stopping = true;
    return G_SOURCE_CONTINUE;
}

static gboolean reload(void *data)
{
    Host *host = data;
    g_autoptr(GError) error = NULL;
    if (!config_read(&host->config, &host->members, &error)) {
        log_line("not reloaded: %s", error->message);
        return G_SOURCE_CONTINUE;
    }
    listener_send_members(host->lifeline, host->members);
    referee_configure(host->referee, &host->config);
    log_line("reloaded " HOME_CONFIG);
    return G_SOURCE_CONTINUE;
}

static gboolean note_listener_lost(int lifeline G_GNUC_UNUSED, GIOCondition condition G_GNUC_UNUSED,
                                   void *data)
{
    Host *host = data;
    host->has_lost_listener = true;
    kill(-host->listener, SIGTERM);
    return G_SOURCE_REMOVE;
}

static bool run_referee(Host *host, GError **error)
{
    RefereeSettings settings = {.accounts_per_hour = host->options->limits.accounts,
                                .erased = home_erase_account,
                                .has_saves = home_has_saves};
    host->referee = referee_open(HOME_DATABASE, host->doors, host->admins, &settings, error);
    if (!host->referee)
        return false;
    referee_configure(host->referee, &host->config);
    g_unix_signal_add(SIGHUP, reload, host);
    g_unix_signal_add(SIGINT, note_stop, host);
    g_unix_signal_add(SIGTERM, note_stop, host);
    g_unix_fd_add(host->lifeline, G_IO_IN | G_IO_HUP, note_listener_lost, host);
    announce(host);
    while (!host->is_stopping && !host->has_lost_listener)
        g_main_context_iteration(NULL, TRUE);
    referee_close(host->referee);
    log_line("closed");
    return !host->has_lost_listener || HOST_FAIL(error, "the process that takes connections died");
}

bool serve(const HostOptions *options, const char *self, GError **error)
{
    Host host = {.options = options};
    signal(SIGHUP, SIG_IGN);
    bool is_well = prepare(&host, self, error) && start_listener(&host, error);
    if (is_well) {
        is_well = run_referee(&host, error);
        close(host.doors);
        close(host.admins);
        close(host.lifeline);
        waitpid(host.listener, NULL, 0);
    }
    ssh_bind_free(host.bind);
    g_strfreev(host.members);
    g_free(host.game);
    g_free(host.fingerprint);
    return is_well;
}

/* Starts the servers in the scratch home, and keeps the configuration that their guests share. */
#include "bench/servers.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/report.h"

#define HOST_PATH BUILD_DIR "/imagenim-host"
#define SSHD "/usr/sbin/sshd"

/* As root, sshd would need /run/sshd and would write the machine's login records. */
#define UNPRIVILEGED "65534"

bool servers_have_hall(void)
{
    return report_has_peer(HOST_PATH) && report_has_peer("ssh");
}

bool servers_have_openssh(void)
{
    return report_has_peer(SSHD) && report_has_peer("setpriv");
}

static void run(const char *const *command)
{
    child_free(child_run(GUEST_WINDOW, command, NULL));
}

static void G_GNUC_PRINTF(2, 3) write_text(const char *path, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!g_file_set_contents(path, text, -1, NULL))
        report_failure("cannot write %s", path);
}

static char *public_half(const char *key)
{
    g_autoptr(Child) child = child_run(GUEST_WINDOW, WORDS("ssh-keygen", "-y", "-f", key), NULL);
    return g_strchomp(g_strdup(child->received->str));
}

static void make_key(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        run(WORDS("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path));
}

static void tell_guests(const char *name, const char *address, int port, const char *host_key)
{
    g_autofree char *known = g_strconcat(name, ".known", NULL), *public = public_half(host_key);
    g_autofree char *settings = g_strconcat(name, ".ssh", NULL), *here = g_get_current_dir();
    write_text(known, "%s %s\n", name, public);
    write_text(settings, "Host %s\nHostName %s\nPort %d\nHostKeyAlias %s\nUserKnownHostsFile %s\n",
               name, address, port, name, known);
    write_text("guests.config",
               "User friends\nGlobalKnownHostsFile none\nUpdateHostKeys no\n"
               "StrictHostKeyChecking yes\nIdentitiesOnly yes\nIdentityAgent none\n"
               "SendEnv LC_ALL\nInclude %s/*.ssh\n",
               here);
}

Child *server_open_hall(const char *build, int guests, const char *address)
{
    g_autofree char *host = g_build_filename(build, "imagenim-host", NULL);
    run(WORDS("rm", "-rf", "hall"));
    g_autofree char *most = g_strdup_printf("%d", guests);
    Child *hall = child_start(GUEST_WINDOW, WORDS("sh", "-c", "exec \"$@\" 2>hall.log", "sh"),
                              WORDS(host, "--dir=hall", "--listen", address, "--port=0", "--guests",
                                    most, "--connections", most, "--new-accounts", most));
    child_await(hall, "It is kept in");
    int port = (int)strtol(strstr(hall->received->str, " -p ") + strlen(" -p "), NULL, 10);
    tell_guests("hall", address, port, "hall/host-key");
    return hall;
}

guint64 server_ask_hall(const char *query)
{
    g_autoptr(Child) answer = child_run(
        GUEST_WINDOW, WORDS("sqlite3", "-readonly", "-list", "hall/hall.db", query), NULL);
    char *end;
    gint64 number = g_ascii_strtoll(answer->received->str, &end, 10);
    if (end == answer->received->str)
        report_failure("the hall has no answer to %s", query);
    return (guint64)number;
}

/* Held until sshd listens, so that nothing else is given the port. */
static int reserve_port(int *port)
{
    int held = socket(AF_INET, SOCK_STREAM, 0);
    fcntl(held, F_SETFD, FD_CLOEXEC);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    setsockopt(held, SOL_SOCKET, SO_REUSEADDR, &(int){true}, sizeof(int));
    if (bind(held, (struct sockaddr *)&address, sizeof address) != 0 ||
        getsockname(held, (struct sockaddr *)&address, &(socklen_t){sizeof address}) != 0)
        report_failure("there is no free loopback port");
    *port = ntohs(address.sin_port);
    return held;
}

/* The game is a copy, since the build folder may be closed to sshd's user. */
static void furnish_openssh(const char *home, int port)
{
    g_mkdir_with_parents("openssh/data", 0755);
    run(WORDS("cp", GAME_PATH, "openssh"));
    run(WORDS("cp", "-RL", "--no-preserve=mode", (SOURCE_DIR "/data/themes"), "openssh/data"));
    make_key("openssh/host-key");
    make_key("key0");
    g_autofree char *public = public_half("key0");
    write_text("openssh/keys",
               "restrict,pty,command=\"exec %s/imagenim --restricted --player one\" %s\n", home,
               public);
    g_autofree char *own = g_strdup_printf("%u", getuid());
    const char *user = getuid() ? own : UNPRIVILEGED;
    write_text("openssh/passwd", "friends:*:%s:%u::%s:/bin/sh\n", user, getgid(), home);
    write_text("openssh/group", "friends:x:%u:\n", getgid());
    write_text("openssh/config",
               "ListenAddress 127.0.0.1:%d\nHostKey %s/host-key\nPidFile none\nStrictModes no\n"
               "AuthorizedKeysFile keys\nInclude %s/snippet\nMatch User *\nLogLevel ERROR\n",
               port, home, home);
    run(WORDS("cp", (BUILD_DIR "/imagenim.conf"), "openssh/snippet"));
    tell_guests("openssh", LOOPBACK, port, "openssh/host-key");
    run(WORDS("chown", "-R", user, "openssh"));
    chmod(".", 0711);
}

Child *server_open_openssh(void)
{
    int port, reservation = reserve_port(&port);
    g_autofree char *home = g_canonicalize_filename("openssh", NULL);
    furnish_openssh(home, port);
    g_autofree char *users = g_strdup_printf("NSS_WRAPPER_PASSWD=%s/passwd", home);
    g_autofree char *groups = g_strdup_printf("NSS_WRAPPER_GROUP=%s/group", home);
    g_autofree char *settings = g_strdup_printf("%s/config", home);
    Child *server = child_start(
        GUEST_WINDOW,
        WORDS("setpriv", "--pdeathsig=KILL", getuid() ? NULL : "--reuid=" UNPRIVILEGED),
        WORDS("env", "LD_PRELOAD=libnss_wrapper.so", users, groups, SSHD, "-Def", settings));
    child_await(server, "Server listening");
    close(reservation);
    return server;
}

void server_close(Child *server)
{
    kill(server->pid, SIGTERM);
    waitpid(server->pid, NULL, 0);
    server->pid = 0;
    child_free(server);
}

Child *server_visit_from(Size window, const char *flags, int key, const char *const *arguments)
{
    g_autofree char *path = g_strdup_printf("key%d", key);
    make_key(path);
    return child_start_piped(window, WORDS("ssh", flags, "-F", "guests.config", "-i", path),
                             arguments);
}

Child *server_visit(int key, const char *const *arguments)
{
    return server_visit_from(GUEST_WINDOW, "-Ct", key, arguments);
}

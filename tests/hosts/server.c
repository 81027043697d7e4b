/* Builds a small host inside the test's folder, and starts sshd on it without privileges. */
#include "hosts/server.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/needs.h"
#include "support/suite.h"

#define SSHD "/usr/sbin/sshd"
#define PRELOAD "LD_PRELOAD=libnss_wrapper.so"

/* As root, sshd would need /run/sshd and would write the machine's login records. */
#define UNPRIVILEGED 65534

/* It shows the log. The kernel ends sshd along with the test, however that ends. */
static Terminal *server;

static const char *ignored_line;

static bool is_root(void)
{
    return getuid() == 0;
}

const char *server_lacks(void)
{
    const char *absent =
        first_absent(WORDS(SSHD, "ssh", "ssh-keygen", "scp", "sftp", is_root() ? "setpriv" : NULL));
    g_autoptr(Result) preloaded = run_command(WORDS("env", PRELOAD, "true"));
    return absent ? absent : *preloaded->err ? "nss_wrapper" : NULL;
}

const char *server_path(const char *name)
{
    g_autofree char *relative = g_build_filename("server", name, NULL);
    return scratch_path(relative);
}

static void must_run(const char *const *command)
{
    g_autoptr(Result) result = run_command(command);
    ck_assert_msg(result->status == 0, "%s: %.900s", command[0], result->err);
}

static void G_GNUC_PRINTF(2, 3) append(const char *path, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *more = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *before = NULL;
    g_file_get_contents(path, &before, NULL, NULL);
    g_autofree char *text = g_strconcat(before ? before : "", more, NULL);
    write_file(path, text);
    chmod(path, 0600);
}

/* Returns the public half. */
static char *make_key(const char *name)
{
    g_mkdir_with_parents(server_path(""), 0700);
    must_run(WORDS("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", server_path(name)));
    g_autofree char *public = g_strconcat(server_path(name), ".pub", NULL);
    return g_strchomp(read_file(public));
}

static GString *snippet(void)
{
    g_autofree char *source = read_file(SOURCE_DIR "/data/ssh/imagenim.conf.in");
    GString *text = g_string_new(source);
    g_string_replace(text, "@bindir@", server_path("bin"), 0);
    if (ignored_line)
        ck_assert_int_eq(g_string_replace(text, ignored_line, "", 0), 1);
    return text;
}

void server_ignore(const char *line)
{
    ignored_line = line;
}

void server_add_friend(const char *key, const char *flags)
{
    g_autoptr(GString) line = snippet();
    g_string_erase(line, 0, strstr(line->str, "restrict,") - line->str);
    g_string_truncate(line, strstr(line->str, " KEY\n") - line->str);
    ck_assert_int_eq(g_string_replace(line, "--player NAME", flags, 0), 1);
    g_autofree char *public = make_key(key);
    append(server_path("friends/.ssh/authorized_keys"), "%s %s\n", line->str, public);
}

/* A copy, since the build folder may be closed to the server's user. */
static void install_game(void)
{
    g_mkdir_with_parents(server_path("bin/data"), 0700);
    must_run(WORDS("cp", GAME_PATH, server_path("bin")));
    must_run(WORDS("cp", "-RL", "--no-preserve=mode", (SOURCE_DIR "/data/themes"),
                   server_path("bin/data")));
}

static void add_accounts(void)
{
    static const char *const accounts[][2] = {{"owner", "*"}, {"play", ""}, {"friends", "*"}};
    unsigned user = is_root() ? UNPRIVILEGED : getuid();
    unsigned group = is_root() ? UNPRIVILEGED : getgid();
    for (size_t i = 0; i < G_N_ELEMENTS(accounts); i++) {
        const char *home = server_path(accounts[i][0]);
        g_mkdir_with_parents(home, 0700);
        append(server_path("passwd"), "%s:%s:%u:%u::%s:/bin/sh\n", accounts[i][0], accounts[i][1],
               user, group, home);
    }
    append(server_path("group"), "players:x:%u:\n", group);
    g_autofree char *public = make_key("owner-key");
    append(server_path("owner/.ssh/authorized_keys"), "%s\n", public);
}

/* The snippet comes first, as on Debian. What follows is all that it must override. */
static void configure_server(int port)
{
    g_autoptr(GString) text = snippet();
    append(server_path("imagenim.conf"), "%s", text->str);
    append(server_path("sshd_config"),
           "Include %s\nListenAddress 127.0.0.1:%d\nHostKey %s\nPidFile none\n"
           "SetEnv PATH=%s:/usr/bin:/bin\nSubsystem sftp internal-sftp\nAcceptEnv *\n"
           "Compression no\nPasswordAuthentication no\nAuthenticationMethods publickey\n"
           "X11Forwarding yes\nXAuthLocation /bin/true\n"
           "Match User *\nLogLevel ERROR\n", /* an unread log would fill its pty, and stall sshd */
           server_path("imagenim.conf"), port, server_path("host-key"), server_path("bin"));
}

static void configure_client(int port)
{
    g_autofree char *public = make_key("host-key");
    append(scratch_path("known_hosts"), "[127.0.0.1]:%d %s\n", port, public);
    append(scratch_path("ssh_config"),
           "HostName 127.0.0.1\nPort %d\nUserKnownHostsFile %s\nGlobalKnownHostsFile none\n"
           "IdentityFile %s\nIdentitiesOnly yes\nIdentityAgent none\nBatchMode yes\n"
           "User owner\nSendEnv LANG\n",
           port, scratch_path("known_hosts"), server_path("owner-key"));
}

static void give_up_root(GStrvBuilder *command)
{
    must_run(WORDS("chown", "-R", G_STRINGIFY(UNPRIVILEGED), server_path("")));
    must_run(WORDS("chmod", "go+x", scratch_path(""), scratch_path("..")));
    g_strv_builder_add_many(command, "setpriv", "--reuid", G_STRINGIFY(UNPRIVILEGED), "--regid",
                            G_STRINGIFY(UNPRIVILEGED), "--clear-groups", "--pdeathsig", "KILL",
                            NULL);
}

static Terminal *run_sshd(void)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (is_root())
        give_up_root(builder);
    g_autofree char *users = g_strconcat("NSS_WRAPPER_PASSWD=", server_path("passwd"), NULL);
    g_autofree char *groups = g_strconcat("NSS_WRAPPER_GROUP=", server_path("group"), NULL);
    g_strv_builder_add_many(builder, "env", PRELOAD, users, groups, SSHD, "-D", "-e", "-f",
                            server_path("sshd_config"), NULL);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    return terminal_run(200, 50, (const char *const *)command);
}

int loopback_socket(int *port)
{
    int bound = socket(AF_INET, SOCK_STREAM, 0);
    fcntl(bound, F_SETFD, FD_CLOEXEC);
    fcntl(bound, F_SETFL, O_NONBLOCK);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    setsockopt(bound, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    ck_assert_int_eq(bind(bound, (struct sockaddr *)&address, size), 0);
    ck_assert_int_eq(getsockname(bound, (struct sockaddr *)&address, &size), 0);
    *port = ntohs(address.sin_port);
    return bound;
}

void server_start(void)
{
    /* Held until sshd listens, so that nothing else is given the port. */
    int port, reservation = loopback_socket(&port);
    install_game();
    add_accounts();
    configure_server(port);
    configure_client(port);
    g_clear_pointer(&server, terminal_free);
    server = run_sshd();
    terminal_wait(server, "Server listening");
    close(reservation);
}

/* The folder in /proc of each. */
static GPtrArray *list_games(void)
{
    GPtrArray *games = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) processes = g_dir_open("/proc", 0, NULL);
    for (const char *name; (name = g_dir_read_name(processes));) {
        g_autofree char *path = g_build_filename("/proc", name, "cmdline", NULL), *program = NULL;
        if (g_file_get_contents(path, &program, NULL, NULL) &&
            g_str_equal(program, server_path("bin/imagenim")))
            g_ptr_array_add(games, g_path_get_dirname(path));
    }
    return games;
}

int server_count_games(void)
{
    g_autoptr(GPtrArray) games = list_games();
    return (int)games->len;
}

bool server_game_has_variable(const char *name)
{
    g_autoptr(GPtrArray) games = list_games();
    ck_assert_int_eq(games->len, 1);
    g_autofree char *path = g_build_filename(games->pdata[0], "environ", NULL), *all = NULL;
    g_autofree char *prefix = g_strconcat(name, "=", NULL);
    gsize size;
    ck_assert(g_file_get_contents(path, &all, &size, NULL));
    for (gsize at = 0; at < size; at += strlen(all + at) + 1)
        if (g_str_has_prefix(all + at, prefix))
            return true;
    return false;
}

static bool has_no_games(Terminal *log G_GNUC_UNUSED, const void *unused G_GNUC_UNUSED)
{
    return server_count_games() == 0;
}

void server_wait_for_no_games(void)
{
    terminal_wait_until(server, has_no_games, NULL, "every game to end");
}

static GStrv client_command(const char *program, const char *const *arguments)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, program, "-F", scratch_path("ssh_config"), NULL);
    g_strv_builder_addv(builder, (const char **)arguments);
    return g_strv_builder_end(builder);
}

Result *client_run(const char *program, const char *const *arguments)
{
    g_auto(GStrv) command = client_command(program, arguments);
    return run_command((const char *const *)command);
}

Terminal *client_open(const char *const *arguments)
{
    g_auto(GStrv) command = client_command("ssh", arguments);
    return terminal_run(80, 24, (const char *const *)command);
}

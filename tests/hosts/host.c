/* Starts the host in the test's folder, and writes the configuration that its guests use. */
#include "hosts/host.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/needs.h"
#include "support/suite.h"

enum { PATIENCE_SECONDS = 40, RECHECK_MICROSECONDS = 10000 };

static Terminal *host;
static int port;

const char *host_path(const char *name)
{
    g_autofree char *relative = g_build_filename("hall", name, NULL);
    return scratch_path(relative);
}

static char *output_of(const char *const *command)
{
    g_autoptr(Result) result = run_command(command);
    ck_assert_msg(result->status == 0, "%s: %.900s", command[0], result->err);
    return g_steal_pointer(&result->out);
}

static GStrv joined(const char *const *first, const char *const *second)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)first);
    if (second)
        g_strv_builder_addv(builder, (const char **)second);
    return g_strv_builder_end(builder);
}

static void configure_guests(void)
{
    g_autofree char *key = output_of(WORDS("ssh-keygen", "-y", "-f", host_path("host-key")));
    g_autofree char *known = g_strconcat("hall ", key, NULL);
    write_file(scratch_path("guests/known_hosts"), known);
    g_autofree char *settings =
        g_strdup_printf("HostName 127.0.0.1\nPort %d\nHostKeyAlias hall\nUserKnownHostsFile %s\n"
                        "GlobalKnownHostsFile none\nStrictHostKeyChecking yes\nUpdateHostKeys no\n"
                        "IdentitiesOnly yes\nIdentityAgent none\nEscapeChar none\n"
                        "User private-login\nSendEnv LANG\n",
                        port, scratch_path("guests/known_hosts"));
    write_file(scratch_path("guests/config"), settings);
}

void host_start_after(const char *shell, const char *const *flags)
{
    SKIP_FOR(first_absent(WORDS("ssh", "ssh-keygen", "ps")));
    g_clear_pointer(&host, terminal_free);
    /* The log goes to a file, since an unread pty would fill and stall the host. */
    g_autofree char *script = g_strconcat(shell, "\nexec \"$@\" 2>>\"$0\"", NULL);
    g_auto(GStrv) command = joined(WORDS("sh", "-c", script, scratch_path("host.log"), HOST_PATH,
                                         "--dir", host_path(""), "--port", "0"),
                                   flags);
    host = terminal_run(200, 24, (const char *const *)command);
    terminal_wait(host, "It is kept in");
    port = (int)strtol(strstr(host->received->str, " -p ") + strlen(" -p "), NULL, 10);
    configure_guests();
}

void host_start(const char *const *flags)
{
    host_start_after("", flags);
}

Terminal *host_terminal(void)
{
    return host;
}

int host_port(void)
{
    return port;
}

int host_connect(void)
{
    int caller = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    ck_assert_int_eq(connect(caller, (struct sockaddr *)&address, sizeof address), 0);
    return caller;
}

Result *host_admin(const char *const *command)
{
    g_auto(GStrv) whole = joined(WORDS(HOST_PATH, "--dir", host_path("")), command);
    return run_command((const char *const *)whole);
}

static void expect_result(const Result *result, const char *what, int status, const char *text)
{
    ck_assert_msg(result->status == status && strstr(status ? result->err : result->out, text),
                  "%.80s: status %d: %.900s%.900s", what, result->status, result->out, result->err);
}

void admin_expect(const char *const *command, int status, const char *text)
{
    g_autoptr(Result) result = host_admin(command);
    expect_result(result, command[0], status, text);
}

char *host_log(void)
{
    return read_file(scratch_path("host.log"));
}

static void wait_until(bool (*holds)(const void *), const void *data, const char *what)
{
    gint64 deadline = g_get_monotonic_time() + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
    while (!holds(data)) {
        g_autofree char *log = host_log();
        ck_assert_msg(g_get_monotonic_time() < deadline, "waited in vain for %s: %.900s", what,
                      log);
        g_usleep(RECHECK_MICROSECONDS);
    }
}

static bool is_logged(const void *text)
{
    g_autofree char *log = host_log();
    return strstr(log, text);
}

void host_wait_log(const char *text)
{
    wait_until(is_logged, text, text);
}

void host_reload(const char *text)
{
    ck_assert_int_eq(truncate(scratch_path("host.log"), 0), 0);
    kill(host->pid, SIGHUP);
    host_wait_log(text);
}

/* Each live process's parent. */
static GHashTable *list_processes(void)
{
    GHashTable *parents = g_hash_table_new(NULL, NULL);
    g_autofree char *list =
        output_of(WORDS("ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "stat="));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(list), "\n", -1);
    for (char **line = lines, *rest; *line; line++) {
        long process = strtol(*line, &rest, 10), parent = strtol(rest, &rest, 10);
        if (!strchr(rest, 'Z'))
            g_hash_table_insert(parents, GINT_TO_POINTER(process), GINT_TO_POINTER(parent));
    }
    return parents;
}

GArray *host_processes(void)
{
    g_autoptr(GHashTable) parents = list_processes();
    GArray *family = g_array_new(FALSE, FALSE, sizeof(GPid));
    g_array_append_val(family, host->pid);
    for (guint i = 0; i < family->len; i++) {
        GHashTableIter all;
        g_hash_table_iter_init(&all, parents);
        for (void *process, *parent; g_hash_table_iter_next(&all, &process, &parent);)
            if (GPOINTER_TO_INT(parent) == g_array_index(family, GPid, i))
                g_array_append_vals(family, &(GPid){GPOINTER_TO_INT(process)}, 1);
    }
    return g_array_remove_index(family, 0);
}

static bool processes_number(const void *count)
{
    g_autoptr(GArray) processes = host_processes();
    return processes->len == *(const guint *)count;
}

void host_wait_processes(guint count)
{
    wait_until(processes_number, &count, "doors and games to come or go");
}

static bool have_ended(const void *data)
{
    const GArray *processes = data;
    g_autoptr(GHashTable) live = list_processes();
    for (guint i = 0; i < processes->len; i++)
        if (g_hash_table_contains(live, GINT_TO_POINTER(g_array_index(processes, GPid, i))))
            return false;
    return true;
}

void host_wait_ended(const GArray *processes)
{
    wait_until(have_ended, processes, "doors and games to end");
}

static void end_host(int signal_number, int expected_status)
{
    g_autoptr(GArray) processes = host_processes();
    kill(host->pid, signal_number);
    int status = terminal_wait_exit(host);
    host_wait_ended(processes);
    g_autofree char *log = host_log();
    const char *report = strstr(log, "Sanitizer");
    ck_assert_msg(status == expected_status && !report && !strstr(log, "runtime error"),
                  "status %d: %.1500s", status, report ? report : log);
}

void host_stop(void)
{
    end_host(SIGTERM, EXIT_SUCCESS);
}

void host_kill(void)
{
    end_host(SIGKILL, -SIGKILL);
}

void guest_make_key(const char *key, const char *type)
{
    g_autofree char *path = g_build_filename(scratch_path("guests"), key, NULL);
    g_free(output_of(WORDS("ssh-keygen", "-q", "-t", type, "-N", "", "-f", path)));
}

GStrv guest_command(const char *program, const char *key, const char *const *arguments)
{
    const char *settings = scratch_path("guests/config");
    if (!key)
        return joined(WORDS(program, "-F", settings, "-o", "PubkeyAuthentication=no"), arguments);
    g_autofree char *path = g_build_filename(scratch_path("guests"), key, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        guest_make_key(key, "ed25519");
    return joined(WORDS(program, "-F", settings, "-i", path), arguments);
}

Terminal *guest_open_with(const char *const *options, int columns, int rows, const char *key,
                          const char *const *words)
{
    g_auto(GStrv) rest = joined(WORDS("hall", "--"), words);
    g_auto(GStrv) first = joined(WORDS("-t"), options);
    g_auto(GStrv) arguments = joined((const char *const *)first, (const char *const *)rest);
    g_auto(GStrv) command = guest_command("ssh", key, (const char *const *)arguments);
    Terminal *guest = terminal_run(columns, rows, (const char *const *)command);
    guest->is_game = true;
    return guest;
}

Terminal *guest_open_sized(int columns, int rows, const char *key, const char *const *words)
{
    return guest_open_with(NULL, columns, rows, key, words);
}

Terminal *guest_open(const char *key, const char *const *words)
{
    return guest_open_sized(80, 24, key, words);
}

Result *guest_run(const char *key, const char *const *words)
{
    g_auto(GStrv) arguments = joined(WORDS("-T", "hall", "--"), words);
    g_auto(GStrv) command = guest_command("ssh", key, (const char *const *)arguments);
    return run_command((const char *const *)command);
}

void guest_expect(const char *key, const char *const *words, int status, const char *text)
{
    g_autoptr(Result) result = guest_run(key, words);
    expect_result(result, words[0], status, text);
}

void guest_name(const char *key, const char *name)
{
    guest_expect(key, WORDS("name", name), 0, name);
}

void guest_drop(Terminal *guest)
{
    kill(guest->pid, SIGKILL);
    waitpid(guest->pid, NULL, 0);
    guest->pid = 0;
}

/* The hooks that libssh calls. A request with no hook here is refused by the library. */
#include "host/door/client.h"

#include <string.h>

#include "host/door/keys.h"
#include "host/log.h"

enum { GRANTED, DENIED };
enum { SMALLEST_KEY_OFFER = 100 }; /* bytes; more than any keepalive */
enum { LONGEST_VARIABLE = 64, MOST_WAITING_KEYS = 16 << 10 };

#define UNUSED_CHANNEL ssh_session session G_GNUC_UNUSED, ssh_channel channel G_GNUC_UNUSED

/* These pick among the host's terminfo entries and locales, so none may hold a path. */
static bool set_variable(Client *client, const char *name, const char *value)
{
    size_t length = strlen(value);
    if (length > LONGEST_VARIABLE || *value == '.' ||
        strspn(value, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._@+-") != length)
        return false;
    client->variables = g_environ_setenv(client->variables, name, value, TRUE);
    return true;
}

static int take_variable(UNUSED_CHANNEL, const char *name, const char *value, void *data)
{
    static const char *const accepted[] = {"LANG",      "LC_ALL",   "LC_CTYPE", "LC_TERMINAL",
                                           "COLORTERM", "NO_COLOR", NULL};
    bool is_accepted = name && value && g_strv_contains(accepted, name);
    return is_accepted && set_variable(data, name, value) ? GRANTED : DENIED;
}

static int take_window(UNUSED_CHANNEL, int columns, int rows, int width, int height, void *data)
{
    Client *client = data;
    client->is_oversized = (unsigned)columns > WIDEST_WINDOW || (unsigned)rows > TALLEST_WINDOW;
    client->window = (struct winsize){.ws_col = MIN((unsigned)columns, WIDEST_WINDOW),
                                      .ws_row = MIN((unsigned)rows, TALLEST_WINDOW),
                                      .ws_xpixel = MIN((unsigned)width, G_MAXUSHORT),
                                      .ws_ypixel = MIN((unsigned)height, G_MAXUSHORT)};
    client->was_resized = true;
    return GRANTED;
}

static int take_terminal(ssh_session session, ssh_channel channel, const char *term, int columns,
                         int rows, int width, int height, void *data)
{
    Client *client = data;
    if (client->command)
        return -1;
    client->has_terminal = true;
    if (term)
        set_variable(client, "TERM", term);
    return take_window(session, channel, columns, rows, width, height, client);
}

static int take_command(UNUSED_CHANNEL, const char *command, void *data)
{
    Client *client = data;
    if (client->command || !command)
        return DENIED;
    client->command = g_strdup(command);
    return GRANTED;
}

static int take_no_command(ssh_session session, ssh_channel channel, void *data)
{
    return take_command(session, channel, "", data);
}

/* Like a tty, it drops what overruns it. */
static int take_keys(UNUSED_CHANNEL, void *bytes, uint32_t count, int is_stderr G_GNUC_UNUSED,
                     void *data)
{
    Client *client = data;
    g_byte_array_append(client->keys, bytes, MIN(count, MOST_WAITING_KEYS - client->keys->len));
    return (int)count;
}

static void take_leave(UNUSED_CHANNEL, void *data)
{
    Client *client = data;
    client->has_left = true;
}

static ssh_channel open_channel(ssh_session session, void *data)
{
    Client *client = data;
    if (client->connection.channel)
        return NULL;
    client->channel_hooks = (struct ssh_channel_callbacks_struct){
        .userdata = client,
        .channel_env_request_function = take_variable,
        .channel_pty_request_function = take_terminal,
        .channel_pty_window_change_function = take_window,
        .channel_exec_request_function = take_command,
        .channel_shell_request_function = take_no_command,
        .channel_data_function = take_keys,
        .channel_close_function = take_leave,
    };
    ssh_callbacks_init(&client->channel_hooks);
    client->connection.channel = ssh_channel_new(session);
    ssh_set_channel_callbacks(client->connection.channel, &client->channel_hooks);
    return client->connection.channel;
}

/* A client first asks whether a key would do, which proves nothing, and then signs with it. */
static int take_key(ssh_session session G_GNUC_UNUSED, const char *user G_GNUC_UNUSED, ssh_key key,
                    char signature, void *data)
{
    Client *client = data;
    g_autofree char *whole = keys_fingerprint(key), *within = keys_fingerprint_within(key);
    const char *own = within ? within : whole;
    if (!own || client->is_logged_in ||
        (client->members && !g_strv_contains((const char *const *)client->members, own)))
        return SSH_AUTH_DENIED;
    if (signature == SSH_PUBLICKEY_STATE_NONE)
        return SSH_AUTH_SUCCESS;
    if (signature != SSH_PUBLICKEY_STATE_VALID)
        return SSH_AUTH_DENIED;
    client->fingerprint = g_strdup(own);
    client->certificate = within ? g_strdup(whole) : NULL;
    client->is_logged_in = true;
    return SSH_AUTH_SUCCESS;
}

/* A client with no key falls back on questions and answers, and is asked nothing. The method
 * "none" would do too, but clients try it before they show a key. */
static int take_no_key(ssh_session session G_GNUC_UNUSED, ssh_message message, void *data)
{
    Client *client = data;
    if (ssh_message_type(message) != SSH_REQUEST_AUTH ||
        ssh_message_subtype(message) != SSH_AUTH_METHOD_INTERACTIVE)
        return DENIED;
    g_free(client->user);
    client->user = g_strdup(ssh_message_auth_user(message));
    ssh_message_auth_reply_success(message, false);
    client->is_logged_in = true;
    return GRANTED;
}

/* libssh drops the offer of a key that it cannot read, with no reply and no hook, and the client
 * would wait for ever. So before the login, a large packet that gets no reply is taken for one. */
static bool wait_for_command(Client *client, gint64 deadline, GError **error)
{
    Connection *connection = &client->connection;
    struct ssh_counter_struct before = connection->traffic;
    gint64 stuck_at = NO_DEADLINE;
    while (!client->command && !client->has_left && g_get_monotonic_time() < deadline &&
           connection_wait(connection, NULL, 0, MIN(deadline, stuck_at))) {
        gint64 now = g_get_monotonic_time();
        guint64 bytes = connection->traffic.in_bytes - before.in_bytes;
        if (client->is_logged_in || connection->traffic.out_packets > before.out_packets)
            stuck_at = NO_DEADLINE;
        else if (bytes >= SMALLEST_KEY_OFFER)
            stuck_at = MIN(stuck_at, now + G_TIME_SPAN_SECOND / 2);
        before = connection->traffic;
        if (now >= stuck_at)
            return HOST_FAIL(error, "this host cannot use your key, which may be Ed448 or DSA; "
                                    "use an Ed25519, ECDSA or RSA key");
    }
    return client->command;
}

bool client_log_in(Client *client, ssh_bind bind, GStrv members, int socket, int seconds,
                   GError **error)
{
    gint64 deadline = g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;
    *client = (Client){.members = members,
                       .keys = g_byte_array_new(),
                       .server_hooks = {.userdata = client,
                                        .auth_pubkey_function = take_key,
                                        .channel_open_request_session_function = open_channel}};
    ssh_callbacks_init(&client->server_hooks);
    Connection *connection = &client->connection;
    if (!connection_open(connection, bind, socket))
        return false;
    ssh_set_server_callbacks(connection->session, &client->server_hooks);
    ssh_set_message_callback(connection->session, take_no_key, client);
    ssh_set_auth_methods(connection->session,
                         SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE);
    if (connection_exchange_keys(connection, seconds) && wait_for_command(client, deadline, error))
        return true;
    if (!*error && g_get_monotonic_time() >= deadline)
        return HOST_FAIL(error, "no game was asked for within %d s", seconds);
    return false;
}

void client_print(Client *client, Outlet outlet, const char *text)
{
    g_autoptr(GString) lines = g_string_new(text);
    if (client->has_terminal)
        g_string_replace(lines, "\n", "\r\n", 0);
    connection_send(&client->connection, outlet, lines->str, lines->len);
}

void client_clear(Client *client, const char *reason)
{
    connection_close(&client->connection, reason);
    g_free(client->fingerprint);
    g_free(client->certificate);
    g_free(client->user);
    g_free(client->command);
    g_strfreev(client->variables);
    g_byte_array_unref(client->keys);
}

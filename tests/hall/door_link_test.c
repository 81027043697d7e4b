/* A real ssh on a link that goes silent, crawls, or changes its keys. */
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "hosts/host.h"
#include "hosts/server.h"
#include "support/suite.h"

#define HARD "--hard", "--theme", "zion", "--seed", "7"

/* Returns Ann's window, in which it is her turn. */
static Terminal *begin_duel(const char *const *options, int columns, int rows, Terminal **bob)
{
    guest_name("ann", "Ann");
    guest_name("bob", "Bob");
    Terminal *ann = guest_open("ann", WORDS("versus", "plum"));
    terminal_wait(ann, "Waiting");
    *bob = guest_open_with(options, columns, rows, "bob", WORDS("versus", "plum"));
    return ann;
}

TEST(a_stopped_client_is_away_until_it_answers)
{
    host_start(NULL);
    g_autoptr(Terminal) bob = NULL, ann = begin_duel(NULL, 80, 24, &bob);
    terminal_wait(terminal_keep_reading(bob), "Ann's turn"); /* or ssh blocks on its pty */
    kill(bob->pid, SIGSTOP);
    terminal_wait(ann, "is away");
    kill(bob->pid, SIGCONT);
    terminal_wait_gone(ann, "is away");
    host_stop();
}

/* ---- A slow link ---- */

enum { SLOW_BYTES = 400, SLOW_TICK_MS = 100, SLOW_SECONDS = 18 };

typedef struct {
    int listener, host;
    int slow_ticks; /* that have passed with output waiting */
    int is_done;
} Proxy;

static bool pass_bytes(int from, int to)
{
    char bytes[SLOW_BYTES];
    ssize_t count = read(from, bytes, sizeof bytes);
    return count > 0 && send(to, bytes, count, MSG_NOSIGNAL) == count;
}

static void *run_proxy(void *data)
{
    Proxy *proxy = data;
    poll(&(struct pollfd){proxy->listener, POLLIN, 0}, 1, -1);
    int guest = accept(proxy->listener, NULL, NULL);
    for (bool is_open = true; is_open && !g_atomic_int_get(&proxy->is_done);) {
        struct pollfd ends[] = {{guest, POLLIN, 0}, {proxy->host, POLLIN, 0}};
        poll(ends, 2, SLOW_TICK_MS);
        is_open = (!ends[0].revents || pass_bytes(guest, proxy->host)) &&
                  (!ends[1].revents || pass_bytes(proxy->host, guest));
        if (ends[1].revents) {
            g_usleep(SLOW_TICK_MS * G_TIME_SPAN_MILLISECOND);
            g_atomic_int_inc(&proxy->slow_ticks);
        }
    }
    close(guest);
    return NULL;
}

typedef struct {
    Proxy *proxy;
    Terminal *rival;
} Watch;

static bool has_been_read(Terminal *terminal, const void *unused G_GNUC_UNUSED)
{
    ck_assert(!terminal_shows(terminal, "is away"));
    return poll(&(struct pollfd){terminal->pty, POLLIN, 0}, 1, 0) == 0;
}

static bool has_crawled_long(Terminal *slow G_GNUC_UNUSED, const void *data)
{
    const Watch *watch = data;
    terminal_wait_until(watch->rival, has_been_read, NULL, "the rival's output");
    return g_atomic_int_get(&watch->proxy->slow_ticks) >= SLOW_SECONDS * 1000 / SLOW_TICK_MS;
}

/* The first frame of so large a window takes longer than the whole test, and so would an answer
 * that waited behind it. Nor does ssh widen its window in that time, which it does each 96 KiB. */
TEST(a_slow_link_is_not_a_drop)
{
    host_start(NULL);
    int port;
    Proxy proxy = {loopback_socket(&port), host_connect(), 0, false};
    ck_assert_int_eq(listen(proxy.listener, 1), 0);
    g_autofree char *option = g_strdup_printf("-p%d", port);
    g_autoptr(Terminal) bob = NULL, ann = begin_duel(WORDS(option), 400, 120, &bob);
    GThread *thread = g_thread_new("proxy", run_proxy, &proxy);
    terminal_wait_until(bob, has_crawled_long, &(Watch){&proxy, ann}, "the link to crawl");
    terminal_wait(ann, "Your turn");
    g_atomic_int_set(&proxy.is_done, true);
    g_thread_join(thread);
    close(proxy.host);
    close(proxy.listener);
    host_stop();
}

TEST(every_byte_arrives_though_the_keys_change_again_and_again)
{
    host_start(NULL);
    g_autofree Answer *answer = ask_answer(WORDS(HARD));
    g_autoptr(Terminal) guest =
        guest_open_with(WORDS("-oRekeyLimit=16K", "-oKexAlgorithms=curve25519-sha256"), 160, 50,
                        "key", WORDS(HARD));
    wait_for_board(guest, answer);
    terminal_resize(guest, 200, 60);
    wait_for_board(guest, answer);
    terminal_quit(guest);
    ck_assert(!guest->alternate_screen && !guest->mouse);
    host_stop();
}

/* ---- Many at one address ---- */

TEST(a_party_of_64_new_guests_plays_from_one_address)
{
    enum { PARTY = 64 };
    Terminal *guests[PARTY];
    host_start(NULL);
    for (int i = 0; i < PARTY; i++) {
        g_autofree char *key = g_strdup_printf("key%d", i);
        guests[i] = guest_open_with(WORDS("-oKexAlgorithms=curve25519-sha256"), 80, 24, key,
                                    WORDS("--nim"));
        terminal_wait(guests[i], "Nim");
    }
    admin_expect(WORDS("who"), 0, "64 guests are on");
    for (int i = 0; i < PARTY; i++)
        terminal_free(guests[i]);
    host_stop();
}

TEST_EACH(past_a_limit_a_guest_returns_to_their_seat_and_the_dead_connection_goes, 2)
{
    host_start(WORDS(_i ? "--guests=3" : "--connections=3"));
    g_autoptr(Terminal) bob = NULL, ann = begin_duel(NULL, 80, 24, &bob);
    terminal_wait(bob, "Ann's turn");
    host_wait_processes(5);
    g_autoptr(Terminal) other = guest_open("other", WORDS(HARD));
    terminal_wait(other, "Moves 0");
    terminal_wait(ann, "Your turn");
    kill(bob->pid, SIGSTOP);
    kill(other->pid, SIGSTOP);
    guest_expect("stranger", WORDS("--daily"), 255, _i ? "the hall is full" : "at its limit of 3");
    g_autoptr(Terminal) again = guest_open("bob", WORDS("versus", "plum"));
    terminal_wait(again, "Ann's turn");
    host_wait_log("s: silent");
    host_wait_processes(5);
    guest_expect("stranger", WORDS("help"), 0, "duel WORD");
    host_stop();
}

/* A move across a long link, in round trips. Host and guest each get a nameless network of their
 * own, which goes with the benchmark, and a thread carries packets between the two, late. */
#include "bench/sections.h"

#include "bench/report.h"

#define HEADING "A move across a 100 ms link, key to last byte, beside one round trip"

#ifdef __linux__
#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <poll.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "bench/servers.h"
#include "bench/timing.h"

/* Set aside for examples by RFC 5737. */
#define HOST_ADDRESS "192.0.2.1"
#define GUEST_ADDRESS "192.0.2.2"
#define DEVICE "far"
#define ROUND_TRIP 0.1

enum { MOVES = 9, MOST_PACKET_BYTES = 2048, IDLE_MS = 100 };

/* Longer than TCP's timeout, after which it starts again from its first window. */
enum { PAUSE_MS = 1000 };

typedef struct {
    int network, tunnel;
} End;

typedef struct {
    End host, guest;
    int is_closed; /* shared */
} Wire;

typedef struct {
    double arrives;
    int tunnel;
    ssize_t size;
    char bytes[MOST_PACKET_BYTES];
} Packet;

static int present_network(void)
{
    return open("/proc/thread-self/ns/net", O_RDONLY | O_CLOEXEC);
}

/* The programs that are started from now on are in it. */
static void enter(int network)
{
    if (setns(network, CLONE_NEWNET) != 0)
        report_failure("cannot change networks: %s", g_strerror(errno));
}

static void run(const char *const *command)
{
    child_free(child_run(GUEST_WINDOW, command, NULL));
}

/* Stays in the new network. CUBIC is what most hosts run. */
static bool open_end(End *end, const char *address, const char *peer)
{
    if (unshare(CLONE_NEWNET) != 0)
        return false;
    *end = (End){present_network(), open("/dev/net/tun", O_RDWR | O_CLOEXEC)};
    struct ifreq device = {.ifr_name = DEVICE, .ifr_flags = IFF_TUN | IFF_NO_PI};
    if (ioctl(end->tunnel, TUNSETIFF, &device) != 0)
        return false;
    run(WORDS("ip", "address", "add", address, "dev", DEVICE));
    run(WORDS("ip", "link", "set", DEVICE, "up"));
    run(WORDS("ip", "route", "add", peer, "dev", DEVICE, "congctl", "cubic"));
    return true;
}

static void take_packet(GQueue *flying, int from, int to)
{
    Packet *packet = g_new(Packet, 1);
    packet->size = read(from, packet->bytes, sizeof packet->bytes);
    packet->arrives = timing_now() + ROUND_TRIP / 2;
    packet->tunnel = to;
    g_queue_push_tail(flying, packet);
}

static void *carry(void *data)
{
    Wire *wire = data;
    GQueue flying = G_QUEUE_INIT;
    struct pollfd ends[] = {{wire->host.tunnel, POLLIN, 0}, {wire->guest.tunnel, POLLIN, 0}};
    while (!g_atomic_int_get(&wire->is_closed)) {
        const Packet *next = g_queue_peek_head(&flying);
        double left = next ? next->arrives - timing_now() : IDLE_MS / 1e3;
        if (left <= 0) {
            g_autofree Packet *packet = g_queue_pop_head(&flying);
            if (write(packet->tunnel, packet->bytes, packet->size) != packet->size)
                report_failure("the long link lost a packet");
            continue;
        }
        poll(ends, 2, (int)(left * 1e3) + 1);
        for (int side = 0; side < 2; side++)
            if (ends[side].revents)
                take_packet(&flying, ends[side].fd, ends[!side].fd);
    }
    g_queue_clear_full(&flying, g_free);
    return NULL;
}

static void await_pause(Child *guest)
{
    while (child_has_output(guest, PAUSE_MS))
        if (!child_receive(guest))
            report_failure("the far guest was shown out");
}

/* The canvas goes round mixes of four to six cards. */
static void measure(Size window, bool compresses, double most)
{
    g_autoptr(Child) guest = server_visit_from(window, compresses ? "-Ct" : "-t", 0,
                                               WORDS("hall", "--", "--mix=5", "--seed=8"));
    child_await_board(guest, window);
    double waits[MOVES];
    for (int move = 0; move < MOVES; move++) {
        await_pause(guest);
        waits[move] = child_press(guest, move % 2 ? "2" : "1");
    }
    g_autofree char *what =
        g_strdup_printf("%dx%d, ssh%s", window.width, window.height, compresses ? " -C" : "");
    report_ratio(what, MILLISECONDS, timing_median(waits, MOVES), ROUND_TRIP, most);
}

static void cross(Wire *wire)
{
    GThread *carrier = g_thread_new("carrier", carry, wire);
    enter(wire->host.network);
    Child *hall = server_open_hall(BUILD_DIR, MOVES, HOST_ADDRESS);
    enter(wire->guest.network);
    measure((Size){80, 24}, false, 1.2);
    measure((Size){80, 24}, true, 1.2);
    measure((Size){160, 50}, false, 2.2);
    measure((Size){160, 50}, true, 1.2);
    server_close(hall);
    g_atomic_int_set(&wire->is_closed, true);
    g_thread_join(carrier);
}

void bench_far(void)
{
    report_heading(HEADING);
    if (!servers_have_hall() || !report_has_peer("ip"))
        return;
    int home = present_network();
    Wire wire = {{-1, -1}, {-1, -1}, false};
    if (open_end(&wire.host, HOST_ADDRESS, GUEST_ADDRESS) &&
        open_end(&wire.guest, GUEST_ADDRESS, HOST_ADDRESS))
        cross(&wire);
    else
        report_skip("the long link", "needs root and /dev/net/tun, to make its own networks");
    if (wire.host.network >= 0)
        enter(home);
    const int held[] = {home, wire.host.network, wire.host.tunnel, wire.guest.network,
                        wire.guest.tunnel};
    for (size_t i = 0; i < G_N_ELEMENTS(held); i++)
        if (held[i] >= 0)
            close(held[i]);
}

#else

void bench_far(void)
{
    report_heading(HEADING);
    report_skip("the long link", "needs Linux");
}

#endif

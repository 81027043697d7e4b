/* From starting ssh to a complete board: through the hall, beside the OpenSSH snippet. */
#include "bench/sections.h"

#include "bench/report.h"
#include "bench/servers.h"
#include "bench/timing.h"

enum { ROUNDS = 31 };

static double connect_once(const char *server, const char *option)
{
    g_autoptr(Child) guest = server_visit(0, WORDS(option, server, "--", "--hard", "--seed=1"));
    child_await_board(guest, GUEST_WINDOW);
    return guest->took;
}

static void compare(const char *what, const char *option, double most)
{
    double ours[ROUNDS], theirs[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        ours[round] = connect_once("hall", option);
        theirs[round] = connect_once("openssh", option);
    }
    report_ratio(what, MILLISECONDS, timing_median(ours, ROUNDS), timing_median(theirs, ROUNDS),
                 most);
}

void bench_connect(void)
{
    report_heading("Connecting to a complete board at 80x24, beside the OpenSSH snippet");
    if (!servers_have_hall() || !servers_have_openssh())
        return;
    Child *hall = server_open_hall(BUILD_DIR, ROUNDS, LOOPBACK), *openssh = server_open_openssh();
    compare("as ssh chooses", "-C", 0.6);
    compare("both with Curve25519", "-oKexAlgorithms=curve25519-sha256", NO_TARGET);
    server_close(hall);
    server_close(openssh);
}

/* A full hall: the wait for a rival's move, the memory of each guest, and the cost of idling. */
#include "bench/sections.h"

#include <stdlib.h>
#include <sys/resource.h>

#include "bench/party.h"
#include "bench/report.h"
#include "bench/servers.h"
#include "bench/timing.h"
#include "wire/reply.h"

enum { GUESTS_TO_A_RACE = 40, CUP_PLAYERS = 64, CUPS = 5 };
enum { MOVES = 10, PERIOD = 5, QUIET_MOVES = 19, QUIET_PERIOD = 1, IDLE_SECONDS = 5 };

HallOptions hall_options = {.guests = 1000};

typedef struct {
    double idle, busy; /* processor time: in all, and in each second */
    double median, slow;
    int lost;
    double memory;
} Load;

static int race_count(void)
{
    return hall_options.guests / GUESTS_TO_A_RACE;
}

static int duel_count(void)
{
    return (hall_options.guests - race_count() * RACE_SEATS) / SEATS;
}

static double add_up(pid_t process, double (*measure)(pid_t))
{
    g_autofree char *path = g_strdup_printf("/proc/%d/task/%d/children", process, process);
    g_autofree char *children = NULL;
    if (!g_file_get_contents(path, &children, NULL, NULL))
        report_failure("cannot read %s", path);
    double sum = measure(process);
    char *rest = children;
    for (pid_t child; (child = (pid_t)strtol(rest, &rest, 10));)
        sum += add_up(child, measure);
    return sum;
}

static double proportional_memory(pid_t process)
{
    return child_memory(&(Child){.pid = process}, "smaps_rollup", "Pss");
}

static double median_in_an_empty_hall(void)
{
    g_autoptr(Party) party = party_new(BUILD_DIR, 1, 0);
    party_seat_hosts(party);
    party_seat_rivals(party);
    g_autoptr(GArray) waits = party_play(party, QUIET_MOVES, QUIET_PERIOD);
    if (party_lost_moves(party))
        report_failure("a move was lost in an empty hall");
    return timing_median((double *)waits->data, (int)waits->len);
}

static double idle_processor_time(Party *party)
{
    double before = add_up(party_host(party), timing_processor);
    party_rest(party, IDLE_SECONDS);
    return add_up(party_host(party), timing_processor) - before;
}

/* There is a pty to hold for each guest. */
static void allow_many_files(void)
{
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

static Load fill_hall(const char *build)
{
    g_autoptr(Party) party = party_new(build, duel_count(), race_count());
    party_seat_hosts(party);
    Load load = {.idle = idle_processor_time(party)};
    party_seat_rivals(party);
    double began = timing_now(), spent = -add_up(party_host(party), timing_processor);
    g_autoptr(GArray) waits = party_play(party, MOVES, PERIOD);
    spent += add_up(party_host(party), timing_processor);
    load.busy = spent / (timing_now() - began);
    double *sorted = (double *)waits->data;
    load.median = timing_median(sorted, (int)waits->len);
    load.slow = sorted[waits->len * 99 / 100];
    load.lost = party_lost_moves(party);
    load.memory = add_up(party_host(party), proportional_memory) / hall_options.guests;
    return load;
}

static void compare_builds(Load ours)
{
    if (!hall_options.beside) {
        report_figure("processor time in each second", MILLISECONDS, ours.busy, NO_TARGET);
        return;
    }
    Load theirs = fill_hall(hall_options.beside);
    if (theirs.lost)
        report_failure("the other build lost %d moves", theirs.lost);
    report_ratio("processor time, beside other build", MILLISECONDS, ours.busy, theirs.busy,
                 2.0 / 3);
    report_ratio("99th percentile, beside other build", MILLISECONDS, ours.slow, theirs.slow,
                 NO_TARGET);
}

void bench_hall(void)
{
    report_heading("%d guests at 80x24, in %d duels and %d races, each moving every %d s",
                   hall_options.guests, duel_count(), race_count(), PERIOD);
    if (!servers_have_hall() || !report_has_peer("sqlite3"))
        return;
    allow_many_files();
    double quiet = median_in_an_empty_hall();
    Load load = fill_hall(BUILD_DIR);
    report_figure("processor time, while rooms wait", MICROSECONDS, load.idle, 0);
    report_ratio("median wait, beside an empty hall's", MILLISECONDS, load.median, quiet,
                 NO_TARGET);
    report_ratio("99th percentile, beside the same", MILLISECONDS, load.slow, quiet, 10);
    report_figure("moves lost", COUNT, load.lost, 0);
    report_figure("memory for each guest", MEGABYTES, load.memory, 3.5e6);
    compare_builds(load);
}

void bench_cup(void)
{
    report_heading("A cup's round, paired and on every screen, beside an empty hall's move");
    if (!servers_have_hall() || !report_has_peer("sqlite3"))
        return;
    double quiet = median_in_an_empty_hall(), seconds[CUPS];
    for (int cup = 0; cup < CUPS; cup++) {
        g_autoptr(Party) party = party_new(BUILD_DIR, CUP_PLAYERS / SEATS, 0);
        seconds[cup] = party_pair_cup(party);
    }
    report_ratio("64 players at 80x24", MILLISECONDS, timing_median(seconds, CUPS), quiet, 20);
}

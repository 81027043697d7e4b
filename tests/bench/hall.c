/* A full hall: the wait for a rival's move, the memory of each guest, and the cost of idling. */
#include "bench/sections.h"

#include <stdlib.h>
#include <sys/resource.h>

#include "bench/party.h"
#include "bench/report.h"
#include "bench/servers.h"
#include "bench/timing.h"
#include "wire/reply.h"

enum { DUELS = 400, RACES = 25, GUESTS = DUELS * SEATS + RACES * RACE_SEATS };
enum { MOVES = 10, PERIOD = 5, QUIET_MOVES = 19, QUIET_PERIOD = 1, IDLE_SECONDS = 5 };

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
    g_autoptr(Party) party = party_new(1, 0);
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

void bench_hall(void)
{
    report_heading("%d guests at 80x24, in %d duels and %d races, each moving every %d s", GUESTS,
                   DUELS, RACES, PERIOD);
    if (!servers_have_hall() || !report_has_peer("sqlite3"))
        return;
    allow_many_files();
    double quiet = median_in_an_empty_hall();
    g_autoptr(Party) party = party_new(DUELS, RACES);
    party_seat_hosts(party);
    report_figure("processor time, while 400 wait", MICROSECONDS, idle_processor_time(party), 0);
    party_seat_rivals(party);
    double began = timing_now(), spent = -add_up(party_host(party), timing_processor);
    g_autoptr(GArray) waits = party_play(party, MOVES, PERIOD);
    spent += add_up(party_host(party), timing_processor);
    report_figure("processor time in each second", MILLISECONDS, spent / (timing_now() - began),
                  NO_TARGET);
    double *sorted = (double *)waits->data, median = timing_median(sorted, (int)waits->len);
    report_ratio("median wait, beside an empty hall's", MILLISECONDS, median, quiet, NO_TARGET);
    report_ratio("99th percentile, beside the same", MILLISECONDS, sorted[waits->len * 99 / 100],
                 quiet, 10);
    report_figure("moves lost", COUNT, party_lost_moves(party), 0);
    report_figure("memory for each guest", MEGABYTES,
                  add_up(party_host(party), proportional_memory) / GUESTS, 3.5e6);
}

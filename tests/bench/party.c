/* Looks each match's seed up in the hall's database, so as to type only moves that count. */
#include "bench/party.h"

#include <math.h>
#include <poll.h>
#include <string.h>

#include "bench/report.h"
#include "bench/servers.h"
#include "bench/timing.h"
#include "rules/duel.h"
#include "rules/rush.h"
#include "term/frame.h"

/* Until the measurement, a duel moves only often enough to beat its clock. */
#define DAWDLE 20.0
#define PATIENCE 60.0

typedef struct Guest {
    Child *ssh;
    double due;          /* for its next move, or INFINITY */
    const char *awaited; /* in its output, or NULL */
    double awaited_at;   /* when its rival typed the move that it has yet to show, or 0 */
    struct Guest *rival;
    Round *round; /* a duel's, shared with the rival */
    Rush *run;
} Guest;

struct Party {
    Child *hall;
    int duels, races, count;
    Guest *guests; /* each duel's two, then each race's eight */
    Round *rounds;
    struct pollfd *watched; /* one for each guest who is awaited */
    Guest **watched_guests;
    GRand *dice;
    double period, ends_at;
    GArray *waits;
    int typed, unseen;
};

Party *party_new(const char *build, int duels, int races)
{
    Party *party = g_new(Party, 1);
    int count = duels * SEATS + races * RACE_SEATS;
    *party = (Party){.hall = server_open_hall(build, count, LOOPBACK),
                     .duels = duels,
                     .races = races,
                     .count = count,
                     .guests = g_new0(Guest, count),
                     .rounds = g_new0(Round, duels),
                     .watched = g_new(struct pollfd, count),
                     .watched_guests = g_new(Guest *, count),
                     .dice = g_rand_new_with_seed(1)};
    for (int index = 0; index < count; index++)
        party->guests[index].due = INFINITY;
    return party;
}

/* ---- Moving and seeing ---- */

static void receive(Guest *guest)
{
    if (!child_receive(guest->ssh))
        report_failure("a guest was shown out: %.300s", guest->ssh->received->str);
}

/* A guest is watched only while something is awaited, so a turn costs no more in a full hall. What
 * comes in between waits in its pipe. */
static void discard_output(Guest *guest)
{
    while (!guest->awaited && child_has_output(guest->ssh, 0))
        receive(guest);
    g_string_truncate(guest->ssh->received, 0);
}

static void await(Guest *guest, const char *text)
{
    discard_output(guest);
    guest->awaited = text;
}

/* Any toggle that leaves the round open. */
static char next_toggle(Round *round, GRand *dice)
{
    int first = g_rand_int_range(dice, 0, PLACES);
    for (int place = first; place < first + PLACES; place++) {
        Round after = *round;
        char key = (char)('1' + place % PLACES);
        if (round_play(&after, key) && after.ending == ROUND_OPEN) {
            *round = after;
            return key;
        }
    }
    report_failure("a duel has run out of turns");
}

static char next_solving(Rush *run)
{
    int place = __builtin_ctz(rush_canvas(&run->state));
    rush_play(run, place, run->state.moved_at);
    return (char)('1' + place);
}

static void move(Party *party, Guest *guest)
{
    char key = guest->run ? next_solving(guest->run) : next_toggle(guest->round, party->dice);
    if (guest->run)
        discard_output(guest);
    else
        await(guest->rival, PICTURES_END);
    child_send(guest->ssh, (char[]){key, '\0'});
    party->typed++;
    double due = guest->due;
    guest->due = INFINITY;
    if (guest->run) {
        guest->due = due + party->period;
    } else {
        party->unseen += guest->rival->awaited_at != 0;
        guest->rival->awaited_at = guest->ssh->began;
        guest->rival->due = due + (party->waits ? party->period / SEATS : DAWDLE);
    }
    Guest *next = guest->run ? guest : guest->rival;
    if (party->waits && next->due >= party->ends_at)
        next->due = INFINITY;
}

static void see(Party *party, Guest *guest)
{
    receive(guest);
    if (!strstr(guest->ssh->received->str, guest->awaited))
        return;
    guest->awaited = NULL;
    double wait = timing_now() - guest->awaited_at;
    if (guest->awaited_at && party->waits)
        g_array_append_val(party->waits, wait);
    guest->awaited_at = 0;
}

/* Makes the moves that are due, then waits for output, the next move or `deadline`. */
static void attend(Party *party, double deadline)
{
    double now = timing_now();
    for (Guest *guest = party->guests; guest < party->guests + party->count; guest++) {
        if (guest->due <= now)
            move(party, guest);
        deadline = MIN(deadline, guest->due);
    }
    int count = 0;
    for (Guest *guest = party->guests; guest < party->guests + party->count; guest++) {
        if (guest->awaited) {
            party->watched[count] = (struct pollfd){guest->ssh->output, POLLIN, 0};
            party->watched_guests[count++] = guest;
        }
    }
    poll(party->watched, count, (int)ceil(MAX(deadline - timing_now(), 0) * 1000));
    for (int index = 0; index < count; index++)
        if (party->watched[index].revents)
            see(party, party->watched_guests[index]);
}

void party_rest(Party *party, double seconds)
{
    for (double end = timing_now() + seconds; timing_now() < end;)
        attend(party, end);
}

static void attend_until_seen(Party *party, const Guest *guest)
{
    for (double end = timing_now() + PATIENCE; guest->awaited; attend(party, end))
        if (timing_now() > end)
            report_failure("a guest has stopped drawing");
}

GArray *party_play(Party *party, int moves, double period)
{
    double start = timing_now();
    party->waits = g_array_new(FALSE, FALSE, sizeof(double));
    party->period = period;
    party->ends_at = start + moves * period;
    for (Guest *guest = party->guests; guest < party->guests + party->count; guest++)
        if (guest->run || guest->due < INFINITY)
            guest->due = start + g_rand_double(party->dice) * period / (guest->run ? 1 : SEATS);
    party_rest(party, moves * period + MAX(period, 1));
    return g_steal_pointer(&party->waits);
}

/* ---- Seating ---- */

/* Returns once the guest has been sent `text`. */
static void seat(Party *party, int index, const char *contest, int room, const char *text)
{
    Guest *guest = &party->guests[index];
    g_autofree char *word = g_strdup_printf("%s%d", contest, room);
    guest->ssh = server_visit(index, WORDS("hall", contest, word));
    guest->awaited = text;
    attend_until_seen(party, guest);
}

static guint64 seed_of(const char *contest, int room)
{
    g_autofree char *query =
        g_strdup_printf("SELECT seed FROM matches WHERE word = '%s%d'", contest, room);
    return server_ask_hall(query);
}

void party_seat_hosts(Party *party)
{
    for (int duel = 0; duel < party->duels; duel++)
        seat(party, duel * SEATS, "duel", duel, "");
    party_rest(party, 1);
}

static void start_duel(Party *party, int duel)
{
    Guest *pair = &party->guests[(size_t)duel * SEATS];
    await(&pair[0], PICTURES_END);
    seat(party, duel * SEATS + 1, "duel", duel, PICTURES_END);
    attend_until_seen(party, &pair[0]);
    Duel dealt = {0};
    duel_rules.deal(&dealt, "", seed_of("duel", duel), SEATS);
    Round *round = &party->rounds[duel];
    *round = dealt.rounds[0];
    for (int side = 0; side < SEATS; side++) {
        pair[side].round = round;
        pair[side].rival = &pair[!side];
    }
    pair[round->turn].due = timing_now() + DAWDLE;
}

/* A race is stored as it starts. */
static void await_races(Party *party)
{
    double end = timing_now() + PATIENCE;
    while ((int)server_ask_hall("SELECT count(*) FROM matches WHERE word LIKE 'race%'") <
           party->races) {
        if (timing_now() > end)
            report_failure("a race has not started");
        party_rest(party, 1);
    }
    party_rest(party, 1);
}

void party_seat_rivals(Party *party)
{
    for (int duel = 0; duel < party->duels; duel++)
        start_duel(party, duel);
    int first = party->duels * SEATS, racers = party->races * RACE_SEATS;
    for (int racer = 0; racer < racers; racer++)
        seat(party, first + racer, "race", racer / RACE_SEATS, "");
    await_races(party);
    for (int racer = 0; racer < racers; racer++) {
        Rush *run = party->guests[first + racer].run = g_new(Rush, 1);
        rush_start(run, seed_of("race", racer / RACE_SEATS));
    }
}

double party_pair_cup(Party *party)
{
    for (int index = 0; index < party->count; index++)
        seat(party, index, "cup", 0, " cup");
    party_rest(party, 1);
    for (int index = 0; index < party->count; index++)
        await(&party->guests[index], "Standings");
    Child *organiser = party->guests[0].ssh;
    child_send(organiser, " ");
    for (int index = 0; index < party->count; index++)
        attend_until_seen(party, &party->guests[index]);
    return timing_now() - organiser->began;
}

int party_lost_moves(const Party *party)
{
    int unseen = party->unseen;
    for (int index = 0; index < party->count; index++)
        unseen += party->guests[index].awaited_at != 0;
    /* By position, since release 1.1 has another name for the last column. */
    guint64 stored = server_ask_hall(
        "WITH made (room, number, seat, at, code) AS (SELECT * FROM moves) "
        "SELECT count(*) FROM made WHERE code BETWEEN unicode('1') AND unicode('8')");
    return MAX(party->typed - (int)stored, unseen);
}

pid_t party_host(const Party *party)
{
    return party->hall->pid;
}

void party_free(Party *party)
{
    for (Guest *guest = party->guests; guest < party->guests + party->count; guest++) {
        child_free(guest->ssh);
        g_free(guest->run);
    }
    server_close(party->hall);
    g_free(party->watched);
    g_free(party->watched_guests);
    g_rand_free(party->dice);
    g_free(party->rounds);
    g_free(party->guests);
    g_free(party);
}

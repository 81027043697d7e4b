/* Looks each match's seed up in the hall's database, so as to type only moves that count. */
#include "bench/party.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

#include "bench/poller.h"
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
    bool has_drawn, has_board;
    double due;        /* for its next move, or INFINITY */
    double awaited_at; /* when its rival typed the move that it has yet to show, or 0 */
    struct Guest *rival;
    Round *round; /* a duel's, shared with the rival */
    Rush *run;
} Guest;

struct Party {
    Child *hall;
    int duels, races, count, poller;
    Guest *guests; /* each duel's two, then each race's eight */
    Round *rounds;
    GRand *dice;
    double period, ends_at;
    GArray *waits;
    int typed, unseen;
};

Party *party_new(int duels, int races)
{
    Party *party = g_new(Party, 1);
    int count = duels * SEATS + races * RACE_SEATS;
    *party = (Party){.hall = server_open_hall(count),
                     .duels = duels,
                     .races = races,
                     .count = count,
                     .poller = poller_new(),
                     .guests = g_new0(Guest, count),
                     .rounds = g_new0(Round, duels),
                     .dice = g_rand_new_with_seed(1)};
    for (int index = 0; index < count; index++)
        party->guests[index].due = INFINITY;
    return party;
}

/* ---- Moving and seeing ---- */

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
    GString *received = guest->ssh->received;
    if (!child_receive(guest->ssh))
        report_failure("a guest was shown out: %.300s", received->str);
    guest->has_drawn = true;
    bool has_pictures = strstr(received->str, PICTURES_END);
    /* What is kept may begin the next mark, but is too short to be a whole one. */
    g_string_erase(received, 0, MAX((gssize)(received->len - strlen(PICTURES_END)) + 1, 0));
    if (!has_pictures)
        return;
    guest->has_board = true;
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
    void *ready[POLLER_BATCH];
    int count =
        poller_wait(party->poller, ready, (int)ceil(MAX(deadline - timing_now(), 0) * 1000));
    for (int index = 0; index < count; index++)
        see(party, ready[index]);
}

void party_rest(Party *party, double seconds)
{
    for (double end = timing_now() + seconds; timing_now() < end;)
        attend(party, end);
}

static void attend_until(Party *party, const bool *has_happened)
{
    for (double end = timing_now() + PATIENCE; !*has_happened; attend(party, end))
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

static void seat(Party *party, int index, const char *contest, int room)
{
    Guest *guest = &party->guests[index];
    g_autofree char *word = g_strdup_printf("%s%d", contest, room);
    guest->ssh = server_visit(index, WORDS("hall", contest, word));
    poller_add(party->poller, guest->ssh->output, guest);
    attend_until(party, &guest->has_drawn);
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
        seat(party, duel * SEATS, "duel", duel);
    party_rest(party, 1);
}

static void start_duel(Party *party, int duel)
{
    Guest *pair = &party->guests[(size_t)duel * SEATS];
    seat(party, duel * SEATS + 1, "duel", duel);
    attend_until(party, &pair[0].has_board);
    attend_until(party, &pair[1].has_board);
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

void party_seat_rivals(Party *party)
{
    enum { COUNTDOWN = 5 };
    for (int duel = 0; duel < party->duels; duel++)
        start_duel(party, duel);
    int first = party->duels * SEATS, racers = party->races * RACE_SEATS;
    for (int racer = 0; racer < racers; racer++)
        seat(party, first + racer, "race", racer / RACE_SEATS);
    party_rest(party, COUNTDOWN);
    for (int racer = 0; racer < racers; racer++) {
        Rush *run = party->guests[first + racer].run = g_new(Rush, 1);
        rush_start(run, seed_of("race", racer / RACE_SEATS));
    }
}

int party_lost_moves(const Party *party)
{
    int unseen = party->unseen;
    for (int index = 0; index < party->count; index++)
        unseen += party->guests[index].awaited_at != 0;
    guint64 stored = server_ask_hall(
        "SELECT count(*) FROM moves WHERE move BETWEEN unicode('1') AND unicode('8')");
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
    close(party->poller);
    g_rand_free(party->dice);
    g_free(party->rounds);
    g_free(party->guests);
    g_free(party);
}

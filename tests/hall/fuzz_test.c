/* Guests who send the referee anything, while time jumps, the disk fills and the host restarts.
 * Whatever happens, no reply gives away a secret or is out of bounds. */
#include <sys/socket.h>

#include "hall/callers.h"
#include "host/referee/duel.h"
#include "support/suite.h"
#include "wire/words.h"

enum { GUESTS = 7, STEPS = 4000 };

static GRand *dice;
static Caller *guests[GUESTS];
static int seen[REPLY_KINDS], finished;

static int roll(int sides)
{
    return g_rand_int_range(dice, 0, sides);
}

/* Check notes every assertion in a file, which is too slow for these. */
#define HOLDS(condition) ((condition) ? (void)0 : ck_abort_msg("%s", #condition))

static bool is_plain(const char *text)
{
    const char *at = text;
    while (*at && (*at == '\n' || !g_ascii_iscntrl(*at)))
        at++;
    return !*at && g_utf8_validate(text, -1, NULL);
}

static void inspect_room(const RoomView *room)
{
    HOLDS(room->player_count >= 1 && room->player_count <= RACE_SEATS);
    HOLDS(room->viewer >= NOBODY && room->viewer < room->player_count);
    HOLDS(is_plain(room->word));
    for (int seat = 0; seat < room->player_count; seat++) {
        HOLDS(room->players[seat].phrase >= 0 && room->players[seat].phrase < PHRASES);
        HOLDS(is_plain(room->players[seat].person.name));
    }
    finished += room->is_over;
}

static void inspect_duel(const DuelView *duel)
{
    const Round *round = &duel->match.rounds[duel->match.current];
    bool is_secret = !duel->room.is_over && !duel->room.is_replay && round->ending == ROUND_OPEN;
    inspect_room(&duel->room);
    HOLDS(duel->match.seats.seed == 0 && duel->room.player_count == SEATS);
    for (int seat = 0; seat < SEATS; seat++)
        HOLDS(!is_secret || (round->targets[seat] == TARGET_HIDDEN) == (seat != duel->room.viewer));
}

static void inspect_race(const RaceView *race)
{
    inspect_room(&race->room);
    HOLDS(race->room.is_over || race->run.seed == 0);
    HOLDS(race->room.is_replay || race->shown == race->room.viewer);
    HOLDS(race->shown < race->room.player_count);
    HOLDS(race->next.mix == 0 && (race->at >= 0 || race->state.deal.mix == 0));
}

static void inspect(const Caller *caller G_GNUC_UNUSED, const Reply *reply)
{
    seen[reply->kind]++;
    if (reply->kind == REPLY_TEXT)
        HOLDS(is_plain(reply->text.text));
    else if (reply->kind == REPLY_STATUS)
        HOLDS(is_plain(reply->status.word) && is_plain(reply->status.you.name));
    else if (reply->kind == REPLY_DUEL)
        inspect_duel(&reply->duel);
    else if (reply->kind == REPLY_RACE)
        inspect_race(&reply->race);
}

static void fill_with_noise(void *bytes, size_t size)
{
    for (size_t index = 0; index < size; index++)
        ((char *)bytes)[index] = (char)roll(256);
}

static void choose_text(char text[TEXT_BYTES])
{
    const char *texts[] = {
        "", "", "", "plum", "Fig", "%n\033[2J", guests[roll(GUESTS)]->welcome.name};
    g_strlcpy(text, texts[roll(G_N_ELEMENTS(texts))], TEXT_BYTES);
    if (roll(10) == 0)
        fill_with_noise(text, 1 + roll(TEXT_BYTES));
}

/* Mostly what a game might send, or the matches would never get far. */
static WireRequest likely_request(const Caller *guest)
{
    const Caller *other = guests[roll(GUESTS)];
    const int64_t ids[] = {other->status.id, other->status.room, guest->status.challenge, roll(40)};
    const int numbers[] = {'1' + roll(PLACES), roll(PLACES), roll(2), MOVE_CALL, roll(256) - 64};
    WireRequest request = {.kind = REQUEST_LOOK + roll(REQUEST_KINDS - REQUEST_LOOK),
                           .number = numbers[roll(G_N_ELEMENTS(numbers))],
                           .id = ids[roll(G_N_ELEMENTS(ids))],
                           .step = guest->room.step};
    if (guest->status.room && roll(4))
        request.kind = REQUEST_MOVE;
    if (request.kind >= REQUEST_MOVE && roll(20))
        request.id = guest->status.room;
    choose_text(request.text);
    return request;
}

static const char *any_key(void)
{
    const char *keys[] = {"", "", "a", "b", "c", "d", "e"};
    return keys[roll(G_N_ELEMENTS(keys))];
}

static void send_a_command(void)
{
    Caller *caller = roll(3) ? caller_greet(any_key(), "") : caller_connect();
    WireRequest request = {.kind = roll(REQUEST_ENTER + 1)};
    choose_text(request.text);
    choose_text(request.more);
    caller_ask(caller, request);
    caller_drop(caller);
}

static void send_noise(Caller *guest)
{
    WireRequest request;
    fill_with_noise(&request, sizeof request);
    if (roll(4))
        request.kind = roll(REQUEST_KINDS);
    if (roll(2))
        request.id = guest->status.room;
    if (roll(4)) {
        caller_ask(guest, request);
    } else {
        send(guest->socket, &request, roll(sizeof request), MSG_NOSIGNAL);
        caller_drop(guest);
    }
}

static void take_a_step(void)
{
    Caller **guest = &guests[roll(GUESTS)];
    int luck = roll(1000);
    if ((*guest)->socket < 0)
        *guest = caller_enter_from(any_key(), roll(2) ? "here" : "there");
    else if (luck < 2)
        callers_restart();
    else if (luck < 15)
        caller_drop(*guest);
    else if (luck < 35)
        callers_fill_disk(roll(8) == 0);
    else if (luck < 55)
        send_a_command();
    else if (luck < 80)
        send_noise(*guest);
    else if (luck < 130)
        callers_skip(roll(roll(4) ? 5 * SECOND : 2 * MINUTE));
    else
        caller_ask(*guest, likely_request(*guest));
}

/* FUZZ_SEED starts from other seeds. */
TEST_EACH(no_request_breaks_the_referee, 4)
{
    const char *first_seed = g_getenv("FUZZ_SEED");
    dice = g_rand_new_with_seed(_i + (first_seed ? g_ascii_strtoull(first_seed, NULL, 10) : 0));
    callers_open();
    callers_inspect = inspect;
    for (int guest = 0; guest < GUESTS; guest++)
        guests[guest] = caller_enter(any_key());
    for (int step = 0; step < STEPS; step++)
        take_a_step();
    for (ReplyKind kind = 0; kind < REPLY_KINDS; kind++)
        ck_assert_int_gt(seen[kind], 0);
    ck_assert_int_gt(finished, 0);

    callers_fill_disk(false);
    callers_restart();
    Caller *first = caller_enter_from("y", "new"), *second = caller_enter_from("z", "new");
    callers_pair(first, second, "fresh");
    callers_play_round(first, second);
}

/* Guests who send the referee anything, while time jumps, the disk fills and the host restarts.
 * Whatever happens, no reply is out of bounds or holds a control byte. */
#include <sys/socket.h>

#include "hall/callers.h"
#include "support/suite.h"
#include "wire/words.h"

enum { GUESTS = 7, STEPS = 3000 };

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
    HOLDS(room->seat_count >= 1 && room->seat_count <= MOST_SEATS);
    HOLDS(room->viewer >= NOBODY && room->viewer < room->seat_count);
    HOLDS(is_plain(room->word));
    for (int seat = 0; seat < room->seat_count; seat++) {
        HOLDS(room->seats[seat].phrase >= 0 && room->seats[seat].phrase < PHRASES);
        HOLDS(is_plain(room->seats[seat].person.name));
    }
    finished += room->is_over;
}

static void inspect(Caller *caller, const Reply *reply)
{
    seen[reply->kind]++;
    if (reply->kind == REPLY_TEXT)
        HOLDS(is_plain(reply->tail));
    else if (reply->kind == REPLY_STATUS)
        HOLDS(is_plain(caller->status.word) && is_plain(caller->status.you.name) &&
              is_plain(caller->status.chosen));
    else if (reply->kind == REPLY_ROOM)
        inspect_room(&caller->room);
}

static void fill_with_noise(void *bytes, size_t size)
{
    for (size_t index = 0; index < size; index++)
        ((char *)bytes)[index] = (char)roll(256);
}

static void choose(char *text, size_t size, const char *const *choices)
{
    g_strlcpy(text, choices[roll((int)g_strv_length((char **)choices))], size);
    if (roll(10) == 0)
        fill_with_noise(text, 1 + roll((int)size));
}

/* Mostly what a game might send, or the matches would never get far. */
static WireRequest likely_request(const Caller *guest)
{
    const Caller *other = guests[roll(GUESTS)];
    const int64_t ids[] = {other->status.id, other->status.room, guest->status.challenge, roll(4)};
    const int codes[] = {'1' + roll(PLACES), '1' + roll(PLACES), roll(PHRASES),         MOVE_CALL,
                         MOVE_READY,         roll(1024) - 64,    MOVE_TIME_UP + roll(4)};
    WireRequest request = {REQUEST_RETURN + roll(REQUEST_KINDS - REQUEST_RETURN),
                           .match = ids[roll(G_N_ELEMENTS(ids))]};
    if (roll(8) == 0)
        request.kind = roll(2) ? REQUEST_JOIN_CUP : REQUEST_START_CUP;
    else if (roll(4) && (guest->status.room || roll(3) == 0))
        request.kind = guest->status.room ? REQUEST_MOVE : REQUEST_SEEK;
    if (request.kind >= REQUEST_MOVE)
        request.play = (Play){roll(20) ? guest->status.room : request.room, guest->room.step,
                              codes[roll(G_N_ELEMENTS(codes))]};
    if (request.kind == REQUEST_LEAVE_CUP)
        request.cup = guest->cup.id;
    if (request.kind == REQUEST_SEEK || request.kind == REQUEST_WATCH ||
        request.kind == REQUEST_JOIN_CUP || request.kind == REQUEST_SET_UP_CUP) {
        request.seek = (Seek){.company = roll(3) ? WITH_OTHERS : roll(4), .rounds = roll(4) - 1};
        choose(request.seek.game, GAME_BYTES, WORDS("duel", "rush", "nim", "versus"));
        choose(request.seek.word, TEXT_BYTES, WORDS("", "", "", "plum", "Fig", "%n\033[2J"));
        choose(request.seek.settings, SETTINGS_BYTES, WORDS("", "", "", "", "clock=5", "rows=1"));
    }
    return request;
}

static const char *any_key(void)
{
    const char *keys[] = {"", "", "a", "b", "c", "d", "e"};
    return keys[roll(G_N_ELEMENTS(keys))];
}

static void send_a_command(void)
{
    const char *name = guests[roll(GUESTS)]->status.you.name;
    char words[3][TEXT_BYTES + 1] = {""};
    choose(words[0], TEXT_BYTES,
           WORDS("top", "results", "name", "link", "forget", "who", "status", "accounts", "say",
                 "rename", "kick", "ban", "unban", "unban"));
    choose(words[1], TEXT_BYTES, WORDS("", "plum", name, name, "%n\033[2J"));
    choose(words[2], TEXT_BYTES, WORDS("", "", "", "Fig"));
    if (roll(2))
        command_of(any_key(), WORDS(words[0], words[1], words[2]));
    else
        admin_runs(WORDS(words[0], words[1], words[2]));
}

static void send_noise(Caller *guest)
{
    WireRequest request;
    fill_with_noise(&request, sizeof request);
    if (roll(4))
        request.kind = roll(REQUEST_KINDS);
    if (roll(2))
        request.room = guest->status.room;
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
    if ((*guest)->socket < 0 || !(*guest)->welcome.guest)
        *guest = caller_guard(caller_enter_from(any_key(), roll(2) ? "here" : "there"));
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
    else if (luck < 100)
        caller_silence(*guest, roll(2));
    else if (luck < 115)
        caller_replay(*guest, guests[roll(GUESTS)]->room.match);
    else if (luck < 165)
        callers_skip(roll(roll(4) ? 5 * SECOND : 2 * MINUTE));
    else
        caller_ask(*guest, likely_request(*guest));
}

/* FUZZ_SEED starts from other seeds. */
TEST_EACH(no_request_breaks_the_referee, 3)
{
    const char *first_seed = g_getenv("FUZZ_SEED");
    dice = g_rand_new_with_seed(_i + (first_seed ? g_ascii_strtoull(first_seed, NULL, 10) : 0));
    callers_open();
    g_random_set_seed(g_rand_int(dice));
    callers_inspect = inspect;
    for (int guest = 0; guest < GUESTS; guest++)
        guests[guest] = caller_enter(any_key());
    for (int step = 0; step < STEPS; step++)
        take_a_step();
    for (ReplyKind kind = 0; kind < REPLY_KINDS; kind++)
        ck_assert_msg(seen[kind] || kind == REPLY_PROBE, "no reply of kind %d", kind);
    ck_assert_int_gt(finished, 0);

    callers_fill_disk(false);
    callers_restart();
    Caller *first = caller_enter_from("y", "new"), *second = caller_enter_from("z", "new");
    callers_pair(first, second, "fresh");
    callers_play_round(first, second);
}

/* The hall's screen, Replays and the menu's part in them, through the real ssh. A crowd speaks to
 * the same host as doors would, since seventy more clients would take seconds. */
#include <unistd.h>

#include "hall/stored.h"
#include "host/home.h"
#include "hosts/host.h"
#include "rules/duel.h"
#include "rules/rush.h"
#include "store/hand.h"
#include "support/suite.h"
#include "ui/keymap.h"
#include "wire/wire.h"

static const Size sizes[] = {{80, 24}, {60, 20}, {160, 50}, {40, 30}};
enum { PHONE = 3 };

static void open_hall(void)
{
    host_start(NULL);
    guest_name("ann", "Ann");
    guest_name("bob", "Bob");
}

static Terminal *in_the_hall(const char *key, Size size)
{
    Terminal *guest = guest_open_sized(size.width, size.height, key, WORDS("watch"));
    terminal_wait(guest, "Who is on");
    return guest;
}

/* ---- The crowd ---- */

static Reply *next_of(int socket, ReplyKind kind)
{
    Reply *reply;
    while ((reply = wire_receive(socket)) && reply->kind != kind)
        reply_free(reply);
    ck_assert_ptr_nonnull(reply);
    return reply;
}

static int stand_in(const char *name)
{
    ck_assert_int_eq(chdir(host_path("")), 0);
    int socket = home_connect(HOME_DOOR_SOCKET);
    WireRequest naming;
    ck_assert(wire_hello(socket, &(Hello){.plays = true}, &(Welcome){0}, NULL));
    wire_send(socket, &(WireRequest){REQUEST_ENTER, .enter.version = WIRE_VERSION});
    wire_write_command(&naming, WORDS("name", name));
    wire_send(socket, &naming);
    g_autoptr(Reply) answer = next_of(socket, REPLY_TEXT);
    ck_assert_msg(answer->body.exit_status == 0, "%s", answer->tail);
    return socket;
}

typedef struct {
    int sockets[SEATS];
    int64_t room;
} Pair;

/* Of "Red7" and "Blue7", the first to move. */
static Pair begin_match(const char *game, const char *word, int number)
{
    Pair pair;
    WireRequest seek = {.kind = REQUEST_SEEK};
    g_strlcpy(seek.seek.game, game, sizeof seek.seek.game);
    g_strlcpy(seek.seek.word, word, sizeof seek.seek.word);
    for (int seat = 0; seat < SEATS; seat++) {
        g_autofree char *name = g_strdup_printf("%s%d", seat ? "Blue" : "Red", number);
        pair.sockets[seat] = stand_in(name);
        wire_send(pair.sockets[seat], &seek);
    }
    g_autoptr(Reply) view = next_of(pair.sockets[0], REPLY_ROOM);
    pair.room = view->body.room.id;
    return pair;
}

static void move(Pair pair, int seat, int code)
{
    wire_send(pair.sockets[seat], &(WireRequest){REQUEST_MOVE, .play = {pair.room, 0, code}});
}

/* ---- The picture ---- */

static const Rect picture = {22, 2, 24, 9}; /* at 80x24 */

static Hand *latest_hand(void)
{
#define CARDS                                                                                      \
    "FROM (SELECT substr(settings, instr(settings, 'cards=') + 6) AS seed FROM matches ORDER BY "  \
    "id DESC)"
    uint64_t tens = stored_number("SELECT substr(seed, 1, length(seed) - 1) " CARDS);
    Deal deal = rush_deal(tens * 10 + stored_number("SELECT substr(seed, -1) " CARDS), 0);
    g_setenv("IMAGENIM_DATA", BUILD_DIR "/data", TRUE);
    return hand_for_deal(&deal, NULL);
}

static void wait_for_canvas(Terminal *guest, Hand *hand, Mix mix)
{
    table_show(hand->table, mix);
    terminal_wait_picture(guest, picture, &hand->table->canvas);
}

/* The felt has next to no red. */
static bool shows_wood(Terminal *guest, const void *unused G_GNUC_UNUSED)
{
    int cells = 0;
    for (int y = picture.y; y < rect_bottom(picture); y++)
        for (int x = picture.x; x < rect_right(picture); x++)
            cells += terminal_rgb(guest, terminal_cell(guest, x, y).bg) >> 16 > 0x80;
    return cells >= 1 + 3 + 5 + 7;
}

TEST(the_picture_is_the_canvas_of_a_public_game_as_it_goes_on)
{
    host_start(NULL);
    begin_match("duel", "plum", 1);
    g_autoptr(Terminal) ann = in_the_hall("ann", sizes[0]);
    terminal_wait(ann, "No game is on");
    Pair pair = begin_match("duel", "", 2);
    terminal_wait(ann, "LIVE");
    Duel duel = {0};
    duel_rules.deal(&duel, "", latest_seed(), SEATS);
    g_autoptr(Hand) hand = latest_hand();
    wait_for_canvas(ann, hand, duel.rounds[0].start);
    move(pair, 0, '1');
    wait_for_canvas(ann, hand, duel.rounds[0].start ^ 1);

    begin_match("nim", "", 3);
    terminal_wait(ann, "Red3 0-0 Blue3");
    ck_assert(terminal_shows(ann, "LIVE  Duel"));
    terminal_press(ann, "\t" DOWN, "LIVE  Nim");
    terminal_wait_until(ann, shows_wood, NULL, "matches in the picture");
    terminal_click_text(ann, "LIVE");
    terminal_wait(ann, "Red3's turn");
}

TEST(players_at_their_results_are_not_in_a_duel)
{
    host_start(NULL);
    Pair pair = begin_match("duel", "", 1);
    g_autoptr(Terminal) ann = in_the_hall("ann", sizes[0]);
    terminal_wait(ann, "in a duel");
    move(pair, 0, MOVE_RESIGN);
    terminal_wait(ann, "No game is on");
    ck_assert(terminal_shows(ann, "Blue1") && !terminal_shows(ann, "in a duel"));
}

/* ---- Words ---- */

TEST_EACH(the_hall_has_its_name_its_leaders_its_cup_and_every_game, G_N_ELEMENTS(sizes))
{
    write_file(host_path("hall.ini"),
               "[Hall]\nName=Otter Club\nWelcome=Bring a friend.\n[Cup weekly]\nWhen=Fri 19:30\n");
    open_hall();
    g_autoptr(Terminal) ann = in_the_hall("ann", sizes[_i]);
    terminal_wait(ann, "Nobody yet");
    const char *const *words = WORDS(
        "Otter Club", "Bring a friend.", "19:30", "Duel anyone", "Race friends", "Versus", "Nim",
        "Cup", "Set up a room", "Race recordings", "Rush alone", "Duel the computer", "Your name");
    for (; *words; words++)
        ck_assert_msg(terminal_shows(ann, *words), "no %s", *words);
    g_autofree Answer *answer = ask_answer(WORDS("--daily"));
    g_autoptr(Terminal) bob = guest_open("bob", WORDS("--", "--daily"));
    terminal_wait(bob, "Moves");
    terminal_press(bob, answer->solution, "Perfect");
    terminal_wait(ann, "Perfect");
    terminal_click_text(ann, "19:30");
    terminal_wait(ann, "The weekly cup");
}

TEST_EACH(the_menu_has_the_name_the_welcome_and_the_cup, G_N_ELEMENTS(sizes))
{
    write_file(host_path("hall.ini"),
               "[Hall]\nName=Otter Club\nWelcome=Bring a friend.\n[Cup weekly]\nWhen=Fri 19:30\n");
    host_start(NULL);
    g_autoptr(Terminal) ann = guest_open_sized(sizes[_i].width, sizes[_i].height, "ann", NULL);
    terminal_wait(ann, "New here?");
    terminal_wait(ann, "19:30");
    terminal_wait(ann, "Otter Club");
    if (_i == PHONE) /* the lesson's offer has the welcome's place */
        terminal_click_text(ann, "skip");
    terminal_wait(ann, "Bring a friend.");
}

TEST_EACH(the_menu_shows_who_waits_one_key_away, 2)
{
    open_hall();
    Size size = sizes[_i ? PHONE : 0];
    g_autoptr(Terminal) bob = guest_open_sized(size.width, size.height, "bob", NULL);
    terminal_wait(bob, "Two players");
    g_autoptr(Terminal) racer = guest_open(NULL, WORDS("race"));
    terminal_wait(bob, "1 waiting to race");
    g_autoptr(Terminal) ann = guest_open("ann", WORDS("duel"));
    terminal_wait(ann, "New to Duel? Press s for a lesson.");
    terminal_press(ann, "s", "Learner");
    terminal_wait(bob, "1 waiting to duel");
    if (_i)
        terminal_click_text(bob, "1 waiting");
    else
        terminal_send(bob, "w");
    terminal_wait(bob, "Ann's turn");
    terminal_wait(ann, "Ann 1500? Reach 0");
}

TEST(the_offer_of_pixels_takes_neither_of_the_halls_keys)
{
    static const Action menu[] = {ACTION_PIXELS, ACTION_JOIN, ACTION_CUP, ACTION_NONE};
    for (const Action *action = menu; *action; action++)
        ck_assert_int_eq(keymap_find(menu, keymap_binding(*action)->keys[0]).action, *action);
}

TEST(the_menu_announces_the_next_cup_and_two_players_offers_the_hall)
{
    write_file(host_path("hall.ini"), "[Cup weekly]\nWhen=Fri 19:30\nGame=nim\n");
    host_start(NULL);
    g_autoptr(Terminal) ann = guest_open("ann", NULL);
    terminal_wait(ann, "Next cup: Nim, ");
    terminal_press(ann, ESCAPE, "Enter choose");
    terminal_click_text(ann, "Two players");
    terminal_wait_gone(ann, "Themes");
    terminal_click_text(ann, "Hall");
    terminal_wait(ann, "Who is on");
    terminal_press(ann, "m", "Themes");
    terminal_press(ann, "c", "The weekly cup");
    g_autoptr(Terminal) bob = in_the_hall("bob", sizes[0]);
    terminal_wait(bob, "at a cup");
}

TEST(a_guest_with_no_key_takes_a_name_for_the_visit)
{
    open_hall();
    g_autoptr(Terminal) ann = in_the_hall("ann", sizes[0]), guest = in_the_hall(NULL, sizes[0]);
    terminal_click_text(guest, "Your name");
    terminal_wait(guest, "visit?");
    terminal_press(guest, "Zoe\r", "Zoe unranked");
    terminal_wait(ann, "Zoe");
}

TEST(a_room_that_cannot_be_joined_names_what_to_choose_and_can_be_watched)
{
    host_start(NULL);
    begin_match("duel", "plum", 1);
    g_autoptr(Terminal) ann = guest_open("ann", WORDS("race", "plum"));
    terminal_wait(ann, "That word belongs to a duel. Choose Duel to join it.");
    terminal_click_text(ann, "Duel a friend");
    terminal_press(ann, "plum\r", "To see it: Watch a room.");
    terminal_click_text(ann, "Watch a room");
    terminal_press(ann, "plum\r", "Red1's turn");
}

/* ---- Long lists ---- */

static bool has_changed(Terminal *guest, const void *before)
{
    g_autofree char *now = terminal_text(guest);
    return !g_str_equal(now, before);
}

/* A step may show before its page does, so at the end of the list this waits. */
static void scroll_to(Terminal *guest, const char *text, const char *button)
{
    while (!terminal_shows(guest, text) && terminal_shows(guest, button)) {
        g_autofree char *before = terminal_text(guest);
        terminal_click_text(guest, button);
        terminal_wait_until(guest, has_changed, before, "the list to move");
    }
    terminal_wait(guest, text);
}

TEST_EACH(every_list_scrolls_to_its_end, 2)
{
    enum { MATCHES = LISTED_ROOMS + 5 };
    host_start(NULL);
    Pair pairs[MATCHES];
    for (int index = 0; index < MATCHES; index++)
        pairs[index] = begin_match("nim", "", index + 1);
    g_autoptr(Terminal) ann = in_the_hall("ann", sizes[_i ? PHONE : 0]);
    terminal_wait(ann, _i ? "Who is on (71)" : "Red1 0-0");
    ck_assert(terminal_shows(ann, "Who is on (71)"));
    if (_i)
        terminal_click_text(ann, "Who is on");
    else
        terminal_send(ann, "\t");
    terminal_wait(ann, _i ? "Red1 0-0" : "▶ Red1 0-0");
    for (int step = 1; step < MATCHES && !_i; step++)
        terminal_send(ann, DOWN);
    if (!_i)
        terminal_wait(ann, "▶ Red35 0-0 Blue35");
    scroll_to(ann, "Blue35      ", _i ? "↓" : "more below");
    for (int index = 0; index < MATCHES; index++) {
        move(pairs[index], index % SEATS, MOVE_RESIGN);
        reply_free(next_of(pairs[index].sockets[0], REPLY_RESULT));
    }
    terminal_wait_gone(ann, "playing Nim");
    if (_i)
        terminal_click_text(ann, "Play");
    terminal_click_text(ann, "Replays");
    terminal_wait(ann, "Blue35 beat Red35, who resigned");
    ck_assert(terminal_shows(ann, "Red34 beat Blue34, who resigned"));
    if (_i)
        scroll_to(ann, "Blue1 beat Red1,", "↓");
    else
        terminal_press(ann, UP, "Blue1 beat Red1,");
    terminal_click_text(ann, "Blue1 beat Red1,");
    terminal_wait(ann, "Red1's turn");
}

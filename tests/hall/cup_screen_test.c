/* A club's evening through the real ssh, all from one address. */
#include <string.h>

#include "hosts/host.h"
#include "support/suite.h"

enum { CLUB = 20 };

static Terminal *members[CLUB];

static Terminal *come(int member, const char *const *words)
{
    g_autofree char *key = g_strdup_printf("M%02d", member);
    g_clear_pointer(&members[member], terminal_free);
    return members[member] = terminal_keep_reading(guest_open(key, words));
}

static void open_hall(int count)
{
    host_start(NULL);
    for (int member = 0; member < count; member++) {
        g_autofree char *key = g_strdup_printf("M%02d", member);
        guest_name(key, key);
    }
}

static void go_home(void)
{
    for (int member = 0; member < CLUB; member++)
        g_clear_pointer(&members[member], terminal_free);
}

/* A screen may be half drawn, with only one of the trail's rows. */
static bool is_seated_or_has_a_bye(Terminal *member, const void *unused G_GNUC_UNUSED)
{
    int rows = 0;
    for (int other = 0; other < CLUB; other++) {
        g_autofree char *row = g_strdup_printf("M%02d Reach", other);
        rows += terminal_shows(member, row);
    }
    return rows == 2 || terminal_shows(member, "You have a bye");
}

/* A player's own trail has two rows, which begin with the two names. */
static int rival_of(int member)
{
    for (int other = 0; other < CLUB; other++) {
        g_autofree char *row = g_strdup_printf("M%02d Reach", other);
        if (other != member && terminal_shows(members[member], row))
            return other;
    }
    return -1;
}

/* In each game, the one who came later resigns. */
static void play_round(int count)
{
    int rivals[CLUB];
    for (int member = 0; member < count; member++) {
        terminal_wait_until(members[member], is_seated_or_has_a_bye, NULL, "the round");
        rivals[member] = rival_of(member);
    }
    for (int member = 0; member < count; member++) {
        if (rivals[member] < 0 || rivals[member] > member)
            continue;
        terminal_press(members[member], "r", "Resign?");
        terminal_send(members[member], "y");
    }
    for (int member = 0; member < count; member++) {
        terminal_wait_gone(members[member], "Resign?");
        terminal_wait(members[member], "Standings");
    }
}

TEST(twenty_play_a_cup_through_a_drop_a_latecomer_and_a_restart)
{
    open_hall(CLUB);
    terminal_wait(come(0, WORDS("cup", "club", "--duel", "--rounds", "3")), "1 player");
    for (int member = 1; member < CLUB - 1; member++)
        terminal_wait(come(member, WORDS("cup", "Club")), "M00 will start it.");
    terminal_wait(members[0], "19 players");
    terminal_press(members[0], " ", "Round 1 of 3");
    terminal_wait(come(CLUB - 1, WORDS("cup", "club")), "You join at the next round.");
    terminal_wait_until(members[3], is_seated_or_has_a_bye, NULL, "the round");
    int rival = rival_of(3);
    guest_drop(members[3]);
    terminal_wait(members[rival], "M03 is away");
    terminal_wait(come(3, NULL), "Reach 0");
    play_round(CLUB - 1);

    terminal_wait(members[0], "Round 2 in");
    terminal_press(members[0], " ", "Round 2 of 3");
    terminal_wait(members[0], "Reach 0");
    host_kill();
    host_start(NULL);
    for (int member = 0; member < CLUB; member++)
        come(member, member % 2 ? WORDS("cup", "club") : NULL);
    play_round(CLUB);

    terminal_wait(members[0], "Round 3 in");
    terminal_press(members[0], " ", "Round 3 of 3");
    play_round(CLUB);
    g_autoptr(Result) json = guest_run(NULL, WORDS("results", "club", "--json"));
    ck_assert(strstr(json->out, "\"state\": \"over\""));
    ck_assert(strstr(json->out, "{\"name\": \"M00\", \"rank\": 1, \"points\": 3,") ||
              strstr(json->out, "{\"name\": \"M00\", \"rank\": 2, \"points\": 3,") ||
              strstr(json->out, "{\"name\": \"M00\", \"rank\": 3, \"points\": 3,"));
    g_auto(GStrv) games = g_strsplit(json->out, "\"result\": ", -1);
    ck_assert_int_eq(g_strv_length(games) - 1, 30);
    g_autofree char *winner =
        g_strndup(strstr(json->out, "{\"name\": \"") + strlen("{\"name\": \""), 3);
    g_autofree char *words = g_strconcat(winner, " wins the cup", NULL);
    for (int member = 0; member < CLUB; member++)
        terminal_wait(members[member], words);
    guest_expect(NULL, WORDS("results", "club"), 0, words);
    g_autofree char *board = g_strconcat("Cups won\n   1  ", winner, NULL);
    guest_expect(NULL, WORDS("top"), 0, board);
    go_home();
}

TEST(the_organiser_sets_it_up_a_projector_shows_it_and_the_word_replays_it)
{
    open_hall(2);
    terminal_wait(come(0, WORDS("cup", "club", "--nim=1", "--clock", "45")), "rows 1, clock 45");
    g_autoptr(Terminal) projector = terminal_keep_reading(guest_open(NULL, WORDS("watch", "club")));
    terminal_wait(come(1, WORDS("cup", "club")), "2 players");
    terminal_press(members[0], "s", "Set up the cup");
    terminal_press(members[0], DOWN LEFT LEFT, "Rounds     ‹ 1 ›");
    terminal_click_text(members[0], "Done");
    terminal_wait(projector, "Nim  ·  1 round  ·  rows 1, clock 45");
    terminal_press(members[0], " ", "Classic Nim");
    terminal_wait(projector, "'s turn");
    terminal_wait(projector, "Standings");
    int starter = terminal_shows(projector, "M01's turn");
    terminal_wait(members[starter], "Your turn");
    terminal_press(members[starter], "\r", "wins the round");
    terminal_press(members[starter], " ", "is ready");
    terminal_wait(members[!starter], "is ready");
    terminal_press(members[!starter], " ", "Your turn");
    terminal_press(members[!starter], "\r", "The match is a draw");
    terminal_press(members[!starter], " ", "A tie: ");
    terminal_wait(projector, "wins the cup");
    g_autoptr(Terminal) later = guest_open("stranger", WORDS("watch", "club"));
    terminal_wait(later, " ½-½ ");
    terminal_wait(later, "Enter replay");
    terminal_press(later, "\r", "Classic Nim");
    terminal_press(later, ESCAPE, "Standings");
    go_home();
}

TEST(a_watcher_of_a_live_game_is_never_idle)
{
    host_start(WORDS("--idle", "8")); /* long enough for a slow machine to open the cup */
    g_autoptr(Terminal) first = terminal_keep_reading(guest_open("ann", WORDS("cup", "club")));
    terminal_wait(first, "1 player");
    g_autoptr(Terminal) second = terminal_keep_reading(guest_open("bob", WORDS("cup", "club")));
    terminal_wait(first, "2 players");
    terminal_press(first, " ", "Reach 0");
    g_autoptr(Terminal) watcher = terminal_keep_reading(guest_open(NULL, WORDS("watch", "club")));
    terminal_wait(watcher, "Reach 0");
    g_autoptr(Terminal) idler = guest_open(NULL, NULL);
    terminal_wait(idler, "left idle");
    terminal_press(watcher, "z", "▶1");
}

TEST(options_that_do_not_fit_a_cup_are_refused_at_once)
{
    host_start(NULL);
    guest_expect("ann", WORDS("cup", "club", "--rounds", "13"), 2, "from 1 to 12");
    guest_expect("ann", WORDS("cup", "club", "--rush", "--mix", "3"), 2, "cup and --mix");
    guest_expect("ann", WORDS("cup", "club", "--rush", "--duel"), 2, "do not go together");
    guest_expect("ann", WORDS("duel", "club", "--rounds", "3"), 2, "duel and --rounds");
    guest_expect("ann", WORDS("results", "club"), 1, "No cup has been played");
    guest_expect("ann", WORDS("results"), 2, "usage: results WORD");
}

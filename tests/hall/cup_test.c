/* Cups in the real referee, on its skippable clock. */
#include <string.h>

#include "hall/callers.h"
#include "host/referee/cups.h"
#include "host/referee/play.h"
#include "support/suite.h"

enum { FRAME = 250 };

static Caller *players[CUP_PLAYERS + 1];
static int player_count;

static void ask_cup(Caller *caller, RequestKind kind, const char *game, const char *settings,
                    int rounds)
{
    WireRequest request = {kind, .seek = {.word = "plum", .rounds = rounds}};
    g_strlcpy(request.seek.game, game, sizeof request.seek.game);
    g_strlcpy(request.seek.settings, settings, sizeof request.seek.settings);
    caller_ask(caller, request);
    callers_skip(FRAME);
}

/* Player N has the key and the name PN, and an address of their own. */
static Caller *enter(int player)
{
    g_autofree char *key = g_strdup_printf("P%d", player);
    return players[player] = caller_enter_from(key, key);
}

static Caller *join(const char *game, int rounds)
{
    g_autofree char *name = g_strdup_printf("P%d", player_count);
    Caller *caller = enter(player_count++);
    caller_command(caller, WORDS("name", name));
    ask_cup(caller, REQUEST_JOIN_CUP, game, "", rounds);
    return caller;
}

static void gather(const char *game, int count, int rounds)
{
    callers_open();
    while (player_count < count)
        join(game, rounds);
}

static void start_round(Caller *organiser)
{
    caller_ask(organiser, (WireRequest){.kind = REQUEST_START_CUP});
    callers_skip(PAIRED_MS + FRAME);
}

static bool is_playing(const Caller *caller)
{
    return caller->socket >= 0 && caller->status.room && !caller->status.is_watching &&
           !caller->room.is_over;
}

/* In each game, the one who came later resigns. */
static void play_round(void)
{
    for (int player = player_count - 1; player >= 0; player--)
        if (is_playing(players[player]))
            caller_move(players[player], MOVE_RESIGN);
    callers_skip(LOOK_BACK_MS + FRAME);
}

static const CupRow *row_of(const Caller *viewer, const char *name)
{
    for (int row = 0; row < viewer->cup.player_count; row++)
        if (g_str_equal(viewer->cup.rows[row].name, name))
            return &viewer->cup.rows[row];
    ck_abort_msg("%s is not in the cup", name);
    return NULL;
}

static const char *results(void)
{
    return command_of("", WORDS("results", "PLUM"));
}

TEST(a_cup_is_played_to_its_winner_whose_account_keeps_it)
{
    gather("", 4, 2);
    start_round(players[1]);
    ck_assert_int_eq(players[0]->cup.phase, CUP_GATHERING);
    start_round(players[0]);
    ck_assert(is_playing(players[3]) && players[3]->room.is_in_cup);
    ck_assert_int_eq(players[3]->duel.series.rounds, 2);
    play_round();
    ck_assert(players[3]->cup.phase == CUP_BETWEEN && !players[3]->status.room);
    callers_skip(BREAK_MS + PAIRED_MS);
    play_round();
    ck_assert_int_eq(players[2]->cup.phase, CUP_OVER);
    ck_assert_int_eq(row_of(players[2], "P0")->halves, 4);
    EXPECT_WORDS(
        results(),
        "The plum cup: Duel, 2 rounds\nP0 wins the cup.\n\nStandings\n   1  P0               2");
    EXPECT_WORDS(results(), "\nRound 2\n");
    EXPECT_WORDS(command_of("", WORDS("results", "plum", "--json")),
                 "\"players\": [\n  {\"name\": \"P0\", \"rank\": 1, \"points\": 2, ");
    callers_restart();
    const Placings *cups = caller_ranking(enter(0), RANKING_CUPS);
    ck_assert(cups->count == 1 && cups->yours.score == 1);
    ck_assert_int_eq(caller_ranking(players[0], RANKING_DUEL)->count, 0);
    ck_assert_int_eq(players[0]->results, 2);
}

TEST(the_next_to_have_come_organises_and_may_set_it_up)
{
    gather("nim", 3, 5);
    ask_cup(players[1], REQUEST_SET_UP_CUP, "rush", "", 2);
    ck_assert_str_eq(players[1]->cup.game, "nim");
    caller_drop(players[0]);
    ask_cup(players[1], REQUEST_SET_UP_CUP, "versus", "cards=1", 2);
    EXPECT_WORDS(players[1]->text, "those settings");
    ask_cup(players[1], REQUEST_SET_UP_CUP, "versus", "mix=3", 2);
    start_round(players[1]);
    ck_assert(players[2]->cup.rounds == 2 && players[2]->cup.player_count == 2);
    ck_assert_str_eq(players[2]->room.game, "versus");
    ck_assert_int_eq(mix_count(caller_round(players[2])->start), 3);
    ck_assert_int_eq(players[2]->status.cup_player, 1);
}

TEST(a_latecomer_joins_the_next_round_and_a_leaver_is_not_paired)
{
    gather("", 3, 3);
    start_round(players[0]);
    Caller *late = join("", 0);
    ck_assert(late->status.cup && !late->status.room);
    play_round();
    caller_ask(players[1], (WireRequest){REQUEST_LEAVE_CUP, .cup = players[1]->status.cup});
    join("", 0);
    start_round(players[0]);
    ck_assert(is_playing(late) && !players[1]->status.room && !players[1]->status.cup);
    ck_assert(row_of(late, "P1")->has_left);
    ck_assert_int_eq(row_of(late, "P3")->halves, 1);
    play_round();
    start_round(players[0]);
    EXPECT_WORDS(join("", 0)->text, "The last round has begun, so you are watching.");
}

TEST(one_who_drops_or_goes_silent_holds_nobody_up)
{
    gather("", 5, 3);
    caller_silence(caller_guard(players[4]), true);
    callers_skip(MINUTE);
    start_round(players[0]);
    callers_skip(SILENT_MS);
    ck_assert(is_playing(players[3]) && !players[4]->status.room);
    caller_drop(players[3]);
    callers_skip(RETURN_MS + FRAME);
    play_round();
    ck_assert_int_eq(players[0]->cup.phase, CUP_BETWEEN);
    ck_assert(!row_of(players[0], "P3")->is_here && row_of(players[0], "P3")->halves == 0);
    ck_assert_int_eq(enter(3)->status.cup, players[0]->status.cup);
    ck_assert(players[3]->welcome.has_seat);
}

TEST(a_cup_that_all_but_one_have_left_ends_as_it_stands)
{
    gather("", 2, 5);
    start_round(players[0]);
    caller_ask(players[1], (WireRequest){REQUEST_LEAVE_CUP, .cup = players[1]->status.cup});
    callers_skip(BREAK_MS + SECOND);
    EXPECT_WORDS(results(), "1 round\nP0 wins the cup.");
}

TEST(in_a_rush_cup_all_race_each_round_and_the_scores_add_up)
{
    gather("rush", 3, 2);
    for (int round = 0; round < 2; round++) {
        start_round(players[0]);
        callers_skip(COUNTDOWN_MS);
        ck_assert_int_eq(players[0]->room.seat_count, 3);
        for (int player = 0; player < player_count; player++)
            caller_score(players[player], round ? 2 * player : 3 - player);
        play_round();
    }
    EXPECT_WORDS(
        results(),
        "P2 wins the cup.\n\nStandings\n   1  P2               5\n   2  P1               4\n");
    ck_assert_int_eq(caller_ranking(players[0], RANKING_RUSH)->count, 0);
}

TEST(sixty_four_play_and_the_next_watches)
{
    gather("", CUP_PLAYERS, 1);
    EXPECT_WORDS(join("", 0)->text, "The cup is full");
    start_round(players[0]);
    for (int player = 0; player < CUP_PLAYERS; player++)
        ck_assert(is_playing(players[player]));
    ck_assert(players[CUP_PLAYERS]->status.is_watching);
}

TEST(only_those_with_the_word_watch_or_replay_and_a_projector_follows_the_games)
{
    gather("", 4, 1);
    Caller *projector = caller_enter(""), *stranger = caller_enter("stranger");
    caller_watch(projector, "plum");
    start_round(players[0]);
    int64_t first = projector->cup_games[0].room, second = projector->cup_games[1].room;
    ck_assert(first && projector->status.room == first);
    ck_assert_int_eq(caller_round(projector)->targets[0], TARGET_HIDDEN);
    caller_ask(stranger, (WireRequest){REQUEST_WATCH_ROOM, .room = first});
    ck_assert(!stranger->status.room && caller_look(stranger)->games.count == 0);
    caller_move(players[projector->cup_games[0].players[1]], MOVE_RESIGN);
    callers_skip(LOOK_BACK_MS + SECOND);
    ck_assert_int_eq(projector->status.room, second);
    play_round();
    int64_t match = projector->cup_games[0].match;
    callers_restart();
    stranger = caller_enter("stranger");
    ck_assert(!caller_replay(stranger, match) && caller_replays(stranger)->count == 0);
    caller_watch(stranger, "plum");
    ck_assert(stranger->cup.phase == CUP_OVER && caller_replay(stranger, match));
    callers_pair(enter(0), enter(1), "plum");
    ck_assert_int_eq(stranger->status.room, players[0]->status.room);
}

TEST(a_cups_games_outlast_the_halls_own)
{
    gather("", 2, 1);
    start_round(players[0]);
    play_round();
    int64_t match = players[0]->cup_games[0].match;
    for (int player = 0; player < SEATS; player++) {
        caller_ask(players[player], (WireRequest){REQUEST_FILED, .match = match});
        caller_ask(players[player],
                   (WireRequest){REQUEST_LEAVE_CUP, .cup = players[player]->status.cup});
    }
    for (int game = 0; game <= KEPT_FOR_THE_HALL; game++) {
        caller_seek_with(players[0], "duel", "fig", "mix=3");
        caller_seek(players[1], "duel", "fig");
        caller_move(players[1], MOVE_RESIGN);
    }
    caller_watch(players[0], "plum");
    ck_assert_ptr_nonnull(caller_replay(players[0], match));
}

TEST(a_banned_name_leaves_the_standings)
{
    gather("", 3, 3);
    start_round(players[0]);
    admin_runs(WORDS("ban", "P2"));
    play_round();
    ck_assert(row_of(players[0], HIDDEN_NAME)->has_left);
    ck_assert(!strstr(results(), "P2"));
}

static void come_back(void)
{
    callers_restart();
    for (int player = 0; player < player_count; player++)
        enter(player);
    callers_skip(FRAME);
}

/* The same cup, with the host restarted at each of its steps in turn. */
enum { STEPS = 8 };

TEST_EACH(a_cup_survives_a_restart_at_any_step, STEPS + 1)
{
    gather("", 5, 2);
    int step = 0;
    for (int round = 0; round < 2; round++) {
        if (step++ == _i)
            come_back();
        caller_ask(players[0], (WireRequest){.kind = REQUEST_START_CUP});
        if (step++ == _i)
            come_back();
        callers_skip(PAIRED_MS + FRAME);
        if (step++ == _i)
            come_back();
        if (is_playing(players[4]))
            caller_move(players[4], MOVE_RESIGN);
        if (step++ == _i)
            come_back();
        play_round();
    }
    if (step == _i)
        callers_restart();
    EXPECT_WORDS(results(), "2 rounds\nP0 wins the cup.");
    ck_assert_int_eq(callers_query("SELECT count(*) FROM matches"), 4);
    ck_assert_int_eq(callers_query("SELECT count(*) FROM cup_games WHERE first_fate"), 6);
}

TEST(after_a_restart_a_cup_waits_three_minutes_from_its_first_player)
{
    gather("", 4, 2);
    start_round(players[0]);
    callers_restart();
    callers_skip(20 * MINUTE);
    enter(0);
    callers_skip(REGATHER_MS - SECOND);
    ck_assert(is_playing(players[0]));
    callers_skip(2 * SECOND + LOOK_BACK_MS);
    ck_assert_int_eq(players[0]->cup.phase, CUP_BETWEEN);
    ck_assert_int_eq(row_of(players[0], "P0")->halves, 2);
}

/* Each statement from the start to the podium fails once, in turn. */
TEST_EACH(a_failed_statement_only_delays_a_cup, 37)
{
    gather("", 3, 1);
    callers_fail_statement(1 + _i);
    start_round(players[0]);
    for (int tries = 0; tries < 3 && players[0]->cup.phase != CUP_OVER; tries++) {
        callers_skip(RETRY_MS + PAIRED_MS);
        play_round();
    }
    ck_assert_int_eq(callers_fail_statement(0), 0);
    EXPECT_WORDS(results(), "wins the cup");
    ck_assert_int_eq(callers_query("SELECT count(*) FROM matches"), 1);
    ck_assert_int_eq(callers_query("SELECT count(*) FROM cup_games WHERE first_fate"), 2);
}

TEST_EACH(scheduling_a_private_cups_word_does_not_show_that_cup, 2)
{
    gather("nim", 2, 1);
    start_round(players[0]);
    if (_i) {
        play_round();
        EXPECT_WORDS(results(), "P0 won by forfeit");
    }
    callers_configure(
        &(HallConfig){.cup_count = 1, .cups = {{"plum", 1, 0, hall_game_named("nim"), "", 1}}});
    Caller *watcher = caller_enter("watcher");
    caller_watch(watcher, "plum");
    callers_skip(FRAME);
    ck_assert_int_eq(watcher->cup.player_count, 0);
    ck_assert_int_eq(join("", 0)->cup.player_count, _i);
    ck_assert_ptr_null(strstr(results(), "P0"));
}

TEST(a_public_cup_is_announced_and_starts_by_itself_each_week)
{
    callers_open();
    int64_t starts = (clock_date() / 60 + 120) * 60;
    g_autoptr(GDateTime) when = g_date_time_new_from_unix_local(starts);
    callers_configure(
        &(HallConfig){.cup_count = 1,
                      .cups = {{"plum", g_date_time_get_day_of_week(when),
                                g_date_time_get_hour(when) * 60 + g_date_time_get_minute(when),
                                hall_game_named("nim"), "", 1}}});
    Caller *onlooker = caller_enter("");
    ck_assert(onlooker->status.next_cup.starts == starts && !onlooker->status.next_cup.is_open);
    callers_skip(90 * MINUTE);
    join("rush", 9);
    start_round(join("", 0));
    start_round(players[0]);
    ck_assert(onlooker->status.next_cup.is_open && onlooker->status.next_cup.players == 2);
    ck_assert_int_eq(players[0]->cup.phase, CUP_GATHERING);
    callers_skip((int)(starts - clock_date()) * SECOND + PAIRED_MS + SECOND);
    ck_assert_str_eq(players[0]->room.game, "nim");
    play_round();
    EXPECT_WORDS(results(), "P0 wins the cup.");
    ck_assert_double_eq_tol(onlooker->status.next_cup.starts, starts + 7 * 24 * 3600, 3601);
}

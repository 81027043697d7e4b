/* The contract of the rules, held against every game. */
#include <glib.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "rules/duel.h"
#include "rules/match.h"
#include "rules/nim.h"
#include "rules/riddle_play.h"
#include "rules/rush.h"
#include "support/suite.h"

enum { SEEDS = 4, TRIES = 250 };

static const struct {
    const Rules *rules;
    const char *settings;
    int seats;
} games[] = {
    {&solitaire_rules, "level=hard", 1},
    {&solitaire_rules, "explore=on", 1},
    {&riddle_rules, "", 1},
    {&duel_rules, "", 2},
    {&duel_rules, "clock=5 rounds=2 rest=off", 2},
    {&versus_rules, "clock=30 mix=4", 2},
    {&versus_rules, "calls=off", 2},
    {&nim_rules, "", 2},
    {&nim_rules, "rows=3,4,5 misere=on rounds=2 clock=5", 2},
    {&rush_rules, "", 1},
    {&rush_rules, "", 5},
};

static Match *new_game(int game, int seed)
{
    bool is_riddle = games[game].rules == &riddle_rules;
    SettingText settings = is_riddle ? riddle_settings(riddle_of_seed(seed, 1))
                                     : settings_joined(games[game].settings, "");
    Match *match = match_new(games[game].rules, settings.text, seed, games[game].seats);
    ck_assert_ptr_nonnull(match);
    return match;
}

/* Often a move of some game, by a seat that may not exist; now and then any code at all. */
static Move any_move(const Match *match, int at, Rng *rng)
{
    static const char letters[] = "0123456789123456781234567812345678ccnnuitaB";
    int kind = rng_below(rng, 1000);
    Move move = {kind % 10   ? rng_below(rng, match->seats)
                 : kind % 20 ? match->seats
                             : NOBODY,
                 .at = at};
    if (kind < 8)
        move.code = MOVE_TIME_UP + kind % 4;
    else if (kind < 100)
        move.code = rng_below(rng, 4) << 8 | rng_below(rng, 256);
    else if (kind < 300)
        move.code = nim_code((NimMove){rng_below(rng, 5), rng_below(rng, 4)});
    else
        move.code = (uint8_t)letters[rng_below(rng, sizeof letters - 1)];
    return move;
}

static void try_any_move(Match *match, int *at, Rng *rng)
{
    *at += rng_chance(rng, 500) ? rng_below(rng, 2000) : 0;
    match_run_clock(match, *at);
    match_play(match, any_move(match, *at, rng));
}

static Match *played_at_random(int game, int seed)
{
    Match *match = new_game(game, seed);
    Rng rng = rng_new(seed, STREAM_RIVAL);
    for (int try = 0, at = 0; try < TRIES; try++)
        try_any_move(match, &at, &rng);
    return match;
}

TEST_EACH(a_refused_move_changes_nothing_and_a_finished_match_refuses_all, G_N_ELEMENTS(games))
{
    size_t size = games[_i].rules->state_size;
    g_autofree void *before = g_malloc(size);
    int made = 0, refused = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Match *match = new_game(_i, seed);
        Rng rng = rng_new(seed, STREAM_RIVAL);
        memcpy(before, match->state, size);
        for (int try = 0; try < TRIES; try++) {
            int length = match->length;
            bool was_over = match_is_over(match);
            Move move = any_move(match, try * 100, &rng);
            bool is_made = match_play(match, move);
            if (is_made ? was_over
                        : memcmp(before, match->state, size) != 0 || match->length != length)
                ck_abort_msg("seed %d, seat %d, code %d", seed, move.seat, move.code);
            if (is_made)
                memcpy(before, match->state, size);
            made += is_made;
            refused += !is_made;
        }
        match_free(match);
    }
    ck_assert(made >= 20 && refused >= 20);
}

/* Padding may differ between two states, so they are told apart by what they go on to do. */
static void assert_twins(Match *first, Match *second)
{
    Rng rngs[] = {rng_new(1, STREAM_MIX), rng_new(1, STREAM_MIX)};
    int times[] = {match_time(first), match_time(second)}, differences = 0;
    for (int try = 0; try < TRIES / 4; try++) {
        for (int seat = 0; seat < first->seats; seat++) {
            SeatResult a = match_result(first, seat), b = match_result(second, seat);
            differences += a.fate != b.fate || a.score != b.score || a.step != b.step ||
                           a.is_to_move != b.is_to_move || a.has_moved != b.has_moved;
        }
        try_any_move(first, &times[0], &rngs[0]);
        try_any_move(second, &times[1], &rngs[1]);
    }
    ck_assert_int_eq(first->length, second->length);
    for (const Move *a = first->moves, *b = second->moves; a < first->moves + first->length;
         a++, b++)
        differences += a->seat != b->seat || a->at != b->at || a->code != b->code;
    ck_assert_int_eq(differences, 0);
    match_free(first);
    match_free(second);
}

TEST_EACH(a_match_is_read_back_from_its_text, G_N_ELEMENTS(games))
{
    for (int seed = 0; seed < SEEDS; seed++) {
        Match *match = played_at_random(_i, seed), *copy = new_game(_i, seed);
        char *text = match_moves_text(match);
        ck_assert_msg(match_play_text(copy, text), "%s", text);
        free(text);
        assert_twins(match, copy);
    }
}

TEST_EACH(a_rewound_match_is_one_that_never_went_further, G_N_ELEMENTS(games))
{
    for (int seed = 0; seed < SEEDS; seed++) {
        Match *match = played_at_random(_i, seed), *copy = new_game(_i, seed);
        match_rewind(match, match->length * seed / SEEDS);
        for (int index = 0; index < match->length; index++)
            match_play(copy, match->moves[index]);
        assert_twins(match, copy);
    }
}

TEST_EACH(a_clock_left_to_run_ends_the_match, G_N_ELEMENTS(games))
{
    Match *match = new_game(_i, 1);
    bool has_clock = strstr(match->settings, "clock") || match->rules == &rush_rules;
    ck_assert_int_eq(match_run_clock(match, INT_MAX), has_clock);
    ck_assert_int_eq(match_is_over(match), has_clock);
    ck_assert(!match_due(match, &(Move){0}));
    match_free(match);
}

TEST(the_computer_finishes_every_game_that_it_plays_from_its_views_alone)
{
    for (size_t game = 0; game < G_N_ELEMENTS(games); game++) {
        Match *match = new_game(game, 1);
        g_autofree void *view = g_malloc(match->rules->view_size);
        while (match->rules->think && !match_is_over(match)) {
            int seat = match_result(match, 1).is_to_move;
            if (!match_result(match, seat).is_to_move) {
                ck_assert(match_play(match, (Move){.code = MOVE_TIME_UP}));
                continue;
            }
            match_view(match, seat, false, view);
            ck_assert(match_play(
                match, (Move){seat, .code = match->rules->think(view, SKILL_MEDIUM + seat, 1)}));
        }
        match_free(match);
    }
}

/* ---- The text ---- */

TEST(the_text_of_a_match_never_changes)
{
    Match *match = match_new(&versus_rules, "", 1, SEATS);
    const Move moves[] = {{0, 0, '3'}, {1, 1840, 'c'}, {1, 1840, 'c'}, {0, 2000, MOVE_RESIGN}};
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++)
        ck_assert(match_play(match, moves[i]));
    char *text = match_moves_text(match);
    ck_assert_str_eq(text, "3 1840:1/c 1/c 2000:#32770");
    free(text);
    match_free(match);
}

static const char *const damaged[] = {" 3",
                                      "34",
                                      "3  1/4",
                                      "3 4",
                                      "3,1/4",
                                      "x",
                                      "5:",
                                      ":3",
                                      "-5:3",
                                      "/3",
                                      "0/",
                                      "2/3",
                                      "0/5:3",
                                      "#",
                                      "#0",
                                      "#307",
                                      "#65587",
                                      "#-1",
                                      "\xb3",
                                      "3\n",
                                      "t",
                                      "#32771",
                                      "4294967296:3",
                                      "4294967296/3",
                                      "99999999999999999999999:3"};

TEST_EACH(a_damaged_text_is_refused, G_N_ELEMENTS(damaged))
{
    Match *match = match_new(&duel_rules, "", 1, SEATS);
    ck_assert_msg(!match_play_text(match, damaged[_i]), "%s", damaged[_i]);
    match_free(match);
}

TEST(a_time_that_could_not_be_read_back_is_not_played)
{
    Match *match = match_new(&duel_rules, "clock=600", 1, SEATS);
    ck_assert(!match_play(match, (Move){0, INT_MAX, '3'}) &&
              !match_play(match, (Move){0, -1, '3'}));
    match_free(match);
}

/* ---- Settings ---- */

static const struct {
    const Rules *rules;
    const char *settings;
    int seats;
} senseless[] = {
    {&duel_rules, "", 1},
    {&duel_rules, "", 3},
    {&rush_rules, "", 0},
    {&rush_rules, "", 65},
    {&duel_rules, "rounds=0", 2},
    {&duel_rules, "rounds=5", 2},
    {&duel_rules, "clock=4", 2},
    {&duel_rules, "clock=", 2},
    {&duel_rules, "clock=30s", 2},
    {&duel_rules, "rest=no", 2},
    {&duel_rules, "mix=9", 2},
    {&duel_rules, "level=fixed", 2},
    {&versus_rules, "calls=1", 2},
    {&nim_rules, "rows=3,0", 2},
    {&nim_rules, "starter=3", 2},
    {&riddle_rules, "", 1},
    {&solitaire_rules, "secret=", 1},
    {&solitaire_rules, "secret=19", 1},
    {&solitaire_rules, "level=ladder mix=7", 1},
};

TEST_EACH(senseless_settings_make_no_match, G_N_ELEMENTS(senseless))
{
    ck_assert_ptr_null(
        match_new(senseless[_i].rules, senseless[_i].settings, 1, senseless[_i].seats));
}

TEST(a_setting_is_found_by_its_whole_key_and_the_first_counts)
{
    int number = 7;
    ck_assert(setting_number("remix=1 mixed=2 theme=mix=3 mix", "mix", 1, 8, &number) &&
              number == 7);
    ck_assert(setting_number("  novel=on  mix=4 mix=5", "mix", 1, 8, &number) && number == 4);
    ck_assert(setting_seed("cards=18446744073709551615", "cards") == UINT64_MAX);
}

TEST(joined_settings_keep_the_first_of_a_key_and_only_whole_words)
{
    SettingText joined = settings_joined("mix=4", " clock=30 mix=5 rounds=2");
    ck_assert_str_eq(joined.text, "mix=4 clock=30 rounds=2");
    g_autofree char *full = g_strnfill(SETTINGS_BYTES - sizeof "clock=30", 'x');
    joined = settings_joined(full, "clock=30");
    ck_assert_str_eq(joined.text, full);
}

TEST(levels_and_mixes_are_read_as_they_are_written)
{
    const Level levels[] = {{LEVEL_EASY, 0}, {LEVEL_HARD, 0}, {LEVEL_FIXED, 8}, {LEVEL_LADDER, 3}};
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        Level read = {.kind = !i};
        ck_assert(setting_level(level_settings(levels[i]).text, &read));
        ck_assert(read.kind == levels[i].kind && read.cards == levels[i].cards);
    }
    for (int mix = 1; mix <= ALL_PLACES; mix++) {
        Mix read = 0;
        ck_assert(setting_mix(mix_setting("secret", mix).text, "secret", &read) && read == mix);
    }
}

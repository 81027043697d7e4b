/* Cards that come through a host's cache are the cards that a game alone would decode. */
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "store/pixel_cache.h"
#include "store/riddle_scene.h"
#include "support/needs.h"
#include "support/reference.h"
#include "support/suite.h"

static void share_in(const char *folder)
{
    SKIP_FOR(sysconf(_SC_PAGESIZE) == 4096 ? NULL : "pages of 4 KiB");
    g_setenv(PIXEL_CACHE_VARIABLE, scratch_path(folder), TRUE);
    g_mkdir(scratch_path("cache"), 0700);
}

/* Returns how many files there are. Unless `length` is negative, cuts each to that. */
static int cached_files(off_t length)
{
    int count = 0;
    g_autoptr(GDir) folder = g_dir_open(scratch_path("cache"), 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder)); count++) {
        g_autofree char *path = g_build_filename(scratch_path("cache"), name, NULL);
        ck_assert(length < 0 || truncate(path, length) == 0);
    }
    return count;
}

static Hand *deal(void)
{
    g_setenv("IMAGENIM_DATA", SOURCE_DIR "/data", TRUE);
    g_autoptr(Theme) theme = theme_open("zion", NAMES_ONLY, false, NULL);
    return hand_deal(theme, 7, NULL, NULL);
}

static void expect_same(Hand *given, const Hand *alone)
{
    g_autoptr(Hand) hand = given;
    ck_assert(memcmp(hand->table->cards, alone->table->cards, sizeof alone->table->cards) == 0);
}

TEST(a_second_game_takes_what_the_first_offered_and_cannot_change_it)
{
    g_autoptr(Hand) alone = deal();
    share_in("cache");
    expect_same(deal(), alone);
    ck_assert_int_eq(cached_files(-1), PLACES);
    g_autoptr(Hand) scribbled = deal();
    memset(scribbled->table->cards, 0, sizeof scribbled->table->cards);
    Card *taken = pixel_cache_reserve(sizeof *taken);
    g_autofree char *name = theme_picture_name(alone->theme, alone->picks[0]);
    ck_assert(pixel_cache_take(name, taken, sizeof *taken));
    ck_assert(memcmp(taken, &alone->table->cards[0], sizeof *taken) == 0);
    pixel_cache_release(taken, sizeof *taken);
}

TEST(a_cache_that_is_missing_or_cut_short_changes_no_card)
{
    g_autoptr(Hand) alone = deal();
    share_in("absent");
    expect_same(deal(), alone);
    share_in("cache");
    hand_free(deal());
    ck_assert_int_eq(cached_files(4096), PLACES);
    expect_same(deal(), alone);
}

static Hand *cut(uint64_t seed)
{
    g_setenv("IMAGENIM_DATA", SOURCE_DIR "/data", TRUE);
    g_autoptr(RiddleScene) scene = riddle_scene_open(1, NULL);
    Riddle riddle = {0};
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    for (int figure = 0; figure < FIGURES; figure++)
        riddle.carriers[figure] = g_rand_int(dice) & ALL_PLACES;
    return riddle_scene_deal(scene, &riddle);
}

TEST(a_riddle_is_the_same_from_the_strips_of_others)
{
    g_autoptr(Hand) alone = cut(0);
    share_in("cache");
    for (int seed = 1; seed < 5; seed++)
        hand_free(cut(seed));
    ck_assert_int_gt(cached_files(-1), 1);
    expect_same(cut(0), alone);
}

TEST(a_small_picture_is_recalled_only_whole_and_by_its_own_key)
{
    enum { KEY = 5, BYTES = 6000 };
    uint8_t picture[BYTES], recalled[BYTES];
    fill_with_noise(picture, BYTES, 1);
    pixel_cache_remember(KEY, picture, BYTES);
    ck_assert(!pixel_cache_recall(KEY, recalled, BYTES));

    share_in("cache");
    ck_assert(!pixel_cache_recall(KEY, recalled, BYTES));
    pixel_cache_remember(KEY, picture, BYTES);
    ck_assert(pixel_cache_recall(KEY, recalled, BYTES));
    ck_assert_mem_eq(recalled, picture, BYTES);
    ck_assert(!pixel_cache_recall(KEY, recalled, BYTES - 1));
    for (uint64_t other = KEY + 1; other < 20000; other++)
        ck_assert(!pixel_cache_recall(other, recalled, BYTES));
    pixel_cache_remember(KEY + 1, picture, 10); /* over its second half */
    ck_assert(!pixel_cache_recall(KEY, recalled, BYTES));
}

TEST(small_pictures_take_a_bounded_file)
{
    share_in("cache");
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (int count = 0; count < 200; count++)
        pixel_cache_remember((uint64_t)g_rand_int(dice) << 32 | g_rand_int(dice), (uint8_t[3]){0},
                             3);
    GStatBuf file;
    ck_assert_int_eq(g_stat(scratch_path("cache/small"), &file), 0);
    ck_assert_int_le(file.st_size, 32 << 20);
}

TEST(only_cards_that_every_game_has_alike_have_prints)
{
    g_autoptr(Hand) alone = deal();
    ck_assert_uint_eq(alone->table->prints[0], 0);
    share_in("cache");
    g_autoptr(Hand) first = deal(), second = deal(), riddle = cut(0);
    ck_assert_mem_eq(first->table->prints, second->table->prints, sizeof first->table->prints);
    for (int place = 1; place < PLACES; place++)
        ck_assert_uint_ne(first->table->prints[place], first->table->prints[place - 1]);
    ck_assert_uint_eq(riddle->table->prints[0], 0);
    first->theme->poster = true;
    g_autoptr(Hand) redrawn = hand_load(first->theme, first->picks, NULL, NULL);
    ck_assert_uint_eq(redrawn->table->prints[0], 0);
}

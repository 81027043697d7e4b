/* Cards that come through a host's cache are the cards that a game alone would decode. */
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "store/pixel_cache.h"
#include "store/riddle_scene.h"
#include "support/needs.h"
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

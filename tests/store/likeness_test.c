/* Photo libraries as people have them: edited copies, bursts and bins. */
#include "engine/likeness.h"

#include <glob.h>
#include <string.h>
#include <unistd.h>

#include "store/folder.h"
#include "store/hand.h"
#include "store/import.h"
#include "store/photo/photo.h"
#include "support/reference.h"
#include "support/suite.h"

typedef void Edit(uint8_t *pixel);

static void brighten(uint8_t *pixel)
{
    for (int c = 0; c < 3; c++)
        pixel[c] = MIN(255, pixel[c] * 112 / 100);
}

static void darken(uint8_t *pixel)
{
    for (int c = 0; c < 3; c++)
        pixel[c] = pixel[c] * 2 / 3;
}

static void drain_colour(uint8_t *pixel)
{
    pixel[0] = pixel[1] = pixel[2] = (30 * pixel[0] + 59 * pixel[1] + 11 * pixel[2]) / 100;
}

static void apply(Edit *edit, Card *card)
{
    for (int at = 0; at < CARD_BYTES; at += 3)
        edit(card->rgb + at);
}

TEST(real_photographs_are_like_their_edits_and_are_no_edits_of_each_other)
{
    static Edit *const edits[] = {brighten, darken, drain_colour};
    static Card card, copy;
    g_autofree char *pattern = g_build_filename(shared_path("photo-packs"), "*", "*.JPG", NULL);
    glob_t photos;
    ck_assert_int_eq(glob(pattern, 0, NULL, &photos), 0);
    g_autofree Looks *looks = g_new(Looks, photos.gl_pathc);
    for (size_t i = 0; i < photos.gl_pathc; i++) {
        ck_assert(photo_load(photos.gl_pathv[i], &card, NULL));
        looks[i] = looks_of(&card);
        for (size_t earlier = 0; earlier < i; earlier++)
            ck_assert_int_ne(likeness(&looks[earlier], &looks[i]), EDITED_COPY);
        for (size_t e = 0; e < G_N_ELEMENTS(edits); e++) {
            copy = card;
            apply(edits[e], &copy);
            Looks edited = looks_of(&copy);
            ck_assert_msg(likeness(&looks[i], &edited) != UNLIKE, "%s", photos.gl_pathv[i]);
        }
    }
    globfree(&photos);
}

static const struct {
    const char *a, *b;
    bool are_one;
} titles[] = {
    {"p1", "p1-edited", true},
    {"DSC_7-Edit", "DSC_7", true},
    {"DSC_7-Edit-2", "DSC_7", true},
    {"IMG_E0412", "IMG_0412", true},
    {"lake", "lake-edited(1)", true},
    {"DSC0001", "DSC0001-modifié", true},
    {"lac", "lac-MODIFIE\u0301", true},
    {"海", "海-編集済み", true},
    {"DSC0001", "DSC0001-golygwyd", true},
    {"DSC0001", "DSC0001-modifi\xe9", true},
    {"IMG_E0412", "IMG_0413", false},
    {"p1", "p11-edited", false},
    {"beach", "beach-2", false},
    {"beach", "beach-été", false},
    {"beach", "beach-\xe9", false},
    {"DSC0001", "DSC0001-2", false},
    {"2021-03-04", "2021-03-04-beach", false},
    {"IMG_0412", "IMG_0412", false},
};

TEST(a_cropped_copy_is_known_by_its_name_in_any_language)
{
    for (size_t i = 0; i < G_N_ELEMENTS(titles); i++)
        ck_assert_msg(folder_titles_are_of_one_photo(titles[i].a, titles[i].b) == titles[i].are_one,
                      "%s, %s", titles[i].a, titles[i].b);
}

/* Sorted, each copy follows its original, so that half a pick is its scene. */
static Theme *open_export(int scenes)
{
    for (int scene = 0; scene < scenes; scene++) {
        g_autofree Card *card = patchwork_card(scene + 1);
        for (int version = 0; version < 2; version++) {
            g_autofree char *name = g_strdup_printf("%d-%d.png", scene, version);
            ck_assert(export_card(card, scratch_path(name), NULL));
            apply(darken, card);
        }
    }
    return theme_open(scratch_path("."), NAMES_OR_FOLDERS, false, NULL);
}

static int scenes_dealt(Theme *theme, uint64_t seed)
{
    g_autoptr(Hand) hand = hand_deal(theme, seed, NULL, NULL);
    ck_assert_ptr_nonnull(hand);
    unsigned scenes = 0;
    for (int place = 0; place < PLACES; place++)
        scenes |= 1U << hand->picks[place] / 2;
    return __builtin_popcount(scenes);
}

TEST_EACH(copies_are_dealt_only_where_there_are_no_others, 2)
{
    int scenes = _i ? 6 : 8;
    g_autoptr(Theme) theme = open_export(scenes);
    for (int seed = 0; seed < 10; seed++)
        ck_assert_int_eq(scenes_dealt(theme, seed), scenes);
}

static Theme *open_folder(const char *name)
{
    return theme_open(scratch_path(name), NAMES_OR_FOLDERS, false, NULL);
}

static void copy_as(const char *picture, const char *name)
{
    ck_assert_int_eq(link(scratch_path(picture), scratch_path(name)), 0);
}

TEST(a_photo_and_its_renamed_crop_are_not_dealt_together)
{
    write_patchwork_folder(scratch_path("loose"), 9, 1);
    write_patchwork_folder(scratch_path("photos"), 7, 20);
    copy_as("loose/00.png", "photos/DSC0001.JPG");
    copy_as("loose/01.png", "photos/DSC0001-modifié.JPG");
    g_autoptr(Theme) theme = open_folder("photos");
    for (int seed = 0; seed < 4; seed++) {
        g_autoptr(Hand) hand = hand_deal(theme, seed, NULL, NULL);
        int twins = 0;
        for (int place = 0; place < PLACES; place++)
            twins += g_str_has_prefix(hand_title(hand, place), "DSC");
        ck_assert_int_eq(twins, 1);
    }
}

/* The burst's names sort among the others. Four shots stand for all, as they are quick to write. */
TEST_EACH(a_burst_gives_one_card_however_long, 2)
{
    enum { SHOTS = 4 };
    write_patchwork_folder(scratch_path("photos"), 10, 1);
    g_autofree Card *scene = patchwork_card(99);
    for (int shot = 0; shot < (_i ? 400 : 40); shot++) {
        g_autofree char *name = g_strdup_printf("photos/04-burst%03d.png", shot);
        g_autofree char *same = g_strdup_printf("photos/04-burst%03d.png", shot % SHOTS);
        if (shot >= SHOTS) {
            copy_as(same, name);
            continue;
        }
        scene->rgb[shot] ^= 1;
        ck_assert(export_card(scene, scratch_path(name), NULL));
    }
    g_autoptr(Theme) theme = open_folder("photos");
    for (int seed = 0; seed < 3; seed++) {
        g_autoptr(Hand) hand = hand_deal(theme, seed, NULL, NULL);
        int shots = 0;
        for (int place = 0; place < PLACES; place++)
            shots += strstr(hand_title(hand, place), "burst") != NULL;
        ck_assert_int_eq(shots, 1);
    }
}

TEST(a_bin_is_left_out_unless_it_is_the_folder_named)
{
    static const char *const bins[] = {"Bin", "Trash", "КОРЗИНА", "Kos\u030c", "$RECYCLE.BIN"};
    write_patchwork_folder(scratch_path("export/Photos from 2021"), 8, 1);
    write_patchwork_folder(scratch_path("export/Binns"), 1, 10);
    write_patchwork_folder(scratch_path("export/Bin"), 8, 20);
    for (size_t i = 1; i < G_N_ELEMENTS(bins); i++) {
        g_autofree char *name = g_build_filename("export", bins[i], NULL);
        write_patchwork_folder(scratch_path(name), 1, 30 + i);
    }
    g_autoptr(Theme) whole = open_folder("export"), bin = open_folder("export/Bin");
    ck_assert_int_eq(whole->files->len, 9);
    ck_assert_int_eq(bin->files->len, 8);
    g_autoptr(GPtrArray) skipped = g_ptr_array_new_with_free_func(g_free);
    Import import = {"trip", (const char *const[]){scratch_path("export"), NULL}, false, NULL};
    ck_assert_int_eq(import_theme(&import, skipped, NULL), 9);
}

TEST(a_saved_game_keeps_a_picture_from_the_bin_and_no_later_deal_gets_it)
{
    write_patchwork_folder(scratch_path("export"), 8, 1);
    write_patchwork_folder(scratch_path("export/Bin"), 1, 20);
    g_autoptr(Theme) as_released = open_folder("export");
    theme_add_card(as_released, "Bin/00.png", "00");
    g_autoptr(Hand) dealt = hand_load(as_released, (int[]){8, 1, 2, 3, 4, 5, 6, 7}, NULL, NULL);
    HandRecord record = hand_record_of(dealt);
    g_autoptr(Hand) resumed = hand_record_load(&record, NAMES_OR_FOLDERS, NULL, NULL);
    hand_record_clear(&record);
    ck_assert_ptr_nonnull(resumed);
    ck_assert(memcmp(resumed->table->cards, dealt->table->cards, CARD_BYTES) == 0);
    for (int seed = 0; seed < 3; seed++) {
        g_autoptr(Hand) next = hand_deal(resumed->theme, seed, NULL, NULL);
        for (int place = 0; place < PLACES; place++)
            ck_assert_int_lt(next->picks[place], 8);
    }
}

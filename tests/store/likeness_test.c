/* An edited copy is not dealt beside its original. */
#include "engine/likeness.h"

#include <glob.h>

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
        looks[i] = looks_of(&card, "photo");
        for (size_t earlier = 0; earlier < i; earlier++)
            ck_assert_int_ne(likeness(&looks[earlier], &looks[i]), EDITED_COPY);
        for (size_t e = 0; e < G_N_ELEMENTS(edits); e++) {
            copy = card;
            apply(edits[e], &copy);
            Looks edited = looks_of(&copy, "copy");
            ck_assert_msg(likeness(&looks[i], &edited) != UNLIKE, "%s", photos.gl_pathv[i]);
        }
    }
    globfree(&photos);
}

static const struct {
    const char *a, *b;
    Likeness likeness;
} titles[] = {
    {"p1", "p1-edited", EDITED_COPY},       {"DSC_7-Edit", "DSC_7", EDITED_COPY},
    {"IMG_E0412", "IMG_0412", EDITED_COPY}, {"IMG_E0412", "IMG_0413", UNLIKE},
    {"p1", "p11-edited", UNLIKE},           {"beach", "beach-2", UNLIKE},
    {"IMG_0412", "IMG_0412", UNLIKE},
};

TEST_EACH(a_cropped_copy_is_known_by_its_name, G_N_ELEMENTS(titles))
{
    g_autofree Card *one = patchwork_card(1), *other = patchwork_card(2);
    Looks a = looks_of(one, titles[_i].a), b = looks_of(other, titles[_i].b);
    ck_assert_int_eq(likeness(&a, &b), titles[_i].likeness);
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

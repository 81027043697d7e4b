/* Twisted deals, checked against faces that are drawn here from their definitions. */
#include <string.h>

#include "engine/lineup.h"
#include "rules/secret.h"
#include "store/hand.h"
#include "store/import.h"
#include "support/reference.h"
#include "support/suite.h"

enum { THEMES = 7, THEME_CARDS = 16, SEEDS = 300, RIGHT_HALF = 1 };

/* It is linear over F2, so mixes whose prints differ are different pictures. */
static uint64_t print_of(const Card *card)
{
    uint64_t print = 0, word;
    for (size_t at = 0; at < CARD_BYTES; at += sizeof word) {
        memcpy(&word, card->rgb + at, sizeof word);
        print = print << 1 ^ (print >> 63) * 0x1b ^ word;
    }
    return print;
}

/* A face of dominoes is the half that the picture is on. */
static uint64_t print_of_face(const Card *card, Twist twist, int face)
{
    g_autofree Card *drawn = g_new0(Card, 1);
    for (int y = 0; y < 480; y++) {
        const uint8_t *from = card->rgb + (twist != TWIST_PRISM && face >= 2 ? 479 - y : y) * 1920;
        uint8_t *to = drawn->rgb + y * 1920;
        if (twist == TWIST_DOMINOES)
            memcpy(to + face * 960, from + 480, 960);
        for (int x = 0; twist == TWIST_PRISM && x < 1920; x += 3)
            to[x + face] = (uint8_t)((77 * from[x] + 150 * from[x + 1] + 29 * from[x + 2]) >> 8);
        for (int x = 0; twist <= TWIST_TURN && x < 1920; x += 3)
            memcpy(to + x, from + (face % 2 ? 1917 - x : x), 3);
    }
    return print_of(drawn);
}

/* The sets of at most `most` of the first `count` prints that add up to `sum`. */
static int count_solutions(const uint64_t *prints, int count, int most,
                           uint64_t sum) /* NOLINT(misc-no-recursion) */
{
    int found = sum == 0;
    for (int last = 0; most > 0 && last < count; last++)
        found += most == 1 ? sum == prints[last]
                           : count_solutions(prints, last, most - 1, sum ^ prints[last]);
    return found;
}

typedef struct {
    Features features[THEME_CARDS];
    uint64_t prints[THEME_CARDS][MOST_FACES];
} Known;

/* As `hand_deal_twisted` does, without decoding. Every built-in theme has eight that fit well. */
static void pick(const Known *known, Twist twist, uint64_t seed, int picks[PLACES])
{
    g_autofree Lineup *lineup = g_new0(Lineup, 1);
    lineup->twist = twist;
    int order[THEME_CARDS];
    deal_order(seed, THEME_CARDS, order);
    for (int next = 0; next < THEME_CARDS && lineup->count < PLACES; next++)
        if (lineup_admit(lineup, &known->features[order[next]]))
            picks[lineup->count - 1] = order[next];
    ck_assert_int_eq(lineup->count, PLACES);
}

static uint64_t print_of_layer(const Known *known, const int *picks, const Twisting *set, int layer)
{
    Mix pictures = set->dominoes[layer % PLACES];
    if (set->twist != TWIST_DOMINOES)
        return known->prints[picks[layer % PLACES]][layer / PLACES];
    return known->prints[picks[mix_first(pictures)]][0] ^
           known->prints[picks[mix_first(pictures & 0xf0)]][RIGHT_HALF];
}

TEST_EACH(the_printed_solution_is_the_only_shortest_one_at_full_resolution, THEMES *(TWISTS - 1))
{
    g_setenv("IMAGENIM_DATA", SOURCE_DIR "/data", TRUE);
    Twist twist = 1 + _i % (TWISTS - 1);
    g_autoptr(Theme) theme = theme_open_numbered(1 + _i / (TWISTS - 1), NULL);
    g_autofree Known *known = g_new(Known, 1);
    g_autofree Card *card = g_new(Card, 1);
    for (int index = 0; index < THEME_CARDS; index++) {
        ck_assert(theme && theme_load_picture(theme, index, card, NULL));
        features_find(card, twist, &known->features[index]);
        for (int face = 0; face < MAX(2, twist_faces(twist)); face++)
            known->prints[index][face] = print_of_face(card, twist, face);
    }
    for (uint64_t seed = _i * SEEDS; seed < (uint64_t)(_i + 1) * SEEDS; seed++) {
        int picks[PLACES] = {0}, cards = 1 + (int)(seed % MOST_TWISTED);
        pick(known, twist, seed, picks);
        Secret secret = secret_deal(seed, twist, (Level){LEVEL_FIXED, cards});
        uint64_t prints[PLACES * MOST_FACES], canvas = 0;
        for (int layer = 0; layer < PLACES * twist_faces(twist); layer++) {
            prints[layer] = print_of_layer(known, picks, &secret.twisting, layer);
            canvas ^= secret.layers >> layer & 1 ? prints[layer] : 0;
        }
        ck_assert_int_eq(count_solutions(prints, PLACES * twist_faces(twist), cards, canvas), 1);
        if (seed % SEEDS != MOST_TWISTED - 1)
            continue;
        g_autoptr(Hand) hand = hand_deal_twisted(theme, seed, twist, -1, NULL, NULL);
        ck_assert(hand && memcmp(hand->picks, picks, sizeof picks) == 0);
        ck_assert(print_of(spread_canvas(hand_spread(hand, &secret.twisting, NULL),
                                         secret.layers)) == canvas);
    }
}

/* Its right half is its left one mirrored, but for a speck. */
static void write_near_symmetric(const char *path, uint32_t seed)
{
    g_autofree Card *card = patchwork_card(seed);
    for (uint8_t *row = card->rgb; row < card->rgb + CARD_BYTES; row += CARD_STRIDE)
        for (int x = 0; x < CARD_STRIDE / 2; x += 3)
            memcpy(row + CARD_STRIDE - 3 - x, row + x, 3);
    fill_with_noise(card->rgb, 4 * CARD_STRIDE, seed);
    ck_assert(export_card(card, path, NULL));
}

TEST_EACH(a_folder_deals_no_near_symmetric_photo_to_a_mirror, 2)
{
    const char *folder = scratch_path("photos");
    write_patchwork_folder(folder, PLACES - _i, 1);
    write_near_symmetric(scratch_path("photos/gate.png"), 50);
    write_near_symmetric(scratch_path("photos/hall.png"), 51);
    g_autoptr(Theme) theme = theme_open(folder, NAMES_OR_FOLDERS, false, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(Hand) hand = hand_deal_twisted(theme, 3, TWIST_MIRROR, -1, NULL, &error);
    if (_i)
        ck_assert(!hand && strstr(error->message, "only 7 pictures that can be told apart"));
    for (int place = 0; !_i && place < PLACES; place++)
        ck_assert(hand && g_ascii_isdigit(*hand_title(hand, place)));
}

TEST_EACH(real_photographs_play_every_twist, TWISTS - 1)
{
    g_autoptr(Theme) theme =
        theme_open(shared_path("photo-packs/zion"), NAMES_OR_FOLDERS, false, NULL);
    g_autoptr(Hand) hand = hand_deal_twisted(theme, 1, _i + 1, -1, NULL, NULL);
    ck_assert_ptr_nonnull(hand);
}

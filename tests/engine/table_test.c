/* Independence of the dealt cards. */
#include <glib.h>
#include <string.h>

#include "engine/table.h"
#include "support/reference.h"
#include "support/suite.h"

static Admission offer_patchwork(Table *table, uint32_t seed)
{
    g_autofree Card *card = patchwork_card(seed);
    table->cards[table->count] = *card;
    return table_admit(table);
}

static Admission offer_mix(Table *table, Mix mix)
{
    table_show(table, mix);
    table->cards[table->count] = table->canvas;
    return table_admit(table);
}

TEST(exactly_one_of_the_256_masks_clears_a_mix)
{
    g_autofree Table *table = g_new0(Table, 1);
    for (int place = 0; place < PLACES; place++)
        ck_assert_int_eq(offer_patchwork(table, place), ADMITTED);
    const Mix secret = 0x6d;
    for (int mask = 0; mask <= ALL_PLACES; mask++) {
        table_show(table, secret ^ mask);
        ck_assert(card_is_black(&table->canvas) == (mask == secret));
    }
}

TEST(every_xor_of_earlier_cards_is_refused)
{
    g_autofree Table *table = g_new0(Table, 1);
    for (int place = 0; place < 5; place++)
        offer_patchwork(table, place);
    for (Mix mix = 0; mix < 1 << 5; mix++)
        ck_assert_int_eq(offer_mix(table, mix), !mix                  ? REFUSED_BLACK
                                                : mix_count(mix) == 1 ? REFUSED_COPY
                                                                      : REFUSED_XOR);
    ck_assert_int_eq(table->count, 5);
}

TEST(one_different_bit_makes_another_card)
{
    g_autofree Table *table = g_new0(Table, 1);
    offer_patchwork(table, 1);
    for (int bit = 0; bit < 2; bit++) {
        table->cards[table->count] = table->cards[0];
        table->cards[table->count].rgb[CARD_BYTES - 1] ^= 1 << bit;
        ck_assert_int_eq(table_admit(table), ADMITTED);
    }
    ck_assert_int_eq(offer_mix(table, 7), REFUSED_XOR);
}

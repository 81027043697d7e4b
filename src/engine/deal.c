/* Draws cards, places and mixes. */
#include "engine/deal.h"

/* Dailies keep to the first themes and cards, so that adding more changes no date's puzzle. */
enum { DAILY_THEMES = 4, DAILY_CARDS = 16 };

void deal_order(uint64_t seed, int count, int *order)
{
    Rng rng = rng_new(seed, STREAM_CARDS);
    int dealt = count < PLACES ? count : PLACES;
    rng_sample(&rng, count, dealt, order);
    for (int card = 0, passed = 0, end = dealt; card < count; card++) {
        if (passed < dealt && order[passed] == card)
            passed++;
        else
            order[end++] = card;
    }
    rng_shuffle(&rng, order, dealt);
    rng_shuffle(&rng, order + dealt, count - dealt);
}

Mix deal_mix(Rng *rng, Level level)
{
    int count = level.kind == LEVEL_EASY ? EASY_CARDS : level.cards;
    if (level.kind == LEVEL_HARD)
        count = HARD_FEWEST + rng_below(rng, PLACES - HARD_FEWEST + 1);
    int places[PLACES];
    rng_sample(rng, PLACES, count, places);
    Mix mix = 0;
    for (int i = 0; i < count; i++)
        mix |= mix_of(places[i]);
    return mix;
}

Mix deal_first_mix(uint64_t seed, Level level)
{
    Rng rng = rng_new(seed, STREAM_MIX);
    return deal_mix(&rng, level);
}

Level deal_level(const Deal *deal)
{
    int cards = mix_count(deal->mix);
    if (deal->count_is_secret)
        return (Level){.kind = LEVEL_HARD};
    return (Level){cards == EASY_CARDS ? LEVEL_EASY : LEVEL_FIXED, cards};
}

Deal deal_daily(uint32_t day)
{
    static const int cards_from_monday[] = {2, 3, 3, 4, 4, 5, 6};
    Rng rng = rng_new(day, STREAM_DAILY);
    Deal deal = {.theme = 1 + day % DAILY_THEMES};
    rng_sample(&rng, DAILY_CARDS, PLACES, deal.cards);
    rng_shuffle(&rng, deal.cards, PLACES);
    deal.mix = deal_mix(&rng, (Level){LEVEL_FIXED, cards_from_monday[(day - 1) % 7]});
    return deal;
}

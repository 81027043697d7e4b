/* Sets of places. */
#include "engine/mix.h"

int mix_pick(Mix mix, Rng *rng)
{
    for (int skipped = rng_below(rng, mix_count(mix)); skipped > 0; skipped--)
        mix ^= mix_of(mix_first(mix));
    return mix_first(mix);
}

MixText mix_text(Mix mix)
{
    MixText numbers = {{0}};
    int length = 0;
    for (int place = 0; place < PLACES; place++) {
        if (!mix_has(mix, place))
            continue;
        if (length)
            numbers.text[length++] = ' ';
        numbers.text[length++] = '1' + place;
    }
    return numbers;
}

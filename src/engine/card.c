/* A card, and the XOR that the whole game rests on. */
#include "engine/card.h"

#include <string.h>

#include "engine/vector.h"

void card_toggle(Card *canvas, const Card *card)
{
    vector_best()->xor_into(canvas->rgb, card->rgb, CARD_BYTES);
}

bool card_is_black(const Card *card)
{
    return card->rgb[0] == 0 && memcmp(card->rgb, card->rgb + 1, CARD_BYTES - 1) == 0;
}

Image card_image(const Card *card)
{
    return (Image){CARD_WIDTH, CARD_HEIGHT, card->rgb};
}

/* Keeps the cards independent and the canvas true to its mix. */
#include "engine/table.h"

#include <string.h>

static uint8_t mixed_byte(const Table *table, Mix mix, size_t offset)
{
    uint8_t byte = 0;
    for (; mix; mix &= mix - 1)
        byte ^= table->cards[mix_first(mix)].rgb[offset];
    return byte;
}

static uint64_t mixed_word(const Table *table, Mix mix, size_t offset)
{
    uint64_t sum = 0;
    for (; mix; mix &= mix - 1) {
        uint64_t word;
        memcpy(&word, table->cards[mix_first(mix)].rgb + offset, sizeof word);
        sum ^= word;
    }
    return sum;
}

/* The first byte that is not zero in the XOR of `mix`, or CARD_BYTES. */
static size_t first_trace(const Table *table, Mix mix)
{
    size_t offset = 0;
    while (offset < CARD_BYTES && !mixed_word(table, mix, offset))
        offset += sizeof(uint64_t);
    while (offset < CARD_BYTES && !mixed_byte(table, mix, offset))
        offset++;
    return offset;
}

Admission table_admit(Table *table)
{
    Mix mix = mix_of(table->count);
    for (const Pivot *pivot = table->pivots; pivot < table->pivots + table->count; pivot++)
        if (mixed_byte(table, mix, pivot->offset) & pivot->bit)
            mix ^= pivot->mix;
    size_t offset = first_trace(table, mix);
    if (offset == CARD_BYTES)
        return mix_count(mix) == 1   ? REFUSED_BLACK
               : mix_count(mix) == 2 ? REFUSED_COPY
                                     : REFUSED_XOR;
    uint8_t byte = mixed_byte(table, mix, offset);
    table->pivots[table->count++] = (Pivot){mix, byte & -byte, offset};
    return ADMITTED;
}

void table_show(Table *table, Mix mix)
{
    /* A new canvas has no pages yet, and reading it first would fault each in twice. */
    if (!table->shown && mix) {
        table->canvas = table->cards[mix_first(mix)];
        table->shown = mix_of(mix_first(mix));
    }
    for (Mix changed = table->shown ^ mix; changed; changed &= changed - 1)
        card_toggle(&table->canvas, &table->cards[mix_first(changed)]);
    table->shown = mix;
}

/* Prints deals, codes and sums of pixels, which every machine must print alike. */
#include <inttypes.h>
#include <stdio.h>

#include "engine/card.h"
#include "engine/likeness.h"
#include "engine/poster/poster.h"
#include "engine/resample.h"
#include "engine/table.h"
#include "engine/telltale.h"
#include "rules/duel.h"
#include "rules/duel_computer.h"
#include "rules/match.h"
#include "rules/riddle_deal.h"
#include "rules/rush.h"

enum { SEEDS = 200, MATCHES = 6, FIRST_DAY = 739000, THEME_CARDS = 40, BOXES = 12 };

static Table table;

/* FNV-1a. */
static void print_sum(const char *label, const void *data, size_t size)
{
    uint64_t sum = 0xcbf29ce484222325;
    for (size_t i = 0; i < size; i++)
        sum = (sum ^ ((const uint8_t *)data)[i]) * 0x100000001b3;
    printf("%s %016" PRIx64 "\n", label, sum);
}

static void print_deal(const char *label, Deal deal)
{
    Code code = code_write(&deal);
    Deal read = {0};
    bool opens = code_read(code.text, &read);
    printf("%s %s %d %02x\n", label, code.text, opens, read.mix);
}

static void print_riddle(RiddleDeal deal)
{
    Riddle riddle = riddle_draw(deal);
    printf("riddle %s %02x", riddle_code_write(deal).text, riddle.secret);
    for (int figure = 0; figure < FIGURES; figure++)
        printf(" %02x", riddle.carriers[figure]);
    printf("\n");
}

static void print_deals(uint64_t seed, uint32_t day)
{
    int order[THEME_CARDS];
    deal_order(seed, THEME_CARDS, order);
    Deal deal = {.theme = 1, .mix = deal_first_mix(seed, (Level){.kind = LEVEL_HARD})};
    for (int place = 0; place < PLACES; place++)
        deal.cards[place] = order[place];
    print_deal("seed", deal);
    print_deal("daily", deal_daily(day));
    print_deal("rush", rush_deal(seed, (int)(day % 20)));
    print_riddle(riddle_of_day(day));
}

static void print_round(uint64_t seed, const Rules *rules)
{
    Match *match = match_new(rules, "", seed, SEATS);
    Round round = *duel_round(match->state);
    match_free(match);
    while (round.ending == ROUND_OPEN &&
           round_play(&round, computer_move(&round, SKILL_HARD, seed)))
        continue;
    printf("round %02x %.*s\n", round.start, round.length, round.moves);
}

/* Grainy boxes, which overlap: edges and texture, as in a photograph. */
static void paint(Card *card, Rng *rng)
{
    for (int box = 0; box < BOXES; box++) {
        int left = rng_below(rng, CARD_WIDTH / 2), top = rng_below(rng, CARD_HEIGHT / 2);
        int right = left + rng_below(rng, CARD_WIDTH / 2);
        int bottom = top + rng_below(rng, CARD_HEIGHT / 2);
        int colour = rng_below(rng, 1 << 24);
        for (int y = top; y < bottom; y++)
            for (int at = left * 3; at < right * 3; at++)
                card->rgb[y * CARD_STRIDE + at] = (colour >> at % 3 * 8) ^ rng_below(rng, 32);
    }
}

static void print_pixels(const Card *card)
{
    static const int widths[] = {8, 19, 43, 160, 321, 640};
    static Card small;
    print_sum("card", card, sizeof *card);
    for (size_t i = 0; i < sizeof widths / sizeof *widths; i++) {
        int width = widths[i], height = width * 3 / 4;
        image_resample(card_image(card), width, height, small.rgb);
        print_sum("shrunk", small.rgb, width * height * 3);
        image_resample_inked(card_image(card), width, height, small.rgb);
        print_sum("inked", small.rgb, width * height * 3);
    }
    Outline outline = outline_of(card);
    print_sum("outline", &outline, sizeof outline);
}

static void print_telltales(const Card *card, const Card *canvas)
{
    Telltales telltales = telltales_find(card);
    for (int i = 0; i < telltales.count; i++) {
        Part part = telltales.parts[i];
        printf("telltale %d %d %.9g\n", part.x, part.y, telltale_match(card, canvas, part));
    }
}

int main(void)
{
    for (uint32_t i = 0; i < SEEDS; i++)
        print_deals(i % 2 ? i : UINT64_MAX - i, FIRST_DAY + i);
    for (int seed = 0; seed < MATCHES; seed++)
        print_round(seed, seed % 2 ? &duel_rules : &versus_rules);
    Rng rng = rng_new(1, STREAM_CARDS);
    for (int place = 0; place < PLACES; place++) {
        paint(&table.cards[place], &rng);
        if ((place % 2 && !poster_redraw(&table.cards[place])) || table_admit(&table) != ADMITTED)
            return 1;
        table_show(&table, (Mix)(mix_of(place) | table.shown));
        print_pixels(&table.canvas);
        print_telltales(&table.cards[place], &table.canvas);
    }
    return 0;
}

/* The campaign's riddles, and the order in which they open. */
#include "engine/riddle_campaign.h"

/* After its lessons, a chapter is ordered by the steps of its grade that a riddle needs, and then
 * by the cards that its argument looks at. Results are kept by riddle: never change one. */
static const uint32_t draws[GRADES][CHAPTER_LENGTH] = {
    {946, 4503, 4196, 154, 36, 58, 12, 62, 5, 1, 3, 27},
    {616, 5825, 1002, 22, 7, 98, 14, 53, 317, 1284, 1411, 27835},
    {4147, 3379, 267, 118, 43, 76, 859, 925, 2552, 26, 1720, 22919},
    {4889, 2469, 2709, 23, 9, 67, 14, 249, 14493, 6856, 11502, 22885},
};

RiddleDeal campaign_deal(int number)
{
    int chapter = (number - 1) / CHAPTER_LENGTH;
    return (RiddleDeal){chapter + 1, chapter + 1, draws[chapter][campaign_position(number)]};
}

int campaign_number(RiddleDeal deal)
{
    for (int number = 1; number <= CAMPAIGN_LENGTH; number++)
        if (riddle_deals_match(deal, campaign_deal(number)))
            return number;
    return 0;
}

int campaign_position(int number)
{
    return (number - 1) % CHAPTER_LENGTH;
}

static bool has(Solved solved, int number)
{
    return solved >> number & 1;
}

bool campaign_is_open(Solved solved, int number)
{
    int left_behind = 0;
    for (int earlier = 1; earlier < number; earlier++)
        left_behind += !has(solved, earlier);
    return has(solved, number) || left_behind <= CAMPAIGN_LEEWAY;
}

int campaign_next(Solved solved, int number)
{
    for (int step = 0; step < CAMPAIGN_LENGTH; step++) {
        int next = 1 + (number + step) % CAMPAIGN_LENGTH;
        if (!has(solved, next))
            return next;
    }
    return 0;
}

/* Thins edges to their crests, keeps the strongest, and drops the specks among those. */
#include "engine/trace.h"

#include <string.h>

#include "engine/edge.h"

/* The strong crests may be LENGTH times as long as the picture is wide. Where a pixel is coarse,
 * so many would bury the picture. */
enum { LENGTH = 4, COARSE_LENGTH = 2, COARSE_WIDTH = 48, STEPS = 3 * 255 + 1, FAINTEST_STEP = 40 };

static int strength_at(Image card, int x, int y, bool is_upright)
{
    return edge_along(card, x, y, is_upright, !is_upright);
}

/* The edge's strength where it is greatest across its own width; else 0. */
static int crest_at(Image card, int x, int y)
{
    bool is_upright = strength_at(card, x, y, true) > strength_at(card, x, y, false);
    int dx = is_upright, dy = !is_upright;
    int here = strength_at(card, x, y, is_upright);
    bool is_crest = here > strength_at(card, x - dx, y - dy, is_upright) &&
                    here >= strength_at(card, x + dx, y + dy, is_upright);
    return is_crest ? here : 0;
}

static int weakest_kept(const uint16_t *crests, int count, int room)
{
    int counts[STEPS] = {0};
    for (int at = 0; at < count; at++)
        counts[crests[at]]++;
    int step = STEPS - 1;
    while (step > FAINTEST_STEP && (room -= counts[step]) > 0)
        step--;
    return step;
}

/* Moves the crests of at least `least` that join `start` into `line`. Returns how many. */
static int follow(Image card, uint16_t *crests, int start, int least, int *line)
{
    int length = 0;
    line[length++] = start;
    crests[start] = 0;
    for (int done = 0; done < length; done++)
        for (int way = 0; way < 9; way++) {
            int x = line[done] % card.width + way % 3 - 1;
            int y = line[done] / card.width + way / 3 - 1, at = y * card.width + x;
            if (x < 0 || x >= card.width || y < 0 || y >= card.height || crests[at] < least)
                continue;
            crests[at] = 0;
            line[length++] = at;
        }
    return length;
}

static void draw_dot(Image card, uint8_t *rgb, int at)
{
    int side = trace_line_width(card.width), left = at % card.width, top = at / card.width;
    for (int y = top; y < top + side && y < card.height; y++)
        for (int x = left; x < left + side && x < card.width; x++)
            memset(rgb + 3 * ((size_t)y * card.width + x), UINT8_MAX, 3);
}

bool trace_outline(Image card, uint8_t *rgb)
{
    int count = card.width * card.height;
    int *line = malloc(count * (sizeof(int) + sizeof(uint16_t)));
    if (!line)
        return false;
    uint16_t *crests = (uint16_t *)(line + count);
    for (int at = 0; at < count; at++)
        crests[at] = crest_at(card, at % card.width, at / card.width);
    for (int at = 0; at < 3 * count; at++)
        rgb[at] = rgb[at] * 3 / 4;
    /* A line starts at a strong crest, and goes on through weaker ones. */
    int room = card.width * (card.width < COARSE_WIDTH ? COARSE_LENGTH : LENGTH);
    int strong = weakest_kept(crests, count, room);
    for (int at = 0; at < count; at++) {
        int length = crests[at] < strong ? 0 : follow(card, crests, at, strong * 3 / 4, line);
        for (int i = 0; length > card.width / 8 && i < length; i++)
            draw_dot(card, rgb, line[i]);
    }
    free(line);
    return true;
}

/* Paints the lit canvas, and keeps it until it changes. */
#include "games/riddle/spotlight.h"

#include <string.h>

enum { CORNER = 36, MARGIN = 3, DARKEST_INK = 24, GHOST_GREY = 32 };

/* A rectangle with round corners, a little inside the plot. */
static bool is_in_pool(Plot plot, int x, int y)
{
    int across = MAX(0, CORNER + MARGIN - MIN(x, plot.width - 1 - x));
    int down = MAX(0, CORNER + MARGIN - MIN(y, plot.height - 1 - y));
    return across * across + down * down <= CORNER * CORNER;
}

static void paint_figure(Card *card, const Card *picture, Plot plot, bool shows, bool is_lit)
{
    static const uint8_t glow[3] = {84, 72, 48};
    for (int y = 0; y < plot.height; y++) {
        size_t offset = (size_t)(plot.y + y) * CARD_STRIDE + 3 * plot.x;
        if (shows)
            memcpy(card->rgb + offset, picture->rgb + offset, 3 * plot.width);
        for (int x = 0; is_lit && x < plot.width; x++, offset += 3) {
            const uint8_t *ink = picture->rgb + offset;
            int brightest = MAX(ink[0], MAX(ink[1], ink[2]));
            if (!shows && brightest >= DARKEST_INK)
                memset(card->rgb + offset, GHOST_GREY + brightest / 5, 3);
            else if (shows && brightest < DARKEST_INK && is_in_pool(plot, x, y))
                memcpy(card->rgb + offset, glow, sizeof glow);
        }
    }
}

Stamped spotlight_paint(Spotlight *spotlight, const RiddleScene *scene, Figures showing,
                        Figures lit)
{
    if (spotlight->showing != showing || spotlight->lit != lit) {
        spotlight_clear(spotlight);
        *spotlight = (Spotlight){g_new0(Card, 1), showing, lit, frame_new_stamps()};
        for (int figure = 0; figure < FIGURES; figure++)
            paint_figure(spotlight->card, scene->picture, scene->plots[figure],
                         figures_have(showing, figure), figures_have(lit, figure));
    }
    return (Stamped){card_image(spotlight->card), spotlight->stamp};
}

void spotlight_clear(Spotlight *spotlight)
{
    g_free(spotlight->card);
    *spotlight = (Spotlight){0};
}

/* Small copies of a theme's pictures. */
#include "setup/previews.h"

#include "engine/poster/poster.h"
#include "term/frame.h"

enum { WIDTH = 128, HEIGHT = 96 };

struct Previews {
    Theme *theme;
    int next, count;
    uint64_t stamps;
    uint8_t *pictures[MOST_PREVIEWS];
};

Previews *previews_new(Theme *theme, int first)
{
    Previews *previews = g_new(Previews, 1);
    *previews = (Previews){theme_ref(theme), first, .stamps = frame_new_stamps()};
    return previews;
}

void previews_free(Previews *previews)
{
    for (int index = 0; index < previews->count; index++)
        g_free(previews->pictures[index]);
    theme_unref(previews->theme);
    g_free(previews);
}

bool previews_load_next(Previews *previews, int wanted)
{
    const Theme *theme = previews->theme;
    if (previews->count >= MIN(wanted, MOST_PREVIEWS) || previews->next >= (int)theme->files->len)
        return false;
    g_autofree Card *card = g_new(Card, 1);
    if (theme_load_picture(theme, previews->next++, card, NULL) &&
        (!theme->poster || poster_redraw(card))) {
        uint8_t *small = g_malloc(WIDTH * HEIGHT * 3);
        image_resample(card_image(card), WIDTH, HEIGHT, small);
        previews->pictures[previews->count++] = small;
    }
    return true;
}

int previews_end(const Previews *previews)
{
    return previews->next;
}

void previews_draw(const Previews *previews, int index, Rect rect)
{
    if (index < previews->count)
        frame_picture(rect, (Image){WIDTH, HEIGHT, previews->pictures[index]},
                      previews->stamps + index);
}

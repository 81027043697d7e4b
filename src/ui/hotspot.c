/* The clickable places of the frame. */
#include "ui/hotspot.h"

#include "engine/card.h"

enum { MAX_HOTSPOTS = 1024 };

typedef struct {
    Rect rect;
    Action action;
    int value;
    Rect part; /* of a picture; else empty */
} Hotspot;

static Hotspot hotspots[MAX_HOTSPOTS];
static int count;

void hotspots_clear(void)
{
    count = 0;
}

static void add(Hotspot hotspot)
{
    if (count < MAX_HOTSPOTS)
        hotspots[count++] = hotspot;
}

void hotspot_add(Rect rect, Action action, int value)
{
    add((Hotspot){rect, action, .value = value});
}

void hotspot_add_picture(Rect rect, Action action, Rect part)
{
    add((Hotspot){rect, action, .part = part});
}

/* The pixel under the middle of the cell. */
static int pixel_at(Rect rect, Rect part, int x, int y)
{
    int across = part.x + (2 * (x - rect.x) + 1) * part.width / (2 * rect.width);
    int down = part.y + (2 * (y - rect.y) + 1) * part.height / (2 * rect.height);
    return down * CARD_WIDTH + across;
}

Command hotspot_at(int x, int y)
{
    for (int i = count - 1; i >= 0; i--) {
        const Hotspot *spot = &hotspots[i];
        if (!rect_holds(spot->rect, x, y))
            continue;
        int value = spot->part.width ? pixel_at(spot->rect, spot->part, x, y) : spot->value;
        return (Command){spot->action, .value = value};
    }
    return (Command){.action = ACTION_NONE};
}

bool hotspots_offer(Action action)
{
    for (int i = 0; i < count; i++)
        if (hotspots[i].action == action)
            return true;
    return false;
}

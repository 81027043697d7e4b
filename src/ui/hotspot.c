/* The clickable places of the frame. */
#include "ui/hotspot.h"

enum { MAX_HOTSPOTS = 1024 };

static struct {
    Rect rect;
    Action action;
    int value;
} hotspots[MAX_HOTSPOTS];
static int count;

void hotspots_clear(void)
{
    count = 0;
}

void hotspot_add(Rect rect, Action action, int value)
{
    if (count == MAX_HOTSPOTS)
        return;
    hotspots[count].rect = rect;
    hotspots[count].action = action;
    hotspots[count++].value = value;
}

Command hotspot_at(int x, int y)
{
    for (int i = count - 1; i >= 0; i--)
        if (rect_holds(hotspots[i].rect, x, y))
            return (Command){hotspots[i].action, .value = hotspots[i].value};
    return (Command){.action = ACTION_NONE};
}

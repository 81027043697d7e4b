/* Draws and turns the games' tabs. */
#include "screens/tabs.h"

#include "games/games.h"
#include "term/text.h"
#include "ui/hotspot.h"

static int count_pages(void)
{
    int count = 1;
    while (games[count])
        count++;
    return count;
}

void tabs_draw(Rect line, int page)
{
    int width = count_pages() - 1;
    for (int tab = 0; games[tab]; tab++)
        width += text_width(games[tab]->title) + 2;
    int gap = width <= line.width;
    for (int tab = 0; games[tab]; tab++) {
        Rect rest =
            text_format(line, tab == page ? STYLE_MARKED : STYLE_TAB, " %s ", games[tab]->title);
        hotspot_add((Rect){line.x, line.y, rest.x - line.x, 1}, ACTION_TAB, tab);
        line = rect_after(rest, gap);
    }
}

int tabs_turn(int page, int step)
{
    return (page + step + count_pages()) % count_pages();
}

int tabs_find(const char *name)
{
    int page = count_pages() - 1;
    while (page > 0 && games[page] != game_named(name))
        page--;
    return page;
}

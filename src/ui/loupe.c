/* Moves the loupe, and shows where it is. */
#include "ui/loupe.h"

#include "term/text.h"
#include "ui/hints.h"

enum { ZOOM_IN, ZOOM_OUT };

static Part moved(Part part, Command command)
{
    if (command.action == ACTION_ZOOM)
        return part_zoomed(part, command.value == ZOOM_IN ? 1 : -1);
    if (command.action == ACTION_POINT)
        return part_around(command.value % CARD_WIDTH, command.value / CARD_WIDTH,
                           part.zoom ? part.zoom : TELLTALE_ZOOM);
    int step = direction_step(command.value);
    return direction_is_sideways(command.value) ? part_panned(part, step, 0)
                                                : part_panned(part, 0, step);
}

bool loupe_act(Loupe *loupe, Command command, const Card *card)
{
    Action action = command.action;
    if (action == ACTION_TELLTALE) {
        Telltales found = telltales_find(card);
        int next = loupe->telltale % found.count;
        *loupe = (Loupe){found.parts[next], next + 1, found.count};
        return true;
    }
    bool pans = action == ACTION_SELECT && loupe->part.zoom;
    if (!pans && action != ACTION_ZOOM && action != ACTION_POINT)
        return false;
    loupe->part = moved(loupe->part, command);
    loupe->telltales = 0;
    return true;
}

void loupe_draw(Part part, Stamped picture, Rect rect)
{
    stamped_draw(retouch_cut(picture, part), rect);
    hotspot_add_picture(rect, ACTION_POINT,
                        (Rect){part.x, part.y, part_width(part), part_height(part)});
}

/* Where a bar of `length` cells begins. It touches an end only when the part does. */
static int bar_start(int offset, int most_offset, int cells, int length)
{
    int room = cells - length;
    if (offset == 0 || offset == most_offset)
        return offset ? room : 0;
    return CLAMP((offset * room + most_offset / 2) / most_offset, 1, room - 1);
}

void loupe_draw_bars(Part part, Rect inside)
{
    if (!part.zoom)
        return;
    int width = MAX(1, inside.width >> part.zoom), height = MAX(1, inside.height >> part.zoom);
    int x = inside.x + bar_start(part.x, CARD_WIDTH - part_width(part), inside.width, width);
    int y = inside.y + bar_start(part.y, CARD_HEIGHT - part_height(part), inside.height, height);
    text_fill((Rect){x, rect_bottom(inside), width, 1}, STYLE_ACCENT, "■");
    text_fill((Rect){inside.x - 1, y, 1, height}, STYLE_ACCENT, "█");
}

void loupe_draw_keys(Part part, Rect inside)
{
    const struct {
        const char *key, *word;
        Command click;
    } keys[] = {
        {" +", " in", {ACTION_ZOOM, .value = ZOOM_IN}},
        {" -", " out", {ACTION_ZOOM, .value = ZOOM_OUT}},
        {" Tab", " next", {.action = ACTION_NEXT_CARD}},
        {" arrows", " pan", {.action = ACTION_NONE}},
    };
    int offered = (int)G_N_ELEMENTS(keys) - !part.zoom, count = 0, width = 0;
    for (; count < offered; count++) {
        int its_width = text_width(keys[count].key) + text_width(keys[count].word) + 1;
        if (width + its_width > inside.width)
            break;
        width += its_width;
    }
    Rect line = rect_centred(rect_row(inside, inside.height), width, 1);
    for (int i = 0; i < count; i++) {
        Rect rest =
            text_format(text_put(line, STYLE_KEY, keys[i].key), STYLE_DIM, "%s ", keys[i].word);
        hotspot_add((Rect){line.x, line.y, rest.x - line.x, 1}, keys[i].click.action,
                    keys[i].click.value);
        line = rest;
    }
}

const char *loupe_whereabouts(Part part)
{
    static const char *const words[3][3] = {{"top left", "top", "top right"},
                                            {"left", "centre", "right"},
                                            {"bottom left", "bottom", "bottom right"}};
    return words[(part.y + part_height(part) / 2) * 3 / CARD_HEIGHT]
                [(part.x + part_width(part) / 2) * 3 / CARD_WIDTH];
}

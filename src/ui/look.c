/* Holds the player's choice of layout and motion. */
#include "ui/look.h"

#include <stddef.h>

const char *const layout_words[LAYOUTS + 1] = {"wide", "ring", NULL};
const char *const motion_words[MOTIONS + 1] = {"on", "off", NULL};

static BoardLook chosen;

void look_choose(BoardLook look)
{
    chosen = look;
}

BoardLook look_chosen(void)
{
    return chosen;
}

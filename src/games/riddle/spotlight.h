/* The canvas with a pool of light on some figures' places. One that does not show there is a
 * grey ghost, so that a player learns what its name means. */
#pragma once

#include "store/riddle_scene.h"
#include "ui/retouch.h"

/* All zeroes is empty. */
typedef struct {
    Card *card;
    Figures showing, lit;
    uint64_t stamp;
} Spotlight;

/* `lit` is not empty. Clear the spotlight before passing another scene. */
Stamped spotlight_paint(Spotlight *spotlight, const RiddleScene *scene, Figures showing,
                        Figures lit);
void spotlight_clear(Spotlight *spotlight);

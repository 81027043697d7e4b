/* A scene: nine named figures on black, from which a riddle's cards are cut. */
#pragma once

#include "rules/riddle.h"
#include "store/hand.h"

/* In a card's pixels. */
typedef struct {
    int x, y, width, height;
} Plot;

typedef struct {
    Theme *theme; /* has the title, and the picture as its one card */
    char *names[FIGURES];
    Plot plots[FIGURES];
    Card *picture;
} RiddleScene;

RiddleScene *riddle_scene_open(int number, GError **error);
void riddle_scene_free(RiddleScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RiddleScene, riddle_scene_free)

/* Each card carries its figures, and has their names for a title. */
Hand *riddle_scene_deal(const RiddleScene *scene, const Riddle *riddle);

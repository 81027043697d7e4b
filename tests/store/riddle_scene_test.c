/* The installed scenes: nine figures each, apart, and plain to see on the smallest card. */
#include <string.h>

#include "engine/card.h"
#include "engine/resample.h"
#include "rules/riddle_deal.h"
#include "store/paths.h"
#include "store/riddle_scene.h"
#include "support/suite.h"

enum { SMALL_WIDTH = 16, SMALL_HEIGHT = 12, SCALE = CARD_WIDTH / SMALL_WIDTH };

static RiddleScene *open_scene(int number)
{
    paths_start(BUILD_DIR "/imagenim");
    RiddleScene *scene = riddle_scene_open(number, NULL);
    ck_assert_ptr_nonnull(scene);
    return scene;
}

static bool holds(Plot plot, int x, int y)
{
    return x >= plot.x && x < plot.x + plot.width && y >= plot.y && y < plot.y + plot.height;
}

TEST_EACH(every_lit_pixel_belongs_to_one_figure, DEALT_SCENES)
{
    g_autoptr(RiddleScene) scene = open_scene(_i + 1);
    int faults = 0;
    for (int at = 0; at < CARD_WIDTH * CARD_HEIGHT; at++) {
        int owners = 0;
        for (int figure = 0; figure < FIGURES; figure++)
            owners += holds(scene->plots[figure], at % CARD_WIDTH, at / CARD_WIDTH);
        faults += owners > 1 || (!owners && memcmp(scene->picture->rgb + 3 * at, "\0\0", 3) != 0);
    }
    ck_assert_int_eq(faults, 0);
}

TEST_EACH(every_figure_is_a_bright_spot_of_its_own_on_the_smallest_card, DEALT_SCENES)
{
    g_autoptr(RiddleScene) scene = open_scene(_i + 1);
    uint8_t small[SMALL_WIDTH * SMALL_HEIGHT][3];
    image_resample(card_image(scene->picture), SMALL_WIDTH, SMALL_HEIGHT, small[0]);
    for (int figure = 0; figure < FIGURES; figure++) {
        Plot plot = scene->plots[figure];
        int bright = 0;
        for (int at = 0; at < SMALL_WIDTH * SMALL_HEIGHT; at++)
            bright += holds(plot, at % SMALL_WIDTH * SCALE, at / SMALL_WIDTH * SCALE) &&
                      MAX(small[at][0], MAX(small[at][1], small[at][2])) >= 112;
        ck_assert_msg(bright >= 4, "the %s has %d bright pixels", scene->names[figure], bright);
        ck_assert(!(plot.x % SCALE || plot.y % SCALE || plot.width % SCALE || plot.height % SCALE));
    }
}

TEST_EACH(the_xor_of_the_cards_shows_the_figures_that_the_logic_says, DEALT_SCENES)
{
    g_autoptr(RiddleScene) scene = open_scene(_i + 1);
    Riddle riddle = riddle_draw(riddle_of_seed(_i, 1 + _i % GRADES));
    g_autoptr(Hand) hand = riddle_scene_deal(scene, &riddle);
    table_show(hand->table, riddle.secret);
    Figures showing = riddle_showing(&riddle, riddle.secret);
    int faults = 0;
    for (int at = 0; at < CARD_BYTES; at++) {
        bool shows = false;
        for (int figure = 0; figure < FIGURES; figure++)
            shows |= figures_have(showing, figure) &&
                     holds(scene->plots[figure], at / 3 % CARD_WIDTH, at / CARD_STRIDE);
        faults += hand->table->canvas.rgb[at] != (shows ? scene->picture->rgb[at] : 0);
    }
    ck_assert_int_eq(faults, 0);
}

/* Reads scenes from their folders, and cuts them into cards. */
#include "store/riddle_scene.h"

#include <string.h>

#include "rules/riddle_words.h"
#include "store/folder.h"
#include "store/keyfile.h"
#include "store/paths.h"
#include "store/pixel_cache.h"

#define SCENE_GROUP "Scene"
#define FIGURES_GROUP "Figures"

void riddle_scene_free(RiddleScene *scene)
{
    theme_unref(scene->theme);
    for (int figure = 0; figure < FIGURES; figure++)
        g_free(scene->names[figure]);
    pixel_cache_release(scene->picture, sizeof(Card));
    g_free(scene);
}

static bool read_plot(GKeyFile *file, const char *name, Plot *plot)
{
    gsize count = 0;
    g_autofree int *numbers = g_key_file_get_integer_list(file, FIGURES_GROUP, name, &count, NULL);
    if (!numbers || count != 4)
        return false;
    *plot = (Plot){numbers[0], numbers[1], numbers[2], numbers[3]};
    return plot->x >= 0 && plot->width > 0 && plot->width <= CARD_WIDTH - plot->x && plot->y >= 0 &&
           plot->height > 0 && plot->height <= CARD_HEIGHT - plot->y;
}

static bool read_figures(GKeyFile *file, RiddleScene *scene)
{
    gsize count = 0;
    g_auto(GStrv) names = g_key_file_get_keys(file, FIGURES_GROUP, &count, NULL);
    if (!names || count != FIGURES)
        return false;
    for (int figure = 0; figure < FIGURES; figure++) {
        scene->names[figure] = g_strdup(names[figure]);
        if (strlen(names[figure]) > FIGURE_NAME_MAX ||
            !read_plot(file, names[figure], &scene->plots[figure]))
            return false;
    }
    return true;
}

static RiddleScene *load(const char *folder, GKeyFile *file, GError **error)
{
    g_autoptr(RiddleScene) scene = g_new0(RiddleScene, 1);
    Reader reader = {file, .group = SCENE_GROUP};
    Theme *theme = scene->theme = theme_new(THEME_BUILT_IN, folder, folder);
    g_free(theme->title);
    theme->title = reader_text(&reader, "Title");
    theme_add_card(theme, "scene.png", theme->title);
    scene->picture = pixel_cache_reserve(sizeof(Card));
    if (!reader.damaged && read_figures(file, scene) &&
        theme_share_picture(theme, 0, scene->picture, NULL))
        return g_steal_pointer(&scene);
    g_set_error(error, STORE_ERROR, STORE_ERROR_DAMAGED,
                "the scene in %s is damaged; install imagenim again", folder);
    return NULL;
}

RiddleScene *riddle_scene_open(int number, GError **error)
{
    g_autofree char *themes = paths_built_in_themes();
    g_autofree char *data = g_path_get_dirname(themes);
    g_autofree char *root = g_build_filename(data, "scenes", NULL);
    g_autoptr(GPtrArray) names = folder_subfolders(root);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *folder = g_build_filename(root, names->pdata[i], NULL);
        g_autofree char *path = g_build_filename(folder, "scene.ini", NULL);
        g_autoptr(GKeyFile) file = keyfile_load(path, SCENE_GROUP, NULL);
        if (file && g_key_file_get_integer(file, SCENE_GROUP, "Number", NULL) == number)
            return load(folder, file, error);
    }
    g_set_error(error, STORE_ERROR, STORE_ERROR_FAILED,
                "this riddle's scene is not installed; install the latest imagenim");
    return NULL;
}

/* Riddles seldom have a card in common, but few figures cross any one strip, so a host's games
 * share cards by the strip. Each is a whole number of pages. */
enum { STRIP_ROWS = 32, STRIP_BYTES = STRIP_ROWS * CARD_STRIDE };

static void cut_strip(Card *card, const RiddleScene *scene, unsigned figures, int top,
                      const char *scene_name)
{
    for (int figure = 0; figure < FIGURES; figure++) {
        Plot plot = scene->plots[figure];
        if (plot.y >= top + STRIP_ROWS || plot.y + plot.height <= top)
            figures &= ~(1U << figure);
    }
    uint8_t *strip = card->rgb + top * CARD_STRIDE;
    g_autofree char *name = g_strdup_printf("%s %d %u", scene_name, top, figures);
    if (!figures || pixel_cache_take(name, strip, STRIP_BYTES))
        return;
    for (int figure = 0; figure < FIGURES; figure++) {
        Plot plot = scene->plots[figure];
        int end = figures & 1U << figure ? MIN(plot.y + plot.height, top + STRIP_ROWS) : 0;
        for (int y = MAX(plot.y, top); y < end; y++) {
            size_t offset = (size_t)y * CARD_STRIDE + 3 * plot.x;
            memcpy(card->rgb + offset, scene->picture->rgb + offset, 3 * plot.width);
        }
    }
    pixel_cache_offer(name, strip, STRIP_BYTES);
}

Hand *riddle_scene_deal(const RiddleScene *scene, const Riddle *riddle)
{
    g_autoptr(Theme) theme = theme_new(THEME_BUILT_IN, scene->theme->title, scene->theme->folder);
    Hand *hand = hand_new(theme);
    g_autofree char *scene_name = theme_picture_name(scene->theme, 0);
    for (int place = 0; place < PLACES; place++) {
        g_autoptr(GString) title = g_string_new(NULL);
        unsigned figures = 0;
        for (int figure = 0; figure < FIGURES; figure++) {
            if (!mix_has(riddle->carriers[figure], place))
                continue;
            figures |= 1U << figure;
            g_string_append_printf(title, "%s%s", title->len ? ", " : "", scene->names[figure]);
        }
        for (int top = 0; top < CARD_HEIGHT; top += STRIP_ROWS)
            cut_strip(&hand->table->cards[place], scene, figures, top, scene_name);
        theme_add_card(theme, "scene.png", title->str);
        hand->picks[place] = place;
    }
    hand->table->count = PLACES; /* a riddle's cards are independent by its deal */
    return hand;
}

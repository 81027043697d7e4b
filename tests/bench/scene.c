/* Deals in this process what the game will deal in its own. */
#include "bench/scene.h"

#include "bench/report.h"
#include "ui/layout.h"

static const Size windows[WINDOWS] = {{80, 24}, {160, 50}, {300, 80}};
static Deck decks[DECKS];
static Scene scenes[SCENES];

static Deck deal(const char *name, const char *source)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Theme) theme = theme_open(source, NAMES_OR_FOLDERS, false, &error);
    Hand *hand = theme ? hand_deal(theme, SEED, NULL, &error) : NULL;
    if (!hand)
        report_failure("%s", error->message);
    return (Deck){name, hand, deal_first_mix(SEED, (Level){.kind = LEVEL_HARD})};
}

void scenes_prepare(const char *photos)
{
    decks[BUILT_IN] = deal("built-in", DEFAULT_THEME);
    decks[PHOTOS] = deal("photos", photos);
    for (int index = 0; index < SCENES; index++) {
        Scene *scene = &scenes[index];
        Size window = scene->window = windows[index % WINDOWS];
        scene->deck = &decks[index / WINDOWS];
        scene->canvas = layout_grid((Rect){0, 0, window.width, window.height}).canvas;
        g_snprintf(scene->name, sizeof scene->name, "%s %dx%d", scene->deck->name, window.width,
                   window.height);
    }
}

const Scene *scene_at(int index)
{
    return &scenes[index];
}

const Scene *scene_of(int deck, int window)
{
    return scene_at(deck * WINDOWS + window);
}

Image scene_canvas(const Scene *scene, int moves)
{
    Table *table = scene->deck->hand->table;
    table_show(table, scene->deck->secret ^ ((1 << moves) - 1));
    return card_image(&table->canvas);
}

Child *scene_play(const Scene *scene, const char *const *flags)
{
    const char *theme = scene->deck->hand->theme->name;
    return child_play(scene->window,
                      WORDS("--hard", "--explore", "--seed", G_STRINGIFY(SEED), "--theme", theme),
                      flags);
}

static double cells(Size window)
{
    return window.width * window.height;
}

void scenes_report_growth(const double seconds[SCENES])
{
    for (int index = 0; index < SCENES; index++) {
        if (index % WINDOWS == SMALL)
            continue;
        Size smaller = scenes[index - 1].window;
        g_autofree char *what =
            g_strdup_printf("%s beside %dx%d", scenes[index].name, smaller.width, smaller.height);
        report_ratio(what, MILLISECONDS, seconds[index], seconds[index - 1],
                     cells(scenes[index].window) / cells(smaller));
    }
}

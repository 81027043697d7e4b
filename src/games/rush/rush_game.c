/* The ways into Rush: a new seed, one theme, or a friend's line. */

#include <stdio.h>

#include "games/game.h"
#include "games/rush/rush_screen.h"
#include "games/rush/rush_stats.h"
#include "games/rush/supply.h"
#include "games/shelf_link.h"
#include "setup/themes.h"
#include "setup/trouble.h"
#include "ui/dialog.h"

enum { SOLUTIONS_PRINTED = 40, LONGEST_PASTE = 200 };

static Screen *launch(Player *player, const Request *request, GError **error)
{
    Link *link = shelf_link(player, &rush_game.scoring, NULL);
    link->theme = request->is_theme_given ? theme_ref(request->theme) : NULL;
    if (!request->is_seed_given)
        shelf_link_set_unchosen(link);
    shelf_link_begin(link,
                     (NewMatch){"", .seed = request->is_seed_given ? request->seed : short_seed()});
    return rush_screen_loading(link, request->progress, error);
}

/* A seed has the same solutions on every theme. */
static guint32 print_of_deal(const Match *match, const HandRecord *hand G_GNUC_UNUSED)
{
    Rng rng = rng_new(match->seed, STREAM_RUSH);
    return 1 + (guint32)rng_below(&rng, G_MAXINT);
}

static bool answer(const Request *request, GError **error G_GNUC_UNUSED)
{
    for (int puzzle = 0; puzzle < SOLUTIONS_PRINTED; puzzle++)
        puts(mix_text(rush_deal(request->seed, puzzle).mix).text);
    return true;
}

/* `theme_name` is NULL for all the built-in themes. */
static Outcome begin(Player *player, Request request, const char *theme_name, bool poster)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Theme) theme =
        theme_name ? theme_open(theme_name, player_reach(player), poster, &error) : NULL;
    request.theme = theme;
    request.is_theme_given = theme;
    request.progress = progress_of_loading;
    Screen *game = error ? NULL : launch(player, &request, &error);
    return start_or_tell(game, error);
}

static Outcome start(Player *player)
{
    return begin(player, (Request){0}, NULL, false);
}

static Outcome take_theme(void *player, const char *name, bool poster)
{
    return begin(player, (Request){0}, name, poster);
}

static Outcome ask_for_theme(Player *player)
{
    g_autofree char *last = choices_theme_name(player);
    return push(themes_screen(player, last, take_theme, player));
}

static Outcome take_seed(void *player, const char *text)
{
    Request request = {.is_seed_given = true};
    g_autofree char *theme = NULL;
    if (rush_share_read(text, &request.seed, &theme))
        return begin(player, request, theme, false);
    return push(dialog_prompt("A friend's run", "That has no seed. A seed is a whole number.", text,
                              LONGEST_PASTE, take_seed, player));
}

static Outcome ask_for_seed(Player *player)
{
    return push(dialog_prompt("A friend's run", "Type its seed, or paste the whole line.", "",
                              LONGEST_PASTE, take_seed, player));
}

static int score_if_it_counts(const Record *record)
{
    return record->is_first_try ? record->score : -1;
}

static const Field start_field = {FIELD_BUTTON, "Start a run", .press = start};
static const Field one_theme_field = {FIELD_BUTTON, "Run on one theme", .press = ask_for_theme};
static const Field seed_field = {FIELD_BUTTON, "Play a friend's run", .press = ask_for_seed};

static uint64_t paint(Link *link, uint64_t painted, Size dots G_GNUC_UNUSED, Card *card)
{
    const RushView *view = link->view;
    if (!view->cleared || painted == (uint64_t)view->cleared)
        return painted;
    Supply supply = {0};
    supply_begin(&supply, link->theme, setting_seed(link->room.settings, "cards"));
    if (supply_lay(&supply, view->cleared - 1, &view->last_cleared, NULL, NULL)) {
        table_show(supply.hand->table, view->last_cleared.mix);
        *card = supply.hand->table->canvas;
        painted = view->cleared;
    }
    supply_clear(&supply);
    return painted;
}

const GameKind rush_game = {
    .scoring = {&rush_rules, rush_score, print_of_deal, .cannot_resume = true},
    .title = "Rush",
    .note = "Clear as many cards as you can in three minutes.",
    .fields = (const Field *const[]){&start_field, &one_theme_field, &seed_field, NULL},
    .rules = "Clear as many cards as you can in three minutes, from mixes of two cards up to five. "
             "A right toggle scores one. A wrong one costs ten seconds and ends the combo. Combos "
             "of 5, 12, 20 and 30 add 3, 5, 7 and 10 seconds. Nothing stops the clock.",
    .keys = rush_keys,
    .launch = launch,
    .screen = rush_screen,
    .paint = paint,
    .room_flags = FLAG_BIT(THEME),
    .answer = answer,
    .summarise = rush_summarise,
    .plotted = {"Score", score_if_it_counts},
};

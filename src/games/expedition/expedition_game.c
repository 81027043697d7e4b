/* The ways into the Expedition: flags, a date, its form or the shelf; and what its results count.
 */
#include <stdio.h>

#include "games/cards.h"
#include "games/expedition/album.h"
#include "games/expedition/expedition.h"
#include "games/shelf_link.h"
#include "setup/trouble.h"
#include "ui/dialog.h"

static bool read_flags(const Flags *flags, Request *request, GError **error)
{
    guint64 tier = 0;
    FlagSet choosing = FLAG_BIT(TIER) | FLAG_BIT(SEED) | FLAG_BIT(THEME) | FLAG_BIT(POSTER);
    if (flags->values[FLAG_DAILY] && flags_given(flags) & choosing)
        return flags_clash(FLAG_BIT(DAILY), flags_given(flags) & choosing, error);
    if (!flags_number(flags, FLAG_TIER, 1, TIERS, &tier, error))
        return false;
    g_autofree char *word = g_strdup_printf("tier=%d", (int)tier);
    request_add(request, tier ? word : "");
    return true;
}

static Screen *resume(Player *player, Attempt *attempt, Progress *progress, GError **error)
{
    g_autoptr(GError) failure = NULL;
    Theme *theme = expedition_theme(attempt, player_reach(player), &failure);
    if (failure) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }
    Link *link = shelf_link(player, &expedition_game.scoring, NULL);
    link->theme = theme;
    shelf_link_resume(link, attempt, NULL);
    return expedition_screen(link, progress, error);
}

/* A seed alone deals the first tier, whoever asks. */
static int tier_asked(Player *player, const Request *request)
{
    int tier = 1;
    if (player && !request->is_seed_given) {
        g_autoptr(History) history = shelf_history(player->shelf);
        tier = expedition_tier(history);
    }
    setting_number(request->settings.text, "tier", 1, TIERS, &tier);
    return tier;
}

/* The journey that a request which names none goes on with, or NULL. */
static Attempt *find_under_way(Player *player, const Request *request)
{
    if (request->day)
        return shelf_daily(player->shelf, &expedition_game.scoring, request->day);
    if (request->is_seed_given || request->is_theme_given || *request->settings.text)
        return NULL;
    g_autoptr(GPtrArray) attempts = shelf_unfinished(player->shelf);
    for (guint i = 0; i < attempts->len; i++) {
        Attempt *attempt = attempts->pdata[i];
        if (attempt->scoring == &expedition_game.scoring && !attempt->daily &&
            attempt->match->length)
            return attempt_ref(attempt);
    }
    return NULL;
}

static Screen *launch(Player *player, const Request *request, GError **error)
{
    g_autoptr(Attempt) under_way = find_under_way(player, request);
    if (under_way)
        return resume(player, under_way, request->progress, error);
    Link *link = shelf_link(player, &expedition_game.scoring, NULL);
    Departure departure = {request->seed,     tier_asked(player, request),
                           request->day,      request->is_theme_given ? request->theme : NULL,
                           request->progress, request->is_named};
    if (expedition_begin(link, departure, error))
        return expedition_screen(link, request->progress, error);
    link_free(link);
    return NULL;
}

/* A line for each board along the first way. */
static bool answer(const Request *request, GError **error G_GNUC_UNUSED)
{
    Journey journey;
    journey_start(&journey, request->day ? request->day : request->seed,
                  request->day ? 0 : tier_asked(NULL, request));
    do {
        Layers left = journey.secret.layers;
        puts(layers_text(journey.secret.twisting.twist, left).text);
        for (; left; left &= left - 1) {
            int layer = layers_first(left);
            for (int turns = 0; turns < layer_face(layer); turns++)
                journey_play(&journey, NOTE_TURN + layer_place(layer));
            journey_play(&journey, '1' + layer_place(layer));
        }
    } while (journey_play(&journey, MOVE_WAY));
    return true;
}

/* ---- Results ---- */

static const char *const outcomes[] = {"Perfect", "Great", "Good", OUTCOME_LOST, NULL};
static const char *const levels[] = {"Daily",  "Tier 1", "Tier 2", "Tier 3", "Tier 4",  "Tier 5",
                                     "Tier 6", "Tier 7", "Tier 8", "Tier 9", "Tier 10", NULL};

/* Its moves are the journey's cost, and its detail the settings, which name the postcard. */
static void score(const Match *match, int seat G_GNUC_UNUSED, const History *earlier G_GNUC_UNUSED,
                  Record *record)
{
    const Journey *journey = match->state;
    int slips = 0;
    for (int board = 0; board <= journey->board; board++)
        slips += journey->legs[board].slips;
    bool is_lost = journey->stage == JOURNEY_LOST;
    record->moves = journey->tier ? 0 : daily_cost(journey);
    record->score = journey->stars;
    record->level = g_intern_static_string(levels[journey->tier]);
    record->outcome = g_intern_static_string(is_lost ? OUTCOME_LOST : outcomes[MIN(slips, 2)]);
    record->detail = g_strdup(match->settings);
    record->is_on_time &= !is_lost;
    record->theme = setting_is_given(match->settings, "themed") ? record->theme : "";
}

static guint32 print_of_deal(const Match *match, const HandRecord *hand G_GNUC_UNUSED)
{
    const Journey *journey = match->state;
    return (guint32)(rng_new(journey->seed, STREAM_JOURNEY).state >> 32) + journey->tier;
}

static char *describe(const Attempt *attempt)
{
    const Journey *journey = attempt->match->state;
    return g_strdup_printf("Board %d/%d, %d %s", journey_boards_cleared(journey) + 1,
                           journey->boards, journey->lives, journey->lives == 1 ? "life" : "lives");
}

/* At a fork, the board that was just cleared. The hidden picture stays hidden. */
static bool picture(const Attempt *attempt, ThemeReach reach, Card *card)
{
    const Journey *journey = attempt->match->state;
    g_autoptr(Theme) theme = expedition_theme(attempt, reach, NULL);
    int set_aside = theme ? postcard_place_in(theme, attempt->match->settings) : -1;
    g_autoptr(Hand) hand =
        expedition_deal(&journey_leg(journey)->way, theme, set_aside, NULL, NULL);
    if (hand)
        *card = *spread_canvas(hand_spread(hand, &journey->secret.twisting, NULL),
                               journey->secret.layers);
    return hand;
}

static void summarise(const History *history, GPtrArray *lines)
{
    int journeys = 0, best = 0;
    for (guint i = 0; i < history->records->len; i++) {
        const Record *record = history->records->pdata[i];
        if (!g_str_equal(record->game, expedition_rules.name))
            continue;
        journeys++;
        best = MAX(best, record->is_first_try ? record->score : 0);
    }
    Streak streak = streak_of(history, expedition_rules.name);
    g_ptr_array_add(lines, g_strdup_printf("Journeys %d", journeys));
    g_ptr_array_add(lines, g_strdup_printf("Most stars %d", best));
    g_ptr_array_add(lines, g_strdup_printf("Tier %d open", expedition_tier(history)));
    g_ptr_array_add(lines,
                    g_strdup_printf("Album %d/%d",
                                    __builtin_popcountll(postcards_uncovered(history)), POSTCARDS));
    g_ptr_array_add(lines, g_strdup_printf("Daily streak %d", streak.current));
    g_ptr_array_add(lines, g_strdup_printf("Best streak %d", streak.best));
}

static const char *level_played(const Record *record)
{
    return record->is_first_try ? record->level : NULL;
}

static int stars(const Record *record)
{
    return record->score;
}

/* ---- The form ---- */

static const Field tier_field = {
    FIELD_CHOICE, "Tier", "Tier",
    .choices = CHOICES("Highest open", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10")};
static const Field cards_field = {FIELD_CHOICE, "Cards", "ExpeditionCards",
                                  .choices = CHOICES("Across the themes", "One theme")};

static Outcome start(Player *player)
{
    g_autoptr(History) history = shelf_history(player->shelf);
    int open = expedition_tier(history), tier = field_choice(player, &tier_field);
    if (tier > open) {
        g_autofree char *reason = g_strdup_printf("Finish tier %d to open the next.", open);
        return push(dialog_tell("That tier is closed", reason));
    }
    g_autoptr(GError) error = NULL;
    bool is_themed = field_choice(player, &cards_field);
    g_autoptr(Theme) theme = is_themed ? choices_open_theme(player, &error) : NULL;
    Request request = {random_seed(), .theme = theme, .is_theme_given = is_themed,
                       .progress = progress_of_loading};
    g_snprintf(request.settings.text, sizeof request.settings.text, "tier=%d", tier ? tier : open);
    Screen *game = error ? NULL : launch(player, &request, &error);
    return start_or_tell(game, error);
}

static const Field start_field = {FIELD_BUTTON, "Start a new journey", .press = start};
static const Field album_field = {FIELD_BUTTON, "Open the Album", .press = album_open};

const GameKind expedition_game = {
    .scoring = {&expedition_rules, score, print_of_deal, .has_hand = true},
    .title = "Expedition",
    .note = "Twisted boards, three lives, and a postcard at the end.",
    .fields = (const Field *const[]){&start_field, &resume_field, &album_field, &tier_field,
                                     &cards_field, &theme_field, NULL},
    .rules =
        "Clear board after board. A wrong toggle costs one of three lives, as does a move past "
        "par among dominoes. Comparing is free, but zooming in on a card spends a look. The "
        "harder way earns more stars, if you finish. The last board hides a picture for your "
        "Album.",
    .keys = expedition_keys,
    .read_flags = read_flags,
    .launch = launch,
    .resume = resume,
    .answer = answer,
    .has_daily = true,
    .describe = describe,
    .picture = picture,
    .summarise = summarise,
    .sections = (const Section[]){{"Journeys", outcomes, level_played, .order = levels}, {0}},
    .plotted = {"Stars", stars},
};

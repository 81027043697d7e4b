/* What each key does on a journey: on its boards, at its forks and at its end. */
#include "games/expedition/expedition.h"

#include "games/cards.h"
#include "games/expedition/album.h"
#include "games/expedition/map.h"
#include "games/pencil.h"
#include "games/result.h"
#include "games/shelf_link.h"
#include "games/teach.h"
#include "games/twists.h"
#include "setup/trouble.h"
#include "store/day.h"
#include "ui/dialog.h"
#include "ui/hints.h"
#include "ui/loop.h"
#include "ui/notice.h"

/* How long a cleared canvas stays, unless a key comes or motion is off. */
#define LINGER (600 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    Sitting sitting;
    Board board;
    Pencil pencil;
    bool is_settled; /* on this board, so that an Enter too many on the map costs no life */
    bool advised;
    const char *advice;  /* to be posted once any lesson is out of the way */
    int way;             /* that is selected at a fork */
    bool shows_postcard; /* alone, at the end */
    gint64 cleared_at;   /* while the cleared board lingers; else 0 */
    char news[96];
    Signpost signposts[WAYS];
    Postcard postcard;
} Expedition;

static const Journey *journey_of(const Expedition *game)
{
    return game->sitting.link->view;
}

static const Attempt *attempt_of(const Expedition *game)
{
    return shelf_link_attempt(game->sitting.link);
}

/* ---- Dealing ---- */

Theme *expedition_theme(const Attempt *attempt, ThemeReach reach, GError **error)
{
    if (!setting_is_given(attempt->match->settings, "themed"))
        return NULL;
    const char *name = attempt->hand.theme;
    return theme_reopen(name, g_path_is_absolute(name) ? reach : NAMES_ONLY, attempt->hand.poster,
                        error);
}

Hand *expedition_deal(const Way *way, Theme *theme, int set_aside, Progress *progress,
                      GError **error)
{
    g_autoptr(Theme) own = theme ? theme_ref(theme) : theme_open_numbered(way->theme, error);
    return own ? hand_deal_twisted(own, way->seed, way->twist, set_aside, progress, error) : NULL;
}

static int set_aside(const Link *link)
{
    const char *settings = shelf_link_attempt(link)->match->settings;
    return link->theme ? postcard_place_in(link->theme, settings) : -1;
}

bool expedition_begin(Link *link, Departure departure, GError **error)
{
    uint64_t seed = departure.day ? departure.day : departure.seed;
    Theme *theme = departure.theme;
    SettingText hidden;
    if (!postcard_choose(link->player, theme, seed, departure.day, &hidden, error))
        return false;
    g_autofree char *kind =
        departure.day ? g_strdup("daily=on") : g_strdup_printf("tier=%d", departure.tier);
    g_autofree char *settings = g_strconcat(kind, theme ? " themed=on " : " ", hidden.text,
                                            departure.skips_lessons ? " lessons=off" : "", NULL);
    Journey journey;
    journey_start(&journey, seed, departure.day ? 0 : departure.tier);
    Hand *hand =
        expedition_deal(&journey_leg(&journey)->way, theme,
                        theme ? postcard_place_in(theme, settings) : -1, departure.progress, error);
    if (!hand)
        return false;
    if (theme && !link->theme)
        link->theme = theme_ref(theme);
    shelf_link_begin(link, (NewMatch){settings, seed, hand, departure.day});
    return true;
}

/* A journey must go on, even where the player's own photos cannot make this board. */
static Hand *deal(Expedition *game, const Way *way, Progress *progress, GError **error)
{
    Link *link = game->sitting.link;
    g_autoptr(GError) failure = NULL;
    if (way->hides_a_picture && !postcard_load(link->player, attempt_of(game)->match->settings,
                                               true, &game->postcard, error))
        return NULL;
    Hand *hand = expedition_deal(way, link->theme, set_aside(link), progress, &failure);
    if (hand || !link->theme || g_error_matches(failure, STORE_ERROR, STORE_ERROR_CANCELLED)) {
        if (!hand)
            g_propagate_error(error, g_steal_pointer(&failure));
        return hand;
    }
    notice_post("Too few of your pictures suit this board, so it has built-in ones.");
    return expedition_deal(way, NULL, -1, progress, error);
}

/* Takes `hand`, or keeps the link's own where that is NULL. */
static void lay(Expedition *game, Hand *hand)
{
    Link *link = game->sitting.link;
    const Journey *journey = journey_of(game);
    if (hand && link->hand) /* fresh pages would cost more than drawing the faces */
        hand->spread = g_steal_pointer(&link->hand->spread);
    if (hand) {
        g_clear_pointer(&link->hand, hand_free);
        link->hand = hand;
    }
    game->board.comparing = game->is_settled = false;
    game->pencil = 0;
    cards_lay_twisted(&game->board, link->hand, &journey->secret.twisting,
                      journey_leg(journey)->way.hides_a_picture ? &game->postcard.card : NULL);
}

/* ---- What follows from the journey's stage ---- */

static JourneyLine share_line_of(const Expedition *game)
{
    const Attempt *attempt = attempt_of(game);
    const char *replay = attempt->record->is_first_try ? "" : " (replay)";
    g_autofree char *name = attempt->daily
                                ? g_strconcat(day_text(attempt->daily).text, replay, NULL)
                                : g_strdup_printf("tier %d%s", journey_of(game)->tier, replay);
    return journey_share_line(journey_of(game), name);
}

static void write_news(Expedition *game)
{
    const Record *record = game->sitting.link->record;
    g_autoptr(History) history = shelf_history(game->sitting.link->player->shelf);
    int tier = journey_of(game)->tier;
    if (record->is_first_try && record->is_on_time)
        g_snprintf(game->news, sizeof game->news, "Daily streak: %d",
                   streak_of(history, record->game).current);
    else if (record->daily)
        g_strlcpy(game->news, RESULT_NO_STREAK, sizeof game->news);
    else if (tier == TIERS)
        g_strlcpy(game->news, "You have crossed the last tier.", sizeof game->news);
    else
        g_snprintf(game->news, sizeof game->news, "Tier %d is open: %d boards.", tier + 1,
                   tier_boards(tier + 1));
}

static void paint_signposts(Expedition *game)
{
    const Link *link = game->sitting.link;
    game->way = 0;
    for (int choice = 0; choice < journey_ways(journey_of(game)); choice++) {
        Way way = journey_way(journey_of(game), choice);
        g_autoptr(Theme) theme =
            link->theme ? theme_ref(link->theme) : theme_open_numbered(way.theme, NULL);
        signpost_paint(&game->signposts[choice], &way, theme, set_aside(link));
    }
}

static void arrive(Expedition *game)
{
    Stage stage = journey_of(game)->stage;
    if (stage == JOURNEY_AT_FORK)
        paint_signposts(game);
    if (!game->sitting.link->record)
        return;
    game->shows_postcard = stage == JOURNEY_DONE;
    write_news(game);
    notice_leave(stdout, share_line_of(game).text);
}

/* What a player should know as a board begins, or NULL. */
static const char *advice_on(const Journey *journey, const Player *player)
{
    const Way *way = &journey_leg(journey)->way;
    if (way->hides_a_picture)
        return "A picture lies under this mix. Clear the cards to uncover it.";
    if (way->twist == TWIST_DOMINOES)
        return "Plan the whole chain first: each move past par costs a life.";
    bool is_new = twist_is_new(player, way->twist);
    if (journey->board)
        return is_new ? twist_rule(way->twist) : NULL;
    return is_new ? "A wrong toggle costs a life. This board has a twist: w teaches it, for free."
                  : "A wrong toggle costs a life. Comparing is free; zooming costs a look.";
}

static Outcome introduce(Expedition *game)
{
    Player *player = game->sitting.link->player;
    Twist twist = journey_of(game)->secret.twisting.twist;
    bool teaches = true;
    setting_flag(attempt_of(game)->match->settings, "lessons", &teaches);
    Outcome lesson =
        twist_is_new(player, twist) && teaches ? twist_lesson_open(player, twist) : stay();
    game->advice = advice_on(journey_of(game), player);
    return lesson;
}

static bool take_up(Expedition *game, Progress *progress, GError **error)
{
    Hand *hand = deal(game, &journey_leg(journey_of(game))->way, progress, error);
    if (!hand)
        return false;
    lay(game, hand);
    arrive(game);
    return true;
}

/* ---- Drawing ---- */

const Action expedition_keys[] = {ACTION_TURN,  BOARD_KEYS, PENCIL_KEYS, ACTION_LEARN,
                                  ACTION_ALBUM, HOUSE_KEYS, ACTION_NONE};

static const Action *actions(const Screen *screen)
{
    static const Action plain[] = {BOARD_KEYS, PENCIL_KEYS, ACTION_ALBUM, HOUSE_KEYS, ACTION_NONE};
    static const Action fork[] = {ACTION_WAY,   ACTION_GO_ON, ACTION_ROW, ACTION_LEARN,
                                  ACTION_ALBUM, HOUSE_KEYS,   ACTION_NONE};
    static const Action uncovered[] = {ACTION_GO_ON, ACTION_ALBUM, ACTION_COPY, ACTION_QUIT,
                                       ACTION_NONE};
    static const Action won[] = {ACTION_NEW,     ACTION_ALBUM, ACTION_COPY,
                                 ACTION_ENLARGE, HOUSE_KEYS,   ACTION_NONE};
    static const Action lost[] = {ACTION_NEW,   ACTION_SOLUTION, ACTION_COPY,
                                  ACTION_ALBUM, HOUSE_KEYS,      ACTION_NONE};
    const Expedition *game = (const Expedition *)screen;
    const Journey *journey = journey_of(game);
    Twist twist = journey->secret.twisting.twist;
    if (journey->stage == JOURNEY_ON_BOARD) /* the first key turns a card */
        return cards_keys(game->sitting.link->hand,
                          twist == TWIST_NONE ? plain
                                              : expedition_keys + (twist_faces(twist) == 1));
    if (journey->stage == JOURNEY_AT_FORK) /* the first key chooses */
        return fork + (journey_ways(journey) == 1);
    return journey->stage == JOURNEY_LOST ? lost : game->shows_postcard ? uncovered : won;
}

static Panel describe(const Expedition *game, bool is_on_board)
{
    const Journey *journey = journey_of(game);
    const Way *way = &journey_leg(journey)->way;
    Panel panel = {game->sitting.link->hand->theme->title,
                   .actions = actions(&game->sitting.screen)};
    if (is_on_board)
        panel_add(&panel, STYLE_PLAIN, "Board %d/%d", journey->board + 1, journey->boards);
    else if (journey->tier)
        panel_add(&panel, STYLE_PLAIN, "Expedition, tier %d", journey->tier);
    else
        panel_add(&panel, STYLE_PLAIN, "Expedition of %s", day_text(attempt_of(game)->daily).text);
    if (is_on_board && way->twist != TWIST_NONE)
        panel_add(&panel, STYLE_ACCENT, "%s", twist_title(way->twist));
    if (is_on_board && way->twist == TWIST_DOMINOES)
        panel_add(&panel, STYLE_BRIGHT, "Moves %d, par %d", journey->toggles, way->cards);
    else if (is_on_board)
        panel_add(&panel, STYLE_BRIGHT, "%d to find", layers_count(journey_canvas(journey)));
    panel_add_gap(&panel);
    panel_add(&panel, journey->lives > 1 ? STYLE_GOOD : STYLE_BAD, "Lives %d", journey->lives);
    panel_add(&panel, journey->looks ? STYLE_FIRST_SEAT : STYLE_DIM, "Looks %d", journey->looks);
    panel_add(&panel, STYLE_KEY, "Stars %d", journey->stars);
    panel.heading = is_on_board ? panel.heading : "";
    return panel;
}

static void show_board(Expedition *game)
{
    const Journey *journey = journey_of(game);
    pencil_show(&game->board, &journey->notes, journey_canvas(journey), journey->toggled);
    for (int place = 0; place < PLACES; place++)
        if (journey->missed & layers_of(notes_layer(&journey->notes, place)))
            game->board.marks[place] = MARK_WRONG;
    if (journey->stage != JOURNEY_LOST)
        return;
    game->board.canvas = journey_missed(journey);
    board_show_faces(&game->board, game->board.canvas);
}

static void draw(Screen *screen, Rect window)
{
    Expedition *game = (Expedition *)screen;
    const Journey *journey = journey_of(game);
    if (loop_last_input() > game->cleared_at || g_get_monotonic_time() >= game->cleared_at + LINGER)
        game->cleared_at = 0;
    Panel panel = describe(game, journey->stage == JOURNEY_ON_BOARD || game->cleared_at);
    show_board(game);
    if (journey->stage == JOURNEY_ON_BOARD) {
        if (game->advice)
            notice_flash(g_steal_pointer(&game->advice));
        cards_advise_on_photos(screen, game->sitting.link->hand, window, &game->advised);
        board_draw(&game->board, &panel, window);
    } else if (game->cleared_at) {
        board_draw(&game->board, &panel, window);
        hotspots_clear();
        screen->wake_at = game->cleared_at + LINGER;
    } else if (journey->stage == JOURNEY_AT_FORK) {
        map_draw_fork(journey, game->signposts, game->way, &panel, window);
    } else if (journey->stage == JOURNEY_LOST) {
        map_draw_lost(journey, &game->board, &panel, window);
    } else if (game->shows_postcard) {
        postcard_draw(&game->postcard, "is in your Album.", panel.actions, ACTION_GO_ON, window);
    } else {
        map_draw_won(journey, &game->postcard, game->news, &panel, window);
    }
}

/* ---- Keys ---- */

static bool send(Expedition *game, int move)
{
    int length = journey_of(game)->length;
    game->sitting.link->kind->send(game->sitting.link, (uint16_t)move);
    return journey_of(game)->length > length;
}

static void toggle(Expedition *game, int place)
{
    const Journey *journey = journey_of(game);
    Twist twist = journey->secret.twisting.twist;
    int lives = journey->lives;
    bool is_made = send(game, '1' + place);
    const char *remark = !is_made && mix_has(layers_places(journey->toggled), place)
                             ? "is already cleared."
                         : !is_made                ? "has already been ruled out."
                         : journey->lives >= lives ? NULL
                         : twist == TWIST_DOMINOES ? "was a move past par, and cost a life."
                                                   : "is not in the canvas. That cost a life.";
    if (remark && journey->stage != JOURNEY_LOST) {
        const char *face = face_name(twist, journey->notes.faces[place]);
        g_autofree char *line = *face ? g_strdup_printf("Card %d, %s, %s", place + 1, face, remark)
                                      : g_strdup_printf("Card %d %s", place + 1, remark);
        notice_flash(line);
    }
    arrive(game);
    bool is_cleared = journey->stage == JOURNEY_AT_FORK || journey->stage == JOURNEY_DONE;
    if (is_cleared && look_chosen().motion == MOTION_ON)
        game->cleared_at = g_get_monotonic_time();
}

/* The loupe stays only on a card that a look has opened. Only zooming in ever spends one. */
static void charge_for_loupe(Expedition *game, Action action, bool was_comparing)
{
    Board *board = &game->board;
    if (!board->comparing || !board->loupe.part.zoom ||
        mix_has(journey_of(game)->opened, board->selected))
        return;
    bool zooms = action == ACTION_TELLTALE || action == ACTION_ZOOM || action == ACTION_POINT;
    if (zooms && send(game, MOVE_LOOK + board->selected)) {
        notice_flash("That spent a look. This card stays open until the board is cleared.");
        return;
    }
    board->loupe = (Loupe){0};
    board->comparing = was_comparing;
    if (zooms)
        notice_flash("No looks are left. The compare view is still free.");
}

static void act_on_board(Expedition *game, Command command)
{
    if (command.action == ACTION_TOGGLE_SELECTED && !game->is_settled) {
        notice_flash("Pick a card first, by its number or with the arrows.");
        return;
    }
    game->is_settled = true;
    game->advice = NULL;
    bool was_comparing = game->board.comparing;
    show_board(game);
    int move = pencil_act(&game->pencil, &game->board, command);
    charge_for_loupe(game, command.action, was_comparing);
    if (move >= '1' && move < '1' + PLACES)
        toggle(game, move - '1');
    else if (move)
        send(game, move);
}

static Outcome act_at_fork(Expedition *game, Command command)
{
    const Journey *journey = journey_of(game);
    bool goes = command.action == ACTION_GO_ON ||
                (command.action == ACTION_CLICK && command.value == game->way);
    if (command.action == ACTION_WAY)
        game->way = (game->way + 1) % journey_ways(journey);
    if ((command.action == ACTION_CLICK || command.action == ACTION_ROW) &&
        command.value < journey_ways(journey))
        game->way = command.value;
    if (!goes)
        return stay();
    g_autoptr(GError) error = NULL;
    Way way = journey_way(journey, game->way);
    Hand *hand = deal(game, &way, progress_of_loading, &error);
    if (!hand)
        return tell_failure(error);
    send(game, MOVE_WAY + game->way);
    lay(game, hand);
    return introduce(game);
}

int expedition_tier(const History *history)
{
    int open = 1;
    for (guint i = 0; i < history->records->len; i++) {
        const Record *record = history->records->pdata[i];
        int tier = 0;
        if (postcard_of_record(record) >= 0 &&
            setting_number(record->detail, "tier", 1, TIERS, &tier))
            open = MAX(open, MIN(tier + 1, TIERS));
    }
    return open;
}

static Outcome set_out_again(Expedition *game)
{
    Link *link = game->sitting.link;
    const Journey *journey = journey_of(game);
    g_autoptr(History) history = shelf_history(link->player->shelf);
    int tier = journey->tier ? MIN(TIERS, journey->tier + (journey->stage == JOURNEY_DONE))
                             : expedition_tier(history);
    g_autoptr(GError) error = NULL;
    Departure departure = {random_seed(), tier, 0, link->theme, .progress = progress_of_loading};
    if (!expedition_begin(link, departure, &error))
        return tell_failure(error);
    lay(game, NULL);
    return introduce(game);
}

static void flip_posters(Link *link)
{
    link->theme->poster = !link->theme->poster;
    shelf_link_note_posters(link);
}

/* A save keeps no cards, so the board is dealt again, as it will be when the journey is resumed. */
static Outcome switch_posters(Expedition *game)
{
    g_autoptr(GError) error = NULL;
    flip_posters(game->sitting.link);
    if (take_up(game, progress_of_loading, &error))
        return stay();
    flip_posters(game->sitting.link);
    return tell_failure(error);
}

static Outcome learn(const Expedition *game)
{
    const Journey *journey = journey_of(game);
    Twist twist = journey->stage == JOURNEY_AT_FORK ? journey_way(journey, game->way).twist
                                                    : journey->secret.twisting.twist;
    if (twist != TWIST_NONE)
        return twist_lesson_open(game->sitting.link->player, twist);
    notice_flash("That way has no twist to learn.");
    return stay();
}

static Outcome act(Screen *screen, Command command)
{
    Expedition *game = (Expedition *)screen;
    Link *link = game->sitting.link;
    g_autoptr(GError) error = NULL;
    if (link->kind->attend(link))
        return take_up(game, progress_of_loading, &error)
                   ? stay()
                   : switch_to(dialog_tell("The journey cannot go on here", error->message));
    const Journey *journey = journey_of(game);
    switch (command.action) {
    case ACTION_WAKE:
        return journey->stage == JOURNEY_ON_BOARD && !journey->length ? introduce(game) : stay();
    case ACTION_ALBUM:
        return album_open(link->player);
    case ACTION_LEARN:
        return learn(game);
    case ACTION_POSTERS:
        return switch_posters(game);
    case ACTION_NEW:
        return set_out_again(game);
    case ACTION_COPY:
        result_copy(share_line_of(game).text);
        return stay();
    case ACTION_SOLUTION:
        return push(teach_screen(&game->board, &(Teaching){journey_missed(journey), journey->missed,
                                                           .heading = link->hand->theme->title}));
    default:
        break;
    }
    if (journey->stage == JOURNEY_AT_FORK)
        return act_at_fork(game, command);
    if (journey->stage == JOURNEY_ON_BOARD)
        act_on_board(game, command);
    else if (command.action == ACTION_GO_ON || command.action == ACTION_ENLARGE)
        game->shows_postcard = !game->shows_postcard;
    return stay();
}

Screen *expedition_screen(Link *link, Progress *progress, GError **error)
{
    static const ScreenKind kind = {draw, act, .actions = actions, .clear = sitting_clear};
    Expedition *game = g_new0(Expedition, 1);
    sitting_open(&game->sitting, &kind, link);
    game->sitting.screen.wake_at = g_get_monotonic_time();
    if (link->hand) {
        lay(game, NULL);
    } else if (!take_up(game, progress, error)) {
        link_free(link);
        g_free(game);
        return NULL;
    }
    return &game->sitting.screen;
}

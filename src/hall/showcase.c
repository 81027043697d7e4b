/* Has a game paint its canvas from a watcher's view. While no game is on, two cards of the day
 * stand in. */
#include "hall/showcase.h"

#include "games/games.h"
#include "games/seats.h"
#include "hall/connection.h"
#include "hall/live_list.h"
#include "rules/rush.h"
#include "store/day.h"
#include "term/frame.h"
#include "ui/banner.h"
#include "ui/hints.h"
#include "wire/hall_games.h"

/* A picture is most of what the hall's screen costs, and goes to everyone who looks. */
#define BETWEEN_PICTURES (2 * G_TIME_SPAN_SECOND)

static struct {
    Card *card; /* NULL while closed */
    Listing listing;
    Link *link;       /* to the listed game, if it can be shown */
    uint64_t picture; /* as the game numbers it, or 0 while the card has none */
    uint64_t stamp;
    gint64 painted_at;
} shown;

static Size dots = {1, 1}; /* of the picture, as it was last drawn */

void showcase_close(void)
{
    g_clear_pointer(&shown.link, link_free);
    g_free(shown.card);
    memset(&shown, 0, sizeof shown);
}

int64_t showcase_room(void)
{
    return shown.listing.id;
}

static bool paint_cards_of_the_day(void)
{
    Deal deal = rush_deal(day_today(), 0);
    g_autoptr(Hand) hand = hand_for_deal(&deal, NULL);
    if (!hand)
        return false;
    *shown.card = hand->table->cards[0];
    card_toggle(shown.card, &hand->table->cards[1]);
    return true;
}

static void turn_to(const HallView *hall, Player *player)
{
    static const LinkKind only_shown = {0};
    showcase_close();
    shown.card = g_new(Card, 1);
    shown.stamp = frame_new_stamps();
    if (!hall->shown.id) {
        shown.picture = paint_cards_of_the_day();
        return;
    }
    shown.link =
        link_new(sizeof(Link), &only_shown, player, hall_game_named(hall->shown.game)->rules);
    g_strlcpy(shown.link->room.settings, hall->shown_settings, SETTINGS_BYTES);
    if (!link_open_theme(shown.link, NULL))
        g_clear_pointer(&shown.link, link_free);
}

static void paint(void)
{
    Link *link = shown.link;
    uint64_t picture = game_named(link->rules->name)->paint(link, shown.picture, dots, shown.card);
    if (picture != shown.picture)
        shown.stamp = frame_new_stamps();
    shown.picture = picture;
}

gint64 showcase_follow(Player *player)
{
    const Reply *reply = hall_view_reply();
    if (!reply)
        return 0;
    const HallView *hall = &reply->body.hall;
    if (!shown.card || hall->shown.id != shown.listing.id)
        turn_to(hall, player);
    shown.listing = hall->shown;
    Link *link = shown.link;
    gint64 now = g_get_monotonic_time();
    if (!link || reply->tail_size != link->rules->view_size ||
        (shown.painted_at && memcmp(link->view, reply->tail, reply->tail_size) == 0))
        return 0;
    if (shown.painted_at && now < shown.painted_at + BETWEEN_PICTURES)
        return shown.painted_at + BETWEEN_PICTURES;
    memcpy(link->view, reply->tail, reply->tail_size);
    paint();
    shown.painted_at = now;
    return 0;
}

void showcase_draw_picture(Rect rect)
{
    static const char face_down[] = " No board yet ";
    hotspot_add(rect, ACTION_POINT, 0);
    bool is_resized = dots.width != rect.width;
    dots = (Size){rect.width, 2 * rect.height};
    if (is_resized && shown.link && shown.picture)
        paint();
    if (shown.picture) {
        frame_picture(rect, card_image(shown.card), shown.stamp);
    } else if (shown.listing.id) {
        text_fill(rect, STYLE_FAINT, "░");
        text_centre(rect_row(rect, rect.height / 2), STYLE_DIM, face_down);
    }
}

static void draw_heading(Rect line, const Listing *room)
{
    Rect rest = rect_after(text_put(line, STYLE_ALARM, " LIVE "), 1);
    rest = text_put(rest, STYLE_BRIGHT, listing_title(room));
    g_autofree char *crowd = room->watchers ? g_strdup_printf("%d watching", room->watchers)
                             : room->players > SEATS ? g_strdup_printf("%d players", room->players)
                                                     : g_strdup("");
    if (text_width(crowd) < rest.width)
        text_put_right(rest, STYLE_DIM, crowd);
}

static void draw_player(Rect line, const Listing *room, int seat)
{
    g_autofree char *score = g_strdup_printf(" %d", room->scores[seat]);
    text_put(text_put_right(line, STYLE_BRIGHT, score), seat_style(seat), room->people[seat].name);
}

/* The names stand on either side of a score in large figures. */
static void draw_scoreboard(Rect area, const Listing *room, const char *score)
{
    enum { SCORE_WIDTH = 20 };
    Rect left = {area.x, area.y + 1, (area.width - SCORE_WIDTH) / 2, 1};
    banner_draw(area, STYLE_BRIGHT, score);
    text_put_right(left, seat_style(0), room->people[0].name);
    text_put(rect_after(rect_row(area, 1), left.width + SCORE_WIDTH), seat_style(1),
             room->people[1].name);
}

Rect showcase_draw_caption(Rect area)
{
    enum { SCOREBOARD_WIDTH = 48 };
    const Listing *room = &shown.listing;
    if (!room->id) {
        text_put(area, STYLE_DIM, shown.card ? "No game is on just now" : "");
        return rect_below(area, 1);
    }
    g_autofree char *score = g_strdup_printf("%d:%d", room->scores[0], room->scores[1]);
    bool is_large = area.width >= SCOREBOARD_WIDTH && area.height > 2 * BANNER_ROWS &&
                    room->players == SEATS && banner_can_show();
    int rows = 1 + (is_large ? BANNER_ROWS : MIN(room->players, SEATS));
    hotspot_add((Rect){area.x, area.y, area.width, rows}, ACTION_POINT, 0);
    draw_heading(area, room);
    if (is_large)
        draw_scoreboard(rect_below(area, 1), room, score);
    for (int seat = 0; !is_large && seat < MIN(room->players, SEATS); seat++)
        draw_player(rect_row(area, 1 + seat), room, seat);
    return rect_below(area, rows);
}

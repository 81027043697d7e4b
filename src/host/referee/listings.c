/* Lists guests, rooms, leaders and finished matches, and picks the game that the hall shows. */
#include "host/referee/listings.h"

#include "host/db/rankings.h"
#include "host/referee/cup_room.h"
#include "host/referee/results.h"

Doing guest_doing(const Guest *guest)
{
    const Room *room = guest->room;
    if (guest->cup && (!room || room->phase == PHASE_OVER))
        return DOING_CUP;
    if (!room)
        return guest->will_seek ? DOING_WAIT : guest->look.is_looking ? DOING_HALL : DOING_ALONE;
    if (room->phase == PHASE_OVER)
        return DOING_HALL;
    return guest->seat == NOBODY          ? DOING_WATCH
           : room->phase == PHASE_WAITING ? DOING_WAIT
                                          : DOING_PLAY;
}

/* A game for two keeps its seats' order. Any other keeps its two leaders. */
static void list_player(Listing *listing, const StoredSeat *seat)
{
    const HallGame *game = hall_game_named(listing->game);
    if (seat->is_recording)
        return;
    int place = MIN(listing->players, SEATS);
    listing->players++;
    while (game && !hall_game_is_for_two(game) && place > 0 &&
           seat->score > listing->scores[place - 1])
        place--;
    if (place == 0) {
        listing->people[1] = listing->people[0];
        listing->scores[1] = listing->scores[0];
        listing->fate = seat->fate;
    }
    if (place < SEATS) {
        listing->people[place] = seat->person;
        listing->scores[place] = seat->score;
    }
}

static Listing listing_of_room(const Room *room)
{
    Listing listing = {room->id, .watchers = room_watchers(room)};
    g_strlcpy(listing.game, room->game->rules->name, sizeof listing.game);
    for (int seat = 0; seat < room->seat_count; seat++) {
        const Contestant *shown = &room->seats[seat].shown;
        list_player(&listing, &(StoredSeat){.person = shown->person,
                                            .is_recording = shown->is_recording,
                                            .score = match_result(room->match, seat).score});
    }
    return listing;
}

Listing listing_of_open_room(const Guest *guest)
{
    const GPtrArray *rooms = guest->lobby->rooms;
    const Room *open = NULL;
    for (guint index = 0; index < rooms->len; index++) {
        const Room *room = rooms->pdata[index];
        bool is_own = guest->account && room->seats[0].account == guest->account;
        if (room_offers_seat(room) && !is_own && (!open || room->game < open->game))
            open = room;
    }
    return open ? listing_of_room(open) : (Listing){0};
}

static int nearest_page(int first, int size, guint total)
{
    return MAX(0, MIN(first, (int)total - size));
}

static void list_rooms(Listings *listings, const GPtrArray *rooms, int first)
{
    listings->total = (int)rooms->len;
    listings->first = nearest_page(first, LISTED_ROOMS, rooms->len);
    listings->count = MIN(listings->total, LISTED_ROOMS);
    for (int index = 0; index < listings->count; index++)
        listings->items[index] = listing_of_room(rooms->pdata[listings->first + index]);
}

/* What goes on in a private room is for those with its word. */
static Doing public_doing(const Guest *guest)
{
    bool is_private = guest->cup ? !guest->cup->stored.starts : guest->room && *guest->room->word;
    return is_private ? DOING_PRIVATE : guest_doing(guest);
}

/* From each account to the busiest of its windows. */
static GHashTable *busiest_windows(const Lobby *lobby)
{
    GHashTable *windows = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint index = 0; index < lobby->guests->len; index++) {
        Guest *guest = lobby->guests->pdata[index];
        const Guest *other = g_hash_table_lookup(windows, &guest->account);
        if (guest->stage == STAGE_PLAYING && (!other || public_doing(guest) > public_doing(other)))
            g_hash_table_insert(windows, &guest->account, guest);
    }
    return windows;
}

/* An account is listed once. Those who can be challenged come first. */
static void list_guests(HallView *hall, const Lobby *lobby, int first)
{
    g_autoptr(GPtrArray) guests = g_ptr_array_new();
    g_autoptr(GHashTable) windows = busiest_windows(lobby);
    for (int plays = false; plays <= true; plays++)
        for (guint index = 0; index < lobby->guests->len; index++) {
            Guest *guest = lobby->guests->pdata[index];
            bool is_listed = guest->account ? g_hash_table_lookup(windows, &guest->account) == guest
                                            : guest->stage == STAGE_PLAYING;
            if (is_listed && (public_doing(guest) >= DOING_PLAY) == plays)
                g_ptr_array_add(guests, guest);
        }
    hall->guests_on = (int)guests->len;
    hall->first_guest = nearest_page(first, LISTED_GUESTS, guests->len);
    hall->guest_count = MIN(hall->guests_on, LISTED_GUESTS);
    for (int index = 0; index < hall->guest_count; index++) {
        const Guest *guest = guests->pdata[hall->first_guest + index];
        Presence *presence = &hall->guests[index];
        *presence = (Presence){guest->id, guest->person, public_doing(guest), ""};
        if (guest->room && presence->doing == DOING_PLAY)
            g_strlcpy(presence->game, guest->room->game->rules->name, sizeof presence->game);
    }
}

/* They are read once for everyone, when they may have changed. */
static void list_leaders(HallView *hall, Lobby *lobby)
{
    if (lobby->leaders_day != clock_day()) {
        db_begin(lobby->db);
        Rankings rankings = db_rankings(lobby->db, 0, clock_date());
        if (db_commit(lobby->db)) {
            lobby->leaders = rankings;
            lobby->leaders_day = clock_day();
        }
    }
    for (Ranking ranking = 0; ranking < RANKINGS; ranking++)
        memcpy(hall->leaders[ranking], lobby->leaders.of[ranking].top,
               MIN(lobby->leaders.of[ranking].count, LISTED_LEADERS) * sizeof(Placing));
}

/* A game for two has a canvas from its start. Else the oldest stays, since a change of game has
 * everyone who looks load eight cards. */
static const Room *room_to_show(const GPtrArray *games, int64_t wanted)
{
    const Room *best = NULL;
    for (guint index = 0; index < games->len; index++) {
        const Room *room = games->pdata[index];
        if (room->id == wanted)
            return room;
        if (!best || (room_is_for_two(room) && (!room_is_for_two(best) || room->game < best->game)))
            best = room;
    }
    return best;
}

GBytes *listings_of_hall(Lobby *lobby, Look look)
{
    g_autoptr(GPtrArray) challenges = g_ptr_array_new(), games = g_ptr_array_new();
    for (guint index = 0; index < lobby->rooms->len; index++) {
        Room *room = lobby->rooms->pdata[index];
        if (room_offers_seat(room))
            g_ptr_array_add(challenges, room);
        else if (room_offers_view(room) && room->guests->len > 0)
            g_ptr_array_add(games, room);
    }
    HallView hall = {0};
    list_leaders(&hall, lobby);
    list_rooms(&hall.challenges, challenges, 0);
    list_rooms(&hall.games, games, look.first_game);
    list_guests(&hall, lobby, look.first_guest);
    const Room *shown = room_to_show(games, look.room);
    size_t size = shown ? shown->game->rules->view_size : 0;
    g_autofree void *view = g_malloc(size);
    if (shown) {
        hall.shown = listing_of_room(shown);
        g_strlcpy(hall.shown_settings, shown->match->settings, sizeof hall.shown_settings);
        match_view(shown->match, NOBODY, false, view);
    }
    return wire_pack(REPLY_HALL, &hall, sizeof hall, view, size);
}

Listings listings_of_replays(const Guest *guest, int first)
{
    Db *db = guest->lobby->db;
    g_autoptr(GArray) ids = db_replays(db, guest->account);
    Listings replays = {(int)ids->len, nearest_page(first, LISTED_ROOMS, ids->len),
                        .count = MIN((int)ids->len, LISTED_ROOMS)};
    for (int index = 0; index < replays.count; index++) {
        StoredMatch stored = db_match(db, g_array_index(ids, int64_t, replays.first + index));
        Listing *listing = &replays.items[index];
        *listing = (Listing){.id = stored.id,
                             .ended = stored.ended,
                             .is_yours = results_seat(&stored, guest->account) != NOBODY};
        g_strlcpy(listing->game, stored.game, sizeof listing->game);
        for (int seat = 0; seat < stored.seat_count; seat++)
            list_player(listing, &stored.seats[seat]);
    }
    return replays;
}

/* Rates, ranks and files a match that has ended, and reads it back. */
#include "host/referee/results.h"

#include <limits.h>

#include "host/db/accounts.h"
#include "host/db/cups.h"
#include "host/db/rankings.h"
#include "host/referee/clock.h"
#include "wire/hall_games.h"
#include "wire/wire.h"

/* A run is ranked only alone, on a seed that nobody could be playing beside it. */
Rated results_rating(Db *db, const StoredMatch *stored)
{
    const HallGame *game = hall_game_named(stored->game);
    int64_t first = stored->seats[0].account, last = stored->seats[stored->seat_count - 1].account;
    if (!game->is_rated && !(game->rankings && stored->seat_count == 1))
        return UNRATED_GAME;
    if (*stored->chosen)
        return UNRATED_SETTINGS;
    if (!first || !last)
        return UNRATED_KEYLESS;
    return db_rated_on(db, first, last, clock_day()) < RATED_A_DAY ? RATED : UNRATED_TOO_OFTEN;
}

static void rate(Db *db, StoredMatch *stored, const Match *match)
{
    int64_t now = stored->ended;
    Account accounts[SEATS];
    for (int seat = 0; seat < SEATS; seat++) {
        SeatResult result = match_result(match, seat);
        accounts[seat] = db_account(db, stored->seats[seat].account);
        if (!accounts[seat].id)
            stored->rated = UNRATED_KEYLESS;
        if (!result.has_moved || result.fate == FATE_VOID)
            stored->rated = UNRATED_TOO_SHORT;
    }
    for (int seat = 0; seat < SEATS && stored->rated == RATED; seat++) {
        Account own = accounts[seat];
        Fate fate = stored->seats[seat].fate;
        own.glicko =
            glicko_after_duel(account_glicko(&own, now), account_glicko(&accounts[!seat], now),
                              fate == FATE_DRAWN ? 0.5 : fate == FATE_WON);
        db_rate(db, own.id, accounts[!seat].id, own.glicko, now, clock_day());
        stored->seats[seat].change =
            account_person(&own, now).rating - account_person(&accounts[seat], now).rating;
    }
}

static void rank(Db *db, const StoredSeat *seat, unsigned rankings)
{
    for (Ranking ranking = 0; ranking < RANKINGS && seat->score > 0; ranking++)
        if (rankings & 1U << ranking)
            db_post_score(db, ranking, clock_day(), seat->account, seat->score);
}

StoredMatch results_record(Db *db, int64_t id, const Match *match)
{
    const HallGame *game = hall_game_named(match->rules->name);
    StoredMatch stored = db_match(db, id);
    stored.ended = clock_date();
    for (int seat = 0; seat < stored.seat_count; seat++) {
        SeatResult result = match_result(match, seat);
        stored.seats[seat].fate = result.fate;
        stored.seats[seat].score = result.score;
    }
    if (stored.rated == RATED && game->is_rated)
        rate(db, &stored, match);
    if (stored.rated == RATED)
        rank(db, &stored.seats[0], game->rankings);
    for (StoredSeat *seat = stored.seats; seat < stored.seats + stored.seat_count; seat++) {
        Account account = db_account(db, seat->is_recording ? 0 : seat->account);
        Person person = account_person(&account, stored.ended);
        seat->person.rating = person.rating;
        seat->person.is_provisional = account.id && person.is_provisional;
    }
    db_finish_match(db, &stored);
    db_finish_cup_games(db, id);
    return stored;
}

Match *results_replay(Db *db, const StoredMatch *stored)
{
    const HallGame *game = hall_game_named(stored->game);
    Match *match =
        game ? match_new(game->rules, stored->settings, stored->seed, stored->seat_count) : NULL;
    if (!match)
        return NULL;
    g_autoptr(GArray) moves = db_moves(db, stored->id);
    for (guint index = 0; index < moves->len; index++) {
        Move move = g_array_index(moves, Move, index);
        /* Release 1.1 stored no move for the end of a run. */
        if (!hall_game_is_for_two(game))
            match_run_clock(match, move.at - 1);
        match_play(match, move);
    }
    match_run_clock(match, INT_MAX);
    return match;
}

GBytes *results_pack(ReplyKind kind, const StoredMatch *stored, const Match *match, int seat)
{
    PastMatch past = {stored->id, .seed = stored->seed, .seat = seat, .ended = stored->ended,
                      .seat_count = stored->seat_count};
    g_strlcpy(past.game, stored->game, sizeof past.game);
    g_strlcpy(past.settings, stored->settings, sizeof past.settings);
    for (int index = 0; index < stored->seat_count; index++) {
        const StoredSeat *was = &stored->seats[index];
        past.seats[index] = (Contestant){was->person, was->is_recording, .change = was->change};
    }
    return wire_pack(kind, &past, sizeof past, match->moves, match->length * sizeof(Move));
}

int results_seat(const StoredMatch *stored, int64_t account)
{
    for (int seat = 0; seat < stored->seat_count && account; seat++)
        if (stored->seats[seat].account == account && !stored->seats[seat].is_recording)
            return seat;
    return NOBODY;
}

/* Pairs each round, opens its rooms, and hears their results. The pairings are stored before any
 * match begins, and a result with its match, so a host may be killed between any two steps. */
#include "host/referee/cup_room.h"

#include "host/referee/play.h"
#include "host/referee/seating.h"

enum { FEWEST_ROUNDS = 3 };

static bool is_for_two(const CupRoom *cup)
{
    return hall_game_is_for_two(cup->game);
}

Cup cup_as_list(const StoredCup *stored)
{
    return (Cup){stored->player_count, !hall_game_is_for_two(hall_game_named(stored->game)),
                 stored->games, stored->game_count};
}

static bool is_open(const CupRoom *cup, int game)
{
    return cup->stored.games[game].fates[0] == FATE_PLAYING;
}

static bool has_open_game(const CupRoom *cup)
{
    for (int game = 0; game < cup->stored.game_count; game++)
        if (is_open(cup, game))
            return true;
    return false;
}

CupRoom *cup_room_new(Lobby *lobby, const StoredCup *stored)
{
    if (!hall_game_named(stored->game))
        return NULL;
    CupRoom *cup = g_new0(CupRoom, 1);
    cup->stored = *stored;
    cup->game = hall_game_named(stored->game);
    cup->guests = g_ptr_array_new();
    cup->phase = stored->ended ? CUP_OVER : stored->round ? CUP_PLAYING : CUP_GATHERING;
    cup->names_read = lobby->renamings;
    g_ptr_array_add(lobby->cups, cup);
    lobby->cups_wake_at = clock_now();
    return cup;
}

void cup_room_free(CupRoom *cup)
{
    g_ptr_array_unref(cup->guests);
    g_free(cup);
}

int cup_organiser(const CupRoom *cup)
{
    for (int player = 0; player < cup->stored.player_count && !cup->stored.starts; player++)
        if (cup->here[player])
            return player;
    return NOBODY;
}

static void crown_winners(Db *db, const StoredCup *cup)
{
    CupStanding table[CUP_PLAYERS];
    Cup list = cup_as_list(cup);
    cup_standings(&list, table);
    for (int row = 0; row < cup->player_count && table[row].rank == 1 && table[row].halves; row++)
        db_crown(db, cup->id, table[row].player);
}

bool cup_commit(Lobby *lobby, CupRoom *cup, const StoredCup *changed)
{
    db_begin(lobby->db);
    int64_t id = db_write_cup(lobby->db, changed, cup->stored.game_count);
    if (changed->ended)
        crown_winners(lobby->db, changed);
    if (!db_commit(lobby->db))
        return false;
    cup->stored = *changed;
    cup->stored.id = id;
    cup->game = hall_game_named(changed->game);
    lobby->cups_wake_at = clock_now();
    return true;
}

static void stall(Lobby *lobby, CupRoom *cup)
{
    for (guint index = 0; index < cup->guests->len; index++)
        guest_refuse(cup->guests->pdata[index], "The cup cannot go on: %s.", db_trouble(lobby->db));
    cup->next_at = clock_now() + RETRY_MS;
}

/* ---- Pairing ---- */

static bool is_free(const Lobby *lobby, const Guest *guest)
{
    int seat;
    return guest && !(guest->room && room_is_played_by(guest->room, guest->seat)) &&
           !lobby_room_of_player(lobby, guest->account, &seat);
}

/* Finds who can be paired: not one whose line has gone silent. Returns when it will know, or 0. */
static int64_t call_roll(const Lobby *lobby, CupRoom *cup, bool *present)
{
    int64_t known_at = 0;
    cup->called_at = cup->called_at ? cup->called_at : clock_now();
    for (int player = 0; player < cup->stored.player_count; player++) {
        Guest *guest = cup->here[player];
        present[player] =
            is_free(lobby, guest) && guest_was_heard_since(guest, cup->called_at - QUIET_MS);
        int64_t silent_at = is_free(lobby, guest) && !present[player] ? guest_check(guest) : 0;
        if (silent_at > clock_now())
            known_at = MAX(known_at, silent_at);
    }
    return known_at;
}

/* Those who came and went before the start are no part of it. */
static void drop_absent(CupRoom *cup, StoredCup *changed, bool *present, int *numbers)
{
    changed->player_count = 0;
    for (int player = 0; player < cup->stored.player_count; player++) {
        numbers[player] = cup->here[player] ? changed->player_count++ : NOBODY;
        if (numbers[player] == NOBODY)
            continue;
        changed->players[numbers[player]] = cup->stored.players[player];
        present[numbers[player]] = present[player];
    }
}

static void renumber(CupRoom *cup, int count, const int *numbers)
{
    for (int player = 0; player < count; player++)
        if (numbers[player] != NOBODY) {
            cup->here[numbers[player]] = cup->here[player];
            cup->here[player]->cup_player = numbers[player];
        }
}

/* Enough for one player alone to have won every game. */
static int rounds_for(int players)
{
    return MAX(FEWEST_ROUNDS, (int)g_bit_storage(players - 1));
}

static void pair_round(Lobby *lobby, CupRoom *cup, bool *present)
{
    g_autofree StoredCup *changed = g_memdup2(&cup->stored, sizeof cup->stored);
    int numbers[CUP_PLAYERS] = {0}, came = changed->round ? 0 : changed->player_count;
    if (came)
        drop_absent(cup, changed, present, numbers);
    changed->rounds = changed->rounds ? changed->rounds : rounds_for(changed->player_count);
    Cup list = cup_as_list(changed);
    CupGame *games = changed->games + changed->game_count;
    int count = cup_pair(&list, changed->round++, present, games);
    for (int index = 0; index < count; index++) {
        bool is_bye = is_for_two(cup) && games[index].players[1] == NOBODY;
        games[index].fates[0] = is_bye ? FATE_WON : FATE_PLAYING;
        changed->matches[changed->game_count++] = (CupMatch){.seat = is_for_two(cup) ? 0 : index};
    }
    cup->called_at = 0;
    if (!cup_commit(lobby, cup, changed)) {
        stall(lobby, cup);
        return;
    }
    renumber(cup, came, numbers);
    cup->phase = CUP_PAIRED;
    cup->next_at = clock_now() + PAIRED_MS;
    for (guint index = 0; index < cup->guests->len; index++) {
        Guest *guest = cup->guests->pdata[index];
        guest->follows_cup = guest->cup_player == NOBODY;
        if (!guest->follows_cup && is_free(lobby, guest))
            room_leave(guest);
    }
}

static void finish(Lobby *lobby, CupRoom *cup)
{
    g_autofree StoredCup *changed = g_memdup2(&cup->stored, sizeof cup->stored);
    changed->ended = clock_date();
    changed->rounds = changed->round;
    if (!cup_commit(lobby, cup, changed)) {
        stall(lobby, cup);
        return;
    }
    cup->phase = CUP_OVER;
    cup->next_at = 0;
}

/* ---- Playing ---- */

/* One game for two, or all the runs of a round. */
static bool begin_match(Lobby *lobby, CupRoom *cup, int first)
{
    StoredCup *stored = &cup->stored;
    int games = is_for_two(cup) ? 1 : stored->game_count - first;
    int count = is_for_two(cup) ? SEATS : games;
    SettingText chosen = settings_joined(is_for_two(cup) ? "rounds=2" : "", stored->chosen);
    Room *room = lobby_new_room(lobby, cup->game, "", chosen.text);
    g_strlcpy(room->word, stored->word, sizeof room->word);
    room->cup = (CupPlace){stored->id, first, games};
    Guest *guests[MOST_SEATS];
    for (int seat = 0; seat < count; seat++) {
        int player = is_for_two(cup) ? stored->games[first].players[seat]
                                     : stored->games[first + seat].players[0];
        StoredSeat taken = {.account = stored->players[player].account};
        g_strlcpy(taken.person.name, stored->players[player].name, NAME_BYTES);
        room_add_seat(room, &taken);
        guests[seat] = is_free(lobby, cup->here[player]) ? cup->here[player] : NULL;
        int other;
        room->seats[seat].has_resigned =
            stored->players[player].has_left ||
            (!guests[seat] &&
             (!taken.account || lobby_room_of_player(lobby, taken.account, &other)));
    }
    if (!seating_begin(room, guests))
        return false;
    room->restarted_at = cup->restarted_at;
    cup_hear_room(cup, room);
    return true;
}

static void begin_matches(Lobby *lobby, CupRoom *cup)
{
    cup->phase = CUP_PLAYING;
    cup->next_at = 0;
    for (int game = 0; game < cup->stored.game_count && !cup->next_at; game++)
        if (is_open(cup, game) && !cup->stored.matches[game].match &&
            !begin_match(lobby, cup, game))
            stall(lobby, cup);
}

void cup_hear_room(CupRoom *cup, Room *room)
{
    bool is_over = room->phase == PHASE_OVER;
    for (int game = room->cup.first_game; game < room->cup.first_game + room->cup.games; game++) {
        CupMatch *match = &cup->stored.matches[game];
        match->match = room->stored;
        cup->rooms[game] = is_over ? 0 : room->id;
        for (int side = 0; side < 1 + is_for_two(cup); side++) {
            SeatResult result = match_result(room->match, match->seat + side);
            match->scores[side] = result.score;
            cup->stored.games[game].fates[side] = is_over ? result.fate : FATE_PLAYING;
        }
        cup->stored.games[game].score = match->scores[0];
    }
    /* A race was stored before its countdown, and only a view tells the racers that it is on. */
    if (room->at < 0 && room->running_since && room_is_due(room, room->running_since - room->at))
        room_set_clock(room, room_time(room), true);
    if (is_over && !room->closes_at)
        room->closes_at = clock_now() + LOOK_BACK_MS;
    if (is_over && room_is_due(room, room->closes_at))
        room_dismiss(room, NULL);
}

/* ---- The steps ---- */

/* After a restart nobody holds the rest up for long, but nobody loses before anyone is back. */
static bool is_regathering(Lobby *lobby, CupRoom *cup)
{
    bool are_all_back = true;
    for (int player = 0; player < cup->stored.player_count && cup->restarted_at; player++) {
        are_all_back &= cup->here[player] || cup->stored.players[player].has_left;
        if (cup->here[player] && !cup->first_back_at)
            cup->first_back_at = clock_now();
    }
    for (int game = 0; game < cup->stored.game_count && cup->first_back_at; game++) {
        Room *room = cup->rooms[game] ? lobby_room(lobby, cup->rooms[game]) : NULL;
        if (room && !room->regathers_by) {
            room->regathers_by = cup->first_back_at + REGATHER_MS;
            room->wake_at = clock_now();
        }
    }
    if (are_all_back || (cup->first_back_at && clock_now() >= cup->first_back_at + REGATHER_MS))
        cup->restarted_at = cup->first_back_at = 0;
    return cup->restarted_at;
}

static int count_of(const bool *flags, int length)
{
    int count = 0;
    while (length-- > 0)
        count += flags[length];
    return count;
}

static int players_left_in(const CupRoom *cup)
{
    int count = 0;
    for (int player = 0; player < cup->stored.player_count; player++)
        count += !cup->stored.players[player].has_left;
    return count;
}

/* The time for the next round has come. */
static int64_t try_to_pair(Lobby *lobby, CupRoom *cup)
{
    bool present[CUP_PLAYERS] = {false};
    int64_t known_at = call_roll(lobby, cup, present);
    if (known_at)
        return known_at;
    if (count_of(present, cup->stored.player_count) >= SEATS) {
        cup->short_since = 0;
        pair_round(lobby, cup, present);
        return cup->next_at;
    }
    cup->called_at = 0;
    if (cup->phase == CUP_GATHERING) {
        cup->next_at = cup->stored.starts ? cup->next_at : 0;
        return NEVER;
    }
    cup->short_since = cup->short_since ? cup->short_since : clock_now();
    if (players_left_in(cup) >= SEATS && clock_now() < cup->short_since + DESERTED_MS)
        return cup->short_since + DESERTED_MS;
    finish(lobby, cup);
    return cup->next_at ? cup->next_at : NEVER;
}

int64_t cup_advance(Lobby *lobby, CupRoom *cup)
{
    int64_t now = clock_now();
    bool awaits_players = is_regathering(lobby, cup);
    int64_t regathered_at =
        cup->first_back_at ? cup->first_back_at + REGATHER_MS : cup->restarted_at + DESERTED_MS;
    if (cup->phase == CUP_GATHERING && cup->stored.starts && !cup->called_at)
        cup->next_at = now + MAX(cup->stored.starts - clock_date(), 0) * SECOND;
    if (cup->phase == CUP_OVER || cup->next_at > now)
        return cup->phase == CUP_OVER ? NEVER : cup->next_at;
    if (cup->phase == CUP_PAIRED || cup->phase == CUP_PLAYING)
        begin_matches(lobby, cup);
    if (cup->phase == CUP_PLAYING && !has_open_game(cup)) {
        if (cup->stored.round >= cup->stored.rounds) {
            finish(lobby, cup);
        } else {
            cup->phase = CUP_BETWEEN;
            cup->next_at = now + BREAK_MS;
        }
    } else if (cup->phase == CUP_BETWEEN && awaits_players && now < regathered_at) {
        return regathered_at;
    } else if (cup->next_at && (cup->phase == CUP_BETWEEN || cup->phase == CUP_GATHERING)) {
        return try_to_pair(lobby, cup);
    }
    return cup->next_at ? cup->next_at : NEVER;
}

/* Shows each guest to their cup, and each cup to its guests. */
#include "host/referee/cups.h"

#include <string.h>

#include "host/referee/seating.h"
#include "host/referee/views.h"
#include "wire/words.h"

enum { USUAL_ROUNDS = 3, OPENS_BEFORE_SECONDS = 60 * 60 };

static CupRoom *cup_at(const Lobby *lobby, guint index)
{
    return lobby->cups->pdata[index];
}

static CupRoom *cup_of_id(const Lobby *lobby, int64_t id)
{
    for (guint index = 0; index < lobby->cups->len; index++)
        if (cup_at(lobby, index)->stored.id == id)
            return cup_at(lobby, index);
    return NULL;
}

static CupRoom *open_cup(const Lobby *lobby, const char *word)
{
    for (guint index = 0; index < lobby->cups->len; index++) {
        CupRoom *cup = cup_at(lobby, index);
        if (cup->phase != CUP_OVER && g_str_equal(cup->stored.word, word))
            return cup;
    }
    return NULL;
}

/* ---- The public ones ---- */

/* Its next start, or one that is still waiting for players; in seconds since 1970. */
static int64_t next_start(const Lobby *lobby, const WeeklyCup *weekly)
{
    int64_t since = clock_date() - LATE_START_MS / SECOND;
    g_autoptr(GDateTime) first = g_date_time_new_from_unix_local(since);
    for (int days = 0;; days++) {
        g_autoptr(GDateTime) day = g_date_time_add_days(first, days);
        int year, month, date;
        g_date_time_get_ymd(day, &year, &month, &date);
        g_autoptr(GDateTime) start =
            g_date_time_new_local(year, month, date, weekly->minute / 60, weekly->minute % 60, 0);
        int64_t starts = g_date_time_to_unix(start);
        const int64_t *held = g_hash_table_lookup(lobby->held_cups, weekly->word);
        if (g_date_time_get_day_of_week(day) == (int)weekly->weekday && starts > since &&
            !(held && *held == starts))
            return starts;
    }
}

/* The one to come first, of this word or of any; or NULL. */
static const WeeklyCup *next_weekly(const Lobby *lobby, const char *word, int64_t *starts)
{
    const WeeklyCup *first = NULL;
    for (int index = 0; index < lobby->config.cup_count; index++) {
        const WeeklyCup *weekly = &lobby->config.cups[index];
        int64_t own = !word || g_str_equal(weekly->word, word) ? next_start(lobby, weekly) : 0;
        if (own && (!first || own < *starts)) {
            first = weekly;
            *starts = own;
        }
    }
    return first;
}

static int players_here(const CupRoom *cup)
{
    int count = 0;
    for (int player = 0; cup && player < cup->stored.player_count; player++)
        count += cup->here[player] != NULL;
    return count;
}

/* One that is being played comes before the next. Returns when this may change by itself. */
static int64_t announce_next(Lobby *lobby)
{
    NextCup next = {0};
    const WeeklyCup *weekly = next_weekly(lobby, NULL, &next.starts);
    const CupRoom *open = weekly ? open_cup(lobby, weekly->word) : NULL;
    for (guint index = 0; index < lobby->cups->len; index++) {
        const CupRoom *cup = cup_at(lobby, index);
        if (cup->stored.starts && cup->stored.round && cup->phase != CUP_OVER)
            open = cup;
    }
    if (open && open->stored.starts)
        next.starts = open->stored.starts;
    if (next.starts) {
        bool is_held = open && open->stored.starts;
        g_strlcpy(next.word, is_held ? open->stored.word : weekly->word, sizeof next.word);
        g_strlcpy(next.game, (is_held ? open->game : weekly->game)->rules->name, sizeof next.game);
        next.players = is_held ? players_here(open) : 0;
        next.is_open = next.starts - clock_date() <= OPENS_BEFORE_SECONDS;
    }
    lobby->has_changed |= next.starts != lobby->next_cup.starts ||
                          next.players != lobby->next_cup.players ||
                          next.is_open != lobby->next_cup.is_open;
    lobby->next_cup = next;
    int64_t changes = next.starts + (next.is_open ? LATE_START_MS / SECOND : -OPENS_BEFORE_SECONDS);
    return changes > clock_date() ? clock_now() + (changes - clock_date()) * SECOND : NEVER;
}

/* ---- Coming and going ---- */

/* Once the schedule announces a private cup's word to all, that word no longer opens it. */
static bool is_hidden(const Lobby *lobby, const StoredCup *cup)
{
    return !cup->starts && next_weekly(lobby, cup->word, &(int64_t){0});
}

StoredCup *cups_find(const Lobby *lobby, const char *word)
{
    const CupRoom *open = open_cup(lobby, word);
    StoredCup *stored = g_new0(StoredCup, 1);
    db_read_cup(lobby->db, open && open->stored.round ? 0 : db_cup_of_word(lobby->db, word),
                stored);
    if (is_hidden(lobby, stored))
        *stored = (StoredCup){0};
    if (open && !stored->id && !is_hidden(lobby, &open->stored))
        *stored = open->stored;
    return stored;
}

/* The last one that was played on this word, or NULL. False if that cannot be told. */
static bool find_past_cup(Guest *guest, const char *word, CupRoom **cup)
{
    Lobby *lobby = guest->lobby;
    db_begin(lobby->db);
    g_autofree StoredCup *stored = cups_find(lobby, word);
    if (!db_commit(lobby->db)) {
        guest_refuse(guest, "Cups cannot be read: %s.", db_trouble(lobby->db));
        return false;
    }
    *cup = cup_of_id(lobby, stored->id);
    if (stored->id && !*cup)
        *cup = cup_room_new(lobby, stored);
    return true;
}

static bool is_in_match(const Guest *guest)
{
    return guest->room && room_is_played_by(guest->room, guest->seat);
}

static void attach(Guest *guest, CupRoom *cup, int player)
{
    if (!is_in_match(guest))
        seating_step_out(guest);
    guest->cup = cup;
    guest->cup_id = cup->stored.id;
    guest->cup_player = player;
    guest->follows_cup = player == NOBODY;
    g_clear_pointer(&guest->told_cup, g_bytes_unref);
    guest->lobby->cups_wake_at = clock_now();
}

static void detach(Guest *guest)
{
    guest->cup = NULL;
    guest->cup_id = 0;
    guest->cup_player = NOBODY;
    guest->lobby->cups_wake_at = clock_now();
}

static int player_of(const CupRoom *cup, int64_t account)
{
    for (int player = 0; player < cup->stored.player_count && account; player++)
        if (cup->stored.players[player].account == account)
            return player;
    return NOBODY;
}

/* An account is in one cup, in one window. */
static void take_place(Guest *guest, CupRoom *cup, int player)
{
    const GPtrArray *guests = guest->lobby->guests;
    for (guint index = 0; index < guests->len && guest->account; index++) {
        Guest *other = guests->pdata[index];
        if (other != guest && other->account == guest->account && other->cup_player != NOBODY) {
            guest_tell(other, "Your cup has moved to your other window.");
            detach(other);
        }
    }
    attach(guest, cup, player);
    seating_return(guest, true);
}

static void leave(Guest *guest)
{
    CupRoom *cup = guest->cup;
    int player = guest->cup_player;
    if (guest->room && guest->room->cup.id)
        room_leave(guest);
    guest->awaited[0] = '\0';
    detach(guest);
    if (player == NOBODY || cup->phase == CUP_OVER)
        return;
    /* If this cannot be stored, the next change stores it. */
    cup->stored.players[player].has_left = true;
    cup_commit(guest->lobby, cup, &cup->stored);
}

/* Before the start, the place of one who has gone is free again once there is no other. */
static int find_place(const CupRoom *cup, const Guest *guest)
{
    const StoredCup *stored = &cup->stored;
    int own = player_of(cup, guest->account);
    if (own != NOBODY || stored->player_count < CUP_PLAYERS)
        return own == NOBODY ? stored->player_count : own;
    for (int player = stored->player_count - 1; player >= 0 && !stored->round; player--)
        if (!cup->here[player])
            return player;
    return NOBODY;
}

static void enter(Guest *guest, CupRoom *cup)
{
    int player = find_place(cup, guest);
    bool is_new = player_of(cup, guest->account) == NOBODY;
    bool is_too_late = is_new && cup->stored.round && cup->stored.round >= cup->stored.rounds;
    if (player == NOBODY || is_too_late) {
        guest_tell(guest, "%s, so you are watching.",
                   is_too_late ? "The last round has begun" : "The cup is full");
        attach(guest, cup, NOBODY);
        return;
    }
    g_autofree StoredCup *changed = g_memdup2(&cup->stored, sizeof cup->stored);
    changed->player_count = MAX(changed->player_count, player + 1);
    changed->players[player] = (Entrant){.account = guest->account};
    g_strlcpy(changed->players[player].name, guest->person.name, NAME_BYTES);
    if (!cup_commit(guest->lobby, cup, changed)) {
        guest_refuse(guest, "You cannot join now: %s.", db_trouble(guest->lobby->db));
        return;
    }
    cup->here[player] = guest;
    take_place(guest, cup, player);
}

/* False, with the guest told, for a choice that makes no sense. */
static bool set_up(Guest *guest, StoredCup *cup, const Seek *wanted)
{
    const HallGame *game = *wanted->game ? hall_game_named(wanted->game) : hall_games;
    SettingText chosen = settings_joined("", wanted->settings);
    if (!game || wanted->rounds < 0 || wanted->rounds > MOST_CUP_ROUNDS ||
        !hall_game_takes(game, chosen.text)) {
        guest_refuse(guest, "A cup cannot be played with those settings.");
        return false;
    }
    g_strlcpy(cup->game, game->rules->name, sizeof cup->game);
    g_strlcpy(cup->chosen, chosen.text, sizeof cup->chosen);
    cup->rounds = wanted->rounds ? wanted->rounds : USUAL_ROUNDS;
    return true;
}

/* Those who watch its word come along. */
static CupRoom *open_new(Guest *guest, const char *word, const Seek *wanted)
{
    Lobby *lobby = guest->lobby;
    g_autofree StoredCup *stored = g_new0(StoredCup, 1);
    g_strlcpy(stored->word, word, sizeof stored->word);
    const WeeklyCup *weekly = next_weekly(lobby, word, &stored->starts);
    if (weekly) {
        g_strlcpy(stored->game, weekly->game->rules->name, sizeof stored->game);
        g_strlcpy(stored->chosen, weekly->settings, sizeof stored->chosen);
        stored->rounds = MIN(weekly->rounds, MOST_CUP_ROUNDS);
    } else if (!set_up(guest, stored, wanted)) {
        return NULL;
    }
    CupRoom *cup = cup_room_new(lobby, stored);
    if (!cup_commit(lobby, cup, stored)) {
        guest_refuse(guest, "The cup cannot open: %s.", db_trouble(lobby->db));
        g_ptr_array_remove(lobby->cups, cup);
        return NULL;
    }
    for (guint index = 0; index < lobby->guests->len; index++) {
        Guest *other = lobby->guests->pdata[index];
        bool watched_last =
            other->cup && other->cup_player == NOBODY && g_str_equal(other->cup->stored.word, word);
        if (other != guest && (watched_last || g_str_equal(other->awaited, word)))
            attach(other, cup, NOBODY);
    }
    return cup;
}

static void join(Guest *guest, const Seek *wanted)
{
    Lobby *lobby = guest->lobby;
    char word[WORD_BYTES];
    const char *wrong = *wanted->word ? word_read(wanted->word, word) : "a cup needs a word";
    if (wrong) {
        guest_refuse(guest, "Try another: %s.", wrong);
        return;
    }
    CupRoom *cup = open_cup(lobby, word), *past = NULL;
    if (cup && guest->cup == cup && guest->cup_player != NOBODY)
        return;
    if (cup ? is_hidden(lobby, &cup->stored) && player_of(cup, guest->account) == NOBODY
            : lobby_room_of_word(lobby, word) != NULL) {
        guest_refuse(guest, "That word belongs to a game that is on. Choose another for the cup.");
        return;
    }
    if (guest->cup)
        leave(guest);
    if (!cup && !*wanted->game && !find_past_cup(guest, word, &past))
        return;
    if (past && clock_date() < past->stored.ended + PODIUM_MS / SECOND)
        attach(guest, past, player_of(past, guest->account));
    else if (cup || (cup = open_new(guest, word, wanted)))
        enter(guest, cup);
}

/* The latest that the account has not left, or NULL. */
static CupRoom *cup_of_player(const Lobby *lobby, int64_t account)
{
    for (guint index = lobby->cups->len; index-- > 0;) {
        CupRoom *cup = cup_at(lobby, index);
        int player = player_of(cup, account);
        bool is_on = cup->phase != CUP_OVER && (cup->stored.round || cup->restarted_at);
        if (is_on && player != NOBODY && !cup->stored.players[player].has_left)
            return cup;
    }
    return NULL;
}

bool cups_keep_place(const Lobby *lobby, int64_t account)
{
    return cup_of_player(lobby, account);
}

void cups_return(Guest *guest, bool takes_over)
{
    CupRoom *cup = guest->cup ? NULL : cup_of_player(guest->lobby, guest->account);
    if (cup && (takes_over || !cup->here[player_of(cup, guest->account)]))
        take_place(guest, cup, player_of(cup, guest->account));
}

/* A room of that word comes first, unless a cup is open on it. */
static bool watch(Guest *guest, const char *text)
{
    char word[WORD_BYTES];
    if (!*text || word_read(text, word))
        return false;
    CupRoom *cup = open_cup(guest->lobby, word);
    if (cup && is_hidden(guest->lobby, &cup->stored)) {
        guest_refuse(guest, "That cup has yet to open.");
        return true;
    }
    if (!cup && !lobby_room_of_word(guest->lobby, word) && !find_past_cup(guest, word, &cup))
        return true;
    if (guest->cup && !(cup == guest->cup && guest->cup_player != NOBODY))
        leave(guest);
    if (cup && !guest->cup)
        attach(guest, cup, NOBODY);
    if (cup && cup->phase == CUP_OVER) /* the word may yet be a room's */
        g_strlcpy(guest->awaited, word, sizeof guest->awaited);
    return cup;
}

static bool watch_room(Guest *guest, int64_t id)
{
    Room *room = lobby_room(guest->lobby, id);
    if (!room || !guest->cup || room->cup.id != guest->cup_id)
        return false;
    seating_step_out(guest);
    room_admit_watcher(room, guest);
    return true;
}

static void organise(Guest *guest, const WireRequest *request)
{
    CupRoom *cup = guest->cup;
    if (!cup || guest->cup_player == NOBODY || guest->cup_player != cup_organiser(cup))
        return;
    if (request->kind == REQUEST_SET_UP_CUP && cup->phase == CUP_GATHERING) {
        g_autofree StoredCup *changed = g_memdup2(&cup->stored, sizeof cup->stored);
        if (set_up(guest, changed, &request->seek) && !cup_commit(guest->lobby, cup, changed))
            guest_refuse(guest, "Nothing was changed: %s.", db_trouble(guest->lobby->db));
    } else if (request->kind == REQUEST_START_CUP && players_here(cup) < SEATS) {
        guest_refuse(guest, "A cup needs a second player.");
    } else if (request->kind == REQUEST_START_CUP &&
               (cup->phase == CUP_GATHERING || cup->phase == CUP_BETWEEN)) {
        cup->next_at = guest->lobby->cups_wake_at = clock_now();
        cup->restarted_at = cup->first_back_at = 0;
    }
}

bool cups_take(Guest *guest, const WireRequest *request)
{
    char word[WORD_BYTES];
    switch (request->kind) {
    case REQUEST_JOIN_CUP:
        if (!is_in_match(guest))
            join(guest, &request->seek);
        return true;
    case REQUEST_SET_UP_CUP:
    case REQUEST_START_CUP:
        organise(guest, request);
        return true;
    case REQUEST_LEAVE_CUP:
        if (guest->cup && guest->cup_id == request->cup)
            leave(guest);
        return true;
    case REQUEST_WATCH:
        return !is_in_match(guest) && watch(guest, request->seek.word);
    case REQUEST_WATCH_ROOM:
        return !is_in_match(guest) && watch_room(guest, request->room);
    case REQUEST_LEAVE:
        guest->follows_cup &= !guest->room || guest->room->phase == PHASE_OVER;
        guest->lobby->cups_wake_at = clock_now();
        return false;
    case REQUEST_SEEK:
        if (word_read(request->seek.word, word) || !open_cup(guest->lobby, word))
            return false;
        guest_refuse(guest, "That word belongs to a cup. Choose Cup to join it.");
        return true;
    default:
        return false;
    }
}

/* ---- Showing ---- */

static GBytes *pack(const CupRoom *cup)
{
    const StoredCup *stored = &cup->stored;
    CupView view = {stored->id,
                    .phase = cup->phase,
                    .rounds = stored->rounds,
                    .round = stored->round,
                    .organiser = cup_organiser(cup),
                    .starts = stored->starts,
                    .player_count = stored->player_count};
    if (cup->phase != CUP_GATHERING && cup->next_at > clock_now())
        view.next_ms = (int)(cup->next_at - clock_now());
    g_strlcpy(view.word, stored->word, sizeof view.word);
    g_strlcpy(view.game, stored->game, sizeof view.game);
    g_strlcpy(view.chosen, stored->chosen, sizeof view.chosen);
    CupStanding table[CUP_PLAYERS];
    Cup list = cup_as_list(stored);
    cup_standings(&list, table);
    for (int index = 0; index < stored->player_count; index++) {
        int player = table[index].player;
        view.rows[index] = (CupRow){player,
                                    table[index].rank,
                                    table[index].halves,
                                    cup->here[player],
                                    stored->players[player].has_left,
                                    ""};
        g_strlcpy(view.rows[index].name, stored->players[player].name, NAME_BYTES);
    }
    g_autofree CupPairing *games = g_new0(CupPairing, stored->game_count);
    for (int index = 0; index < stored->game_count; index++) {
        const CupGame *game = &stored->games[index];
        const CupMatch *match = &stored->matches[index];
        games[index].room = cup->rooms[index];
        games[index].match = match->match;
        games[index].round = game->round;
        games[index].fate = game->fates[0];
        for (int side = 0; side < SEATS; side++) {
            games[index].players[side] = game->players[side];
            games[index].scores[side] = match->scores[side];
        }
    }
    return wire_pack(REPLY_CUP, &view, sizeof view, games, stored->game_count * sizeof *games);
}

/* The leaders are paired first, so the first game that is still on is the one of most interest. */
static void show(Lobby *lobby, const CupRoom *cup)
{
    g_autoptr(GBytes) view = pack(cup);
    Room *top = NULL;
    for (int game = 0; game < cup->stored.game_count && !top; game++)
        top = cup->rooms[game] ? lobby_room(lobby, cup->rooms[game]) : NULL;
    for (guint index = 0; index < cup->guests->len; index++) {
        Guest *guest = cup->guests->pdata[index];
        if (guest->follows_cup && !guest->room && top)
            room_admit_watcher(top, guest);
        if (!guest->told_cup || !is_in_match(guest))
            guest_update(guest, &guest->told_cup, view);
        show_status(guest);
    }
}

/* ---- The steps ---- */

static void find_guests(Lobby *lobby)
{
    for (guint index = 0; index < lobby->cups->len; index++) {
        g_ptr_array_set_size(cup_at(lobby, index)->guests, 0);
        memset(cup_at(lobby, index)->here, 0, sizeof cup_at(lobby, index)->here);
    }
    for (guint index = 0; index < lobby->guests->len; index++) {
        Guest *guest = lobby->guests->pdata[index];
        if (guest->cup)
            g_ptr_array_add(guest->cup->guests, guest);
        if (guest->cup && guest->cup_player != NOBODY)
            guest->cup->here[guest->cup_player] = guest;
    }
}

/* One with no key has nothing to come back by. */
static void note_who_is_gone(Lobby *lobby, CupRoom *cup)
{
    if (cup->names_read != lobby->renamings) {
        g_autofree StoredCup *fresh = g_memdup2(&cup->stored, sizeof cup->stored);
        db_begin(lobby->db);
        db_read_entrants(lobby->db, fresh);
        if (db_commit(lobby->db)) {
            cup->stored = *fresh;
            cup->names_read = lobby->renamings;
        }
    }
    for (int player = 0; player < cup->stored.player_count; player++) {
        Entrant *entrant = &cup->stored.players[player];
        entrant->has_left |= !entrant->account && !cup->here[player] && cup->phase != CUP_OVER;
        if (!entrant->account && cup->here[player])
            g_strlcpy(entrant->name, cup->here[player]->person.name, NAME_BYTES);
    }
}

/* Returns when it is to be dropped, if it stays as it is. */
static int64_t spent_at(const CupRoom *cup)
{
    if (cup->phase != CUP_GATHERING)
        return cup->phase == CUP_OVER && !cup->guests->len ? 0 : NEVER;
    if (cup->stored.starts && !cup->called_at && players_here(cup) < SEATS)
        return clock_now() + (cup->stored.starts - clock_date()) * SECOND + LATE_START_MS;
    return cup->guests->len ? NEVER : cup->restarted_at ? cup->restarted_at + DESERTED_MS : 0;
}

static void drop(Lobby *lobby, guint index)
{
    CupRoom *cup = cup_at(lobby, index);
    while (cup->guests->len) {
        Guest *guest = g_ptr_array_steal_index(cup->guests, 0);
        guest_tell(guest, "The cup is off, since no second player came.");
        detach(guest);
    }
    /* If this fails, it is dropped after the next start. */
    db_begin(lobby->db);
    if (cup->phase == CUP_GATHERING)
        db_drop_cup(lobby->db, cup->stored.id);
    db_commit(lobby->db);
    g_ptr_array_remove_index(lobby->cups, index);
}

void cups_advance(Lobby *lobby)
{
    int64_t wake_at = NEVER;
    find_guests(lobby);
    for (guint index = lobby->cups->len; index-- > 0;) {
        CupRoom *cup = cup_at(lobby, index);
        note_who_is_gone(lobby, cup);
        wake_at = MIN(wake_at, cup_advance(lobby, cup));
        if (cup->stored.starts && cup->stored.round)
            g_hash_table_insert(lobby->held_cups, g_strdup(cup->stored.word),
                                g_memdup2(&cup->stored.starts, sizeof cup->stored.starts));
        int64_t spent = spent_at(cup);
        if (spent <= clock_now()) {
            drop(lobby, index);
        } else {
            wake_at = MIN(wake_at, spent);
            show(lobby, cup);
        }
    }
    lobby->cups_wake_at = MIN(wake_at, announce_next(lobby));
}

void cups_hear_room(Lobby *lobby, Room *room)
{
    CupRoom *cup = room->cup.id && room->stored ? cup_of_id(lobby, room->cup.id) : NULL;
    if (cup)
        cup_hear_room(cup, room);
}

void cups_resume(Lobby *lobby)
{
    g_autoptr(GArray) open = db_open_cups(lobby->db);
    g_autofree StoredCup *stored = g_new0(StoredCup, 1);
    for (guint index = 0; index < open->len; index++) {
        db_read_cup(lobby->db, g_array_index(open, int64_t, index), stored);
        CupRoom *cup = cup_room_new(lobby, stored);
        if (cup)
            cup->restarted_at = clock_now();
        for (guint other = 0; cup && other < lobby->rooms->len; other++) {
            Room *room = lobby->rooms->pdata[other];
            for (int game = stored->game_count - 1; game >= 0; game--)
                if (stored->matches[game].match == room->stored)
                    room->cup = (CupPlace){stored->id, game, room->cup.games + 1};
            if (room->cup.id == stored->id)
                cup_hear_room(cup, room);
        }
    }
}

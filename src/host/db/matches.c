/* Reads and writes matches, their seats and their moves. */
#include "host/db/matches.h"

#include "host/db/sql.h"

static void read_seats(Db *db, StoredMatch *match)
{
    g_autoptr(Query) row = sql_query(
        db,
        "SELECT account, coalesce(iif(banned, NULL, name), keyless_name, ?), seats.rating,"
        " provisional, recording, fate, score, change, origin"
        " FROM seats LEFT JOIN accounts ON id = account WHERE match_id = ? ORDER BY seat LIMIT ?",
        "sli", HIDDEN_NAME, match->id, MOST_SEATS);
    while (sql_row(db, row)) {
        StoredSeat *seat = &match->seats[match->seat_count++];
        *seat = (StoredSeat){sqlite3_column_int64(row, 0),
                             {"", sqlite3_column_int(row, 2), sqlite3_column_int(row, 3)},
                             .is_recording = sqlite3_column_int(row, 4),
                             .fate = sqlite3_column_int(row, 5),
                             .score = sqlite3_column_int(row, 6),
                             .change = sqlite3_column_int(row, 7),
                             .origin = sqlite3_column_int64(row, 8)};
        sql_copy_text(row, 1, seat->person.name, sizeof seat->person.name);
    }
}

StoredMatch db_match(Db *db, int64_t id)
{
    g_autoptr(Query) row = sql_query(
        db, "SELECT game, word, chosen, settings, seed, unrated, ended FROM matches WHERE id = ?",
        "l", id);
    if (!sql_row(db, row))
        return (StoredMatch){0};
    StoredMatch match = {.id = id,
                         .seed = sqlite3_column_int64(row, 4),
                         .rated = sqlite3_column_int(row, 5),
                         .ended = sqlite3_column_int64(row, 6)};
    sql_copy_text(row, 0, match.game, sizeof match.game);
    sql_copy_text(row, 1, match.word, sizeof match.word);
    sql_copy_text(row, 2, match.chosen, sizeof match.chosen);
    sql_copy_text(row, 3, match.settings, sizeof match.settings);
    read_seats(db, &match);
    return match;
}

GArray *db_moves(Db *db, int64_t match)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(Move));
    g_autoptr(Query) row = sql_query(
        db, "SELECT seat, at, code FROM moves WHERE match_id = ? ORDER BY at, number", "l", match);
    while (sql_row(db, row)) {
        Move move = {sqlite3_column_int(row, 0), sqlite3_column_int(row, 1),
                     (uint16_t)sqlite3_column_int(row, 2)};
        g_array_append_val(moves, move);
    }
    return moves;
}

GArray *db_open_matches(Db *db)
{
    return sql_numbers(db, "SELECT id FROM matches WHERE ended IS NULL", "");
}

GArray *db_owed_matches(Db *db, int64_t account)
{
    return sql_numbers(db, "SELECT match_id FROM seats WHERE account = ? AND owed ORDER BY 1", "l",
                       account);
}

/* The account's own come first, so that a busy hall cannot bury them. */
GArray *db_replays(Db *db, int64_t account)
{
    return sql_numbers(db,
                       "SELECT id FROM holds JOIN matches ON id = match_id"
                       " WHERE account IN (0, ?1) AND (account > 0 OR word = '')"
                       " GROUP BY id ORDER BY max(account) DESC, ended DESC, id DESC",
                       "l", account);
}

int64_t db_pick_recording(Db *db, const char *game, int64_t account)
{
    return sql_number(
        db,
        "SELECT id FROM holds JOIN matches ON id = match_id"
        " WHERE account = 0 AND game = ?1 AND word = '' AND chosen = ''"
        " AND (SELECT max(score) > 0 AND NOT max(recording) FROM seats WHERE match_id = id)"
        " ORDER BY seed IN (SELECT seed FROM seats JOIN matches ON id = match_id"
        " WHERE account = ?2), random() LIMIT 1",
        "sl", game, account);
}

int64_t db_add_match(Db *db, const StoredMatch *match)
{
    sql_write(db,
              "INSERT INTO matches (game, word, chosen, settings, seed, unrated)"
              " VALUES (?, ?, ?, ?, ?, ?)",
              "ssssli", match->game, match->word, match->chosen, match->settings,
              (int64_t)match->seed, match->rated);
    int64_t id = sqlite3_last_insert_rowid(db->file);
    for (int index = 0; index < match->seat_count; index++) {
        const StoredSeat *seat = &match->seats[index];
        sql_write(db,
                  "INSERT INTO seats (match_id, seat, account, keyless_name, recording, origin)"
                  " VALUES (?, ?, (SELECT id FROM accounts WHERE id = ?), ?, ?, ?)",
                  "lilsil", id, index, seat->account, seat->account ? NULL : seat->person.name,
                  seat->is_recording, seat->origin);
    }
    return id;
}

void db_add_move(Db *db, int64_t match, Move move)
{
    sql_write(
        db,
        "INSERT INTO moves VALUES"
        " (?1, (SELECT coalesce(max(number), 0) + 1 FROM moves WHERE match_id = ?1), ?, ?, ?)",
        "liii", match, move.seat, move.at, move.code);
}

/* ---- Keeping ---- */

static void drop_if_unwanted(Db *db, int64_t match)
{
    sql_write(db,
              "DELETE FROM matches WHERE id = ?1 AND ended"
              " AND NOT EXISTS (SELECT 1 FROM holds WHERE match_id = ?1)"
              " AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = ?1 AND owed)",
              "l", match);
}

/* Takes the ids. */
static void drop_unwanted(Db *db, GArray *matches)
{
    for (guint index = 0; index < matches->len; index++)
        drop_if_unwanted(db, g_array_index(matches, int64_t, index));
    g_array_unref(matches);
}

void db_hold(Db *db, int64_t holder, int64_t match)
{
    sql_write(db, "INSERT OR IGNORE INTO holds VALUES (?, ?)", "ll", holder, match);
}

static void hold_latest(Db *db, int64_t holder, const StoredMatch *match)
{
    db_hold(db, holder, match->id);
    drop_unwanted(
        db,
        sql_numbers(db,
                    "DELETE FROM holds WHERE account = ?1 AND match_id IN (SELECT id FROM holds"
                    " JOIN matches ON id = match_id WHERE account = ?1 AND id <> ?2"
                    " AND (?1 > 0 OR (game, word = '', unrated = 0) = (?3, ?4, ?5))"
                    " ORDER BY id DESC LIMIT -1 OFFSET ?6) RETURNING match_id",
                    "llsiii", holder, match->id, match->game, !*match->word, match->rated == RATED,
                    (holder ? KEPT_FOR_AN_ACCOUNT : KEPT_FOR_THE_HALL) - 1));
}

void db_finish_match(Db *db, const StoredMatch *match)
{
    sql_write(db, "UPDATE matches SET ended = ?, unrated = ? WHERE id = ?", "lil", match->ended,
              match->rated, match->id);
    hold_latest(db, 0, match);
    for (int index = 0; index < match->seat_count; index++) {
        const StoredSeat *seat = &match->seats[index];
        bool has_played = seat->account && !seat->is_recording;
        sql_write(db,
                  "UPDATE seats SET (fate, score, rating, provisional, change, owed, origin)"
                  " = (?, ?, ?, ?, ?, ?, 0) WHERE match_id = ? AND seat = ?",
                  "iiiiiili", seat->fate, seat->score, seat->person.rating,
                  seat->person.is_provisional, seat->change, has_played && seat->fate != FATE_VOID,
                  match->id, index);
        if (has_played)
            hold_latest(db, seat->account, match);
    }
}

void db_file_match(Db *db, int64_t match, int64_t account)
{
    sql_write(db, "UPDATE seats SET owed = 0 WHERE match_id = ? AND account = ?", "ll", match,
              account);
    drop_if_unwanted(db, match);
}

void db_let_go(Db *db, int64_t holder)
{
    drop_unwanted(
        db, sql_numbers(db, "DELETE FROM holds WHERE account = ? RETURNING match_id", "l", holder));
    drop_unwanted(db,
                  sql_numbers(db, "UPDATE seats SET owed = 0 WHERE account = ? RETURNING match_id",
                              "l", holder));
}

void db_hide_keyless_name(Db *db, const char *name)
{
    sql_write(db, "UPDATE seats SET keyless_name = NULL WHERE keyless_name = ?", "s", name);
    sql_write(db, "UPDATE entrants SET keyless_name = NULL WHERE keyless_name = ?", "s", name);
}

/* Reads and writes matches, their seats and their moves. */
#include "host/db/matches.h"

#include "host/db/sql.h"

static void read_seats(Db *db, StoredMatch *match)
{
    g_autoptr(Query) row = sql_query(
        db,
        "SELECT account, coalesce(name, keyless_name, ?), recording, score, origin"
        " FROM seats LEFT JOIN accounts ON id = account WHERE match_id = ? ORDER BY seat LIMIT ?",
        "sli", FORGOTTEN_NAME, match->id, RACE_SEATS);
    while (sql_row(db, row)) {
        StoredSeat *seat = &match->seats[match->seat_count++];
        seat->account = sqlite3_column_int64(row, 0);
        sql_copy_text(row, 1, seat->name, sizeof seat->name);
        seat->is_recording = sqlite3_column_int(row, 2);
        seat->score = sqlite3_column_int(row, 3);
        seat->origin = sqlite3_column_int(row, 4);
    }
}

StoredMatch db_match(Db *db, int64_t id)
{
    g_autoptr(Query) row = sql_query(
        db, "SELECT contest, word, seed, cards_seed, ranked, ended FROM matches WHERE id = ?", "l",
        id);
    if (!sql_row(db, row))
        return (StoredMatch){0};
    StoredMatch match = {.id = id,
                         .contest = sqlite3_column_int(row, 0) ? CONTEST_RACE : CONTEST_DUEL,
                         .seed = sqlite3_column_int64(row, 2),
                         .cards_seed = sqlite3_column_int64(row, 3),
                         .is_ranked = sqlite3_column_int(row, 4),
                         .ended = sqlite3_column_int64(row, 5)};
    sql_copy_text(row, 1, match.word, sizeof match.word);
    read_seats(db, &match);
    return match;
}

GArray *db_moves(Db *db, int64_t match)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(StoredMove));
    g_autoptr(Query) row = sql_query(
        db, "SELECT seat, at, move FROM moves WHERE match_id = ? ORDER BY at, number", "l", match);
    while (sql_row(db, row)) {
        StoredMove move = {sqlite3_column_int(row, 0), sqlite3_column_int(row, 1),
                           (char)sqlite3_column_int(row, 2)};
        g_array_append_val(moves, move);
    }
    return moves;
}

static GArray *read_ids(Db *db, Query *query)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(int64_t));
    g_autoptr(Query) row = query;
    while (sql_row(db, row)) {
        int64_t id = sqlite3_column_int64(row, 0);
        g_array_append_val(ids, id);
    }
    return ids;
}

GArray *db_open_matches(Db *db)
{
    return read_ids(db, sql_query(db, "SELECT id FROM matches WHERE ended IS NULL", ""));
}

/* The account's own are chosen first, so that a busy hall cannot crowd them out. */
GArray *db_replays(Db *db, int64_t account, int most)
{
    return read_ids(db, sql_query(db,
                                  "SELECT id FROM (SELECT id, ended FROM holds"
                                  " JOIN matches ON id = match_id"
                                  " WHERE account IN (0, ?1) AND (account > 0 OR word = '')"
                                  " GROUP BY id ORDER BY max(account) DESC, id DESC LIMIT ?2)"
                                  " ORDER BY ended DESC, id DESC",
                                  "li", account, most));
}

int64_t db_pick_recording(Db *db, int64_t account)
{
    return sql_number(db,
                      "SELECT id FROM holds JOIN matches ON id = holds.match_id"
                      " JOIN seats ON seats.match_id = id"
                      " WHERE holds.account = 0 AND contest = ?1 AND ranked AND score > 0"
                      " ORDER BY seed IN (SELECT seed FROM seats"
                      " JOIN matches ON id = match_id WHERE account = ?2), random() LIMIT 1",
                      "il", CONTEST_RACE, account);
}

int64_t db_add_match(Db *db, const StoredMatch *match)
{
    sql_write(
        db, "INSERT INTO matches (contest, word, seed, cards_seed, ranked) VALUES (?, ?, ?, ?, ?)",
        "islli", match->contest, match->word, (int64_t)match->seed, (int64_t)match->cards_seed,
        match->is_ranked);
    int64_t id = sqlite3_last_insert_rowid(db->file);
    for (int index = 0; index < match->seat_count; index++) {
        const StoredSeat *seat = &match->seats[index];
        sql_write(db,
                  "INSERT INTO seats (match_id, seat, account, keyless_name, origin, recording)"
                  " VALUES (?, ?, (SELECT id FROM accounts WHERE id = ?), ?, ?, ?)",
                  "lilsii", id, index, seat->account, seat->account ? NULL : seat->name,
                  seat->account ? 0 : seat->origin, seat->is_recording);
    }
    return id;
}

void db_add_move(Db *db, int64_t match, StoredMove move)
{
    sql_write(
        db,
        "INSERT INTO moves VALUES"
        " (?1, (SELECT coalesce(max(number), 0) + 1 FROM moves WHERE match_id = ?1), ?, ?, ?)",
        "liii", match, move.seat, move.at, move.move);
}

void db_take_back_move(Db *db, int64_t match)
{
    sql_write(db,
              "DELETE FROM moves WHERE match_id = ?1"
              " AND number = (SELECT max(number) FROM moves WHERE match_id = ?1)",
              "l", match);
}

static void hold(Db *db, int64_t account, const StoredMatch *match)
{
    sql_write(db, "INSERT OR IGNORE INTO holds VALUES (?, ?)", "ll", account, match->id);
    sql_write(db,
              "DELETE FROM holds WHERE account = ?1 AND match_id IN"
              " (SELECT id FROM holds JOIN matches ON id = match_id WHERE account = ?1 AND id <> ?2"
              " AND (?1 > 0 OR contest = ?3 AND ranked = ?4) ORDER BY id DESC LIMIT -1 OFFSET ?5)",
              "lliii", account, match->id, match->contest, match->is_ranked,
              (account ? KEPT_FOR_AN_ACCOUNT : KEPT_FOR_THE_HALL) - 1);
}

void db_finish_match(Db *db, int64_t match, const int *scores)
{
    StoredMatch stored = db_match(db, match);
    sql_write(db, "UPDATE matches SET ended = ? WHERE id = ?", "ll",
              g_get_real_time() / G_TIME_SPAN_SECOND, match);
    hold(db, 0, &stored);
    for (int seat = 0; seat < stored.seat_count; seat++) {
        sql_write(db, "UPDATE seats SET score = ? WHERE match_id = ? AND seat = ?", "ili",
                  scores[seat], match, seat);
        if (stored.seats[seat].account && !stored.seats[seat].is_recording)
            hold(db, stored.seats[seat].account, &stored);
    }
}

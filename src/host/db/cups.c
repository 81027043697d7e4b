/* Reads and writes cups, their players and their games. */
#include "host/db/cups.h"

#include "host/db/matches.h"
#include "host/db/sql.h"

void db_read_entrants(Db *db, StoredCup *cup)
{
    g_autoptr(Query) row =
        sql_query(db,
                  "SELECT account, coalesce(iif(banned, NULL, name), keyless_name, ?),"
                  " gone OR coalesce(banned, keyless_name IS NULL)"
                  " FROM entrants LEFT JOIN accounts ON id = account WHERE cup = ?"
                  " ORDER BY number LIMIT ?",
                  "sli", HIDDEN_NAME, cup->id, CUP_PLAYERS);
    for (cup->player_count = 0; sql_row(db, row); cup->player_count++) {
        Entrant *player = &cup->players[cup->player_count];
        *player = (Entrant){sqlite3_column_int64(row, 0), .has_left = sqlite3_column_int(row, 2)};
        sql_copy_text(row, 1, player->name, sizeof player->name);
    }
}

static void read_games(Db *db, StoredCup *cup)
{
    g_autoptr(Query) row =
        sql_query(db,
                  "SELECT round, first, second, first_fate, second_fate, first_score, second_score,"
                  " seat, match_id FROM cup_games WHERE cup = ? ORDER BY number LIMIT ?",
                  "li", cup->id, MOST_CUP_GAMES);
    for (; sql_row(db, row); cup->game_count++) {
        int values[8];
        for (int column = 0; column < (int)G_N_ELEMENTS(values); column++)
            values[column] = sqlite3_column_int(row, column);
        cup->games[cup->game_count] =
            (CupGame){values[0], {values[1], values[2]}, {values[3], values[4]}, values[5]};
        cup->matches[cup->game_count] =
            (CupMatch){sqlite3_column_int64(row, 8), {values[5], values[6]}, values[7]};
    }
}

void db_read_cup(Db *db, int64_t id, StoredCup *cup)
{
    g_autoptr(Query) row = sql_query(
        db, "SELECT word, game, chosen, rounds, round, starts, ended FROM cups WHERE id = ?", "l",
        id);
    cup->id = cup->player_count = cup->game_count = 0;
    if (!sql_row(db, row))
        return;
    cup->id = id;
    sql_copy_text(row, 0, cup->word, sizeof cup->word);
    sql_copy_text(row, 1, cup->game, sizeof cup->game);
    sql_copy_text(row, 2, cup->chosen, sizeof cup->chosen);
    cup->rounds = sqlite3_column_int(row, 3);
    cup->round = sqlite3_column_int(row, 4);
    cup->starts = sqlite3_column_int64(row, 5);
    cup->ended = sqlite3_column_int64(row, 6);
    db_read_entrants(db, cup);
    read_games(db, cup);
}

GArray *db_open_cups(Db *db)
{
    return sql_numbers(db, "SELECT id FROM cups WHERE NOT ended ORDER BY id", "");
}

int64_t db_cup_of_word(Db *db, const char *word)
{
    return sql_number(db, "SELECT max(id) FROM cups WHERE word = ? AND round", "s", word);
}

int64_t db_cup_of_match(Db *db, int64_t match)
{
    return sql_number(db, "SELECT cup FROM cup_games WHERE match_id = ?", "l", match);
}

/* One who has no account and no name of their own is forgotten, and stays so. */
static void write_entrants(Db *db, int64_t id, const StoredCup *cup)
{
    sql_write(db, "DELETE FROM entrants WHERE cup = ?", "l", id);
    for (int number = 0; number < cup->player_count; number++) {
        const Entrant *player = &cup->players[number];
        bool is_keyless = !player->account && !g_str_equal(player->name, HIDDEN_NAME);
        sql_write(db,
                  "INSERT INTO entrants (cup, number, account, keyless_name, gone)"
                  " VALUES (?, ?, (SELECT id FROM accounts WHERE id = ?), ?, ?)",
                  "lilsi", id, number, player->account, is_keyless ? player->name : NULL,
                  player->has_left);
    }
}

static void release_old_matches(Db *db)
{
    g_autoptr(GArray) old = sql_numbers(
        db,
        "SELECT id FROM (SELECT id FROM cups WHERE ended ORDER BY id DESC LIMIT -1 OFFSET ?)"
        " WHERE EXISTS (SELECT 1 FROM holds WHERE account = -id)",
        "i", CUPS_WITH_REPLAYS);
    for (guint index = 0; index < old->len; index++)
        db_let_go(db, -g_array_index(old, int64_t, index));
}

int64_t db_write_cup(Db *db, const StoredCup *cup, int first_new_game)
{
    int64_t id = sql_number(
        db,
        "INSERT INTO cups VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO UPDATE"
        " SET (game, chosen, rounds, round, ended) = (?3, ?4, ?5, ?6, ?8) RETURNING id",
        "lsssiill", cup->id, cup->word, cup->game, cup->chosen, cup->rounds, cup->round,
        cup->starts, cup->ended);
    write_entrants(db, id, cup);
    for (int number = first_new_game; number < cup->game_count; number++) {
        const CupGame *game = &cup->games[number];
        sql_write(db,
                  "INSERT INTO cup_games (cup, number, round, first, second, seat, first_fate)"
                  " VALUES (?, ?, ?, ?, ?, ?, ?)",
                  "liiiiii", id, number, game->round, game->players[0], game->players[1],
                  cup->matches[number].seat, game->fates[0]);
    }
    if (cup->ended)
        release_old_matches(db);
    return id;
}

void db_drop_cup(Db *db, int64_t id)
{
    sql_write(db, "DELETE FROM cups WHERE id = ?", "l", id);
}

void db_begin_cup_games(Db *db, int64_t cup, int first, int count, int64_t match)
{
    sql_write(
        db, "UPDATE cup_games SET match_id = ? WHERE cup = ? AND number >= ?3 AND number < ?3 + ?",
        "llii", match, cup, first, count);
    db_hold(db, -cup, match);
}

void db_finish_cup_games(Db *db, int64_t match)
{
    sql_write(db,
              "UPDATE cup_games SET (first_fate, first_score) = (SELECT fate, score FROM seats"
              " WHERE match_id = ?1 AND seats.seat = cup_games.seat) WHERE match_id = ?1",
              "l", match);
    sql_write(db,
              "UPDATE cup_games SET (second_fate, second_score) = (SELECT fate, score FROM seats"
              " WHERE match_id = ?1 AND seats.seat = 1) WHERE match_id = ?1 AND second >= 0",
              "l", match);
}

void db_crown(Db *db, int64_t cup, int player)
{
    sql_write(db, "UPDATE entrants SET won = 1 WHERE cup = ? AND number = ?", "li", cup, player);
}

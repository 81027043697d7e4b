/* Reads and writes accounts and keys. */
#include "host/db/accounts.h"

#include "host/db/sql.h"
#include "wire/words.h"

#define SELECT_ACCOUNT "SELECT id, name, banned, rating, deviation, volatility, rated FROM accounts"

static Account read_account(Db *db, Query *query)
{
    g_autoptr(Query) row = query;
    if (!sql_row(db, row))
        return (Account){0};
    Account account = {.id = sqlite3_column_int64(row, 0),
                       .is_banned = sqlite3_column_int(row, 2),
                       .glicko = {sqlite3_column_double(row, 3), sqlite3_column_double(row, 4),
                                  sqlite3_column_double(row, 5)},
                       .rated = sqlite3_column_int64(row, 6)};
    sql_copy_text(row, 1, account.name, sizeof account.name);
    return account;
}

Account db_account(Db *db, int64_t id)
{
    return read_account(db, sql_query(db, SELECT_ACCOUNT " WHERE id = ?", "l", id));
}

Account db_account_with_key(Db *db, const char *fingerprint)
{
    return db_account(
        db, sql_number(db, "SELECT account FROM keys WHERE fingerprint = ?", "s", fingerprint));
}

Account db_account_named(Db *db, const char *name)
{
    g_autofree char *folded = word_fold(name);
    return read_account(db, sql_query(db, SELECT_ACCOUNT " WHERE folded = ?", "s", folded));
}

int db_count_keys(Db *db, int64_t account)
{
    return sql_number(db, "SELECT count(*) FROM keys WHERE account = ?", "l", account);
}

bool db_has_results(Db *db, int64_t account)
{
    return sql_number(db,
                      "SELECT EXISTS (SELECT 1 FROM seats WHERE account = ?1)"
                      " OR EXISTS (SELECT 1 FROM scores WHERE account = ?1)",
                      "l", account);
}

int64_t db_add_account(Db *db, const char *name, Glicko glicko)
{
    g_autofree char *folded = word_fold(name);
    sql_write(db,
              "INSERT INTO accounts (name, folded, rating, deviation, volatility)"
              " VALUES (?, ?, ?, ?, ?)",
              "ssddd", name, folded, glicko.rating, glicko.deviation, glicko.volatility);
    return sqlite3_last_insert_rowid(db->file);
}

void db_give_key(Db *db, int64_t account, const char *fingerprint)
{
    sql_write(db, "REPLACE INTO keys VALUES (?, ?)", "sl", fingerprint, account);
}

void db_rename(Db *db, int64_t account, const char *name)
{
    g_autofree char *folded = word_fold(name);
    sql_write(db, "UPDATE accounts SET name = ?, folded = ? WHERE id = ?", "ssl", name, folded,
              account);
}

void db_ban(Db *db, int64_t account, bool is_banned)
{
    sql_write(db, "UPDATE accounts SET banned = ? WHERE id = ?", "il", is_banned, account);
}

void db_rate(Db *db, int64_t account, Glicko glicko, int64_t when)
{
    sql_write(db,
              "UPDATE accounts SET rating = ?, deviation = ?, volatility = ?, rated = ?"
              " WHERE id = ?",
              "dddll", glicko.rating, glicko.deviation, glicko.volatility, when, account);
}

void db_erase_account(Db *db, int64_t account)
{
    sql_write(db, "DELETE FROM holds WHERE account = ?", "l", account);
    sql_write(db, "DELETE FROM accounts WHERE id = ?", "l", account);
}

/* Reads and writes accounts, keys and ratings. */
#include "host/db/accounts.h"

#include <math.h>

#include "host/db/matches.h"
#include "host/db/sql.h"
#include "wire/words.h"

#define SELECT_ACCOUNTS                                                                            \
    "SELECT id, name, folder, banned, (SELECT count(*) FROM keys WHERE account = id),"             \
    " rating, deviation, volatility, (SELECT count(*) FROM rivals WHERE account = id),"            \
    " rated, renamed FROM accounts"

Glicko account_glicko(const Account *account, int64_t now)
{
    static const double week = 7 * 24 * 60 * 60;
    return glicko_rested(account->glicko, (double)(now - account->rated) / week);
}

Person account_person(const Account *account, int64_t now)
{
    Person person = {.rating = (int)lround(account->glicko.rating),
                     .is_provisional = account->rivals < RIVALS_TO_SETTLE ||
                                       glicko_is_provisional(account_glicko(account, now))};
    g_strlcpy(person.name, account->name, sizeof person.name);
    return person;
}

static Account next_account(Db *db, Query *row)
{
    if (!sql_row(db, row))
        return (Account){0};
    Account account = {.id = sqlite3_column_int64(row, 0),
                       .is_banned = sqlite3_column_int(row, 3),
                       .keys = sqlite3_column_int(row, 4),
                       .glicko = {sqlite3_column_double(row, 5), sqlite3_column_double(row, 6),
                                  sqlite3_column_double(row, 7)},
                       .rivals = sqlite3_column_int(row, 8),
                       .rated = sqlite3_column_int64(row, 9),
                       .renamed = sqlite3_column_int64(row, 10)};
    sql_copy_text(row, 1, account.name, sizeof account.name);
    sql_copy_text(row, 2, account.folder, sizeof account.folder);
    return account;
}

Account db_account(Db *db, int64_t id)
{
    g_autoptr(Query) row = sql_query(db, SELECT_ACCOUNTS " WHERE id = ?", "l", id);
    return next_account(db, row);
}

Account db_account_with_key(Db *db, const char *fingerprint)
{
    return db_account(
        db, sql_number(db, "SELECT account FROM keys WHERE fingerprint = ?", "s", fingerprint));
}

Account db_account_named(Db *db, const char *name)
{
    g_autofree char *folded = word_fold(g_utf8_validate(name, -1, NULL) ? name : "");
    return db_account(db, sql_number(db, "SELECT id FROM accounts WHERE folded = ?", "s", folded));
}

GArray *db_accounts(Db *db, bool only_ranked)
{
    GArray *accounts = g_array_new(FALSE, FALSE, sizeof(Account));
    g_autoptr(Query) row = sql_query(
        db, SELECT_ACCOUNTS " WHERE NOT ? OR (rated AND NOT banned) ORDER BY id", "i", only_ranked);
    for (Account account; (account = next_account(db, row)).id;)
        g_array_append_val(accounts, account);
    return accounts;
}

bool db_has_results(Db *db, int64_t account)
{
    return sql_number(db,
                      "SELECT EXISTS (SELECT 1 FROM seats WHERE account = ?1)"
                      " OR EXISTS (SELECT 1 FROM rankings WHERE account = ?1)",
                      "l", account);
}

/* ---- Names ---- */

static char *(*skeleton_of)(const char *name);

static void call_skeleton(sqlite3_context *call, int count G_GNUC_UNUSED, sqlite3_value **values)
{
    sqlite3_result_text(call, skeleton_of((const char *)sqlite3_value_text(values[0])), -1, g_free);
}

/* A newer Unicode may give other skeletons, so they are worked out again. */
void db_compare_names_by(Db *db, char *(*skeleton)(const char *name))
{
    skeleton_of = skeleton;
    sqlite3_create_function(db->file, "skeleton_of", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, NULL,
                            call_skeleton, NULL, NULL);
    sql_write(
        db, "UPDATE accounts SET skeleton = skeleton_of(name) WHERE skeleton <> skeleton_of(name)",
        "");
}

bool db_name_is_taken(Db *db, const char *name, int64_t account)
{
    g_autofree char *folded = word_fold(name);
    return sql_number(db,
                      "SELECT count(*) FROM accounts"
                      " WHERE (skeleton = skeleton_of(?) OR folded = ?) AND id <> ?",
                      "ssl", name, folded, account);
}

bool db_name_is_barred(Db *db, const char *name)
{
    return sql_number(db,
                      "SELECT count(*) FROM barred_names WHERE skeleton_of(name) = skeleton_of(?)",
                      "s", name);
}

int64_t db_add_account(Db *db, const char *name, const char *folder)
{
    g_autofree char *folded = word_fold(name);
    Glicko glicko = glicko_new();
    sql_write(db,
              "INSERT INTO accounts (name, folded, skeleton, folder, rating, deviation, volatility)"
              " VALUES (?1, ?2, skeleton_of(?1), ?3, ?4, ?5, ?6)",
              "sssddd", name, folded, folder, glicko.rating, glicko.deviation, glicko.volatility);
    return sqlite3_last_insert_rowid(db->file);
}

void db_rename(Db *db, int64_t account, const char *name)
{
    g_autofree char *folded = word_fold(name);
    sql_write(
        db, "UPDATE accounts SET name = ?1, folded = ?2, skeleton = skeleton_of(?1) WHERE id = ?3",
        "ssl", name, folded, account);
}

void db_impose_name(Db *db, int64_t account, const char *name, int64_t now)
{
    sql_write(db, "REPLACE INTO barred_names SELECT name FROM accounts WHERE id = ?", "l", account);
    sql_write(db, "DELETE FROM barred_names WHERE skeleton_of(name) = skeleton_of(?)", "s", name);
    sql_write(db, "UPDATE accounts SET renamed = ? WHERE id = ?", "ll", now, account);
    db_rename(db, account, name);
}

/* ---- The rest ---- */

void db_give_key(Db *db, int64_t account, const char *fingerprint)
{
    sql_write(db, "REPLACE INTO keys VALUES (?, ?)", "sl", fingerprint, account);
}

void db_ban(Db *db, int64_t account, bool is_banned)
{
    sql_write(db, "UPDATE accounts SET banned = ? WHERE id = ?", "il", is_banned, account);
}

int db_rated_on(Db *db, int64_t account, int64_t rival, uint32_t day)
{
    return (int)sql_number(db,
                           "SELECT matches FROM rivals WHERE account = ? AND rival = ? AND day = ?",
                           "lli", account, rival, day);
}

void db_rate(Db *db, int64_t account, int64_t rival, Glicko glicko, int64_t now, uint32_t day)
{
    sql_write(db,
              "UPDATE accounts SET rating = ?, deviation = ?, volatility = ?,"
              " rated = max(rated, ?) WHERE id = ?",
              "dddll", glicko.rating, glicko.deviation, glicko.volatility, now, account);
    sql_write(db, "REPLACE INTO rivals VALUES (?, ?, ?, ?)", "llii", account, rival, day,
              db_rated_on(db, account, rival, day) + 1);
}

void db_erase_account(Db *db, int64_t account)
{
    db_let_go(db, account);
    sql_write(db, "DELETE FROM accounts WHERE id = ?", "l", account);
}

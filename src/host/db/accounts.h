/* Accounts, and the keys that open them. */
#pragma once

#include "host/db/db.h"
#include "host/glicko.h"
#include "wire/reply.h"

typedef struct {
    int64_t id; /* 0 where there is no such account */
    char name[NAME_BYTES];
    bool is_banned;
    Glicko glicko;
    int64_t rated; /* when its last ranked duel ended, in seconds since 1970; or 0 */
} Account;

Account db_account(Db *db, int64_t id);
Account db_account_with_key(Db *db, const char *fingerprint);

/* In any letter case. `name` must be valid UTF-8. */
Account db_account_named(Db *db, const char *name);

int db_count_keys(Db *db, int64_t account);
bool db_has_results(Db *db, int64_t account);

int64_t db_add_account(Db *db, const char *name, Glicko glicko);

/* Takes the key from any account that had it. */
void db_give_key(Db *db, int64_t account, const char *fingerprint);
void db_rename(Db *db, int64_t account, const char *name);
void db_ban(Db *db, int64_t account, bool is_banned);
void db_rate(Db *db, int64_t account, Glicko glicko, int64_t when);

/* Matches that others still hold keep its moves, under no name. */
void db_erase_account(Db *db, int64_t account);

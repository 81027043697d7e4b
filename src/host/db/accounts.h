/* Accounts, the keys that open them, and their ratings. */
#pragma once

#include "host/db/db.h"
#include "host/glicko.h"
#include "wire/reply.h"

enum { RIVALS_TO_SETTLE = 5 };

/* Times are in seconds since 1970, or 0. */
typedef struct {
    int64_t id; /* 0 where there is no such account */
    char name[NAME_BYTES];
    char folder[TEXT_BYTES];
    bool is_banned;
    int keys;
    Glicko glicko;
    int rivals;      /* the different ones that it has been rated against */
    int64_t rated;   /* when its last rated match ended */
    int64_t renamed; /* when the admin last did that */
} Account;

/* The account as it stands at `now`: less certain for each week without a rated match. */
Glicko account_glicko(const Account *account, int64_t now);
Person account_person(const Account *account, int64_t now);

Account db_account(Db *db, int64_t id);
Account db_account_with_key(Db *db, const char *fingerprint);

/* In any letter case. `name` may be any bytes. */
Account db_account_named(Db *db, const char *name);

/* Of Account, the oldest first: all of them, or those that are rated and not banned. */
GArray *db_accounts(Db *db, bool only_ranked);

bool db_has_results(Db *db, int64_t account);

/* Says how to tell that names look alike, before any account is written. */
void db_compare_names_by(Db *db, char *(*skeleton)(const char *name));

/* Whether `name` looks like that of another account, or like one that the admin took away. */
bool db_name_is_taken(Db *db, const char *name, int64_t account);
bool db_name_is_barred(Db *db, const char *name);

int64_t db_add_account(Db *db, const char *name, const char *folder);

/* Takes the key from any account that had it. */
void db_give_key(Db *db, int64_t account, const char *fingerprint);
void db_rename(Db *db, int64_t account, const char *name);

/* The admin's, which bars the old name. */
void db_impose_name(Db *db, int64_t account, const char *name, int64_t now);
void db_ban(Db *db, int64_t account, bool is_banned);

int db_rated_on(Db *db, int64_t account, int64_t rival, uint32_t day);
void db_rate(Db *db, int64_t account, int64_t rival, Glicko glicko, int64_t now, uint32_t day);

/* Matches that others still hold keep its moves, under no name. */
void db_erase_account(Db *db, int64_t account);

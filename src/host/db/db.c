/* The schema, and opening and committing. */
#include "host/db/db.h"

#include "host/db/sql.h"

#define SCHEMA_VERSION 1

/* A match is its seeds and its timed moves. It lasts as long as someone holds it: each of its
 * players for a while, and the hall, as account 0. An account has one score on each board. */
static const char schema[] =
    "BEGIN;"
    "CREATE TABLE accounts (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL,"
    "  folded TEXT NOT NULL UNIQUE, banned INTEGER NOT NULL DEFAULT 0, rating REAL NOT NULL,"
    "  deviation REAL NOT NULL, volatility REAL NOT NULL, rated INTEGER NOT NULL DEFAULT 0);"
    "CREATE TABLE keys (fingerprint TEXT PRIMARY KEY,"
    "  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE) WITHOUT ROWID;"
    "CREATE INDEX keys_by_account ON keys (account);"
    "CREATE TABLE matches (id INTEGER PRIMARY KEY AUTOINCREMENT, contest INTEGER NOT NULL,"
    "  word TEXT NOT NULL, seed INTEGER NOT NULL, cards_seed INTEGER NOT NULL,"
    "  ranked INTEGER NOT NULL, ended INTEGER);"
    "CREATE TABLE seats (match_id INTEGER REFERENCES matches ON DELETE CASCADE, seat INTEGER,"
    "  account INTEGER REFERENCES accounts ON DELETE SET NULL, keyless_name TEXT,"
    "  origin INTEGER NOT NULL, recording INTEGER NOT NULL, score INTEGER NOT NULL DEFAULT 0,"
    "  PRIMARY KEY (match_id, seat)) WITHOUT ROWID;"
    "CREATE INDEX seats_by_account ON seats (account);"
    "CREATE TABLE moves (match_id INTEGER REFERENCES matches ON DELETE CASCADE, number INTEGER,"
    "  seat INTEGER NOT NULL, at INTEGER NOT NULL, move INTEGER NOT NULL,"
    "  PRIMARY KEY (match_id, number)) WITHOUT ROWID;"
    "CREATE TABLE holds (account INTEGER, match_id INTEGER,"
    "  PRIMARY KEY (account, match_id)) WITHOUT ROWID;"
    "CREATE INDEX holds_by_match ON holds (match_id);"
    "CREATE TRIGGER last_hold AFTER DELETE ON holds"
    "  WHEN NOT EXISTS (SELECT 1 FROM holds WHERE match_id = old.match_id)"
    "  BEGIN DELETE FROM matches WHERE id = old.match_id; END;"
    "CREATE TABLE scores (account INTEGER REFERENCES accounts ON DELETE CASCADE, ranking INTEGER,"
    "  period INTEGER NOT NULL, score INTEGER NOT NULL, merit INTEGER NOT NULL,"
    "  provisional INTEGER NOT NULL, at INTEGER NOT NULL,"
    "  PRIMARY KEY (account, ranking)) WITHOUT ROWID;"
    "CREATE INDEX scores_in_order ON scores (ranking, period, merit DESC, at);"
    "PRAGMA user_version = " G_STRINGIFY(SCHEMA_VERSION) "; COMMIT;";

/* A commit is one append to the log, with no wait for the disk. A power cut may lose the last
 * seconds, but damages nothing. Checkpoints do wait, and must stay on this connection: before
 * SQLite 3.51.3, one that races another connection's write can damage the file. */
static const char settings[] = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                               "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                               "PRAGMA journal_size_limit = 8388608;";

static bool run(Db *db, const char *statements)
{
    return sqlite3_exec(db->file, statements, NULL, NULL, NULL) == SQLITE_OK;
}

/* Returns what is wrong, or NULL. */
static const char *prepare(Db *db, const char *path)
{
    if (sqlite3_open(path, &db->file) != SQLITE_OK)
        return sqlite3_errmsg(db->file);
    int64_t version = sql_number(db, "PRAGMA user_version", "");
    if (db->failure)
        return sqlite3_errstr(db->failure);
    if (version > SCHEMA_VERSION)
        return "it is from a newer imagenim-host; install the latest release";
    return run(db, settings) && (version > 0 || run(db, schema)) ? NULL : sqlite3_errmsg(db->file);
}

static void finalize(void *statement)
{
    sqlite3_finalize(statement);
}

Db *db_open(const char *path, GError **error)
{
    Db *db = g_new0(Db, 1);
    db->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize);
    const char *wrong = prepare(db, path);
    if (!wrong)
        return db;
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "cannot use the database %s: %s", path,
                wrong);
    db_close(db);
    return NULL;
}

void db_close(Db *db)
{
    g_hash_table_unref(db->statements);
    sqlite3_close(db->file);
    g_free(db);
}

void db_begin(Db *db)
{
    db->failure = SQLITE_OK;
    sql_write(db, "BEGIN", "");
}

bool db_commit(Db *db)
{
    sql_write(db, "COMMIT", "");
    if (db->failure) {
        run(db, "ROLLBACK");
        /* Lets the log start again from its beginning, in space that it already has. */
        sqlite3_wal_checkpoint(db->file, NULL);
    }
    if (db->failure && !db->was_failing)
        g_printerr("imagenim-host: cannot write to the database: %s\n",
                   sqlite3_errstr(db->failure));
    db->was_failing = db->failure;
    return !db->failure;
}

const char *db_trouble(const Db *db)
{
    return db->failure == SQLITE_FULL    ? "the host's disk is full"
           : db->failure == SQLITE_IOERR ? "the host's disk is full or failing"
                                         : "the host cannot write to its database";
}

void db_scrub(Db *db)
{
    sqlite3_wal_checkpoint_v2(db->file, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
}

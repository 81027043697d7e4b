/* The schema, step by step, and opening and committing. */
#include "host/db/db.h"

#include "host/db/sql.h"
#include "host/log.h"
#include "wire/reply.h"

_Static_assert(MOVE_TIME_UP == 32768 && MOVE_ABANDON == 32769 && MOVE_RESIGN == 32770, "stored");
_Static_assert(FATE_WON == 1 && FATE_DRAWN == 2 && FATE_LOST == 3 && FATE_VOID == 4, "stored");
_Static_assert(UNRATED_GAME == 1 && UNRATED_KEYLESS == 3 && UNRATED_TOO_OFTEN == 5, "stored");
_Static_assert(RANKING_RUSH == 3 && RANKING_DUEL == 4, "stored");

/* Release 1.1. */
static const char duels_and_races[] =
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
    "CREATE INDEX scores_in_order ON scores (ranking, period, merit DESC, at);";

/* A match is a game's name, its settings, its seed and its timed moves. */
static const char any_game[] =
    "DROP TRIGGER last_hold;"
    "ALTER TABLE matches ADD game TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE matches ADD settings TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE matches ADD chosen TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE matches ADD unrated INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE seats ADD fate INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE seats ADD rating INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE seats ADD provisional INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE seats ADD change INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE seats ADD owed INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE moves RENAME move TO code;"
    "CREATE INDEX open_matches ON matches (id) WHERE ended IS NULL;"
    "UPDATE matches SET game = iif(contest, 'rush', 'duel'),"
    "  settings = printf('%scards=%llu', iif(contest, '', 'clock=30 rest=off '), cards_seed),"
    "  unrated = iif(contest, (SELECT count(*) > 1 FROM seats WHERE match_id = id), 3 * NOT "
    "ranked);"
    "UPDATE moves SET code = CASE char(code) WHEN 't' THEN 32768 WHEN 'n' THEN 32768"
    "  WHEN 'a' THEN 32769 WHEN 'r' THEN 32770 ELSE code END;"
    /* Their times counted pauses, which could leave a turn with none to spare. */
    "UPDATE moves SET at = 0"
    "  WHERE match_id IN (SELECT id FROM matches WHERE ended IS NULL AND NOT contest);"
    "UPDATE seats AS own SET fate = coalesce("
    "  (SELECT iif(code = 32769, 4, iif(seat = own.seat, 3, 1)) FROM moves"
    "    WHERE match_id = own.match_id AND code > 32768 AND NOT contest),"
    "  (SELECT 2 + sign(max(score) - own.score) FROM seats"
    "    WHERE match_id = own.match_id AND seat <> own.seat), 1)"
    "  FROM matches WHERE id = match_id AND ended;"
    /* A race against the recording of a private one is private too. */
    "UPDATE matches SET word = private.word"
    "  FROM (SELECT seed, word FROM matches WHERE word <> '') AS private"
    "  WHERE private.seed = matches.seed;"
    "ALTER TABLE matches DROP contest; ALTER TABLE matches DROP cards_seed;"
    "ALTER TABLE matches DROP ranked; UPDATE seats SET origin = 0;"

    "ALTER TABLE accounts ADD folder TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE accounts ADD skeleton TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE accounts ADD renamed INTEGER NOT NULL DEFAULT 0;"
    "UPDATE accounts SET folder = id;"
    "CREATE INDEX accounts_by_skeleton ON accounts (skeleton);"
    "CREATE TABLE barred_names (name TEXT PRIMARY KEY) WITHOUT ROWID;"

    /* Whom an account has been rated against, and how often on the last day that they met. */
    "CREATE TABLE rivals (account INTEGER REFERENCES accounts ON DELETE CASCADE, rival INTEGER,"
    "  day INTEGER NOT NULL, matches INTEGER NOT NULL, PRIMARY KEY (account, rival)) WITHOUT ROWID;"
    "INSERT OR IGNORE INTO rivals SELECT own.account, other.account, 0, 0"
    "  FROM matches JOIN seats own ON own.match_id = id JOIN seats other ON other.match_id = id"
    "  WHERE game = 'duel' AND NOT unrated AND own.fate IN (1, 2, 3)"
    "  AND own.account <> other.account;"

    "CREATE TABLE rankings (account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  ranking INTEGER NOT NULL, period INTEGER NOT NULL, score INTEGER NOT NULL,"
    "  UNIQUE (account, ranking, period));"
    "CREATE INDEX rankings_by_period ON rankings (ranking, period);"
    "INSERT INTO rankings SELECT account, ranking, period, score FROM scores"
    "  WHERE ranking <> 4 ORDER BY at;"
    "DROP TABLE scores;";

/* A cup's players are numbered from 0, and a game's `second` is -1 in a bye and in a run. */
static const char cups[] =
    "CREATE TABLE cups (id INTEGER PRIMARY KEY AUTOINCREMENT, word TEXT NOT NULL,"
    "  game TEXT NOT NULL, chosen TEXT NOT NULL, rounds INTEGER NOT NULL, round INTEGER NOT NULL,"
    "  starts INTEGER NOT NULL, ended INTEGER NOT NULL);"
    "CREATE INDEX cups_by_word ON cups (word);"
    "CREATE TABLE entrants (cup INTEGER REFERENCES cups ON DELETE CASCADE, number INTEGER,"
    "  account INTEGER REFERENCES accounts ON DELETE SET NULL, keyless_name TEXT,"
    "  gone INTEGER NOT NULL, won INTEGER NOT NULL DEFAULT 0,"
    "  PRIMARY KEY (cup, number)) WITHOUT ROWID;"
    "CREATE INDEX entrants_by_account ON entrants (account);"
    "CREATE TABLE cup_games (cup INTEGER REFERENCES cups ON DELETE CASCADE, number INTEGER,"
    "  round INTEGER NOT NULL, first INTEGER NOT NULL, second INTEGER NOT NULL,"
    "  match_id INTEGER, seat INTEGER NOT NULL, first_fate INTEGER NOT NULL,"
    "  second_fate INTEGER NOT NULL DEFAULT 0, first_score INTEGER NOT NULL DEFAULT 0,"
    "  second_score INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (cup, number)) WITHOUT ROWID;"
    "CREATE INDEX cup_games_by_match ON cup_games (match_id);";

/* The file's version is how many it has taken. A new one takes them all, so never change a step
 * that has been released. */
static const char *const steps[] = {duels_and_races, any_game, cups};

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

static void write_version(Db *db)
{
    g_autofree char *stamp = g_strdup_printf("PRAGMA user_version = %zu", G_N_ELEMENTS(steps));
    if (!db->failure)
        db->failure = sqlite3_exec(db->file, stamp, NULL, NULL, NULL);
}

/* In one transaction, so that a host that is killed leaves the old version or the new. */
static bool upgrade(Db *db, size_t version)
{
    bool is_well = run(db, "BEGIN");
    while (is_well && version < G_N_ELEMENTS(steps))
        is_well = run(db, steps[version++]);
    if (is_well)
        write_version(db);
    return is_well && !db->failure && run(db, "COMMIT");
}

/* Returns what is wrong, or NULL. */
static const char *prepare(Db *db, const char *path)
{
    if (sqlite3_open(path, &db->file) != SQLITE_OK)
        return sqlite3_errmsg(db->file);
    db->is_in_transaction = true;
    size_t version = sql_number(db, "PRAGMA user_version", "");
    db->is_in_transaction = false;
    if (db->failure)
        return sqlite3_errstr(db->failure);
    if (version > G_N_ELEMENTS(steps))
        return "it is from a newer imagenim-host; install the latest release";
    bool is_ready = run(db, settings) && (version == G_N_ELEMENTS(steps) || upgrade(db, version));
    return is_ready ? NULL : sqlite3_errmsg(db->file);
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
    g_assert(!db->is_in_transaction);
    db->is_in_transaction = true;
    db->failure = SQLITE_OK;
    sql_write(db, "BEGIN", "");
}

bool db_commit(Db *db)
{
    bool has_written = sqlite3_txn_state(db->file, NULL) == SQLITE_TXN_WRITE;
    sql_write(db, "COMMIT", "");
    db->is_in_transaction = false;
    if (db->failure) {
        run(db, "ROLLBACK");
        /* Lets the log start again from its beginning, in space that it already has. */
        sqlite3_wal_checkpoint(db->file, NULL);
    }
    if (db->failure && db->failure != db->logged)
        log_line("cannot use the database: %s", sqlite3_errstr(db->failure));
    if (db->failure || has_written)
        db->logged = db->failure;
    return !db->failure;
}

bool db_can_write(Db *db)
{
    db_begin(db);
    write_version(db);
    return db_commit(db);
}

const char *db_trouble(const Db *db)
{
    return db->failure == SQLITE_FULL    ? "the host's disk is full"
           : db->failure == SQLITE_IOERR ? "the host's disk is full or failing"
                                         : "the host cannot use its database";
}

void db_scrub(Db *db)
{
    sqlite3_wal_checkpoint_v2(db->file, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
}

bool db_backup(const char *database, const char *copy, GError **error)
{
    enum { PATIENCE_MS = 5000 };
    /* An absolute path cannot be taken for ":memory:" or a URI. */
    g_autofree char *path = g_canonicalize_filename(copy, NULL);
    char *statement = sqlite3_mprintf("VACUUM INTO %Q", path);
    sqlite3 *source = NULL;
    int result = sqlite3_open_v2(database, &source, SQLITE_OPEN_READONLY, NULL);
    if (result == SQLITE_OK) {
        sqlite3_busy_timeout(source, PATIENCE_MS);
        result = sqlite3_exec(source, statement, NULL, NULL, NULL);
    }
    sqlite3_free(statement);
    sqlite3_close(source);
    return result == SQLITE_OK ||
           HOST_FAIL(error, "cannot back up %s: %s", database, sqlite3_errstr(result));
}

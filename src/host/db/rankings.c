/* Posts scores, and puts them in order. */
#include "host/db/rankings.h"

#include "host/db/accounts.h"
#include "host/db/sql.h"
#include "store/day.h"

/* The last that were written, whatever their dates: a wrong clock must not erase the right day. */
enum { KEPT_PERIODS = 8 };

/* Day 1 is a Monday. */
static int period_of(Ranking ranking, uint32_t day)
{
    return (int)(ranking_is_daily(ranking)      ? day
                 : ranking == RANKING_RUSH_WEEK ? (day - 1) / 7
                                                : 0);
}

void db_post_score(Db *db, Ranking ranking, uint32_t day, int64_t account, int score)
{
    sql_write(db,
              "INSERT INTO rankings SELECT id, ?2, ?3, ?4 FROM accounts WHERE id = ?1"
              " ON CONFLICT DO UPDATE SET score = ?4 WHERE score < ?4 AND NOT ?5",
              "liiii", account, ranking, period_of(ranking, day), score, ranking_is_daily(ranking));
    sql_write(db,
              "DELETE FROM rankings WHERE rowid IN (SELECT rowid FROM rankings"
              " WHERE account = ? AND ranking = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
              "lii", account, ranking, KEPT_PERIODS);
}

/* A ranking as it is read, from the top. */
typedef struct {
    Placings placings;
    Placing last;
    int count;
} Tally;

static void place_next(Tally *tally, const char *name, Placing next)
{
    bool is_tied = tally->count && next.score == tally->last.score &&
                   next.is_provisional == tally->last.is_provisional;
    tally->count++;
    next.rank = is_tied ? tally->last.rank : tally->count;
    g_strlcpy(next.name, name, sizeof next.name);
    if (tally->count <= LISTED_PLACES)
        tally->placings.top[tally->placings.count++] = next;
    if (next.is_yours)
        tally->placings.yours = next;
    tally->last = next;
}

static Placings place_scores(Db *db, Ranking ranking, int64_t account, uint32_t day)
{
    Tally tally = {0};
    g_autoptr(Query) row =
        sql_query(db,
                  "SELECT name, score, id FROM rankings JOIN accounts ON id = account"
                  " WHERE ranking = ? AND period = ? AND NOT banned"
                  " ORDER BY iif(?, score, -score), rankings.rowid",
                  "iii", ranking, period_of(ranking, day), ranking_is_daily(ranking));
    while (sql_row(db, row))
        place_next(&tally, (const char *)sqlite3_column_text(row, 0),
                   (Placing){.score = sqlite3_column_int(row, 1),
                             .is_yours = sqlite3_column_int64(row, 2) == account});
    return tally.placings;
}

static Placings place_cups(Db *db, int64_t account)
{
    Tally tally = {0};
    g_autoptr(Query) row =
        sql_query(db,
                  "SELECT name, count(*), id FROM entrants JOIN accounts ON id = account"
                  " WHERE won AND NOT banned GROUP BY id ORDER BY 2 DESC, max(cup)",
                  "");
    while (sql_row(db, row))
        place_next(&tally, (const char *)sqlite3_column_text(row, 0),
                   (Placing){.score = sqlite3_column_int(row, 1),
                             .is_yours = sqlite3_column_int64(row, 2) == account});
    return tally.placings;
}

static int by_rating(const void *first, const void *second)
{
    double lead =
        ((const Account *)first)->glicko.rating - ((const Account *)second)->glicko.rating;
    return (lead < 0) - (lead > 0);
}

static Placings place_ratings(Db *db, int64_t account, int64_t now)
{
    Tally tally = {0};
    g_autoptr(GArray) accounts = db_accounts(db, true);
    g_array_sort(accounts, by_rating);
    for (int is_provisional = false; is_provisional <= true; is_provisional++)
        for (guint index = 0; index < accounts->len; index++) {
            const Account *rated = &g_array_index(accounts, Account, index);
            Person person = account_person(rated, now);
            if (person.is_provisional == is_provisional)
                place_next(&tally, person.name,
                           (Placing){.score = person.rating, is_provisional, rated->id == account});
        }
    return tally.placings;
}

Rankings db_rankings(Db *db, int64_t account, int64_t now)
{
    Rankings rankings;
    uint32_t day = day_at(now * G_TIME_SPAN_SECOND);
    for (Ranking ranking = 0; ranking < RANKINGS; ranking++)
        rankings.of[ranking] = ranking == RANKING_DUEL   ? place_ratings(db, account, now)
                               : ranking == RANKING_CUPS ? place_cups(db, account)
                                                         : place_scores(db, ranking, account, day);
    return rankings;
}

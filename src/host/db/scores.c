/* Posts scores, and puts them in order. */
#include "host/db/scores.h"

#include "host/db/sql.h"
#include "store/day.h"

/* More than any rating, so that a provisional one stands below every settled one. */
enum { PROVISIONAL_HANDICAP = 100000 };

#define POST_SCORE                                                                                 \
    "INSERT INTO scores SELECT id, ?2, ?3, ?4, ?5, ?6, ?7 FROM accounts WHERE id = ?1"             \
    " ON CONFLICT (account, ranking) DO UPDATE"                                                    \
    " SET period = ?3, score = ?4, merit = ?5, provisional = ?6, at = ?7"

#define ON_THE_BOARD                                                                               \
    " FROM scores JOIN accounts ON id = account WHERE ranking = ?1 AND period = ?2 AND NOT banned"

static bool is_daily(Ranking ranking)
{
    return ranking == RANKING_DAILY || ranking == RANKING_RIDDLE;
}

/* Day 1 is a Monday. */
static int period_of(Ranking ranking)
{
    int today = day_today();
    return is_daily(ranking) ? today : ranking == RANKING_RUSH_WEEK ? (today - 1) / 7 : 0;
}

void db_post_score(Db *db, Ranking ranking, int64_t account, int score, bool is_provisional)
{
    const char *statement = is_daily(ranking)         ? POST_SCORE " WHERE period <> ?3"
                            : ranking == RANKING_DUEL ? POST_SCORE
                                                      : POST_SCORE
                                " WHERE period <> ?3 OR merit < ?5";
    int merit = is_daily(ranking) ? -score : score - is_provisional * PROVISIONAL_HANDICAP;
    sql_write(db, statement, "liiiiil", account, ranking, period_of(ranking), score, merit,
              is_provisional, g_get_real_time());
}

static Placing read_placing(Query *row, int rank)
{
    Placing placing = {.rank = rank,
                       .score = sqlite3_column_int(row, 1),
                       .is_provisional = sqlite3_column_int(row, 2)};
    sql_copy_text(row, 0, placing.name, sizeof placing.name);
    return placing;
}

static Placing own_placing(Db *db, Ranking ranking, int period, int64_t account)
{
    g_autoptr(Query) own =
        sql_query(db, "SELECT name, score, provisional, merit, at" ON_THE_BOARD " AND account = ?3",
                  "iil", ranking, period, account);
    if (!sql_row(db, own))
        return (Placing){0};
    int ahead = sql_number(
        db, "SELECT count(*)" ON_THE_BOARD " AND merit >= ?3 AND (merit > ?3 OR at < ?4)", "iiil",
        ranking, period, sqlite3_column_int(own, 3), (int64_t)sqlite3_column_int64(own, 4));
    return read_placing(own, ahead + 1);
}

Placings db_placings(Db *db, Ranking ranking, int64_t account)
{
    int period = period_of(ranking);
    Placings placings = {.yours = own_placing(db, ranking, period, account)};
    g_autoptr(Query) top = sql_query(
        db, "SELECT name, score, provisional" ON_THE_BOARD " ORDER BY merit DESC, at LIMIT ?3",
        "iii", ranking, period, LISTED_PLACES);
    for (; sql_row(db, top); placings.count++)
        placings.top[placings.count] = read_placing(top, placings.count + 1);
    return placings;
}

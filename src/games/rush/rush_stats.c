/* Finds the best scores in the history. A week runs from Monday. */
#include "games/rush/rush_stats.h"

#include "games/rush/rush_save.h"
#include "store/day.h"

static bool is_within(Span span, uint32_t day, uint32_t today)
{
    return span == SPAN_EVER ||
           (span == SPAN_DAY ? day == today : (day - 1) / 7 == (today - 1) / 7);
}

static void find_bests(Bests *bests, const History *history)
{
    const Record *paced = NULL;
    uint32_t today = day_today();
    *bests = (Bests){0};
    for (guint i = 0; i < history->records->len; i++) {
        const Record *record = history->records->pdata[i];
        if (!g_str_equal(record->game, rush_form.name))
            continue;
        bests->runs++;
        for (Span span = 0; record->is_first_try && span < SPANS; span++)
            if (is_within(span, record->date, today))
                bests->scores[span] = MAX(bests->scores[span], record->score);
        if (record->detail && (!paced || record->score > paced->score))
            paced = record;
    }
    if (paced && !rush_of_record(paced, &bests->pace))
        bests->pace.length = 0;
}

void bests_read(Bests *bests, Shelf *shelf)
{
    g_autoptr(History) history = shelf_history(shelf);
    find_bests(bests, history);
}

Lanes bests_pace(const Bests *bests, int score, int at)
{
    if (!bests->pace.length)
        return (Lanes){0};
    int pace = rush_state_at(&bests->pace, at).score;
    Lanes lanes = {2, {{"You", score, .is_own = true}, {"Best pace", .score = pace}}};
    Runner *own = &lanes.runners[0], *best = &lanes.runners[1];
    if (score == pace)
        g_strlcpy(own->note, "level", sizeof own->note);
    else
        g_snprintf(own->note, sizeof own->note, "%d %s", ABS(score - pace),
                   score > pace ? "ahead" : "behind");
    g_snprintf(best->note, sizeof best->note, "ended on %d", bests->pace.state.score);
    return lanes;
}

Lanes bests_beside(const Bests *bests, int score)
{
    return (Lanes){1 + SPANS,
                   {{"This run", score, .is_own = true},
                    {"Best today", .score = bests->scores[SPAN_DAY]},
                    {"This week", .score = bests->scores[SPAN_WEEK]},
                    {"All time", .score = bests->scores[SPAN_EVER]}}};
}

const char *bests_news(const Bests *before, const Record *record)
{
    static const char *const news[SPANS] = {"Your best today!", "Your best this week!",
                                            "Your best of all time!"};
    for (int span = SPANS - 1; record->is_first_try && span >= 0; span--)
        if (record->score > before->scores[span])
            return news[span];
    return NULL;
}

void rush_summarise(const History *history, GPtrArray *lines)
{
    static const char *const spans[SPANS] = {"today", "this week", "of all time"};
    g_autofree Bests *bests = g_new(Bests, 1);
    find_bests(bests, history);
    g_ptr_array_add(lines, g_strdup_printf("Runs %d", bests->runs));
    for (Span span = 0; span < SPANS; span++)
        g_ptr_array_add(lines, g_strdup_printf("Best %s %d", spans[span], bests->scores[span]));
}

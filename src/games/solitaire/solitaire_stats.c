/* Counts solitaire's records on top of release 1.0's totals. Only first tries are rated. */
#include "games/solitaire/solitaire_stats.h"

#include "engine/deal.h"
#include "store/stats.h"

static const char *const ratings[] = {"Perfect", "Great", "Good", "Solved", NULL};

static const char *card_count(const Record *record)
{
    static const char *const labels[PLACES] = {"1 card",  "2 cards", "3 cards", "4 cards",
                                               "5 cards", "6 cards", "7 cards", "8 cards"};
    return record->is_first_try ? labels[CLAMP(record->optimal, 1, PLACES) - 1] : NULL;
}

static const char *theme(const Record *record)
{
    return record->is_first_try ? record->theme : NULL;
}

const Section solitaire_sections[] = {
    {"By card count", ratings, card_count, .in_totals = "Mix "},
    {"By theme", ratings, theme, .in_totals = "Theme "},
    {0},
};

int solitaire_rung(const History *history)
{
    int rung = history->totals.rung;
    for (guint i = 0; i < history->records->len; i++) {
        const Record *record = history->records->pdata[i];
        if (record->is_first_try && g_str_equal(record->game, TOTALS_GAME))
            rung = MAX(rung, record->score);
    }
    return MIN(rung, LADDER_TOP);
}

void solitaire_summarise(const History *history, GPtrArray *lines)
{
    int first_tries = history->totals.first_tries, played = first_tries + history->totals.replays;
    for (guint i = 0; i < history->records->len; i++) {
        const Record *record = history->records->pdata[i];
        if (record->is_in_totals || !g_str_equal(record->game, TOTALS_GAME))
            continue;
        played++;
        first_tries += record->is_first_try;
    }
    Streak streak = streak_of(history, TOTALS_GAME);
    g_ptr_array_add(lines, g_strdup_printf("Games %d", played));
    g_ptr_array_add(lines, g_strdup_printf("First tries %d", first_tries));
    g_ptr_array_add(lines, g_strdup_printf("Daily streak %d", streak.current));
    g_ptr_array_add(lines, g_strdup_printf("Best streak %d", streak.best));
    g_ptr_array_add(lines, g_strdup_printf("Ladder at %d cards", solitaire_rung(history)));
}

/* Counts the records of riddles. Only first tries are rated. */
#include "games/riddle/riddle_stats.h"

#include "games/riddle/riddle_save.h"
#include "store/stats.h"
#include "store/words.h"

static const char *const ratings[] = {"Perfect", "Great", "Good", "Solved", NULL};

static const char *grade(const Record *record)
{
    return record->is_first_try ? record->level : NULL;
}

const Section riddle_sections[] = {{"Riddles by grade", ratings, .row_of = grade}, {0}};

Campaign riddle_campaign(const History *history)
{
    Campaign campaign = {0};
    for (int number = 1; number <= CAMPAIGN_LENGTH; number++)
        campaign.ratings[number] = RATING_SOLVED;
    for (guint i = 0; i < history->records->len; i++) {
        const Record *record = history->records->pdata[i];
        int number = record->score;
        if (!g_str_equal(record->game, riddle_form.name) || number < 1 || number > CAMPAIGN_LENGTH)
            continue;
        int rating = word_index(ratings, record->outcome);
        campaign.solved |= (Solved)1 << number;
        if (record->is_first_try && rating >= 0)
            campaign.ratings[number] = rating;
    }
    return campaign;
}

void riddle_summarise(const History *history, GPtrArray *lines)
{
    int solved = 0;
    for (guint i = 0; i < history->records->len; i++)
        solved += g_str_equal(((Record *)history->records->pdata[i])->game, riddle_form.name);
    Streak streak = streak_of(history, riddle_form.name);
    int in_campaign = __builtin_popcountll(riddle_campaign(history).solved);
    g_ptr_array_add(lines, g_strdup_printf("Riddles solved %d", solved));
    g_ptr_array_add(lines, g_strdup_printf("Campaign %d of %d", in_campaign, CAMPAIGN_LENGTH));
    g_ptr_array_add(lines, g_strdup_printf("Riddle streak %d", streak.current));
    g_ptr_array_add(lines, g_strdup_printf("Best riddle streak %d", streak.best));
}

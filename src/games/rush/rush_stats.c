/* Puts a run into the history, and finds the best ones there. A week runs from Monday. */
#include "games/rush/rush_stats.h"

#include "rules/puzzle.h"
#include "store/day.h"

/* A record's detail is its run: the seed, and then the moves. */
static bool rush_of_record(const Record *record, Rush *run)
{
    char *moves;
    uint64_t seed = g_ascii_strtoull(record->detail, &moves, 10);
    g_autoptr(Match) match = match_new(&rush_rules, "", seed, 1);
    if (*moves != ' ' || !match_play_text(match, moves + 1))
        return false;
    g_autofree RushView *view = g_new(RushView, 1);
    match_view(match, 0, true, view);
    *run = view->run;
    return true;
}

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
        if (!g_str_equal(record->game, rush_rules.name))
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

/* Only a best run keeps its moves, as the next pace. */
void rush_score(const Match *match, int seat, const History *earlier, Record *record)
{
    g_autofree RushView *view = g_new(RushView, 1);
    g_autofree Bests *bests = g_new(Bests, 1);
    match_view(match, seat, true, view);
    find_bests(bests, earlier);
    const Rush *run = &view->run;
    record->score = run->state.score;
    record->moves = run->length;
    if (!record->is_first_try || record->score <= bests->scores[SPAN_EVER])
        return;
    GString *detail = g_string_new(NULL);
    g_string_printf(detail, "%" G_GUINT64_FORMAT, (guint64)run->seed);
    for (const RushMove *move = run->moves; move < run->moves + run->length; move++)
        g_string_append_printf(detail, " %d:%d", move->at, move->place + 1);
    record->detail = g_string_free(detail, FALSE);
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

/* ---- The share line. Each square is a cleared puzzle, red if it had a miss. ---- */

static void append_squares(GString *line, const Rush *run)
{
    g_autofree Rush *again = g_new(Rush, 1);
    rush_start(again, run->seed);
    for (const RushMove *move = run->moves; move < run->moves + run->length; move++) {
        RushState before = again->state;
        rush_play(again, move->place, move->at);
        if (again->state.puzzle > before.puzzle && before.puzzle < SHARE_MAX_SQUARES)
            g_string_append(line, before.missed ? "🟥" : "🟩");
    }
    if (run->state.puzzle > SHARE_MAX_SQUARES)
        g_string_append_printf(line, " +%d", run->state.puzzle - SHARE_MAX_SQUARES);
    if (run->state.puzzle)
        g_string_append_c(line, ' ');
}

char *rush_share_line(const Rush *run, const Theme *theme, bool is_repeat)
{
    GString *line = g_string_new(NULL);
    g_string_printf(line, "imagenim Rush %d%s ", run->state.score, is_repeat ? " (replay)" : "");
    append_squares(line, run);
    g_string_append_printf(line, "--rush --seed %" G_GUINT64_FORMAT, (guint64)run->seed);
    if (theme && theme->kind == THEME_BUILT_IN)
        g_string_append_printf(line, " --theme %s", theme->name);
    return g_string_free(line, FALSE);
}

bool rush_share_read(const char *text, uint64_t *seed, char **theme)
{
    /* A chat may turn two dashes into one long one, and a space into one that does not break. */
    g_autoptr(GRegex) form =
        g_regex_new("(?|^([0-9]+)$|seed[\\s=]+([0-9]+)\\b(?:\\W+theme[\\s=]+([\\w-]+))?)",
                    G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(form, text, 0, &match))
        return false;
    g_autofree char *digits = g_match_info_fetch(match, 1);
    guint64 number;
    if (!g_ascii_string_to_unsigned(digits, 10, 0, G_MAXUINT64, &number, NULL))
        return false;
    *seed = number;
    *theme = g_match_info_get_match_count(match) > 2 ? g_match_info_fetch(match, 2) : NULL;
    return true;
}

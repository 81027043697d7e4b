/* Writes and reads a run's share line. Each square is a cleared puzzle, red if it had a miss. */
#include "games/rush/rush_share.h"

#include "rules/puzzle.h"
#include "term/session.h"
#include "ui/notice.h"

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

void rush_share_copy(const char *line)
{
    session_copy(line);
    notice_post("Copied, if your terminal allows it. It is also printed when you quit.");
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

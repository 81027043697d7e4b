/* To play a game in the hall, add its row. */
#include "wire/hall_games.h"

#include <glib.h>
#include <string.h>

#include "rules/duel.h"
#include "rules/match.h"
#include "rules/nim.h"
#include "rules/rush.h"

/* The rest is for the hall's own. */
enum { LONGEST_CHOSEN = SETTINGS_BYTES - 64 };

const HallGame hall_games[] = {
    {&duel_rules, "duel", "Duel", "duel", "in a duel",
     "Four rounds against whoever comes, for your rating.", "clock=30", "clock rounds level mix",
     .is_rated = true},
    {&rush_rules, "race", "Race", "race", "racing", "Up to 64 play the same Rush at once.", "", "",
     .rankings = 1 << RANKING_RUSH | 1 << RANKING_RUSH_WEEK},
    {&versus_rules, "versus", "Versus", "game of versus", "in versus",
     "Duel with no limit on the call, and no rating.", "clock=30",
     .choices = "clock rounds level mix calls"},
    {&nim_rules, "nim", "Nim", "game of Nim", "playing Nim",
     "The match game, with anyone or with a friend.", "clock=30",
     .choices = "clock rounds rows misere starter"},
    {0},
};

const HallGame *hall_game_named(const char *name)
{
    const HallGame *game = hall_games;
    while (game->rules && strcmp(game->rules->name, name) != 0)
        game++;
    return game->rules ? game : NULL;
}

const HallGame *hall_game_of_word(const char *word)
{
    const HallGame *game = hall_games;
    while (game->rules && strcmp(game->word, word) != 0)
        game++;
    return game->rules ? game : NULL;
}

bool text_is_plain(const char *text)
{
    if (!g_utf8_validate(text, -1, NULL))
        return false;
    while (*text && g_unichar_isprint(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return !*text;
}

/* A value is URI-escaped, and will be shown to the friend who joins. */
static bool is_choice(const HallGame *game, const char *word)
{
    g_auto(GStrv) parts = g_strsplit(word, "=", 2), choices = g_strsplit(game->choices, " ", -1);
    if (g_strv_length(parts) != 2)
        return false;
    g_autofree char *value = g_uri_unescape_string(parts[1], NULL);
    return value && *value && text_is_plain(value) && text_is_plain(word) &&
           (g_str_equal(parts[0], "theme") || g_str_equal(word, "unrated=on") ||
            g_strv_contains((const char *const *)choices, parts[0]));
}

bool hall_game_takes(const HallGame *game, const char *chosen)
{
    g_auto(GStrv) words = g_strsplit(chosen, " ", -1);
    for (char **word = words; *word; word++)
        if (!is_choice(game, *word))
            return false;
    Match *match = match_new(game->rules, settings_joined(chosen, game->settings).text, 0,
                             game->rules->fewest_seats);
    bool deals = match;
    match_free(match);
    return deals && strlen(chosen) <= LONGEST_CHOSEN;
}

/* To play a game in the hall, add its row. */
#include "wire/hall_games.h"

#include <string.h>

#include "rules/duel.h"
#include "rules/nim.h"
#include "rules/rush.h"

const HallGame hall_games[] = {
    {&duel_rules, "duel", "Duel", "in a duel", "clock=30", .is_rated = true},
    {&rush_rules, "race", "Race", "racing", "",
     .rankings = 1 << RANKING_RUSH | 1 << RANKING_RUSH_WEEK},
    {&versus_rules, "versus", "Versus", "in versus", .settings = "clock=30"},
    {&nim_rules, "nim", "Nim", "playing Nim", .settings = "clock=30"},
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

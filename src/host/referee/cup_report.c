/* Writes a cup for people and for programs. */
#include "host/referee/cup_report.h"

#include "host/referee/cup_room.h"
#include "wire/words.h"

static const char *name_of(const StoredCup *cup, int player)
{
    return cup->players[player].name;
}

static const char *state_of(const StoredCup *cup)
{
    return cup->ended ? "over" : cup->round ? "playing" : "gathering";
}

static void write_game(GString *text, const StoredCup *cup, int index)
{
    const CupGame *game = &cup->games[index];
    const int *players = game->players, *scores = cup->matches[index].scores;
    Fate fate = game->fates[0];
    g_autofree char *first = name_padded(name_of(cup, players[0]));
    if (cup_as_list(cup).adds_scores) {
        g_string_append_printf(text, "      %s %4d%s\n", first, scores[0],
                               fate == FATE_PLAYING ? "  so far" : "");
    } else if (players[1] == NOBODY) {
        g_string_append_printf(text, "      %s  has a bye\n", first);
    } else {
        g_autofree char *second = name_padded(name_of(cup, players[1]));
        const char *winner = name_of(cup, players[fate == FATE_LOST]);
        bool was_ahead = scores[fate == FATE_LOST] > scores[fate != FATE_LOST];
        g_string_append_printf(text, "      %s  %d-%d  %s  %s%s\n", first, scores[0], scores[1],
                               second, fate == FATE_WON || fate == FATE_LOST ? winner : "",
                               fate == FATE_PLAYING ? "playing"
                               : fate == FATE_DRAWN ? "a draw"
                               : fate == FATE_VOID  ? "not played"
                               : was_ahead          ? " won"
                                                    : " won by forfeit");
    }
}

char *cup_report_text(const StoredCup *cup)
{
    CupStanding table[CUP_PLAYERS];
    Cup list = cup_as_list(cup);
    cup_standings(&list, table);
    g_autofree char *settings = settings_words(cup->chosen);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "The %s cup: %s%s%s, ", cup->word, hall_game_named(cup->game)->title,
                    *settings ? ", " : "", settings);
    if (cup->ended)
        g_string_append_printf(text, "%d round%s\n", cup->rounds, cup->rounds == 1 ? "" : "s");
    else if (cup->round)
        g_string_append_printf(text, "round %d of %d\n", cup->round, cup->rounds);
    else
        g_string_append(text, "yet to start\n");
    int winners = 0;
    while (cup->ended && winners < cup->player_count && table[winners].rank == 1 &&
           table[winners].halves)
        winners++;
    for (int row = 0; row < winners; row++)
        g_string_append_printf(text, "%s wins the cup%s\n", name_of(cup, table[row].player),
                               winners > 1 ? ", in a tie." : ".");
    g_string_append(text, "\nStandings\n");
    for (int row = 0; row < cup->player_count; row++) {
        g_autofree char *name = name_padded(name_of(cup, table[row].player));
        g_string_append_printf(text, "%4d  %s %5g", table[row].rank, name, table[row].halves / 2.0);
        if (!list.adds_scores)
            g_string_append_printf(text, "  (tiebreak %g)", table[row].tiebreak / 4.0);
        g_string_append_c(text, '\n');
    }
    for (int index = 0; index < cup->game_count; index++) {
        if (index == 0 || cup->games[index].round != cup->games[index - 1].round)
            g_string_append_printf(text, "\nRound %d\n", cup->games[index].round + 1);
        write_game(text, cup, index);
    }
    return g_strchomp(g_string_free(text, FALSE));
}

static void write_game_json(GString *text, const StoredCup *cup, int index)
{
    static const char *const results[] = {"playing", "first", "draw", "second", "void"};
    const CupGame *game = &cup->games[index];
    const int *scores = cup->matches[index].scores;
    g_autofree char *first = json_string(name_of(cup, game->players[0]));
    g_string_append_printf(text, "%s\n  {\"round\": %d, ", index ? "," : "", game->round + 1);
    if (game->players[1] == NOBODY) {
        bool is_run = cup_as_list(cup).adds_scores;
        g_string_append_printf(text, "\"names\": [%s], \"scores\": [%d], \"result\": \"%s\"}",
                               first, scores[0],
                               !is_run          ? "bye"
                               : game->fates[0] ? "done"
                                                : "playing");
        return;
    }
    g_autofree char *second = json_string(name_of(cup, game->players[1]));
    g_string_append_printf(text, "\"names\": [%s, %s], \"scores\": [%d, %d], \"result\": \"%s\"}",
                           first, second, scores[0], scores[1], results[game->fates[0]]);
}

char *cup_report_json(const StoredCup *cup)
{
    CupStanding table[CUP_PLAYERS];
    Cup list = cup_as_list(cup);
    cup_standings(&list, table);
    g_autofree char *word = json_string(cup->word), *settings = json_string(cup->chosen);
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    "{\"cup\": %s, \"game\": \"%s\", \"settings\": %s, \"state\": \"%s\", "
                    "\"round\": %d, \"rounds\": %d,\n \"players\": [",
                    word, cup->game, settings, state_of(cup), cup->round, cup->rounds);
    for (int row = 0; row < cup->player_count; row++) {
        g_autofree char *name = json_string(name_of(cup, table[row].player));
        g_string_append_printf(
            text, "%s\n  {\"name\": %s, \"rank\": %d, \"points\": %g, \"tiebreak\": %g}",
            row ? "," : "", name, table[row].rank, table[row].halves / 2.0,
            table[row].tiebreak / 4.0);
    }
    g_string_append(text, "],\n \"games\": [");
    for (int index = 0; index < cup->game_count; index++)
        write_game_json(text, cup, index);
    g_string_append(text, "]}");
    return g_string_free(text, FALSE);
}

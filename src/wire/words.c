/* Names phrases, boards and scores, and reads a room's word. */
#include "wire/words.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "rules/expedition.h"
#include "wire/hall_games.h"

const char *const phrases[PHRASES] = {"",      "Hello!",     "Good luck!", "Well played!",
                                      "Oops!", "Good game!", "Goodbye!"};

const char *const ranking_titles[RANKINGS] = {"Daily puzzle",    "Daily riddle", "Rush this week",
                                              "Rush, all time",  "Duel ratings", "Cups won",
                                              "Daily expedition"};

const char *doing_words(Doing doing, const char *game)
{
    static const char *const words[] = {
        [DOING_ALONE] = "playing alone", [DOING_HALL] = "in the hall", [DOING_WAIT] = "waiting",
        [DOING_WATCH] = "watching",      [DOING_CUP] = "at a cup",     [DOING_PRIVATE] = "busy"};
    return doing == DOING_PLAY ? hall_game_named(game)->doing : words[doing];
}

char *settings_words(const char *settings)
{
    g_auto(GStrv) words = g_strsplit(settings, " ", -1);
    GString *text = g_string_new(NULL);
    for (char **word = words; *word; word++) {
        if (g_str_has_suffix(*word, "=on"))
            (*word)[strlen(*word) - strlen("=on")] = '\0';
        g_autofree char *plain = g_uri_unescape_string(g_strdelimit(*word, "=", ' '), NULL);
        g_string_append_printf(text, "%s%s", text->len ? ", " : "", plain ? plain : *word);
    }
    return g_string_free(text, FALSE);
}

static ScoreText number_text(int number, bool is_provisional)
{
    ScoreText score;
    snprintf(score.text, sizeof score.text, "%d%s", number, is_provisional ? "?" : "");
    return score;
}

ScoreText rating_text(const Person *person)
{
    return person->rating ? number_text(person->rating, person->is_provisional) : (ScoreText){""};
}

ScoreText placing_text(Ranking ranking, const Placing *placing)
{
    if (!ranking_is_daily(ranking))
        return number_text(placing->score, placing->is_provisional);
    ScoreText score = {"Perfect"};
    int lives = FULL_LIVES - placing->score % COST_OF_A_BOARD / COST_OF_A_LIFE;
    if (ranking == RANKING_EXPEDITION && placing->score >= COST_OF_A_BOARD)
        snprintf(score.text, sizeof score.text, "Lost");
    else if (ranking == RANKING_EXPEDITION && placing->score)
        snprintf(score.text, sizeof score.text, "%d %s", lives, lives == 1 ? "life" : "lives");
    else if (placing->score)
        snprintf(score.text, sizeof score.text, "+%d", placing->score);
    return score;
}

char *json_string(const char *text)
{
    GString *json = g_string_new(text);
    g_string_replace(json, "\\", "\\\\", 0);
    g_string_replace(json, "\"", "\\\"", 0);
    return g_string_free(g_string_append_c(g_string_prepend_c(json, '"'), '"'), FALSE);
}

char *word_fold(const char *name)
{
    g_autofree char *one_case = g_utf8_casefold(name, -1);
    return g_utf8_normalize(one_case, -1, G_NORMALIZE_NFKC);
}

G_STATIC_ASSERT(WORD_LETTERS == 24);

const char *word_read(const char *text, char word[WORD_BYTES])
{
    static const char *const rule = "a room's word is plain text with no spaces";
    if (!g_utf8_validate(text, -1, NULL))
        return rule;
    g_autofree char *folded = word_fold(text);
    for (const char *at = folded; *at; at = g_utf8_next_char(at))
        if (!g_unichar_isgraph(g_utf8_get_char(at)) || g_unichar_isspace(g_utf8_get_char(at)))
            return rule;
    if (g_utf8_strlen(folded, -1) > WORD_LETTERS)
        return "a room's word has at most 24 letters";
    g_strlcpy(word, folded, WORD_BYTES);
    return NULL;
}

ScoreText place_text(int rank)
{
    static const char *const words[] = {"first", "second", "third",   "fourth",
                                        "fifth", "sixth",  "seventh", "eighth"};
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    ScoreText place;
    if (rank <= (int)G_N_ELEMENTS(words))
        snprintf(place.text, sizeof place.text, "%s", words[rank - 1]);
    else
        snprintf(place.text, sizeof place.text, "%d%s", rank,
                 endings[rank > 20 && rank % 10 < 4 ? rank % 10 : 0]);
    return place;
}

char *name_padded(const char *name)
{
    int columns = 0;
    for (const char *at = name; *at; at = g_utf8_next_char(at))
        columns +=
            !g_unichar_iszerowidth(g_utf8_get_char(at)) + g_unichar_iswide(g_utf8_get_char(at));
    return g_strdup_printf("%s%*s", name, MAX(NAME_LETTERS - columns, 0), "");
}

/* Names phrases, boards and scores. */
#include "wire/words.h"

#include <stdio.h>

const char *const phrases[PHRASES] = {"",      "Hello!",     "Good luck!", "Well played!",
                                      "Oops!", "Good game!", "Goodbye!"};

const char *const ranking_titles[RANKINGS] = {"Daily puzzle", "Daily riddle", "Rush this week",
                                              "Rush, all time", "Duel ratings"};

const char *const contest_words[CONTESTS] = {"duel", "race"};

const char *doing_words(Doing doing)
{
    static const char *const words[] = {
        [DOING_ALONE] = "playing alone", [DOING_HALL] = "in the hall", [DOING_WAIT] = "waiting",
        [DOING_DUEL] = "in a duel",      [DOING_RACE] = "racing",      [DOING_WATCH] = "watching"};
    return words[doing];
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
    if (ranking != RANKING_DAILY && ranking != RANKING_RIDDLE)
        return number_text(placing->score, placing->is_provisional);
    ScoreText score = {"Perfect"};
    if (placing->score)
        snprintf(score.text, sizeof score.text, "+%d", placing->score);
    return score;
}

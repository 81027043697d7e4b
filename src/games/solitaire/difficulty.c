/* Solitaire's results, and the difficulties that follow from them. */
#include "games/solitaire/difficulty.h"

#include "store/stats.h"

/* Counts solitaire's records on top of release 1.0's totals. Only first tries are rated. */

static const char *const ratings[] = {"Perfect", "Great", "Good", "Solved", NULL};

static const char *const counts[PLACES] = {"1 card",  "2 cards", "3 cards", "4 cards",
                                           "5 cards", "6 cards", "7 cards", "8 cards"};

static const char *card_count(const Record *record)
{
    return record->is_first_try ? counts[CLAMP(record->optimal, 1, PLACES) - 1] : NULL;
}

static const char *theme(const Record *record)
{
    return record->is_first_try ? record->theme : NULL;
}

static const char *twist_played(const Record *record)
{
    return record->is_first_try && record->detail && *record->detail ? record->detail : NULL;
}

const Section solitaire_sections[] = {
    {"By card count", ratings, card_count, .in_totals = "Mix "},
    {"By theme", ratings, theme, .in_totals = "Theme "},
    {"By twist", ratings, .row_of = twist_played},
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

/* The difficulties as words, as levels, and in the popup that picks one. */

/* Easy stands for two cards, so the counts skip that. */
enum { EASY, LADDER, HARD, ONE_CARD };

static unsigned left_out_of_form(const Player *player);

const Field difficulty_field = {FIELD_CHOICE, "Difficulty", "Difficulty",
                                .choices =
                                    CHOICES("Easy", "Ladder", "Hard", "1 card", "3 cards",
                                            "4 cards", "5 cards", "6 cards", "7 cards", "8 cards"),
                                .left_out = left_out_of_form};

/* In the order of Twist. */
const Field twist_field = {FIELD_CHOICE, "Twist", "Twist",
                           .choices = CHOICES("None", "Mirror", "Turn", "Prism", "Dominoes")};

static Level level_of(int difficulty)
{
    if (difficulty == LADDER)
        return (Level){LEVEL_LADDER, LADDER_BOTTOM};
    if (difficulty >= ONE_CARD)
        return (Level){LEVEL_FIXED,
                       difficulty == ONE_CARD ? 1 : difficulty - ONE_CARD + EASY_CARDS};
    return (Level){.kind = difficulty == HARD ? LEVEL_HARD : LEVEL_EASY};
}

static int difficulty_of(Level level)
{
    if (level.kind == LEVEL_FIXED)
        return level.cards == 1            ? ONE_CARD
               : level.cards == EASY_CARDS ? EASY
                                           : ONE_CARD + level.cards - EASY_CARDS;
    return level.kind == LEVEL_EASY ? EASY : level.kind == LEVEL_LADDER ? LADDER : HARD;
}

Level difficulty_level(Player *player, int choice)
{
    return difficulty_after(player, level_of(choice));
}

Level difficulty_after(Player *player, Level level)
{
    if (level.kind != LEVEL_LADDER)
        return level;
    g_autoptr(History) history = shelf_history(player->shelf);
    return (Level){LEVEL_LADDER, solitaire_rung(history)};
}

SettingText difficulty_settings(Level level, Twist twist)
{
    g_autofree char *word = g_strconcat("twist=", twist_words[twist], NULL);
    return settings_joined(level_settings(level).text, twist == TWIST_NONE ? "" : word);
}

const char *difficulty_name(Level level)
{
    return level.kind == LEVEL_FIXED ? counts[level.cards - 1]
                                     : difficulty_field.choices[difficulty_of(level)];
}

/* A bit for each difficulty that the twist lacks, or that would deal what Easy does. */
static unsigned left_out(Twist twist)
{
    unsigned bits = 0;
    for (int difficulty = 0; difficulty_field.choices[difficulty]; difficulty++)
        if (!twist_has_level(twist, level_of(difficulty)))
            bits |= 1U << difficulty;
    if (twist == TWIST_DOMINOES)
        bits |= 1U << difficulty_of((Level){LEVEL_FIXED, USUAL_CHAIN});
    return bits;
}

static unsigned left_out_of_form(const Player *player)
{
    return left_out(field_choice(player, &twist_field));
}

Screen *difficulty_screen(Player *player, Level current, Twist twist, OnChoice *on_choice,
                          void *asker)
{
    g_autofree char *easy =
        g_strdup_printf("%d cards", twist == TWIST_DOMINOES ? USUAL_CHAIN : EASY_CARDS);
    g_autofree char *ladder = g_strdup_printf("%d cards to %d; now at %d", LADDER_BOTTOM,
                                              LADDER_TOP, difficulty_level(player, LADDER).cards);
    g_autofree char *hard = twist == TWIST_DOMINOES
                                ? g_strdup("longer, with a decoy")
                                : g_strdup_printf("%d to %d cards, in secret", HARD_FEWEST,
                                                  twist == TWIST_NONE ? PLACES : MOST_TWISTED);
    return field_screen(player, &difficulty_field, difficulty_of(current), left_out(twist),
                        CHOICES(easy, ladder, hard), on_choice, asker);
}

/* The door's reading of a guest's words: by example, and on seeded words and stray bytes. */
#include <string.h>

#include "host/door/door.h"
#include "hosts/breach.h"
#include "support/suite.h"
#include "wire/command.h"

enum { SEEDS = 4, COMMANDS = 2500, MOST_WORDS = 3, MOST_SLIPS = 3 };

static const struct {
    const char *command, *words;
    Errand errand;
} examples[] = {
    {"", "", ERRAND_PLAY},
    {"imagenim -- --daily", "--daily", ERRAND_PLAY},
    {"duel top", "duel|top", ERRAND_PLAY},
    {"nim tea --misere", "nim|tea|--misere", ERRAND_PLAY},
    {"cup tea", "cup|tea", ERRAND_PLAY},
    {"duel #tea", "duel|#tea", ERRAND_PLAY},
    {"watch '#a b' \"it's #\" \\#c # d", "watch|#a b|it's #|#c|#|d", ERRAND_PLAY},
    {"-- --stats", "--stats", ERRAND_GAME_TEXT},
    {"duel --help", "duel|--help", ERRAND_GAME_TEXT},
    {"HELP", "HELP", ERRAND_HELP},
    {"-- Top", "Top", ERRAND_REFEREE_TEXT},
    {"name 'a b'", "name|a b", ERRAND_REFEREE_TEXT},
    {"forget $HOME", "forget|$HOME", ERRAND_REFEREE_TEXT},
};

TEST_EACH(words_go_to_the_one_that_they_are_for, G_N_ELEMENTS(examples))
{
    g_auto(GStrv) words = command_words(examples[_i].command, NULL);
    g_autofree char *joined = g_strjoinv("|", words);
    ck_assert_str_eq(joined, examples[_i].words);
    ck_assert_int_eq(door_errand(words), examples[_i].errand);
}

static GString *random_command(GRand *dice)
{
    static const char *const pieces[] = {
        "duel",     "race", "watch", "top",  "name",     "link",    "forget",
        "help",     "who",  "ban",   "--",   "imagenim", "--daily", "--solve",
        "--player", "Zoë",  "''",    "../x", "%n",       "$(x)",    "\033[2J"};
    static const char marks[] = "'\"\\#=- \n";
    GString *command = g_string_new(" ");
    for (int words = g_rand_int_range(dice, 0, MOST_WORDS); words >= 0; words--) {
        const char *piece = pieces[g_rand_int_range(dice, 0, G_N_ELEMENTS(pieces))];
        int copies =
            g_rand_int_range(dice, 0, 20) ? 1 : g_rand_int_range(dice, 1, LONGEST_COMMAND / 3);
        while (copies-- > 0)
            g_string_append(command, piece);
        g_string_append_c(command, ' ');
    }
    for (int slips = g_rand_int_range(dice, -MOST_SLIPS, MOST_SLIPS + 1); slips > 0; slips--) {
        guchar mark = marks[g_rand_int_range(dice, 0, sizeof marks - 1)];
        command->str[g_rand_int_range(dice, 0, (int)command->len)] =
            (char)(g_rand_boolean(dice) ? mark : g_rand_int_range(dice, 1, 256));
    }
    return command;
}

static bool is_plain_text(const char *text)
{
    while (g_ascii_isprint(*text))
        text++;
    return !*text;
}

TEST_EACH(no_words_reach_a_forbidden_option_or_the_log, SEEDS)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    int refused = 0, errands[ERRAND_HELP + 1] = {0};
    for (int round = 0; round < COMMANDS; round++) {
        g_autoptr(GString) command = random_command(dice);
        g_autoptr(GError) error = NULL;
        g_auto(GStrv) words = command_words(command->str, &error);
        if (!words) {
            ck_assert(is_plain_text(error->message));
            refused++;
            continue;
        }
        Errand errand = door_errand(words);
        errands[errand]++;
        bool is_accepted;
        if (errand == ERRAND_PLAY || errand == ERRAND_GAME_TEXT)
            ck_assert_pstr_eq(guest_breach(command->str, &is_accepted), NULL);
    }
    ck_assert(refused && errands[ERRAND_PLAY] && errands[ERRAND_REFEREE_TEXT] &&
              errands[ERRAND_HELP]);
}

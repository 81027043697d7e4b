/* The door's reading of a guest's words: by example, and on seeded words and stray bytes. */
#include <string.h>

#include "host/door/words.h"
#include "host/limits.h"
#include "hosts/breach.h"
#include "support/suite.h"

enum { SEEDS = 4, COMMANDS = 2500, MOST_WORDS = 3, MOST_SLIPS = 3 };

static const struct {
    const char *command;
    Words words;
} examples[] = {
    {"", {.kind = WORDS_FOR_GAME}},
    {"imagenim -- --daily", {.kind = WORDS_FOR_GAME}},
    {"duel top", {.kind = WORDS_FOR_GAME}},
    {"HELP", {.kind = WORDS_FOR_HELP}},
    {"-- Top", {WORDS_FOR_REFEREE, REQUEST_TOP, {"", ""}}},
    {"name 'a b'", {WORDS_FOR_REFEREE, REQUEST_NAME, {"a b", ""}}},
    {"link CODE Ada", {WORDS_FOR_REFEREE, REQUEST_LINK, {"CODE", "Ada"}}},
    {"forget $HOME", {WORDS_FOR_REFEREE, REQUEST_FORGET, {"$HOME", ""}}},
};

TEST_EACH(words_go_to_the_one_that_they_are_for, G_N_ELEMENTS(examples))
{
    const Words *expected = &examples[_i].words;
    Words words;
    ck_assert(words_read(&words, examples[_i].command, NULL));
    ck_assert_int_eq(words.kind, expected->kind);
    ck_assert_int_eq(words.request, expected->request);
    ck_assert_str_eq(words.given[0], expected->given[0]);
    ck_assert_str_eq(words.given[1], expected->given[1]);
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

TEST_EACH(no_words_reach_the_admins_commands_a_forbidden_option_or_the_log, SEEDS)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    int refused = 0, kinds[WORDS_FOR_HELP + 1] = {0};
    for (int round = 0; round < COMMANDS; round++) {
        g_autoptr(GString) command = random_command(dice);
        g_autoptr(GError) error = NULL;
        Words words;
        if (!words_read(&words, command->str, &error)) {
            ck_assert(is_plain_text(error->message));
            refused++;
            continue;
        }
        kinds[words.kind]++;
        bool is_accepted;
        if (words.kind == WORDS_FOR_GAME)
            ck_assert_pstr_eq(guest_breach(command->str, &is_accepted), NULL);
        if (words.kind == WORDS_FOR_REFEREE)
            ck_assert(words.request >= REQUEST_TOP && words.request <= REQUEST_FORGET &&
                      memchr(words.given[0], 0, TEXT_BYTES) &&
                      memchr(words.given[1], 0, TEXT_BYTES));
    }
    ck_assert(refused && kinds[WORDS_FOR_GAME] && kinds[WORDS_FOR_REFEREE] &&
              kinds[WORDS_FOR_HELP]);
}

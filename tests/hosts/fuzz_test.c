/* Seeded guest commands, made of real flags, values and stray bytes. */
#include "hosts/breach.h"
#include "setup/flags.h"
#include "support/suite.h"

enum { SEEDS = 4, COMMANDS = 2500, MOST_WORDS = 4, MOST_SLIPS = 3 };

static const char *const values[] = {
    "zion", "hard", "3",  "1,3,5", "256",      "2026-12-28", "/",     "..", "a/b",
    "~",    "''",   "--", "-h",    "imagenim", "$(x)",       "'a b'", ";",  "18446744073709551616",
};

static void add_word(GString *command, GRand *dice)
{
    g_string_append_printf(command, "--%s", flag_name(g_rand_int_range(dice, 0, FLAGS)));
    if (g_rand_boolean(dice))
        g_string_append_printf(command, "%c%s", g_rand_boolean(dice) ? '=' : ' ',
                               values[g_rand_int_range(dice, 0, G_N_ELEMENTS(values))]);
    g_string_append_c(command, ' ');
}

static void add_slip(GString *command, GRand *dice)
{
    static const char marks[] = "'\"\\#=-/ \n";
    int at = g_rand_int_range(dice, 0, (int)command->len);
    int kind = g_rand_int_range(dice, 0, 3);
    if (kind == 0)
        g_string_erase(command, at, 1);
    else if (kind == 1)
        g_string_insert_c(command, at, marks[g_rand_int_range(dice, 0, sizeof marks - 1)]);
    else
        command->str[at] = (char)g_rand_int_range(dice, 1, 256);
}

TEST_EACH(no_guest_command_yields_a_forbidden_option_or_a_folder, SEEDS)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    int accepted = 0;
    for (int round = 0; round < COMMANDS; round++) {
        g_autoptr(GString) command = g_string_new(NULL);
        for (int words = g_rand_int_range(dice, 0, MOST_WORDS); words >= 0; words--)
            add_word(command, dice);
        for (int slips = g_rand_int_range(dice, -MOST_SLIPS, MOST_SLIPS + 1); slips > 0; slips--)
            add_slip(command, dice);
        bool is_accepted;
        const char *breach = guest_breach(command->str, &is_accepted);
        ck_assert_msg(!breach, "%s came out of: %s", breach, command->str);
        accepted += is_accepted;
    }
    ck_assert_int_gt(accepted, COMMANDS / 50);
}

/* Which names are one name, and which the hall keeps. */
#include <glib.h>
#include <string.h>

#include "host/referee/names.h"
#include "support/suite.h"

static bool are_one(const char *first, const char *second)
{
    g_autofree char *a = name_skeleton(first), *b = name_skeleton(second);
    return strcmp(a, b) == 0;
}

static const struct {
    const char *first, *second;
    bool are_one;
} pairs[] = {
    {"Willow", "willow", true},       {"Willow", "WILLOW", true},
    {"Willow", "WiIIow", true},       {"Willow", "Will0w", true},
    {"Willow", "W111ow", true},       {"Willow", "Will\u043ew", true}, /* a Cyrillic o */
    {"Nora", "\u039dora", true},                                       /* a Greek capital nu */
    {"vera", "\u03bdera", true},                                       /* a small one */
    {"Mona", "\uff2d\uff10na", true},                                  /* full width */
    {"Mona", "rnona", true},          {"In\u00e9s", "INE\u0301S", true},
    {"\u00cdris", "\u00edris", true}, {"Willow", "Wallow", false},
    {"Willow", "Willow2", false},     {"Zo\u00eb", "Zoe", false},
    {"Nora", "Vora", false},          {"一二", "一三", false},
};

TEST_EACH(names_that_look_alike_are_one, G_N_ELEMENTS(pairs))
{
    ck_assert_int_eq(are_one(pairs[_i].first, pairs[_i].second), pairs[_i].are_one);
}

TEST(of_the_plain_letters_only_i_and_l_are_one_whatever_their_case)
{
    for (int capital = 'A'; capital <= 'Z'; capital++)
        for (int small = 'a'; small <= 'z'; small++) {
            bool is_twin =
                g_ascii_tolower(capital) == small || (strchr("IL", capital) && strchr("il", small));
            ck_assert_msg(are_one((char[]){capital, 0}, (char[]){small, 0}) == is_twin, "%c %c",
                          capital, small);
        }
}

static const char *const kept[] = {"Admin", "ADM1N",   "\u0410dmin", "Adrnin",
                                   "Y0U",   "s0meone", "GUEST-12",   "gu\u0435st-x"};

TEST_EACH(a_reserved_name_is_refused_in_any_disguise, G_N_ELEMENTS(kept))
{
    char name[NAME_BYTES];
    ck_assert_pstr_eq(name_read(kept[_i], name), "the hall keeps that name for itself");
}

TEST(a_name_has_no_invisible_letter)
{
    char name[NAME_BYTES];
    ck_assert(name_read("a\u3164", name) && name_read("a\ufe0f", name) &&
              name_read("a\u034f", name));
    ck_assert_ptr_null(name_read("Admiral", name));
}

TEST(a_generated_name_is_one_that_a_guest_could_choose)
{
    for (int tries = 0; tries < 200; tries++) {
        char name[NAME_BYTES], read[NAME_BYTES];
        name_generate(tries % 20, name);
        ck_assert_msg(!name_read(name, read), "%s", name);
        ck_assert_int_eq(strpbrk(name, "0123456789") != NULL, tries % 20 > 0);
    }
}

/* Checks names, which are the only text that a guest can show to strangers, and makes some up. */
#include "host/referee/names.h"

#include <stdio.h>
#include <string.h>

#include "host/db/matches.h"
#include "wire/words.h"

#define KEYLESS_PREFIX "guest-"

/* The letters and marks that Unicode calls default-ignorable. With one, two names look alike. */
static bool is_invisible(gunichar letter)
{
    static const gunichar ranges[][2] = {{0x34f, 0x34f},   {0x115f, 0x1160},  {0x17b4, 0x17b5},
                                         {0x180b, 0x180f}, {0x3164, 0x3164},  {0xfe00, 0xfe0f},
                                         {0xffa0, 0xffa0}, {0xe0100, 0xe01ef}};
    for (size_t i = 0; i < G_N_ELEMENTS(ranges); i++)
        if (letter >= ranges[i][0] && letter <= ranges[i][1])
            return true;
    return false;
}

static bool fits_a_name(gunichar letter, bool is_first)
{
    bool may_follow = g_unichar_ismark(letter) || letter == '-' || letter == '_' || letter == '.';
    return !is_invisible(letter) && (g_unichar_isalnum(letter) || (may_follow && !is_first));
}

static bool is_reserved(const char *name)
{
    static const char *const reserved[] = {FORGOTTEN_NAME, "computer", "you", NULL};
    g_autofree char *folded = word_fold(name);
    return g_strv_contains(reserved, folded) || g_str_has_prefix(folded, KEYLESS_PREFIX);
}

const char *name_read(const char *text, char name[NAME_BYTES])
{
    static const char *const rule =
        "a name is letters and digits, with - _ or . among them if you like";
    if (!*text || !g_utf8_validate(text, -1, NULL))
        return rule;
    g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    int length = 0;
    for (const char *at = composed; *at; at = g_utf8_next_char(at)) {
        if (!fits_a_name(g_utf8_get_char(at), at == composed))
            return rule;
        length += 1 + g_unichar_iswide(g_utf8_get_char(at));
    }
    if (length > NAME_LETTERS)
        return "that is too long: a name has at most 12 letters, or 6 wide ones";
    if (is_reserved(composed))
        return "the hall keeps that name for itself";
    g_strlcpy(name, composed, NAME_BYTES);
    return NULL;
}

G_STATIC_ASSERT(NAME_LETTERS == 12);

#define ANY_OF(words) (words)[g_random_int_range(0, G_N_ELEMENTS(words))]

/* Each try that fails allows a longer number, for which the words make way. */
void name_generate(Db *db, char name[NAME_BYTES])
{
    static const char *const looks[] = {"Amber", "Azure", "Bold",  "Brisk", "Calm",  "Coral",
                                        "Dusky", "Fern",  "Gold",  "Hazel", "Jade",  "Keen",
                                        "Lilac", "Lucky", "Merry", "Mint",  "Misty", "Olive",
                                        "Quiet", "Ruby",  "Sunny", "Swift", "Teal",  "Wild"};
    static const char *const beasts[] = {"Bear",  "Bison", "Crane", "Deer", "Dove",  "Elk",
                                         "Finch", "Fox",   "Gecko", "Hare", "Heron", "Ibis",
                                         "Koala", "Lark",  "Lynx",  "Moth", "Newt",  "Otter",
                                         "Owl",   "Panda", "Robin", "Seal", "Swan",  "Wren"};
    int numbers = 1;
    do {
        char words[NAME_BYTES], digits[NAME_LETTERS] = "";
        snprintf(words, sizeof words, "%s%s", ANY_OF(looks), ANY_OF(beasts));
        if (numbers > 1)
            snprintf(digits, sizeof digits, "%d", g_random_int_range(2, numbers + 1));
        snprintf(name, NAME_BYTES, "%.*s%s", NAME_LETTERS - (int)strlen(digits), words, digits);
        numbers = MIN(numbers * 3, 999999);
    } while (db_account_named(db, name).id);
}

void name_for_keyless(char name[NAME_BYTES])
{
    snprintf(name, NAME_BYTES, KEYLESS_PREFIX "%d", g_random_int_range(1000, 100000));
}

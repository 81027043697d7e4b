/* Checks names, which are the only text that a guest can show to strangers, and makes some up. */
#include "host/referee/names.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <unicode/uchar.h>
#include <unicode/uspoof.h>

#include "wire/words.h"

#define KEYLESS_PREFIX "guest-"

static char *unicode_skeleton(const char *text)
{
    UErrorCode status = U_ZERO_ERROR, sizing = U_ZERO_ERROR;
    USpoofChecker *checker = uspoof_open(&status);
    int size = uspoof_getSkeletonUTF8(checker, 0, text, -1, NULL, 0, &sizing) + 1;
    char *skeleton = g_malloc(size);
    uspoof_getSkeletonUTF8(checker, 0, text, -1, skeleton, size, &status);
    uspoof_close(checker);
    if (U_FAILURE(status))
        g_error("ICU cannot compare names: %s", u_errorName(status));
    return skeleton;
}

/* Looks come before case, or a Greek capital would lose its Latin twin. Folding then uncovers new
 * twins (M is m, and m is rn), and those may be capitals again (0 is O). */
char *name_skeleton(const char *name)
{
    char *skeleton = unicode_skeleton(name);
    for (int pass = 0; pass < 2; pass++) {
        g_autofree char *folded = word_fold(skeleton);
        g_free(skeleton);
        skeleton = unicode_skeleton(folded);
    }
    /* I is both l by its looks and i by its case, so all three are one. */
    return g_strdelimit(skeleton, "i", 'l');
}

static bool fits_a_name(gunichar letter, bool is_first)
{
    bool may_follow = g_unichar_ismark(letter) || letter == '-' || letter == '_' || letter == '.';
    return !u_hasBinaryProperty((UChar32)letter, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) &&
           (g_unichar_isalnum(letter) || (may_follow && !is_first));
}

static bool is_reserved(const char *name)
{
    /* The last three are what screens call a seat that has no name. */
    static const char *const reserved[] = {"admin", "imagenim", "host",     "moderator", "referee",
                                           "root",  "system",   "computer", "someone",   "you"};
    g_autofree char *skeleton = name_skeleton(name), *keyless = name_skeleton(KEYLESS_PREFIX);
    bool is_kept = g_str_has_prefix(skeleton, keyless);
    for (size_t i = 0; i < G_N_ELEMENTS(reserved) && !is_kept; i++) {
        g_autofree char *kept = name_skeleton(reserved[i]);
        is_kept = strcmp(skeleton, kept) == 0;
    }
    return is_kept;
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

void name_generate(int tries, char name[NAME_BYTES])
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
    for (int try = 0; try < tries; try++)
        numbers = MIN(numbers * 3, 999999);
    char words[NAME_BYTES], digits[NAME_LETTERS] = "";
    snprintf(words, sizeof words, "%s%s", ANY_OF(looks), ANY_OF(beasts));
    if (numbers > 1)
        snprintf(digits, sizeof digits, "%d", g_random_int_range(2, numbers + 1));
    /* The words make way for the number. */
    snprintf(name, NAME_BYTES, "%.*s%s", NAME_LETTERS - (int)strlen(digits), words, digits);
}

void name_for_keyless(char name[NAME_BYTES])
{
    snprintf(name, NAME_BYTES, KEYLESS_PREFIX "%d", g_random_int_range(1000, 100000));
}

/* A code is 60 scrambled bits in Crockford's base 32, then two Reed-Solomon check characters. */
#include "engine/code.h"

#include <string.h>

enum { BODY_LENGTH = 12, DIGIT_BITS = 5, HALF_BITS = 30, ROUNDS = 4 };

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/* A Feistel network, so that one changed card changes the whole code and the mix cannot be read. */
static uint64_t scramble(uint64_t bits, bool forward)
{
    const uint64_t half = (UINT64_C(1) << HALF_BITS) - 1;
    uint64_t left = bits >> HALF_BITS, right = bits & half;
    for (int step = 0; step < ROUNDS; step++) {
        uint64_t round = forward ? step : ROUNDS - 1 - step;
        uint64_t noise = (right + (round << HALF_BITS) + 1) * UINT64_C(0x9e3779b97f4a7c15);
        uint64_t mixed = left ^ noise >> (64 - HALF_BITS);
        left = right;
        right = mixed;
    }
    return right << HALF_BITS | left;
}

/* The plain and the weighted sum of the body in GF(32), modulo x^5 + x^2 + 1. */
static void find_checks(const int *body, int checks[2])
{
    checks[0] = checks[1] = 1; /* so that a row of zeroes is no code */
    for (int i = 0; i < BODY_LENGTH; i++) {
        checks[0] ^= body[i];
        checks[1] = checks[1] << 1 ^ (checks[1] & 0x10 ? 0x25 : 0) ^ body[i];
    }
}

Code code_spell(uint64_t number)
{
    Code code = {{0}};
    uint64_t bits = scramble(number, true);
    int digits[CODE_LENGTH];
    for (int i = BODY_LENGTH - 1; i >= 0; i--, bits >>= DIGIT_BITS)
        digits[i] = bits & 31;
    find_checks(digits, digits + BODY_LENGTH);
    for (int i = 0; i < CODE_LENGTH; i++)
        code.text[i] = alphabet[digits[i]];
    return code;
}

Code code_write(const Deal *deal)
{
    if (deal->theme < 1 || deal->theme > CODE_MAX_THEME)
        return (Code){{0}};
    uint64_t bits = deal->theme;
    for (int place = 0; place < PLACES; place++) {
        if (deal->cards[place] >= CODE_MAX_CARDS)
            return (Code){{0}};
        bits = bits * CODE_MAX_CARDS + deal->cards[place];
    }
    return code_spell((bits << PLACES | deal->mix) << 1 | deal->count_is_secret);
}

static int digit_value(char letter)
{
    static const char look_alikes[] = "OILU", meant[] = "011V";
    if (letter >= 'a' && letter <= 'z')
        letter += 'A' - 'a';
    const char *alike = strchr(look_alikes, letter);
    const char *found = strchr(alphabet, alike ? meant[alike - look_alikes] : letter);
    return found ? (int)(found - alphabet) : -1;
}

static bool read_digits(const char *text, int digits[CODE_LENGTH])
{
    int count = 0;
    for (; *text; text++) {
        if (*text == '-' || *text == ' ')
            continue;
        int value = digit_value(*text);
        if (value < 0 || count == CODE_LENGTH)
            return false;
        digits[count++] = value;
    }
    return count == CODE_LENGTH;
}

bool code_number(const char *text, uint64_t *number)
{
    int digits[CODE_LENGTH], checks[2];
    if (!read_digits(text, digits))
        return false;
    find_checks(digits, checks);
    if (memcmp(checks, digits + BODY_LENGTH, sizeof checks) != 0)
        return false;
    uint64_t bits = 0;
    for (int i = 0; i < BODY_LENGTH; i++)
        bits = bits << DIGIT_BITS | digits[i];
    *number = scramble(bits, false);
    return true;
}

bool code_read(const char *text, Deal *deal)
{
    uint64_t bits;
    if (!code_number(text, &bits))
        return false;
    deal->count_is_secret = bits & 1;
    deal->mix = bits >> 1 & ALL_PLACES;
    bits >>= PLACES + 1;
    uint64_t seen = 0;
    for (int place = PLACES - 1; place >= 0; place--, bits /= CODE_MAX_CARDS) {
        deal->cards[place] = bits % CODE_MAX_CARDS;
        seen |= UINT64_C(1) << deal->cards[place];
    }
    deal->theme = (int)bits;
    return __builtin_popcountll(seen) == PLACES && bits >= 1 && bits <= CODE_MAX_THEME &&
           mix_count(deal->mix) >= (deal->count_is_secret ? HARD_FEWEST : 1);
}

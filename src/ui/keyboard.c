/* What the player meant by a key. First, the common layouts of xkeyboard-config, and which of them
 * the player seems to have. */
#include "ui/keyboard.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>
#include <wchar.h>

#include "term/charset.h"

#define US_TOP_ROW "1234567890-"
#define US_LETTERS "qwertyuiop[]asdfghjkl;'zxcvbnm,./`\\"

typedef struct {
    const char *locale;     /* how its name starts */
    const wchar_t *top_row; /* at the places of US_TOP_ROW, without Shift */
    const wchar_t *letters; /* at those of US_LETTERS; none where they are Latin, and go by name */
} Layout;

/* Where two have a character in different places, the earlier has more users. */
static const Layout layouts[] = {
    {"fr_FR", L"&é\"'(-è_çà)", L""},
    {"fr_BE", L"&é\"'(§è!çà)", L""}, /* and a French Mac */
    {"cs_", L"+ěščřžýáíé", L""},
    {"sk_", L"+ľščťžýáíé", L""},
    {"lt_", L"ąčęėįšųū„“", L""},
    {"bépo", L"\"«»()@+-/*=", L""},
    {"ru_", L"", L"йцукенгшщзхъфывапролджэячсмитьбю.ё\\"},
    {"uk_", L"", L"йцукенгшщзхїфівапролджєячсмитьбю.'ґ"},
    {"be_", L"", L"йцукенгшўзх'фывапролджэячсмітьбю.ё\\"},
    {"kk_", L"\"әіңғ,.үұқө", L"йцукенгшщзхъфывапролджэячсмитьбю№(\\"},
    {"sr_", L"", L"љњертзуиопшђасдфгхјклчћжџцвбнм,.-`ж"},
    {"mk_", L"", L"љњертѕуиопшѓасдфгхјклчќзџцвбнм,./ ж"},
    {"bg_", L"", L",уеишщксдзц;ьяаожгтнвмчюйъэфхпрлб(„"},
    {"mn_", L"1234567890е", L"фцужэнгшүзкъйыбөахролдпячёсмитьвю=!"},
    {"el_", L"", L";ςερτυθιοπ[]ασδφγηξκλ 'ζχψωβνμ,./"},
    {"ka_", L"", L"ქწერტყუიოპ[]ასდფგჰჯკლ;'ზხცვბნმ,./"},
    {"he_", L"", L"/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ."},
    {"ar_", L"", L"ضصثقفغعهخحجدشسيبلاتنمكطئءؤرﻻىةوزظ"},
    {"fa_", L"", L"ضصثقفغعهخحجچشسیبلاتنمکگظطزرذدپو./"},
    {"th_", L"ๅ/-ภถุึคตจข", L"ๆไำพะัีรนยบลฟหกดเ้่าสวงผปแอิืทมใฝ"},
    {"hi_", L"", L"ौैाीूबहगदजड़ोे्िुपरकतचटॆंमनवलस,.य"},
};

/* Every keyboard has ASCII signs, so they prove nothing, and a slip must not cost a move. Only
 * these count before their layout is known: AZERTY's, and two more for one who types no digits. */
#define SIGNS_TAKEN_ON_TRUST "&\"'(-_"
#define SIGNS_TAKEN_WITHOUT_DIGITS "+!"

static const Layout *known;
static enum { TOP_ROW_UNSEEN, TOP_ROW_DIGITS, TOP_ROW_SIGNS } top_row;

/* The US character at the place of `key`, or 0. */
static char place_in(const Layout *layout, uint32_t key)
{
    const wchar_t *found = layout ? wcschr(layout->top_row, (wchar_t)key) : NULL;
    if (found)
        return US_TOP_ROW[found - layout->top_row];
    found = layout ? wcschr(layout->letters, (wchar_t)key) : NULL;
    return found ? US_LETTERS[found - layout->letters] : '\0';
}

static const Layout *first_with(uint32_t key)
{
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++)
        if (place_in(&layouts[i], key))
            return &layouts[i];
    return NULL;
}

static const Layout *layout_of_locale(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++)
        if (g_str_has_prefix(charset_locale_name(), layouts[i].locale))
            return &layouts[i];
    return NULL;
}

static Readings read_ascii(char key)
{
    char place = place_in(known, key);
    /* On AZERTY the minus sign is card 6 even where it might zoom. */
    if (g_ascii_isdigit(place) && top_row == TOP_ROW_SIGNS)
        return (Readings){place, key};
    if (!place && (strchr(SIGNS_TAKEN_ON_TRUST, key) ||
                   (strchr(SIGNS_TAKEN_WITHOUT_DIGITS, key) && top_row != TOP_ROW_DIGITS)))
        place = place_in(first_with(key), key);
    return (Readings){key, place ? place : key};
}

static uint32_t read_beyond_ascii(uint32_t key)
{
    if (!place_in(known, key) && first_with(key))
        known = first_with(key);
    char place = place_in(known, key);
    if (g_ascii_isdigit(place))
        top_row = TOP_ROW_SIGNS;
    return place ? (uint32_t)place : key;
}

Readings keyboard_read(uint32_t key)
{
    if (key <= ' ' || !g_unichar_validate(key))
        return (Readings){key, key};
    key = g_unichar_tolower(key);
    if (!known)
        known = layout_of_locale();
    if (g_unichar_isdigit(key)) {
        top_row = TOP_ROW_DIGITS;
        key = '0' + g_unichar_digit_value(key);
    }
    if (key < 0x80)
        return read_ascii((char)key);
    key = read_beyond_ascii(key);
    return (Readings){key, key};
}

/* Tells the two apart by what the Esc did, and in doubt makes no move. */

static bool escape_closed_nothing, is_typing_ahead;

static bool is_a_move(Action action)
{
    static const Action moves[] = {ACTION_TOGGLE, ACTION_TOGGLE_SELECTED,
                                   ACTION_UNDO,   ACTION_HINT,
                                   ACTION_CALL,   ACTION_GO_ON,
                                   ACTION_ROW,    ACTION_TAKE,
                                   ACTION_START,  ACTION_NONE};
    const Action *move = moves;
    while (*move && *move != action)
        move++;
    return *move;
}

bool alt_was_held(Event event, Action action)
{
    if (event.after_escape && (escape_closed_nothing || (is_a_move(action) && !is_typing_ahead)))
        return true;
    bool is_escape = event.key == PRESS_ESCAPE;
    escape_closed_nothing = is_escape && (!action || action == ACTION_UNCOMPARE);
    is_typing_ahead |= !is_escape && !event.after_escape;
    return false;
}

void alt_note_frame(void)
{
    is_typing_ahead = false;
}

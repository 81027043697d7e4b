/* The one gate that all text passes on its way to the terminal. */
#include "term/charset.h"

#include <glib.h>
#include <langinfo.h>
#include <locale.h>
#include <string.h>
#include <wchar.h>

const char *charset_locale_name(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        const char *value = g_getenv(variables[i]);
        if (value && *value)
            return value;
    }
    return "";
}

void charset_start(void)
{
    if (!*charset_locale_name() || !setlocale(LC_CTYPE, ""))
        setlocale(LC_CTYPE, "C.UTF-8");
}

bool charset_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static void append_ascii(GString *text, gunichar character)
{
    static const wchar_t drawn[] = L"─━│┃╭╮╰╯┏┓┗┛▶◀‹›"
                                   L"✓●○■□·…←→↑↓⊕"
                                   L"▁▂▃▄▅▆▇█▓▒░🟩🟥🟨"
                                   L"═║╔╗╚╝★×❌💡├┤≠↻⬛";
    static const char plain[] = "-=|#++++####><<>X*o#x-.<>^v^___===##%+.ox?"
                                "=H++++@xx?++!o.";
    const wchar_t *found = wcschr(drawn, (wchar_t)character);
    if (found) {
        g_string_append_c(text, plain[found - drawn]);
        return;
    }
    char bytes[8] = {0};
    g_unichar_to_utf8(character, bytes);
    g_autofree char *near = g_str_to_ascii(bytes, "C");
    g_string_append(text, near);
}

bool charset_is_plain(const char *text)
{
    while (*text >= ' ' && *text <= '~')
        text++;
    return !*text;
}

static bool shows_in_utf8(gunichar character)
{
    return g_unichar_isprint(character) && wcwidth((wchar_t)character) >= 0;
}

uint32_t charset_glyph(const char *text)
{
    gunichar character = g_utf8_get_char_validated(text, -1);
    if (charset_is_utf8() && shows_in_utf8(character))
        return character;
    g_autofree char *printable = charset_printable(text);
    return g_utf8_get_char(printable);
}

char *charset_printable(const char *text)
{
    if (charset_is_plain(text))
        return g_strdup(text);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *printable = g_string_new(NULL);
    bool is_utf8 = charset_is_utf8();
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (is_utf8 ? !shows_in_utf8(character) : !g_unichar_isprint(character))
            g_string_append_c(printable, '?');
        else if (is_utf8 || character < 0x80)
            g_string_append_unichar(printable, character);
        else if (!g_unichar_ismark(character))
            append_ascii(printable, character);
    }
    return g_string_free(printable, FALSE);
}

/* Whatever a file name holds, only printable text reaches the terminal. */
#include <glib.h>

#include "support/reference.h"
#include "support/suite.h"
#include "term/charset.h"

static void start_in(const char *locale)
{
    g_setenv("LC_ALL", locale, TRUE);
    charset_start();
}

static const struct {
    const char *text, *in_utf8, *in_ascii;
} texts[] = {
    {"", "", ""},
    {"Zoë's café", "Zoë's café", "Zoe's cafe"},
    {"e\xcc\x81", "e\xcc\x81", "e"},
    {"日本", "日本", "??"},
    {"╭─╮┃✓▶…←→🟩🟥🟨", "╭─╮┃✓▶…←→🟩🟥🟨",
     "+-+#X>.<>ox?"},
    {"\033[2J\a\n\t\x7f", "?[2J????", "?[2J????"},
    {"\xc2\x9bm", "?m", "?m"},
    {"a\xff\x9bz", "a\uFFFD\uFFFDz", "a??z"},
};

TEST_EACH(text_is_made_printable, G_N_ELEMENTS(texts))
{
    start_in("C.UTF-8");
    g_autofree char *utf8 = charset_printable(texts[_i].text);
    ck_assert_str_eq(utf8, texts[_i].in_utf8);
    start_in("C");
    g_autofree char *ascii = charset_printable(texts[_i].text);
    ck_assert_str_eq(ascii, texts[_i].in_ascii);
}

TEST_EACH(noise_comes_out_without_controls, 2)
{
    start_in(_i ? "C" : "C.UTF-8");
    for (int seed = 0; seed < 500; seed++) {
        char noise[101] = {0};
        fill_with_noise((uint8_t *)noise, sizeof noise - 1, seed);
        g_autofree char *printable = charset_printable(noise);
        bool is_safe = _i ? g_str_is_ascii(printable) : g_utf8_validate(printable, -1, NULL);
        for (const char *at = printable; is_safe && *at; at = g_utf8_next_char(at))
            is_safe = !g_unichar_iscntrl(g_utf8_get_char(at));
        ck_assert_msg(is_safe, "seed %d", seed);
    }
}

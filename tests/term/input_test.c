/* The input parser: keys are keys, and nothing that a terminal says by itself is one. */
#include <glib.h>
#include <string.h>

#include "support/suite.h"
#include "term/input.h"

/* In a script, a silence as long as the parser cares to wait. */
#define PAUSE "\xff"

static void describe(GString *log, Event event)
{
    static const char *const arrows[] = {"<up>", "<down>", "<right>", "<left>"};
    static const char *const names[] = {
        [EVENT_CLICK] = "click",           [EVENT_FEATURES] = "features",
        [EVENT_IDENTITY] = "identity",     [EVENT_SIXEL_LIMIT] = "limit",
        [EVENT_BACKGROUND] = "background", [EVENT_CELL_SIZE] = "cell"};
    if (event.kind == EVENT_NONE)
        return;
    g_string_append(log, event.after_escape ? "+" : event.kind == EVENT_PASTED ? "'" : "");
    if (event.kind != EVENT_KEY && event.kind != EVENT_PASTED)
        g_string_append_printf(log, "<%s %d %d>", names[event.kind], event.x, event.y);
    else if (event.key >= PRESS_UP)
        g_string_append(log, arrows[event.key - PRESS_UP]);
    else if (event.key == PRESS_ESCAPE)
        g_string_append(log, "<esc>");
    else
        g_string_append_unichar(log, event.key);
}

static char *events_of(const char *script)
{
    GString *log = g_string_new(NULL);
    Input input = {0};
    for (; *script; script++) {
        Event events[INPUT_MAX_EVENTS];
        int count = *script == *PAUSE ? 0 : input_feed(&input, *script, events);
        for (int i = 0; i < count; i++)
            describe(log, events[i]);
        while (*script == *PAUSE && input_patience(&input) >= 0)
            describe(log, input_expire(&input));
    }
    return g_string_free(log, FALSE);
}

static const char *const scripts[][2] = {
    {"1q \r\n\b\x7f", "1q \r\r\x7f\x7f"},
    {"é日🟩", "é日🟩"},
    {"\xc0\xb1\xe0\x80\xb1\x80\xf7\xbf\xbf\xbf\xc3z", "z"},
    {"\033[A\033OB\033[1;5C\033[D\033OM", "<up><down><right><left>\r"},
    {"\033Op\033Oq\033Ox\033Oy\033Ok\033Om\033Oo\033OX", "0189+-/="},
    {"\033[?2;0;800;480S\033[?2;3;0S\033[?1;0;256S", "<limit 800 480>"},
    {"\033]11;rgb:0000/0101/02ff\033\\\033]11;rgba:0/0/f/f\a",
     "<background 258 0><background 255 0>"},
    {"\033]11;rgb:00/00\a\033]11;rgb:0/0/\a\033]10;rgb:0/0/0\az", "z"},
    {"\033[15~\033OP\033[[A\033[3$\033[I\033[Zz", "z"},
    {"\033", ""},
    {"\033" PAUSE "1", "<esc>1"},
    {"\0331", "<esc>+1"},
    {"\033\033[A", "<esc><up>"},
    {"\033" PAUSE "[" PAUSE "C", "<esc><right>"},
    {"\033[<0;300;80M\033[<0;300;80m", "<click 299 79>"},
    {"\033[<2;1;1M\033[<32;1;1M\033[<64;1;1M\033[<65;1;1M", "<up><down>"},
    {"\033[M 12\033[M#12", "<click 16 17>"},
    {"\033[?62;4;22c\033[?4;6c", "<features 1 0><features 0 0>"},
    {"\033[>83;40900;0c\033[6;17;8t\033[4;600;800t", "<identity 83 40900><cell 8 17>"},
    {"\033[200~1\033[A\033[<0;1;1Mé\033[201~2", "'1'é2"},
    {"\033[200~1" PAUSE "2", "'12"},
    {"\033[12\r3", "\r3"},
    {"\033]12\r3", "\r3"},
    {"\033]12\033[A3", "<up>3"},
    {"\033" PAUSE "Pq", "<esc>q"},
    {"\033" PAUSE "X1", "<esc>X1"},
};

TEST_EACH(bytes_become_events, G_N_ELEMENTS(scripts))
{
    g_autofree char *events = events_of(scripts[_i][0]);
    ck_assert_str_eq(events, scripts[_i][1]);
}

TEST(a_lone_escape_waits_under_a_tenth_of_a_second)
{
    Input input = {0};
    Event events[INPUT_MAX_EVENTS];
    ck_assert_int_eq(input_patience(&input), -1);
    input_feed(&input, PRESS_ESCAPE, events);
    ck_assert(input_patience(&input) > 0 && input_patience(&input) < 100);
}

static void append_any(GString *text, GRand *random, const char *alphabet, int most)
{
    for (int left = g_rand_int_range(random, 1, most + 1); left > 0; left--)
        g_string_append_c(text, alphabet[g_rand_int_range(random, 0, strlen(alphabet))]);
}

static void append_reply(GString *text, GRand *random)
{
    static const char *const sequences[] = {"\033[", "\033[?", "\033[>"};
    static const char *const strings[] = {"\033P>|", "\033P1+r", "\033]11;", "\033_G"};
    if (g_rand_boolean(random)) {
        g_string_append(text, sequences[g_rand_int_range(random, 0, G_N_ELEMENTS(sequences))]);
        append_any(text, random, "0134567899;;;:", 80);
        g_string_append(text, strchr(text->str, '?') && g_rand_boolean(random) ? "$" : "");
        append_any(text, random, "cnRStuy", 1);
    } else {
        g_string_append(text, strings[g_rand_int_range(random, 0, G_N_ELEMENTS(strings))]);
        append_any(text, random, "12345678qnu ;:/=()[]\\", 80);
        g_string_append(text, g_rand_boolean(random) ? "\033\\" : "\a");
    }
}

TEST(no_reply_gives_a_key_however_it_is_split)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GRegex) harmless =
        g_regex_new("^(<esc>|<(features|identity|limit|cell) \\d+ \\d+>)*z$", 0, 0, NULL);
    for (int round = 0; round < 5000; round++) {
        g_autoptr(GString) script = g_string_new(NULL);
        for (int count = 0; count < 3; count++) {
            g_autoptr(GString) reply = g_string_new(NULL);
            append_reply(reply, random);
            for (int pauses = round % 8; pauses > 0; pauses--)
                g_string_insert(reply, g_rand_int_range(random, 0, reply->len), PAUSE);
            g_string_append(script, reply->str);
        }
        g_autofree char *events = events_of(g_string_append_c(script, 'z')->str);
        g_autofree char *shown = g_strescape(script->str, NULL);
        ck_assert_msg(g_regex_match(harmless, events, 0, NULL), "%s gave %s", shown, events);
    }
}

TEST(an_arrow_is_heard_after_any_noise)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 5000; round++) {
        g_autoptr(GString) script = g_string_new(NULL);
        append_any(script, random, "\033\033\033[[[OP]_M<?>;;0129~$\\\a\r\x80\xc3\xf0" PAUSE, 200);
        g_autofree char *events = events_of(g_string_append(script, PAUSE "\033[Az")->str);
        ck_assert(g_str_has_suffix(events, "<up>z"));
    }
}

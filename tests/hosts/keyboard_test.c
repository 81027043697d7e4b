/* Keys are pressed by their place in a real xterm, in each layout, and what it sends is played. */
#include <string.h>

#include "hosts/xterm.h"
#include "support/game.h"
#include "support/needs.h"
#include "support/suite.h"

#define HARD WORDS("--hard", "--theme", "zion", "--seed", "7")

/* X's key codes for the places of 1 to 8, u, l and q, with Enter after each group. */
#define TOP_ROW "10", "11", "12", "13", "14", "15", "16", "17", "36"
#define UNDO_RIGHT_QUIT "30", "36", "46", "36", "24", "36"

enum { TYPED_TOP_ROW, TYPED_UNDO, TYPED_RIGHT, TYPED_QUIT, GROUPS };

/* A locale is given only where the characters alone would mislead. */
static const struct {
    const char *layout, *variant, *locale;
    bool is_latin;
} layouts[] = {
    {"fr", "", "C.UTF-8", true},      {"fr", "mac", "C.UTF-8", true},
    {"be", "", "C.UTF-8", true},      {"cz", "", "C.UTF-8", true},
    {"sk", "", "C.UTF-8", true},      {"lt", "", "C.UTF-8", true},
    {"ru", "", "C.UTF-8", false},     {"ua", "", "C.UTF-8", false},
    {"by", "", "C.UTF-8", false},     {"kz", "", "kk_KZ.UTF-8", false},
    {"rs", "", "sr_RS.UTF-8", false}, {"mk", "", "mk_MK.UTF-8", false},
    {"bg", "", "bg_BG.UTF-8", false}, {"mn", "", "mn_MN.UTF-8", false},
    {"gr", "", "C.UTF-8", false},     {"ge", "", "C.UTF-8", false},
    {"il", "", "C.UTF-8", false},     {"ara", "", "C.UTF-8", false},
    {"ir", "", "C.UTF-8", false},     {"th", "", "C.UTF-8", false},
    {"in", "", "C.UTF-8", false},
};

static bool has_all_groups(Terminal *xterm G_GNUC_UNUSED, const void *path)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        return false;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    return g_strv_length(lines) > GROUPS;
}

static GStrv type_by_place(const char *layout, const char *variant)
{
    const char *path = scratch_path("typed");
    g_autoptr(Desktop) desktop =
        desktop_open((Size){80, 24}, WORDS("-e", "sh", "-c", "cat > \"$0\"", path));
    desktop_run(WORDS("setxkbmap", "-layout", layout, "-variant", variant));
    desktop_run(WORDS("xdotool", "key", TOP_ROW, UNDO_RIGHT_QUIT));
    terminal_wait_until(desktop->xterm, has_all_groups, path, "the keys");
    g_autofree char *text = read_file(path);
    return g_strsplit(text, "\n", -1);
}

static void expect_toggle(Terminal *game, Answer *answer, const char *keys, int place)
{
    terminal_send(game, keys);
    card_toggle(&answer->canvas, &answer->cards[place]);
    wait_for_board(game, answer);
}

TEST_EACH(keys_work_by_their_place, G_N_ELEMENTS(layouts))
{
    SKIP_FOR(first_absent(XTERM_NEEDS));
    g_auto(GStrv) typed = type_by_place(layouts[_i].layout, layouts[_i].variant);
    ck_assert_int_eq(g_utf8_strlen(typed[TYPED_TOP_ROW], -1), PLACES);
    ck_assert(!g_str_is_ascii(typed[layouts[_i].is_latin ? TYPED_TOP_ROW : TYPED_UNDO]));
    g_setenv("LANG", layouts[_i].locale, TRUE);
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    wait_for_board(game, answer);
    if (!layouts[_i].is_latin) {
        terminal_send(game, typed[TYPED_RIGHT]);
        expect_toggle(game, answer, " ", 1);
        expect_toggle(game, answer, " ", 1);
    }
    for (int place = 0; place < PLACES; place++) {
        g_autofree char *key = g_utf8_substring(typed[TYPED_TOP_ROW], place, place + 1);
        expect_toggle(game, answer, key, place);
        expect_toggle(game, answer, layouts[_i].is_latin ? "u" : typed[TYPED_UNDO], place);
    }
    terminal_send(game, layouts[_i].is_latin ? "q" : typed[TYPED_QUIT]);
    ck_assert_int_eq(terminal_wait_exit(game), 0);
}

/* Keeps --help, the man page and the three completions in step. */
#include <string.h>

#include "support/game.h"
#include "support/needs.h"
#include "support/suite.h"
#include "term/display.h"

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The different first groups of `pattern` in `text`, sorted, in one line. */
static char *names_in(const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
            g_ptr_array_add(names, g_steal_pointer(&name));
    }
    g_ptr_array_sort(names, compare_names);
    g_ptr_array_add(names, NULL);
    return g_strjoinv(" ", (char **)names->pdata);
}

static const struct {
    const char *path, *flag, *separator;
} sources[] = {
    {SOURCE_DIR "/man/imagenim.6", "^\\.It Fl -([a-z-]+)", " | "},
    {SOURCE_DIR "/data/completions/imagenim", "[ (]--([a-z-]+)(?=[ \\n)])", " "},
    {SOURCE_DIR "/data/completions/_imagenim", "--([a-z-]*[a-z])=?-?\\[", " "},
    {SOURCE_DIR "/data/completions/imagenim.fish", " -l ([a-z-]+)", " "},
};

TEST_EACH(lists_the_same_flags_and_modes_as_the_help, G_N_ELEMENTS(sources))
{
    g_autoptr(Result) help = run_game(WORDS("--help"));
    g_autofree char *text = read_file(sources[_i].path);
    g_autofree char *expected = names_in(help->out, "^  --([a-z-]+)");
    g_autofree char *listed = names_in(text, sources[_i].flag);
    ck_assert_ptr_nonnull(strstr(expected, "hard help"));
    ck_assert_str_eq(listed, expected);
    g_autofree char *colours = g_strjoinv(sources[_i].separator, (char **)colour_words);
    g_autofree char *graphics = g_strjoinv(sources[_i].separator, (char **)graphics_words);
    ck_assert(strstr(text, colours) && strstr(text, graphics));
}

static const struct {
    const char *command[6];
    const char *setup;
} shells[] = {
    {{"bash", "--norc", "-i"}, "PS1='ready> '; . \"$COMPLETIONS/imagenim\"\r"},
    {{"zsh", "-f"},
     "fpath=(\"$COMPLETIONS\" $fpath); autoload compinit; compinit -uD; PS1='ready> '\r"},
    {{"fish", "--no-config"},
     "source $COMPLETIONS/imagenim.fish; set fish_autosuggestion_enabled 0\r"},
};

TEST_EACH(a_real_shell_completes_flags_and_theme_names, G_N_ELEMENTS(shells))
{
    SKIP_FOR(first_absent(WORDS(shells[_i].command[0])));
    g_autofree char *path = g_strconcat(BUILD_DIR ":", g_getenv("PATH"), NULL);
    g_setenv("PATH", path, TRUE);
    g_setenv("COMPLETIONS", SOURCE_DIR "/data/completions", TRUE);
    g_autoptr(Terminal) shell = terminal_run(200, 24, shells[_i].command);
    terminal_send(shell, shells[_i].setup);
    terminal_press(shell, "echo set''tled\r", "settled");
    terminal_press(shell, "imagenim --versu\t", "--versus");
    terminal_press(shell, " --theme sun\t", "sunsets");
}

/* Sorts a guest's command by its first word. The game and the referee judge the rest. */
#include "host/door/words.h"

#include <string.h>

#include "host/limits.h"
#include "host/log.h"

const char words_help[] =
    "With no words, ssh opens the menu. These play, and need ssh -t:\n"
    "  duel WORD     duel the friend who gives the same word\n"
    "  race WORD     race everyone who gives the same word\n"
    "  watch WORD    watch their game\n"
    "  -- OPTION...  start a game, such as -- --daily; -- --help lists them\n"
    "These print text:\n"
    "  top           show the boards\n"
    "  name NEW      change your name\n"
    "  link          get a code that joins another key to your account\n"
    "  link CODE     join the account that gave the code\n"
    "  forget        erase your account\n"
    "  help          show this\n"
    "Your SSH key is your account. With none, nothing is kept: ssh-keygen makes one.\n";

static const struct {
    const char *name, *usage;
    guint most_words;
    RequestKind request;
} requests[] = {
    {"top", "top, with no more words", 0, REQUEST_TOP},
    {"name", "name NEW, in one word", 1, REQUEST_NAME},
    {"link", "link, or link CODE", 2, REQUEST_LINK},
    {"forget", "forget", 1, REQUEST_FORGET},
};

static bool read_request(Words *words, char **all, GError **error)
{
    size_t i = 0;
    while (i < G_N_ELEMENTS(requests) && g_ascii_strcasecmp(all[0], requests[i].name) != 0)
        i++;
    if (i == G_N_ELEMENTS(requests))
        return HOST_FAIL(error, "this host runs the game and nothing else; 'help' lists its words");
    if (g_strv_length(all + 1) > requests[i].most_words)
        return HOST_FAIL(error, "usage: %s", requests[i].usage);
    *words = (Words){.kind = WORDS_FOR_REFEREE, .request = requests[i].request};
    for (int word = 0; all[1 + word]; word++)
        if (g_strlcpy(words->given[word], all[1 + word], TEXT_BYTES) >= TEXT_BYTES)
            return HOST_FAIL(error, "that is too long for a name or a code");
    return true;
}

bool words_read(Words *words, const char *command, GError **error)
{
    static const char *const for_game[] = {"duel", "race", "watch", NULL};
    if (strlen(command) > LONGEST_COMMAND)
        return HOST_FAIL(error, "the command is longer than %d bytes", LONGEST_COMMAND);
    g_autofree char *line = g_strconcat("imagenim ", command, NULL);
    g_auto(GStrv) all = NULL;
    if (!g_shell_parse_argv(line, NULL, &all, NULL))
        return HOST_FAIL(error, "the command has an open quote or a stray backslash");
    /* Guests write "imagenim top" too, and some clients pass on the "--". */
    char **first = all;
    while (*first && (g_str_equal(*first, "imagenim") || g_str_equal(*first, "--")))
        first++;
    if (!*first || **first == '-' || g_strv_contains(for_game, *first))
        *words = (Words){.kind = WORDS_FOR_GAME};
    else if (g_ascii_strcasecmp(*first, "help") == 0)
        *words = (Words){.kind = WORDS_FOR_HELP};
    else
        return read_request(words, first, error);
    return true;
}

/* A new game is a folder beside this file, and a row here. */
#include "games/games.h"

#include "ui/dialog.h"
#include "ui/notice.h"

const GameKind *const games[] = {
    &solitaire_game, &expedition_game, &riddle_game, &rush_game,
    &duel_game,      &versus_game,     &nim_game,    NULL,
};

const GameKind *game_named(const char *name)
{
    const GameKind *const *game = games;
    while (*game && g_strcmp0(game_name(*game), name) != 0)
        game++;
    return *game;
}

/* Whatever is neither letter nor figure came with the pasting. */
static const GameKind *game_of_word(const char *word, Code *code)
{
    g_autoptr(GString) bare = g_string_new(NULL);
    for (const char *at = word; *at; at++)
        if (g_ascii_isalnum(*at))
            g_string_append_c(bare, *at);
    if (bare->len != CODE_LENGTH)
        return NULL;
    g_strlcpy(code->text, bare->str, sizeof code->text);
    const GameKind *const *game = games;
    while (*game && !((*game)->knows_code && (*game)->knows_code(code->text)))
        game++;
    return *game;
}

const GameKind *game_of_code(const char *text, Code *code)
{
    g_auto(GStrv) lines = g_strsplit(text, "\u00a0", -1);
    g_autofree char *spaced = g_strjoinv(" ", lines);
    g_auto(GStrv) words = g_strsplit_set(spaced, " \t\r\n", -1);
    const GameKind *game = game_of_word(text, code);
    for (char **word = words; *word && !game; word++)
        game = game_of_word(*word, code);
    return game;
}

Player *games_open_player(const char *name, bool is_restricted)
{
    static const Scoring *scorings[G_N_ELEMENTS(games)];
    for (int index = 0; games[index]; index++)
        scorings[index] = &games[index]->scoring;
    return player_open(name, is_restricted, scorings, notice_post);
}

Screen *games_resume(Player *player, Attempt *attempt, Progress *progress, GError **error)
{
    shelf_catch_up(player->shelf, attempt);
    return game_named(attempt_game(attempt))->resume(player, attempt, progress, error);
}

Screen *games_show(const GameKind *game, Link *link)
{
    g_autoptr(GError) error = NULL;
    Screen *screen = NULL;
    if (link_open_theme(link, &error))
        screen = game->screen(link, &error);
    else
        link_free(link);
    return screen ? screen : dialog_tell("The game cannot be shown", error->message);
}

/* Opens a player's files. */
#include "store/player.h"

#include "store/paths.h"

Player *player_open(const char *name, bool is_restricted, const Scoring *const *scorings,
                    Tell *tell)
{
    g_autofree char *folder = is_restricted && !name ? NULL : paths_state(name);
    Player *player = g_new(Player, 1);
    player->is_restricted = is_restricted;
    player->profile = profile_open(folder, tell);
    player->shelf = shelf_open(player->profile, scorings);
    player->settings = settings_open(player->profile);
    return player;
}

void player_free(Player *player)
{
    settings_free(player->settings);
    shelf_free(player->shelf);
    profile_free(player->profile);
    g_free(player);
}

bool player_flush(Player *player)
{
    settings_flush(player->settings);
    return shelf_flush(player->shelf);
}

bool player_is_new_to(Player *player, const char *game)
{
    g_autofree char *key = g_strconcat("Knows-", game, NULL);
    if (settings_flag(player->settings, key))
        return false;
    g_autoptr(History) history = shelf_history(player->shelf);
    return !history_has_game(history, game);
}

void player_note_known(Player *player, const char *game)
{
    g_autofree char *key = g_strconcat("Knows-", game, NULL);
    settings_set_flag(player->settings, key, true);
}

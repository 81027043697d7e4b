/* Whose game this is: their settings and their shelf of games. */
#pragma once

#include "store/settings.h"
#include "store/shelf.h"
#include "store/theme.h"

typedef struct {
    Settings *settings;
    Shelf *shelf;
    bool is_restricted; /* a host's guest, who may reach no folder */
    Profile *profile;
} Player;

/* `name` may be NULL. A restricted guest without one keeps everything in memory. */
Player *player_open(const char *name, bool is_restricted, const Scoring *const *scorings,
                    Tell *tell);
void player_free(Player *player);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Player, player_free)

/* Writes what has changed. False if a game is still held in memory. */
bool player_flush(Player *player);

/* Whether they have never moved in this game, nor finished its lesson. It may read the history. */
bool player_is_new_to(Player *player, const char *game);
void player_note_known(Player *player, const char *game);

static inline ThemeReach player_reach(const Player *player)
{
    return player->is_restricted ? NAMES_ONLY : NAMES_OR_FOLDERS;
}

/* One player's stored files. Trouble with them is told to the player, and never stops a game. */
#pragma once

#include "store/keyfile.h"

typedef struct Profile Profile;

/* `player` may be NULL. A restricted guest without a name keeps everything in memory. */
Profile *profile_open(const char *player, bool restricted, Tell *tell);
void profile_free(Profile *profile);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Profile, profile_free)

bool profile_is_restricted(const Profile *profile);

/* Whether what is written to `name` now will still be there after the game ends. */
bool profile_keeps(const Profile *profile, const char *name);

/* NULL where there is no usable file. A damaged one is set aside; a newer one is left alone, and
 * from then on writes to its name stay in memory. */
GKeyFile *profile_read(Profile *profile, const char *name, const char *main_group);

/* Whether all that `reader` read from the file made sense. If not, sets the file aside. */
bool profile_check(Profile *profile, const char *name, const Reader *reader);

/* Both are atomic. A quick write does not wait for the disk, so that it can follow every move. */
typedef enum { WRITE_QUICK, WRITE_DURABLE } WriteKind;
void profile_write(Profile *profile, const char *name, GKeyFile *file, WriteKind kind);

/* Held around a read, change and write, so that two games lose nothing of each other's. */
void profile_lock(Profile *profile);
void profile_unlock(Profile *profile);

/* One player's stored files. Trouble with them is told to the player, and never stops a game.
 * A name is relative to the player's folder, as in "games/nim-0a1b2c3d.ini". */
#pragma once

#include "store/keyfile.h"
#include "store/replace.h"

typedef struct Profile Profile;

/* With no `folder`, the files last only as long as the profile. */
Profile *profile_open(const char *folder, Tell *tell);
void profile_free(Profile *profile);

bool profile_has_disk(const Profile *profile);
bool profile_has(const Profile *profile, const char *name);

/* The key files in a subfolder, without their ending. */
GPtrArray *profile_list(const Profile *profile, const char *subfolder);

/* NULL where there is no usable file. A damaged one is set aside; a newer or unreadable one is
 * left alone, and writes to its name fail. */
GKeyFile *profile_read(Profile *profile, const char *name, const char *main_group);

/* Whether all that `reader` read from the file made sense. If not, sets the file aside. */
bool profile_check(Profile *profile, const char *name, const Reader *reader);

/* As `profile_read`, but of a damaged file it gives what is whole. */
GKeyFile *profile_salvage(Profile *profile, const char *name, const char *main_group,
                          bool *is_whole);

/* Tells why a salvaged file is not whole. True once a copy is aside, and it may be replaced. */
bool profile_copy_aside(Profile *profile, const char *name, const char *why);

bool profile_write(Profile *profile, const char *name, GKeyFile *file, WriteKind kind);
void profile_remove(Profile *profile, const char *name);

/* Removes the litter of killed games from a subfolder, or with "" from the folder itself. */
void profile_sweep(const Profile *profile, const char *subfolder);

/* Held around a read, change and write. It never waits: false where another game has it. */
bool profile_try_lock(Profile *profile);
void profile_unlock(Profile *profile);

/* Says `message`, unless this run has said it already. */
void profile_tell_once(Profile *profile, const char *message);

/* Reads and writes a player's files, and holds in memory what cannot go to the disk. */
#include "store/profile.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "store/paths.h"

struct Profile {
    char *folder; /* NULL for a guest */
    bool restricted;
    Tell *tell;
    GHashTable *unwritten; /* name to GKeyFile */
    GHashTable *left_alone;
    bool said_cannot_save;
    int lock;
};

Profile *profile_open(const char *player, bool restricted, Tell *tell)
{
    Profile *profile = g_new(Profile, 1);
    *profile = (Profile){
        .folder = restricted && !player ? NULL : paths_state(player),
        .restricted = restricted,
        .tell = tell,
        .unwritten = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                           (GDestroyNotify)g_key_file_unref),
        .left_alone = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .lock = -1,
    };
    return profile;
}

void profile_free(Profile *profile)
{
    g_hash_table_unref(profile->unwritten);
    g_hash_table_unref(profile->left_alone);
    g_free(profile->folder);
    g_free(profile);
}

bool profile_is_restricted(const Profile *profile)
{
    return profile->restricted;
}

static bool may_touch(const Profile *profile, const char *name)
{
    return profile->folder && !g_hash_table_contains(profile->left_alone, name);
}

bool profile_keeps(const Profile *profile, const char *name)
{
    return may_touch(profile, name) && !g_hash_table_contains(profile->unwritten, name);
}

static void leave_alone(Profile *profile, const char *name, const char *why)
{
    g_hash_table_add(profile->left_alone, g_strdup(name));
    g_autofree char *message = g_strdup_printf("%s %s; it is left alone.", name, why);
    profile->tell(message);
}

static void set_aside(Profile *profile, const char *name, const char *why)
{
    if (g_hash_table_remove(profile->unwritten, name))
        return;
    g_autofree char *path = g_build_filename(profile->folder, name, NULL);
    g_autofree char *aside = keyfile_set_aside(path);
    if (!aside) {
        leave_alone(profile, name, why);
        return;
    }
    g_autofree char *message = g_strdup_printf("%s %s; set aside as %s.", name, why, aside);
    profile->tell(message);
}

bool profile_check(Profile *profile, const char *name, const Reader *reader)
{
    g_autoptr(GError) error = NULL;
    if (!reader_check(reader, &error))
        set_aside(profile, name, error->message);
    return !error;
}

GKeyFile *profile_read(Profile *profile, const char *name, const char *main_group)
{
    GKeyFile *file = g_hash_table_lookup(profile->unwritten, name);
    if (file)
        return g_key_file_ref(file);
    if (!may_touch(profile, name))
        return NULL;
    g_autofree char *path = g_build_filename(profile->folder, name, NULL);
    g_autoptr(GError) error = NULL;
    file = keyfile_load(path, main_group, &error);
    if (file || error->code == STORE_ERROR_MISSING)
        return file;
    if (error->code == STORE_ERROR_DAMAGED)
        set_aside(profile, name, error->message);
    else
        leave_alone(profile, name, error->message);
    return NULL;
}

/* GLib's own atomic write always waits for the disk, so a quick one renames for itself. */
static bool replace_file(const char *folder, const char *name, GKeyFile *file, WriteKind kind)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *draft = g_strdup_printf("%s/.%s.%d", folder, name, (int)getpid());
    g_autofree char *text = g_key_file_to_data(file, NULL, NULL);
    GFileSetContentsFlags flags = kind == WRITE_DURABLE ? G_FILE_SET_CONTENTS_DURABLE : 0;
    if (g_mkdir_with_parents(folder, 0700) == 0 &&
        g_file_set_contents_full(draft, text, -1, flags, 0600, NULL) && g_rename(draft, path) == 0)
        return true;
    g_unlink(draft);
    return false;
}

void profile_write(Profile *profile, const char *name, GKeyFile *file, WriteKind kind)
{
    if (may_touch(profile, name)) {
        if (replace_file(profile->folder, name, file, kind)) {
            g_hash_table_remove(profile->unwritten, name);
            return;
        }
        if (!profile->said_cannot_save)
            profile->tell("Cannot save: the disk is full or read-only. Play goes on.");
        profile->said_cannot_save = true;
    }
    g_hash_table_insert(profile->unwritten, g_strdup(name), g_key_file_ref(file));
}

void profile_lock(Profile *profile)
{
    if (profile->folder)
        profile->lock = paths_lock(profile->folder);
}

void profile_unlock(Profile *profile)
{
    if (profile->lock >= 0)
        close(profile->lock);
    profile->lock = -1;
}

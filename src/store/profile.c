/* Reads and writes a player's files, on the disk or, for a nameless guest, in memory. */
#include "store/profile.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "store/lock.h"
#include "store/paths.h"

static const char ending[] = ".ini";

struct Profile {
    char *folder;
    GHashTable *memory; /* name to GKeyFile, where there is no folder */
    GHashTable *left_alone, *told;
    Tell *tell;
    int lock;
};

Profile *profile_open(const char *folder, Tell *tell)
{
    Profile *profile = g_new(Profile, 1);
    *profile = (Profile){
        .folder = g_strdup(folder),
        .memory = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                        (GDestroyNotify)g_key_file_unref),
        .left_alone = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .tell = tell,
        .lock = -1,
    };
    return profile;
}

void profile_free(Profile *profile)
{
    g_hash_table_unref(profile->memory);
    g_hash_table_unref(profile->left_alone);
    g_hash_table_unref(profile->told);
    g_free(profile->folder);
    g_free(profile);
}

bool profile_has_disk(const Profile *profile)
{
    return profile->folder;
}

/* NULL where there is no folder. */
static char *path_of(const Profile *profile, const char *name)
{
    return profile->folder ? g_build_filename(profile->folder, name, NULL) : NULL;
}

bool profile_has(const Profile *profile, const char *name)
{
    g_autofree char *path = path_of(profile, name);
    return path ? g_file_test(path, G_FILE_TEST_EXISTS)
                : g_hash_table_contains(profile->memory, name);
}

static void add_stem(GPtrArray *stems, const char *name)
{
    if (name[0] != '.' && g_str_has_suffix(name, ending))
        g_ptr_array_add(stems, g_strndup(name, strlen(name) - strlen(ending)));
}

GPtrArray *profile_list(const Profile *profile, const char *subfolder)
{
    GPtrArray *stems = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *path = path_of(profile, subfolder);
    g_autoptr(GDir) listing = path ? g_dir_open(path, 0, NULL) : NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        add_stem(stems, name);
    g_autofree char *prefix = g_strconcat(subfolder, "/", NULL);
    g_autofree gpointer *names = g_hash_table_get_keys_as_array(profile->memory, NULL);
    for (char **name = (char **)names; *name; name++)
        if (g_str_has_prefix(*name, prefix))
            add_stem(stems, *name + strlen(prefix));
    return stems;
}

void profile_tell_once(Profile *profile, const char *message)
{
    if (g_hash_table_add(profile->told, g_strdup(message)))
        profile->tell(message);
}

static void leave_alone(Profile *profile, const char *name, const char *why)
{
    g_hash_table_add(profile->left_alone, g_strdup(name));
    g_autofree char *message = g_strdup_printf("%s %s; it is left alone.", name, why);
    profile_tell_once(profile, message);
}

static void set_aside(Profile *profile, const char *name, const char *why)
{
    g_autofree char *path = path_of(profile, name);
    g_autofree char *aside = path ? keyfile_set_aside(path) : NULL;
    if (!aside) {
        leave_alone(profile, name, why);
        return;
    }
    /* A save's name is long, so the line gives it only once. */
    g_autofree char *message = g_strdup_printf("A file %s; set aside as %s.", why, aside);
    profile->tell(message);
}

bool profile_check(Profile *profile, const char *name, const Reader *reader)
{
    g_autoptr(GError) error = NULL;
    if (!reader_check(reader, &error))
        set_aside(profile, name, error->message);
    return !error;
}

/* Salvages only if `is_whole` is given. */
static GKeyFile *load(Profile *profile, const char *name, const char *main_group, bool *is_whole)
{
    g_autofree char *path = path_of(profile, name);
    if (!path) {
        GKeyFile *file = g_hash_table_lookup(profile->memory, name);
        return file ? g_key_file_ref(file) : NULL;
    }
    g_autoptr(GError) error = NULL;
    GKeyFile *file = is_whole ? keyfile_salvage(path, main_group, is_whole, &error)
                              : keyfile_load(path, main_group, &error);
    if (file || error->code == STORE_ERROR_MISSING)
        g_hash_table_remove(profile->left_alone, name);
    else if (error->code == STORE_ERROR_DAMAGED)
        set_aside(profile, name, error->message);
    else
        leave_alone(profile, name, error->message);
    return file;
}

GKeyFile *profile_read(Profile *profile, const char *name, const char *main_group)
{
    return load(profile, name, main_group, NULL);
}

GKeyFile *profile_salvage(Profile *profile, const char *name, const char *main_group,
                          bool *is_whole)
{
    *is_whole = true;
    return load(profile, name, main_group, is_whole);
}

bool profile_copy_aside(Profile *profile, const char *name, const char *why)
{
    g_autofree char *path = path_of(profile, name);
    g_autofree char *aside = path ? keyfile_copy_aside(path) : NULL;
    if (!aside) {
        leave_alone(profile, name, why);
        return false;
    }
    g_autofree char *message =
        g_strdup_printf("%s %s; its whole lines are kept. See %s.", name, why, aside);
    profile->tell(message);
    return true;
}

bool profile_write(Profile *profile, const char *name, GKeyFile *file, WriteKind kind)
{
    g_autofree char *path = path_of(profile, name);
    if (!path) {
        g_hash_table_insert(profile->memory, g_strdup(name), g_key_file_ref(file));
        return true;
    }
    if (g_hash_table_contains(profile->left_alone, name))
        return false;
    g_autofree char *text = g_key_file_to_data(file, NULL, NULL);
    if (replace_file(path, text, kind))
        return true;
    profile_tell_once(profile, g_getenv(ACCOUNT_FULL_VARIABLE)
                                   ? "Cannot save: your account is at its limit. Play goes on."
                                   : "Cannot save: the disk is full or read-only. Play goes on.");
    return false;
}

void profile_remove(Profile *profile, const char *name)
{
    g_autofree char *path = path_of(profile, name);
    if (path)
        g_unlink(path);
    g_hash_table_remove(profile->memory, name);
}

void profile_sweep(const Profile *profile, const char *subfolder)
{
    g_autofree char *path = path_of(profile, subfolder);
    if (path)
        replace_sweep(path);
}

bool profile_try_lock(Profile *profile)
{
    profile->lock = profile->folder ? lock_try(profile->folder) : -1;
    return profile->lock >= 0 || !profile->folder;
}

void profile_unlock(Profile *profile)
{
    if (profile->lock >= 0)
        close(profile->lock);
    profile->lock = -1;
}

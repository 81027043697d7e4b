/* Chooses and loads postcards. A photo's number is a hash of its path, and the player's settings
 * say which theme or folder that was in, since a match's settings have no room for a path. */
#include "games/expedition/postcard.h"

#include "term/frame.h"

enum { MOST_UNREADABLE = 16 };

static int number_in(const char *words)
{
    int number = 0;
    setting_number(words, "postcard", 0, POSTCARDS - 1, &number);
    return number;
}

static uint64_t photo_in(const char *words)
{
    return setting_seed(words, "photo");
}

int postcard_of_record(const Record *record)
{
    if (!g_str_equal(record->game, expedition_rules.name) || !record->detail ||
        g_str_equal(record->outcome, OUTCOME_LOST))
        return -1;
    return photo_in(record->detail) ? POSTCARDS : number_in(record->detail);
}

uint64_t postcards_uncovered(const History *history)
{
    uint64_t uncovered = 0;
    for (guint i = 0; i < history->records->len; i++) {
        int number = postcard_of_record(history->records->pdata[i]);
        if (number >= 0 && number < POSTCARDS)
            uncovered |= UINT64_C(1) << number;
    }
    return uncovered;
}

static bool has_photo(const GPtrArray *photos, uint64_t photo)
{
    for (guint i = 0; i < photos->len; i++)
        if (photo_in(photos->pdata[i]) == photo)
            return true;
    return false;
}

GPtrArray *photos_uncovered(const History *history)
{
    GPtrArray *photos = g_ptr_array_new();
    for (guint i = history->records->len; i-- > 0;) {
        const Record *record = history->records->pdata[i];
        uint64_t photo = postcard_of_record(record) == POSTCARDS ? photo_in(record->detail) : 0;
        if (photo && !has_photo(photos, photo))
            g_ptr_array_add(photos, record->detail);
    }
    return photos;
}

/* Never 0. */
static uint64_t photo_number(const Theme *theme, int index)
{
    return ((uint64_t)g_str_hash(theme->name) << 32 | g_str_hash(theme->files->pdata[index])) |
           UINT64_C(1) << 63;
}

static char *folder_key(uint64_t photo)
{
    return g_strdup_printf("Album%08x", (unsigned)(photo >> 32));
}

int postcard_place_in(const Theme *theme, const char *words)
{
    uint64_t photo = photo_in(words);
    int number = number_in(words);
    if (!photo)
        return theme->number == FIRST_POSTCARD_THEME + number / POSTCARDS_A_THEME
                   ? number % POSTCARDS_A_THEME
                   : -1;
    for (int index = 0; index < (int)theme->files->len; index++)
        if (photo_number(theme, index) == photo)
            return index;
    return -1;
}

/* The first that opens in the seed's order, with those not yet uncovered before the rest; or -1. */
static int choose_photo(const Theme *theme, uint64_t seed, const History *history)
{
    int count = (int)(theme->files->len - theme->undealt), unreadable = 0;
    g_autoptr(GPtrArray) seen = photos_uncovered(history);
    g_autofree int *order = g_new(int, count);
    g_autofree Card *card = g_new(Card, 1);
    deal_order(seed, count, order);
    for (int turn = 0; turn < 2 * count && unreadable < MOST_UNREADABLE; turn++) {
        int index = order[turn % count];
        if (has_photo(seen, photo_number(theme, index)) != (turn >= count))
            continue;
        if (theme_load_picture(theme, index, card, NULL) && !card_is_black(card))
            return index;
        unreadable++;
    }
    return -1;
}

bool postcard_choose(Player *player, const Theme *theme, uint64_t seed, uint32_t day,
                     SettingText *words, GError **error)
{
    g_autoptr(History) history = shelf_history(player->shelf);
    int number = day ? postcard_of_day(day) : postcard_unseen(seed, postcards_uncovered(history));
    g_snprintf(words->text, sizeof words->text, "postcard=%d", number);
    if (!theme || theme->kind == THEME_BUILT_IN)
        return true;
    int index = theme->files->len > PLACES ? choose_photo(theme, seed, history) : -1;
    if (index < 0)
        return STORE_FAIL(error, STORE_ERROR_FAILED,
                          "%s has too few usable pictures: an expedition needs 8, and one to hide",
                          theme->name);
    uint64_t photo = photo_number(theme, index);
    g_autofree char *key = folder_key(photo), *name = g_uri_escape_string(theme->name, "/", FALSE);
    settings_set_text(player->settings, key, name);
    g_snprintf(words->text, sizeof words->text, "postcard=%d photo=%" G_GUINT64_FORMAT, number,
               (guint64)photo);
    return true;
}

static bool load_from(const Theme *theme, int index, Postcard *postcard, GError **error)
{
    if (index < 0 || index >= (int)theme->files->len)
        return STORE_FAIL(error, STORE_ERROR_MISSING, "%s no longer has the hidden picture",
                          theme->name);
    g_strlcpy(postcard->title, theme->titles->pdata[index], sizeof postcard->title);
    postcard->stamp = frame_new_stamps();
    return theme_load_picture(theme, index, &postcard->card, error);
}

static bool load_photo(const Player *player, const char *words, Postcard *postcard, GError **error)
{
    g_autofree char *key = folder_key(photo_in(words));
    g_autofree char *escaped = settings_text(player->settings, key);
    g_autofree char *name = g_uri_unescape_string(escaped, NULL);
    ThemeReach reach = name && g_path_is_absolute(name) ? player_reach(player) : NAMES_ONLY;
    g_autoptr(Theme) theme = theme_reopen(name ? name : "", reach, false, error);
    return theme && load_from(theme, postcard_place_in(theme, words), postcard, error);
}

bool postcard_load(const Player *player, const char *words, bool may_stand_in, Postcard *postcard,
                   GError **error)
{
    if (photo_in(words) && !may_stand_in)
        return load_photo(player, words, postcard, error);
    if (photo_in(words) && load_photo(player, words, postcard, NULL))
        return true;
    int number = number_in(words);
    g_autoptr(Theme) theme =
        theme_open_numbered(FIRST_POSTCARD_THEME + number / POSTCARDS_A_THEME, error);
    return theme && load_from(theme, number % POSTCARDS_A_THEME, postcard, error);
}

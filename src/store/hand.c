/* Deals pictures onto a table, passing over those that cannot be played together. */
#include "store/hand.h"

#include <string.h>

#include "engine/likeness.h"
#include "engine/lineup.h"
#include "engine/poster/poster.h"
#include "store/folder.h"
#include "store/photo/photo.h"
#include "store/pixel_cache.h"

enum { BURST = 16, MOST_LOOK_ALIKES = 64, MOST_EDITED_COPIES = 64, REASONS_SHOWN = 3 };
enum { MOST_UNFIT = 64 };

Hand *hand_new(Theme *theme)
{
    Hand *hand = g_new0(Hand, 1);
    hand->theme = theme_ref(theme);
    hand->table = pixel_cache_reserve(sizeof(Table));
    hand->skipped = g_ptr_array_copy(theme->skipped, (GCopyFunc)(void (*)(void))g_strdup, NULL);
    return hand;
}

void hand_free(Hand *hand)
{
    pixel_cache_release(hand->table, sizeof(Table));
    pixel_cache_release(hand->spread, sizeof(Spread));
    theme_unref(hand->theme);
    g_ptr_array_unref(hand->skipped);
    g_free(hand);
}

const char *hand_title(const Hand *hand, int place)
{
    return hand->theme->titles->pdata[hand->picks[place]];
}

Spread *hand_spread(Hand *hand, const Twisting *twisting, const Card *hidden)
{
    if (!hand->spread)
        hand->spread = pixel_cache_reserve(sizeof(Spread));
    spread_lay(hand->spread, hand->table, twisting, hidden);
    return hand->spread;
}

/* What a twist asks of the cards. */
typedef struct {
    Lineup lineup;
    Features features[PLACES];
    int unfit;
} Audition;

/* The first and last of the theme's pictures that are known to show one scene. */
typedef struct {
    int first, last;
} Burst;

typedef struct {
    Hand *hand;
    Audition *audition; /* NULL for a plain deal */
    GArray *queue;      /* the cards to try, in order; those passed over join its end */
    guint next;         /* within `queue` */
    guint round_end;    /* where the cards passed over in this round begin */
    Likeness tolerated; /* one step more with each round */
    int may_pass_over[LIKENESSES];
    int first_place; /* of the batch being decoded */
    Looks looks[PLACES];
    Burst bursts[PLACES]; /* of each card dealt */
    GError *errors[PLACES];
} Dealer;

static void decode(int index, void *data)
{
    Dealer *dealer = data;
    Hand *hand = dealer->hand;
    int place = dealer->first_place + index;
    Card *card = &hand->table->cards[place];
    if (!theme_share_picture(hand->theme, hand->picks[place], card, &dealer->errors[place]))
        return;
    if (hand->theme->kind != THEME_BUILT_IN) /* those are known by their numbers */
        dealer->looks[place] = looks_of(card);
    if (hand->theme->poster && !card_is_black(card) && !poster_redraw(card))
        g_set_error(&dealer->errors[place], STORE_ERROR, STORE_ERROR_FAILED, "out of memory");
    if (dealer->audition)
        features_find(card, dealer->audition->lineup.twist, &dealer->audition->features[place]);
}

static bool is_shared(const Theme *theme)
{
    return pixel_cache_is_on() && theme->kind != THEME_FOLDER && !theme->poster;
}

/* A host's games mostly find their pictures decoded, and threads would cost more than the rest. */
static bool decode_batch(Dealer *dealer, int count, Progress *progress)
{
    if (!is_shared(dealer->hand->theme))
        return workers_run(count, decode, dealer, progress);
    for (int index = 0; index < count; index++)
        decode(index, dealer);
    return true;
}

static void take_prints(Hand *hand)
{
    for (int place = 0; place < PLACES && is_shared(hand->theme); place++) {
        g_autofree char *name = theme_picture_name(hand->theme, hand->picks[place]);
        hand->table->prints[place] = pixel_cache_print(name);
    }
}

static bool is_unfit(Dealer *dealer, int place)
{
    Audition *audition = dealer->audition;
    if (!audition)
        return false;
    audition->lineup.count = dealer->hand->table->count; /* which may have refused the last one */
    if (lineup_admit(&audition->lineup, &audition->features[place]))
        return false;
    audition->unfit++;
    return true;
}

static bool passes_over(Dealer *dealer, int place)
{
    if (dealer->tolerated == EDITED_COPY)
        return false;
    const Hand *hand = dealer->hand;
    Likeness worst = UNLIKE;
    for (int dealt = 0; dealt < hand->table->count; dealt++) {
        Likeness found =
            folder_titles_are_of_one_photo(hand_title(hand, dealt), hand_title(hand, place))
                ? EDITED_COPY
                : likeness(&dealer->looks[dealt], &dealer->looks[place]);
        Burst *burst = &dealer->bursts[dealt];
        if (found == LOOK_ALIKE)
            *burst = (Burst){MIN(burst->first, hand->picks[place]),
                             MAX(burst->last, hand->picks[place])};
        worst = MAX(worst, found);
    }
    return worst > dealer->tolerated && dealer->may_pass_over[worst]-- > 0;
}

static Admission admit(Dealer *dealer, int place)
{
    Hand *hand = dealer->hand;
    int free_place = hand->table->count;
    if (place != free_place) {
        hand->table->cards[free_place] = hand->table->cards[place];
        hand->picks[free_place] = hand->picks[place];
        dealer->looks[free_place] = dealer->looks[place];
    }
    hand->glances[free_place] = dealer->looks[place].glance;
    dealer->bursts[free_place] = (Burst){hand->picks[place], hand->picks[place]};
    return table_admit(hand->table);
}

static void consider(Dealer *dealer, int place)
{
    static const char *const refusals[] = {[REFUSED_BLACK] = "all black",
                                           [REFUSED_COPY] = "a copy of another picture",
                                           [REFUSED_XOR] = "an XOR of other pictures"};
    Hand *hand = dealer->hand;
    int pick = hand->picks[place];
    if (dealer->next++ == dealer->round_end) {
        dealer->round_end = dealer->queue->len;
        dealer->tolerated++;
    }
    g_autoptr(GError) error = g_steal_pointer(&dealer->errors[place]);
    if (!error && passes_over(dealer, place)) {
        g_array_append_val(dealer->queue, pick);
        return;
    }
    if (!error && is_unfit(dealer, place))
        return;
    const char *reason = error ? error->message : refusals[admit(dealer, place)];
    if (reason)
        folder_note_skip(hand->skipped, hand->theme->files->pdata[pick], reason);
}

static bool is_within_a_burst(const Dealer *dealer, int pick)
{
    for (int dealt = 0; dealt < dealer->hand->table->count; dealt++)
        if (pick > dealer->bursts[dealt].first && pick < dealer->bursts[dealt].last)
            return true;
    return false;
}

/* A burst's shots sort together, so those between two of them wait for the end of the round. That
 * finds the other pictures without decoding all of a burst, however long. */
static void put_off_bursts(Dealer *dealer)
{
    int *picks = &g_array_index(dealer->queue, int, 0);
    for (guint at = dealer->next, front = at; at < dealer->round_end; at++) {
        int pick = picks[at];
        if (!is_within_a_burst(dealer, pick)) {
            picks[at] = picks[front];
            picks[front++] = pick;
        }
    }
}

/* Decodes only as many as there are empty places, and judges them in the queue's order, so that
 * the number of cores changes nothing. */
static bool fill(Hand *hand, GArray *queue, Likeness tolerated, Audition *audition,
                 Progress *progress, GError **error)
{
    Dealer dealer = {
        .hand = hand,
        .audition = audition,
        .queue = queue,
        .round_end = queue->len,
        .tolerated = tolerated,
        .may_pass_over = {[LOOK_ALIKE] = MOST_LOOK_ALIKES, [EDITED_COPY] = MOST_EDITED_COPIES},
    };
    while (hand->table->count < PLACES && dealer.next < queue->len &&
           !(audition && audition->unfit >= MOST_UNFIT)) {
        dealer.first_place = hand->table->count;
        int batch = MIN(PLACES - dealer.first_place, (int)(queue->len - dealer.next));
        memcpy(hand->picks + dealer.first_place, &g_array_index(queue, int, dealer.next),
               batch * sizeof(int));
        if (!decode_batch(&dealer, batch, progress)) {
            for (int place = 0; place < PLACES; place++)
                g_clear_error(&dealer.errors[place]);
            return STORE_FAIL(error, STORE_ERROR_CANCELLED, "stopped");
        }
        for (int index = 0; index < batch; index++)
            consider(&dealer, dealer.first_place + index);
        if (MOST_LOOK_ALIKES - dealer.may_pass_over[LOOK_ALIKE] > BURST)
            put_off_bursts(&dealer);
    }
    if (hand->table->count < PLACES && audition && audition->unfit)
        return STORE_FAIL(
            error, STORE_ERROR_FAILED,
            "%s has only %d pictures that can be told apart under the twist '%s', and "
            "a game needs 8; add some with bold shapes off their centre",
            hand->theme->name, hand->table->count, twist_words[audition->lineup.twist]);
    if (hand->table->count < PLACES)
        hand_fail_as_too_few(hand->theme->name, hand->table->count, hand->skipped, error);
    else
        take_prints(hand);
    return hand->table->count == PLACES;
}

void hand_fail_as_too_few(const char *title, int usable, const GPtrArray *skipped, GError **error)
{
    g_autoptr(GString) reasons = g_string_new(NULL);
    for (guint i = 0; i < MIN(skipped->len, REASONS_SHOWN); i++)
        g_string_append_printf(reasons, "%s%s", i ? "; " : " (", (char *)skipped->pdata[i]);
    if (skipped->len > REASONS_SHOWN)
        g_string_append_printf(reasons, "; and %u more", skipped->len - REASONS_SHOWN);
    g_set_error(error, STORE_ERROR, STORE_ERROR_FAILED,
                "%s has %d usable picture%s, and a game needs 8 different ones%s%s", title, usable,
                usable == 1 ? "" : "s", reasons->str, skipped->len ? ")" : "");
}

/* The game after a save of a retired theme is of the theme that has its name now, if any has. */
static Theme *theme_to_deal(Theme *theme, GError **error)
{
    if (!theme->is_spent)
        return theme_ref(theme);
    Theme *present = theme_open(theme->name, NAMES_ONLY, theme->poster, NULL);
    return present ? present : theme_open(DEFAULT_THEME, NAMES_ONLY, false, error);
}

static Hand *deal(Theme *wanted, uint64_t seed, Audition *audition, int set_aside,
                  Progress *progress, GError **error)
{
    g_autoptr(Theme) theme = theme_to_deal(wanted, error);
    if (!theme)
        return NULL;
    g_autoptr(Hand) hand = hand_new(theme);
    g_autoptr(GArray) queue = g_array_sized_new(FALSE, FALSE, sizeof(int), PLACES);
    g_array_set_size(queue, theme->files->len - theme->undealt);
    deal_order(seed, (int)queue->len, &g_array_index(queue, int, 0));
    for (guint index = 0; set_aside >= 0 && index < queue->len; index++)
        if (g_array_index(queue, int, index) == set_aside)
            g_array_remove_index(queue, index);
    /* Only a twist judges built-in cards by their looks, so redrawing one changes no plain seed. */
    bool has_others = theme->kind != THEME_BUILT_IN && queue->len > PLACES;
    bool filled = fill(hand, queue, has_others ? UNLIKE : EDITED_COPY, audition, progress, error);
    return filled ? g_steal_pointer(&hand) : NULL;
}

Hand *hand_deal(Theme *theme, uint64_t seed, Progress *progress, GError **error)
{
    return deal(theme, seed, NULL, -1, progress, error);
}

Hand *hand_deal_twisted(Theme *theme, uint64_t seed, Twist twist, int set_aside, Progress *progress,
                        GError **error)
{
    if (twist == TWIST_NONE)
        return deal(theme, seed, NULL, set_aside, progress, error);
    g_autofree Audition *audition = g_new0(Audition, 1);
    g_autoptr(GError) failure = NULL;
    audition->lineup.twist = twist;
    Hand *hand = deal(theme, seed, audition, set_aside, progress, &failure);
    if (hand || !audition->unfit || g_error_matches(failure, STORE_ERROR, STORE_ERROR_CANCELLED)) {
        if (!hand)
            g_propagate_error(error, g_steal_pointer(&failure));
        return hand;
    }
    audition->unfit = 0;
    audition->lineup.is_lenient = true;
    return deal(theme, seed, audition, set_aside, progress, error);
}

Hand *hand_load(Theme *theme, const int picks[PLACES], Progress *progress, GError **error)
{
    for (int place = 0; place < PLACES; place++) {
        if (picks[place] >= (int)theme->files->len) {
            g_set_error(
                error, STORE_ERROR, STORE_ERROR_FAILED,
                "this puzzle has cards that are not installed; install the latest imagenim");
            return NULL;
        }
    }
    g_autoptr(Hand) hand = hand_new(theme);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_vals(queue, picks, PLACES);
    return fill(hand, queue, EDITED_COPY, NULL, progress, error) ? g_steal_pointer(&hand) : NULL;
}

Hand *hand_for_deal(const Deal *deal, GError **error)
{
    g_autoptr(Theme) theme = theme_open_numbered(deal->theme, error);
    return theme ? hand_load(theme, deal->cards, NULL, error) : NULL;
}

/* The [Hand] group of a save. Names are escaped as in URIs, since a key file holds only UTF-8. */

static const char group[] = "Hand";

typedef struct {
    char text[16];
} Key;

static Key key_for(const char *stem, int place)
{
    Key key;
    g_snprintf(key.text, sizeof key.text, "%s%d", stem, place + 1);
    return key;
}

static void write_name(GKeyFile *file, const char *key, const char *name)
{
    g_autofree char *escaped = g_uri_escape_string(name, "/", FALSE);
    g_key_file_set_string(file, group, key, escaped);
}

static char *read_name(Reader *reader, const char *key)
{
    g_autofree char *escaped = reader_text(reader, key);
    char *name = g_uri_unescape_string(escaped, NULL);
    reader->damaged |= !name || !*name;
    return name;
}

HandRecord hand_record_of(const Hand *hand)
{
    const Theme *theme = hand->theme;
    HandRecord record = {g_strdup(theme->name), .poster = theme->poster, .has_picks = true};
    memcpy(record.picks, hand->picks, sizeof record.picks);
    memcpy(record.glances, hand->glances, sizeof record.glances);
    for (int place = 0; theme->kind != THEME_BUILT_IN && place < PLACES; place++)
        record.files[place] = g_strdup(theme->files->pdata[hand->picks[place]]);
    return record;
}

void hand_record_write(const HandRecord *record, GKeyFile *file)
{
    write_name(file, "Theme", record->theme);
    g_key_file_set_boolean(file, group, "Poster", record->poster);
    for (int place = 0; place < PLACES; place++) {
        if (record->has_picks)
            g_key_file_set_integer(file, group, key_for("Card", place).text,
                                   record->picks[place] + 1);
        if (!record->files[place])
            continue;
        g_autofree char *glance = g_base64_encode(record->glances[place].rgb, GLANCE_BYTES);
        write_name(file, key_for("File", place).text, record->files[place]);
        g_key_file_set_string(file, group, key_for("Glance", place).text, glance);
    }
}

static void read_glance(Reader *reader, const char *key, Glance *glance)
{
    g_autofree char *text = reader_text(reader, key);
    gsize length;
    g_autofree guchar *bytes = g_base64_decode(text, &length);
    if (length == GLANCE_BYTES)
        memcpy(glance->rgb, bytes, GLANCE_BYTES);
    else
        reader->damaged = true;
}

void hand_record_read(HandRecord *record, Reader *reader)
{
    reader->group = group;
    record->theme = read_name(reader, "Theme");
    record->poster = reader_flag(reader, "Poster");
    record->has_picks = reader_has(reader, "Card1");
    bool has_files = !record->has_picks || reader_has(reader, "File1");
    for (int place = 0; place < PLACES; place++) {
        if (record->has_picks) {
            record->picks[place] =
                reader_number(reader, key_for("Card", place).text, 1, G_MAXINT) - 1;
            for (int earlier = 0; earlier < place; earlier++)
                reader->damaged |= record->picks[earlier] == record->picks[place];
        }
        if (has_files) {
            record->files[place] = read_name(reader, key_for("File", place).text);
            read_glance(reader, key_for("Glance", place).text, &record->glances[place]);
        }
    }
}

void hand_record_clear(HandRecord *record)
{
    g_free(record->theme);
    for (int place = 0; place < PLACES; place++)
        g_free(record->files[place]);
}

guint32 hand_record_print(const HandRecord *record, Mix mix)
{
    guint32 print = g_str_hash(record->theme) ^ mix;
    for (int place = 0; place < PLACES; place++)
        print = print * 1000003 + (record->has_picks ? (guint32)record->picks[place]
                                                     : g_str_hash(record->files[place]));
    return print;
}

static Hand *fail_as_changed(const char *what, const char *how, GError **error)
{
    g_set_error(error, STORE_ERROR, STORE_ERROR_FAILED,
                "the saved game's photos have changed: %s %s; put them back or start a new game",
                what, how);
    return NULL;
}

/* A game that was dealt a picture from a folder's bin keeps it. */
static bool add_from_bin(Theme *theme, const char *file)
{
    g_autofree char *path = g_build_filename(theme->folder, file, NULL);
    g_autofree char *title = theme_title_for_file(file);
    if (theme->kind != THEME_FOLDER || !photo_is_picture(path))
        return false;
    theme_add_card(theme, file, title);
    theme->undealt++;
    return true;
}

static Hand *load_photos(const HandRecord *record, Theme *theme, Progress *progress, GError **error)
{
    int picks[PLACES];
    for (int place = 0; place < PLACES; place++) {
        guint index = theme->files->len;
        if (!g_ptr_array_find_with_equal_func(theme->files, record->files[place], g_str_equal,
                                              &index) &&
            !add_from_bin(theme, record->files[place]))
            return fail_as_changed(record->files[place], "is gone", error);
        picks[place] = (int)index;
    }
    g_autoptr(Hand) hand = hand_load(theme, picks, progress, NULL);
    if (!hand)
        return fail_as_changed("some", "are no longer usable", error);
    for (int place = 0; place < PLACES; place++)
        if (!glances_match(&hand->glances[place], &record->glances[place]))
            return fail_as_changed(record->files[place], "is another picture now", error);
    return g_steal_pointer(&hand);
}

static Hand *load_retired(const HandRecord *record, Progress *progress)
{
    g_autoptr(GPtrArray) themes = theme_list_retired(record->theme);
    Hand *hand = NULL;
    for (guint i = 0; !hand && i < themes->len; i++) {
        Theme *theme = themes->pdata[i];
        theme->poster = record->poster && !theme->is_flat;
        theme->is_spent = true;
        hand = load_photos(record, theme, progress, NULL);
    }
    return hand;
}

Hand *hand_record_load(const HandRecord *record, ThemeReach reach, Progress *progress,
                       GError **error)
{
    bool has_photos = record->files[0];
    /* A name must not come to mean a folder that happens to lie in the working directory. */
    if (!g_path_is_absolute(record->theme))
        reach = NAMES_ONLY;
    g_autoptr(Theme) theme =
        theme_open(record->theme, reach, record->poster, has_photos ? NULL : error);
    if (!has_photos)
        return theme ? hand_load(theme, record->picks, progress, error) : NULL;
    Hand *hand = theme ? load_photos(record, theme, progress, error)
                       : fail_as_changed(reach == NAMES_ONLY ? "their theme" : record->theme,
                                         "cannot be opened", error);
    if (!hand && (hand = load_retired(record, progress)))
        g_clear_error(error);
    return hand;
}

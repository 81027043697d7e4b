/* Deals pictures onto a table, passing over those that cannot be played together. */
#include "store/hand.h"

#include <string.h>

#include "engine/poster/poster.h"
#include "store/folder.h"
#include "store/likeness.h"
#include "store/pixel_cache.h"

enum { MOST_LOOK_ALIKES = 16, MOST_EDITED_COPIES = 64, REASONS_SHOWN = 3 };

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
    theme_unref(hand->theme);
    g_ptr_array_unref(hand->skipped);
    g_free(hand);
}

const char *hand_title(const Hand *hand, int place)
{
    return hand->theme->titles->pdata[hand->picks[place]];
}

typedef struct {
    Hand *hand;
    GArray *queue;      /* the cards to try, in order; those passed over join its end */
    guint next;         /* within `queue` */
    guint round_end;    /* where the cards passed over in this round begin */
    Likeness tolerated; /* one step more with each round */
    int may_pass_over[LIKENESSES];
    int first_place; /* of the batch being decoded */
    Looks looks[PLACES];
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
        dealer->looks[place] = looks_of(card, hand_title(hand, place));
    if (hand->theme->poster && !card_is_black(card) && !poster_redraw(card))
        g_set_error(&dealer->errors[place], STORE_ERROR, STORE_ERROR_FAILED, "out of memory");
}

static bool passes_over(Dealer *dealer, int place)
{
    if (dealer->tolerated == EDITED_COPY)
        return false;
    Likeness worst = UNLIKE;
    for (int dealt = 0; dealt < dealer->hand->table->count; dealt++) {
        Likeness found = likeness(&dealer->looks[dealt], &dealer->looks[place]);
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
    const char *reason = error ? error->message : refusals[admit(dealer, place)];
    if (reason)
        folder_note_skip(hand->skipped, hand->theme->files->pdata[pick], reason);
}

/* Decodes only as many as there are empty places, and judges them in the queue's order, so that
 * the number of cores changes nothing. */
static bool fill(Hand *hand, GArray *queue, Likeness tolerated, Progress *progress, GError **error)
{
    Dealer dealer = {
        .hand = hand,
        .queue = queue,
        .round_end = queue->len,
        .tolerated = tolerated,
        .may_pass_over = {[LOOK_ALIKE] = MOST_LOOK_ALIKES, [EDITED_COPY] = MOST_EDITED_COPIES},
    };
    while (hand->table->count < PLACES && dealer.next < queue->len) {
        dealer.first_place = hand->table->count;
        int batch = MIN(PLACES - dealer.first_place, (int)(queue->len - dealer.next));
        memcpy(hand->picks + dealer.first_place, &g_array_index(queue, int, dealer.next),
               batch * sizeof(int));
        if (!workers_run(batch, decode, &dealer, progress)) {
            for (int place = 0; place < PLACES; place++)
                g_clear_error(&dealer.errors[place]);
            return STORE_FAIL(error, STORE_ERROR_CANCELLED, "stopped");
        }
        for (int index = 0; index < batch; index++)
            consider(&dealer, dealer.first_place + index);
    }
    if (hand->table->count < PLACES)
        hand_fail_as_too_few(hand->theme->name, hand->table->count, hand->skipped, error);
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

Hand *hand_deal(Theme *theme, uint64_t seed, Progress *progress, GError **error)
{
    g_autoptr(Hand) hand = hand_new(theme);
    g_autoptr(GArray) queue = g_array_sized_new(FALSE, FALSE, sizeof(int), PLACES);
    g_array_set_size(queue, theme->files->len);
    deal_order(seed, (int)queue->len, &g_array_index(queue, int, 0));
    /* Built-in cards are never judged by their looks, so that redrawing one changes no seed. */
    bool has_others = theme->kind != THEME_BUILT_IN && queue->len > PLACES;
    bool filled = fill(hand, queue, has_others ? UNLIKE : EDITED_COPY, progress, error);
    return filled ? g_steal_pointer(&hand) : NULL;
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
    return fill(hand, queue, EDITED_COPY, progress, error) ? g_steal_pointer(&hand) : NULL;
}

Hand *hand_for_deal(const Deal *deal, GError **error)
{
    g_autoptr(Theme) theme = theme_open_numbered(deal->theme, error);
    return theme ? hand_load(theme, deal->cards, NULL, error) : NULL;
}

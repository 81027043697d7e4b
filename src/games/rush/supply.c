/* Loads ahead on a thread, since a key that waited for the disk would be timed wrongly. */
#include "games/rush/supply.h"

#include <string.h>

#include "setup/trouble.h"
#include "term/session.h"
#include "ui/notice.h"

struct Order {
    int puzzle;
    Theme *theme;
    bool is_dealt; /* from `seed`, and not by `picks` */
    uint64_t seed;
    int picks[PLACES];
    Progress *progress;
    GThread *thread; /* has all of this to itself until it is joined */
    Hand *hand;
    GError *error;
};

static Order *order_new(Supply *supply, int puzzle, const Deal *deal)
{
    Order *order = g_new(Order, 1);
    *order =
        (Order){puzzle, .is_dealt = supply->theme, .seed = supply->seed + ((uint64_t)puzzle << 32)};
    memcpy(order->picks, deal->cards, sizeof order->picks);
    if (!supply->theme && !supply->themes)
        supply->themes = theme_list(NULL);
    order->theme = supply->theme ? theme_ref(supply->theme)
                                 : theme_numbered(supply->themes, deal->theme, &order->error);
    return order;
}

static gpointer order_fill(gpointer data)
{
    Order *order = data;
    if (order->is_dealt)
        order->hand = hand_deal(order->theme, order->seed, order->progress, &order->error);
    else if (order->theme)
        order->hand = hand_load(order->theme, order->picks, order->progress, &order->error);
    return NULL;
}

static void order_free(Order *order)
{
    g_clear_pointer(&order->thread, g_thread_join);
    g_clear_pointer(&order->hand, hand_free);
    g_clear_pointer(&order->theme, theme_unref);
    g_clear_error(&order->error);
    g_free(order);
}

/* False if that puzzle is on order already. */
static bool place_order(Supply *supply, int puzzle, const Deal *deal)
{
    if (supply->ahead && supply->ahead->puzzle == puzzle)
        return false;
    g_clear_pointer(&supply->ahead, order_free);
    supply->ahead = order_new(supply, puzzle, deal);
    return true;
}

void supply_prepare(Supply *supply, int puzzle, const Deal *deal)
{
    if (place_order(supply, puzzle, deal))
        supply->ahead->thread = g_thread_try_new(NULL, order_fill, supply->ahead, NULL);
}

static void take(Supply *supply, Hand *hand)
{
    const char *titles[PLACES];
    for (int place = 0; place < PLACES; place++)
        titles[place] = hand_title(hand, place);
    board_lay(&supply->board, hand->table, titles);
    tell_skipped_at_exit(hand->skipped);
    g_clear_pointer(&supply->hand, hand_free);
    supply->hand = hand;
}

bool supply_has_laid(const Supply *supply, int puzzle)
{
    return supply->hand && supply->puzzle == puzzle;
}

bool supply_lay(Supply *supply, int puzzle, const Deal *deal, Progress *progress, GError **error)
{
    if (supply_has_laid(supply, puzzle))
        return true;
    place_order(supply, puzzle, deal);
    Order *order = g_steal_pointer(&supply->ahead);
    if (order->thread) {
        g_clear_pointer(&order->thread, g_thread_join);
    } else {
        order->progress = progress;
        order_fill(order);
    }
    bool is_loaded = order->hand;
    if (is_loaded)
        take(supply, g_steal_pointer(&order->hand));
    else
        g_propagate_error(error, g_steal_pointer(&order->error));
    supply->puzzle = puzzle;
    fence_raise();
    order_free(order);
    return is_loaded;
}

void supply_lay_or_tell(Supply *supply, int puzzle, const Deal *deal)
{
    g_autoptr(GError) error = NULL;
    if (supply_lay(supply, puzzle, deal, NULL, &error))
        return;
    g_autofree char *notice = g_strconcat("No new cards: ", error->message, NULL);
    notice_post(notice);
}

void supply_clear(Supply *supply)
{
    g_clear_pointer(&supply->ahead, order_free);
    g_clear_pointer(&supply->hand, hand_free);
    g_clear_pointer(&supply->theme, theme_unref);
    g_clear_pointer(&supply->themes, g_ptr_array_unref);
}

void supply_begin(Supply *supply, Theme *theme, uint64_t seed)
{
    supply_clear(supply);
    *supply = (Supply){theme ? theme_ref(theme) : NULL, .seed = seed};
}

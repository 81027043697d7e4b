/* What is the same behind every link. */
#include "games/link.h"

#include "rules/rush.h"
#include "store/theme_setting.h"

Link *link_new(size_t size, const LinkKind *kind, Player *player, const Rules *rules)
{
    Link *link = g_malloc0(size);
    link->kind = kind;
    link->player = player;
    link->rules = rules;
    link->view = g_malloc0(rules->view_size);
    return link;
}

void link_free(Link *link)
{
    if (link->kind->clear)
        link->kind->clear(link);
    if (link->rules->view)
        g_free(link->view);
    g_clear_pointer(&link->hand, hand_free);
    g_clear_pointer(&link->theme, theme_unref);
    g_free(link);
}

int link_age(const Link *link)
{
    gint64 age = (g_get_monotonic_time() - link->viewed_at) / G_TIME_SPAN_MILLISECOND;
    return (int)CLAMP(age, 0, G_MAXINT / 4);
}

/* Only a view ends a countdown, since a newcomer may begin it again. */
int link_time(const Link *link)
{
    int at = link->room.at + (link->room.is_running ? link_age(link) : 0);
    return link->room.at < 0 ? MIN(at, -1) : at;
}

bool link_is_playing(const Link *link)
{
    return link->room.viewer != NOBODY && !link->room.is_over && !link->is_replay;
}

bool link_open_theme(Link *link, GError **error)
{
    link->theme = setting_open_theme(link->room.settings, error);
    return link->theme || !setting_is_given(link->room.settings, "theme");
}

/* With no theme, they are the first that a Rush would deal from any of the built-in ones. */
Hand *link_hand(Link *link, GError **error)
{
    uint64_t seed = setting_seed(link->room.settings, "cards");
    Deal any = rush_deal(seed, 0);
    if (!link->hand)
        link->hand =
            link->theme ? hand_deal(link->theme, seed, NULL, error) : hand_for_deal(&any, error);
    return link->hand;
}

void sitting_open(Sitting *sitting, const ScreenKind *kind, Link *link)
{
    *sitting = (Sitting){{kind, link->wake_at, .topic = link->rules->name}, link};
    link->screen = &sitting->screen;
}

static bool has_hinted_key(const Action *keys, uint32_t key)
{
    Action taken = keymap_find(keys, key).action;
    return taken && keymap_binding(taken)->hint;
}

/* `keys` has room for every action. */
static const Action *merge_keys(Action *keys, const Action *links, const Action *own)
{
    Action *end = keys;
    for (const Action *key = links; *key; key++) {
        if (*key == GAME_KEYS)
            for (const Action *games = own; *games; games++)
                *end++ = *games;
        else if (!has_hinted_key(own, keymap_binding(*key)->keys[0]))
            *end++ = *key;
    }
    *end = ACTION_NONE;
    return keys;
}

const Action *sitting_keys(const Sitting *sitting, const Action *own)
{
    static Action keys[ACTIONS];
    return merge_keys(keys, sitting->link->kind->keys(sitting->link), own);
}

const Action *sitting_help_keys(const Sitting *sitting, const Action *own)
{
    static Action keys[ACTIONS];
    const Action *links = sitting->link->kind->help_keys;
    return links ? merge_keys(keys, links, own) : NULL;
}

void sitting_wake(Sitting *sitting, gint64 own)
{
    gint64 links = sitting->link->wake_at;
    sitting->screen.wake_at = own && links ? MIN(own, links) : MAX(own, links);
}

const char *sitting_at_stake(const Screen *screen)
{
    const Link *link = ((const Sitting *)screen)->link;
    return link->kind->at_stake ? link->kind->at_stake(link) : NULL;
}

void sitting_clear(Screen *screen)
{
    link_free(((Sitting *)screen)->link);
}

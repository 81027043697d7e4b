/* A screen's one way to its match: it reads views, and sends moves. Behind it is the shelf
 * (games/shelf_link.h), the referee (hall/room_link.h) or a recording (hall/replays.h). */
#pragma once

#include "store/player.h"
#include "ui/screen.h"
#include "wire/reply.h"

/* In a link's list of keys, stands for the game's own. */
#define GAME_KEYS ACTIONS

typedef struct Link Link;

typedef struct {
    /* Brings the view up to date. True if the next key was meant for what no longer stands. */
    bool (*attend)(Link *link);
    void (*send)(Link *link, uint16_t code);

    /* The keys that it adds to the game's, such as a rematch, and what they do. */
    const Action *(*keys)(const Link *link);
    Outcome (*act)(Link *link, Command command);

    /* The rest is optional. */
    Outcome (*deal_again)(Link *link, const char *changes); /* to the settings */
    void (*excuse)(Link *link, GTimeSpan wait);             /* takes it off the clock */
    void (*leave)(Link *link);                              /* ends a run that cannot wait */
    const char *(*at_stake)(const Link *link);
    void (*clear)(Link *link);
    void (*read)(Link *link, Reading reading); /* stops a first turn's clock */
    const Action *help_keys;                   /* where they are not the game's usual ones */
} LinkKind;

/* The first member of each link's own struct. */
struct Link {
    const LinkKind *kind;
    Screen *screen; /* that reads it */
    Player *player;
    const Rules *rules;

    RoomView room; /* its id changes with each new deal */
    void *view;    /* the rules'; for a game without, the state itself */
    gint64 viewed_at;
    gint64 wake_at; /* when to attend next, or 0 */

    Theme *theme; /* of the cards, or NULL where the deal names them */
    Hand *hand;   /* once a screen has asked for it */

    const Record *record; /* of the viewer's own finished match, once it is in their stats */
    Skill rival;
    bool is_shared; /* by two players, so that the view is of whoever is to move */
    bool is_replay;
};

/* `size` is that of the link's own struct. */
Link *link_new(size_t size, const LinkKind *kind, Player *player, const Rules *rules);
void link_free(Link *link);

/* The match's clock as it reads now. */
int link_time(const Link *link);

/* The milliseconds since the view came. */
int link_age(const Link *link);

static inline const char *link_name(const Link *link, int seat)
{
    return link->room.seats[seat].person.name;
}

/* Whether the viewer has a seat in a match that is still on. */
bool link_is_playing(const Link *link);

/* Opens the theme that the room's settings name, if they do. */
bool link_open_theme(Link *link, GError **error);

/* The eight cards of a game that has one hand. NULL only with an error. */
Hand *link_hand(Link *link, GError **error);

/* ---- A player at a match: the first member of each game's screen ---- */

typedef struct {
    Screen screen;
    Link *link; /* its own */
} Sitting;

void sitting_open(Sitting *sitting, const ScreenKind *kind, Link *link);

/* `own` among the link's keys. It lasts until the next call. */
const Action *sitting_keys(const Sitting *sitting, const Action *own);

/* The same for the help, or NULL for the game's usual keys. */
const Action *sitting_help_keys(const Sitting *sitting, const Action *own);

/* Has the screen woken for the link, or at `own` if that is sooner and not 0. */
void sitting_wake(Sitting *sitting, gint64 own);

/* For a ScreenKind. */
const char *sitting_at_stake(const Screen *screen);
void sitting_clear(Screen *screen);

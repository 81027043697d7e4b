/* Help, display, menu and quit. No game includes these screens: it only lists their keys. */
#include "screens/house.h"

#include "hall/visit.h"
#include "screens/display.h"
#include "screens/help.h"
#include "screens/menu.h"
#include "ui/dialog.h"

/* The top screen that has one, or NULL. */
static const Screen *find_topic(void)
{
    int depth = 0;
    while (stack_screen(depth) && !stack_screen(depth)->topic)
        depth++;
    return stack_screen(depth);
}

static const char *find_stake(void)
{
    const char *stake = NULL;
    for (int depth = 0; !stake && stack_screen(depth); depth++) {
        const Screen *screen = stack_screen(depth);
        stake = screen->kind->at_stake ? screen->kind->at_stake(screen) : NULL;
    }
    return stake;
}

static Outcome quit(void *unused G_GNUC_UNUSED)
{
    return switch_to(NULL);
}

static Outcome go_to_menu(void *player)
{
    return switch_to(menu_screen(player));
}

static Outcome ask_to_quit(Player *player)
{
    player_flush(player);
    const char *stake = find_stake();
    if (!stake && shelf_would_lose(player->shelf))
        stake = "Your game is not saved,\nand will be lost.";
    return stake ? push(dialog_confirm("Quit?", stake, quit, NULL)) : quit(NULL);
}

static Outcome ask_for_menu(Player *player)
{
    if (find_stake())
        return push(dialog_confirm("Leave?", find_stake(), go_to_menu, player));
    for (int depth = 0; stack_screen(depth); depth++)
        if (menu_is(stack_screen(depth)))
            return (Outcome){.closes = depth};
    return go_to_menu(player);
}

static Outcome open_for(Player *player, Action key)
{
    switch (key) {
    case ACTION_HELP:
        return push(help_screen(player, find_topic()));
    case ACTION_DISPLAY:
        return push(display_screen(player));
    case ACTION_MENU:
        return ask_for_menu(player);
    default:
        return ask_to_quit(player);
    }
}

/* A key whose screen is open goes back to it, or closes it, so that the stack cannot grow. */
static Outcome act(void *player, Action key)
{
    if (stack_screen(0)->opened_by == key) /* a second q answers the first one's question */
        return key == ACTION_QUIT ? quit(NULL) : pop();
    for (int depth = 1; stack_screen(depth); depth++)
        if (stack_screen(depth)->opened_by == key)
            return (Outcome){.closes = depth};
    Outcome outcome = open_for(player, key);
    if (outcome.next && !menu_is(outcome.next))
        outcome.next->opened_by = key;
    return outcome;
}

static bool save(void *player)
{
    visit_attend();
    return player_flush(player);
}

House house_of(Player *player)
{
    return (House){act, save, player};
}

/* A page for each game, under a row of tabs. */
#include "screens/help.h"

#include "games/games.h"
#include "term/text.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/layout.h"

/* Draws and turns the games' tabs. */

static int count_pages(void)
{
    int count = 1;
    while (games[count])
        count++;
    return count;
}

Rect tabs_draw(Rect area, int page)
{
    int width = count_pages() - 1;
    for (int tab = 0; games[tab]; tab++)
        width += text_width(games[tab]->title) + 2;
    int gap = width <= area.width || width - count_pages() >= area.width;
    Rect line = rect_row(area, 0);
    for (int tab = 0; games[tab]; tab++) {
        if (text_width(games[tab]->title) + 2 > line.width)
            line = rect_row(area, line.y + 1 - area.y);
        Rect rest =
            text_format(line, tab == page ? STYLE_MARKED : STYLE_TAB, " %s ", games[tab]->title);
        hotspot_add((Rect){line.x, line.y, rest.x - line.x, 1}, ACTION_TAB, tab);
        line = rect_after(rest, gap);
    }
    return rect_below(area, line.y + 1 - area.y);
}

int tabs_turn(int page, int step)
{
    return (page + step + count_pages()) % count_pages();
}

/* The first page where no game has this name. */
static int tabs_find(const char *name)
{
    int page = count_pages() - 1;
    while (page > 0 && games[page] != game_named(name))
        page--;
    return page;
}

/* Help. The keys come from each game's own list, so they cannot go stale. */

enum { WIDEST = 70, TALLEST = 21, KEY_COLUMN = 7 };

typedef struct {
    Screen screen;
    Player *player;
    const Screen *about; /* beneath this one, or NULL */
    int page;
} Help;

static const Action own_keys[] = {ACTION_PAGE, ACTION_LESSON, ACTION_BACK, ACTION_GO_ON,
                                  ACTION_NONE};

static void draw_keys(Rect area, const Action *keys)
{
    const Binding *listed[ACTIONS];
    int count = 0;
    for (const Action *action = keys; *action; action++)
        if (keymap_binding(*action)->help)
            listed[count++] = keymap_binding(*action);
    count = MIN(count, 2 * area.height); /* the last are those that every screen hints */
    int rows = (count + 1) / 2;
    for (int i = 0; i < count; i++) {
        Rect line = {area.x + i / rows * (area.width / 2), area.y + i % rows, area.width / 2, 1};
        text_put(line, STYLE_KEY, listed[i]->shown);
        text_put(rect_after(line, KEY_COLUMN), STYLE_PLAIN, listed[i]->help);
    }
}

static const Action *keys_of_page(const Help *help)
{
    const Screen *about = help->about;
    bool has_its_own = about && about->kind->help_keys && tabs_find(about->topic) == help->page;
    const Action *own = has_its_own ? about->kind->help_keys(about) : NULL;
    return own ? own : games[help->page]->keys;
}

static void draw(Screen *screen, Rect window)
{
    static const char credit[] = "The game's design is David Maynard's ImageNim.";
    const Help *help = (Help *)screen;
    const GameKind *shown = games[help->page];
    bool is_upright = layout_is_upright(window);
    Rect area = box_popup(window, WIDEST, is_upright ? UPRIGHT_HEIGHT : TALLEST, "Help");
    int gap = area.height >= TALLEST, credit_rows = text_wrapped_height(credit, area.width);
    Rect rest = rect_below(tabs_draw(area, help->page), gap);
    rest = rect_below(text_wrap(rest, STYLE_PLAIN, shown->rules), gap);
    if (is_upright)
        text_wrap(rest, STYLE_KEY,
                  "Play by tapping. In a game, \"more\" has every button and its key.");
    else
        draw_keys((Rect){rest.x, rest.y, rest.width, rest.height - 1 - credit_rows},
                  keys_of_page(help));
    text_block((Rect){area.x, rect_bottom(area) - 1 - credit_rows, area.width, credit_rows},
               STYLE_DIM, credit);
    hints_row(
        rect_row(area, area.height - 1),
        (const Action[]){ACTION_PAGE, ACTION_LESSON, ACTION_DISPLAY, ACTION_BACK, ACTION_NONE});
}

static Outcome act(Screen *screen, Command command)
{
    Help *help = (Help *)screen;
    const GameKind *teacher = games[help->page]->lesson ? games[help->page] : games[0];
    switch (command.action) {
    case ACTION_PAGE:
        help->page = tabs_turn(help->page, direction_step(command.value));
        return stay();
    case ACTION_TAB:
        help->page = command.value;
        return stay();
    case ACTION_LESSON:
        return teacher->lesson(help->player);
    case ACTION_GO_ON:
        return pop();
    default:
        return leave_on(command);
    }
}

Screen *help_screen(Player *player, const Screen *about)
{
    static const ScreenKind kind = {draw, act, .keys = own_keys, .is_popup = true};
    Help *help = g_new(Help, 1);
    *help = (Help){
        {&kind, .opened_by = ACTION_HELP}, player, about, tabs_find(about ? about->topic : NULL)};
    return &help->screen;
}

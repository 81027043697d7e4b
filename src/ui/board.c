/* Draws the board. Every state of a card shows in shapes as well as in colour. */
#include "ui/board.h"

#include "term/frame.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/layout.h"

void board_lay(Board *board, Table *table, const char *const titles[PLACES])
{
    *board = (Board){.table = table, .stamps = frame_new_stamps(), .comparing = board->comparing};
    for (int place = 0; place < PLACES; place++)
        board->titles[place] = titles[place];
}

static int next_shown(const Board *board, int step)
{
    int place = board->selected;
    do
        place = (place + step + PLACES) % PLACES;
    while (mix_has(board->hidden, place) && place != board->selected);
    return place;
}

static int place_toward(const Board *board, Direction direction)
{
    int step = direction_step(direction);
    if (board->comparing)
        return next_shown(board, step);
    bool sideways = direction_is_sideways(direction);
    return layout_neighbour(look_chosen().layout, board->selected, sideways ? step : 0,
                            sideways ? 0 : step);
}

static int place_named(const Board *board, Command command)
{
    switch (command.action) {
    case ACTION_TOGGLE:
    case ACTION_CLICK:
        return command.value;
    case ACTION_SELECT:
        return place_toward(board, command.value);
    case ACTION_NEXT_CARD:
        return next_shown(board, command.value ? -1 : 1);
    default:
        return board->selected;
    }
}

int board_act(Board *board, Command command)
{
    Action action = command.action;
    if (!board->comparing && action == ACTION_POINT)
        return -1;
    if (!board->comparing)
        board->loupe = (Loupe){0};
    if (loupe_act(&board->loupe, command, &board->table->cards[board->selected])) {
        board->comparing |= board->loupe.part.zoom > 0;
        return -1;
    }
    int place = place_named(board, command);
    if (mix_has(board->hidden, place))
        return -1;
    if (place != board->selected)
        board->loupe = (Loupe){.part = board->loupe.part};
    board->selected = place;
    if (action == ACTION_COMPARE || action == ACTION_UNCOMPARE)
        board->comparing = action == ACTION_COMPARE && !board->comparing;
    return action == ACTION_TOGGLE || action == ACTION_TOGGLE_SELECTED ? place : -1;
}

/* A card is the canvas of a mix of one, so a mix tells every picture of a table apart. */
Stamped board_card(const Board *board, int place)
{
    return (Stamped){card_image(&board->table->cards[place]), board->stamps + mix_of(place)};
}

Stamped board_canvas(const Board *board)
{
    if (board->stand_in.rgb)
        return (Stamped){board->stand_in, board->stand_in_stamp};
    table_show(board->table, board->canvas);
    return (Stamped){card_image(&board->table->canvas), board->stamps + board->canvas};
}

static void draw_back(Rect rect)
{
    text_fill(rect, STYLE_FAINT, "░");
}

void board_draw_card(const Board *board, int place, Rect rect)
{
    if (board->cover)
        draw_back(rect);
    else
        stamped_draw(board_card(board, place), rect);
}

static void draw_cover(const char *words, Rect rect)
{
    draw_back(rect);
    if (!*words)
        return;
    int width = MIN(text_width(words), rect.width - 4);
    Rect label = rect_centred(rect, width, text_wrapped_height(words, width));
    text_fill(rect_grown(label, 2, 1), STYLE_PLAIN, " ");
    text_wrap(label, STYLE_BRIGHT, words);
}

void board_draw_canvas(const Board *board, Rect rect)
{
    if (board->cover)
        draw_cover(board->cover, rect);
    else
        stamped_draw(board_canvas(board), rect);
}

static bool offers_loupe(const Panel *panel)
{
    const Action *action = panel->actions;
    while (*action && *action != ACTION_COMPARE)
        action++;
    return *action;
}

static void draw_framed_canvas(const Board *board, const Panel *panel, Part part, Rect rect)
{
    if (board->cover || !offers_loupe(panel))
        board_draw_canvas(board, rect);
    else
        loupe_draw(part, board_canvas(board), rect);
    box_frame(rect, rect_grown(rect, 1, 1), LINE_THIN, STYLE_KEY);
}

typedef struct {
    const char *glyph;
    Style style;
} Badge;

enum { MOST_BADGES = 3 };

/* What stands by a card's number. Returns how many. */
static int badges_of(const Board *board, int place, Badge badges[MOST_BADGES])
{
    static const Badge marks[MARKS] = {
        [MARK_IN] = {"+", STYLE_MARKED},      [MARK_OUT] = {"-", STYLE_TAB},
        [MARK_WRONG] = {"×", STYLE_ALARM},    [MARK_SUSPECT] = {"?", STYLE_ALARM},
        [MARK_RESTING] = {"z", STYLE_MARKED},
    };
    int count = 0;
    if (mix_has(board->toggled, place))
        badges[count++] = (Badge){"●", STYLE_TOGGLED};
    if (mix_has(board->target, place))
        badges[count++] = (Badge){"★", STYLE_MARKED};
    if (board->marks[place])
        badges[count++] = marks[board->marks[place]];
    return count;
}

static Style tab_style(const Board *board, int place)
{
    return place == board->selected         ? STYLE_SELECTED
           : mix_has(board->lit, place)     ? STYLE_MARKED
           : mix_has(board->toggled, place) ? STYLE_TOGGLED
                                            : STYLE_TAB;
}

static void draw_tab(const Board *board, int place, Rect tab, Rect card)
{
    bool is_left = tab.x < card.x;
    char number[] = {(char)('1' + place), '\0'};
    Badge badges[1 + MOST_BADGES] = {{number, tab_style(board, place)}};
    int count = MIN(tab.height, 1 + badges_of(board, place, badges + 1));
    for (int row = 0; row < count; row++) {
        Rect line = rect_row(tab, row);
        text_fill(line, badges[row].style, " ");
        text_put(rect_after(line, is_left || tab.width > 2), badges[row].style, badges[row].glyph);
    }
    if (mix_has(board->pointed, place) && count < tab.height) {
        Rect line = rect_row(tab, MAX(count, tab.height / 2));
        if (is_left)
            text_put_right(line, STYLE_ACCENT, "▶▶");
        else
            text_put(line, STYLE_ACCENT, "◀◀");
    }
    hotspot_add(tab, ACTION_TOGGLE, place);
    hotspot_add(card, ACTION_TOGGLE, place);
}

/* Neighbours share an edge, so the frames that matter most come last. */
static void draw_card_frames(const Board *board, const GridLayout *layout)
{
    for (int place = 0; place < PLACES; place++)
        if (board->marks[place] == MARK_WRONG)
            box_frame(layout->cards[place], layout->bounds, LINE_THIN, STYLE_BAD);
    for (int place = 0; place < PLACES; place++)
        if (mix_has(board->lit, place))
            box_frame(layout->cards[place], layout->bounds, LINE_DOUBLE, STYLE_ACCENT);
    bool is_lit = mix_has(board->lit, board->selected);
    bool is_wrong = board->marks[board->selected] == MARK_WRONG;
    box_frame(layout->cards[board->selected], layout->bounds, is_lit ? LINE_DOUBLE : LINE_THICK,
              is_wrong ? STYLE_BAD
              : is_lit ? STYLE_ACCENT
                       : STYLE_BRIGHT);
}

static char *caption_of(const Board *board)
{
    return board->cover
               ? g_strdup("")
               : g_strdup_printf("%d %s", board->selected + 1, board->titles[board->selected]);
}

/* A card that is marked out fades, unless it is being spoken of. */
static void draw_grid_card(const Board *board, int place, Rect rect)
{
    if (board->marks[place] == MARK_OUT && !mix_has(board->lit, place) && !board->cover)
        stamped_draw(retouch_fade(board_card(board, place), 1, rect), rect);
    else
        board_draw_card(board, place, rect);
}

static Rect draw_grid(const Board *board, const Panel *panel, Rect window)
{
    bool is_ring = look_chosen().layout == LAYOUT_RING;
    int note_rows = panel_note_rows(panel, window);
    GridLayout layout =
        is_ring ? layout_ring(window, note_rows) : layout_wide(window, note_rows, board->target);
    draw_framed_canvas(board, panel, (Part){0}, layout.canvas);
    draw_card_frames(board, &layout);
    box_label(layout.canvas, STYLE_KEY, "canvas");
    for (int place = 0; place < PLACES; place++) {
        if (mix_has(board->hidden, place))
            continue;
        draw_grid_card(board, place, layout.cards[place]);
        draw_tab(board, place, layout.tabs[place], layout.cards[place]);
    }
    if (layout.aside.height) {
        board_draw_card(board, mix_first(board->target), layout.aside);
        text_centre(rect_row(layout.aside, layout.aside.height), STYLE_ACCENT, "★ target");
    }
    g_autofree char *caption = caption_of(board);
    Rect line = panel_draw_foot(panel, layout.foot);
    if (is_ring) {
        panel_draw_column(panel, layout.panel);
        text_put(rect_after(line, layout.cards[0].x - line.x), STYLE_BRIGHT, caption);
    } else {
        panel_draw_row(panel, layout.panel, caption);
        hints_row(line, panel->actions);
    }
    return layout.foot.note;
}

static void draw_thumbnail_tab(const Board *board, int place, Rect tab)
{
    g_autoptr(GString) label = g_string_new(NULL);
    g_string_printf(label, "%s%d",
                    place == board->selected                      ? "▶"
                    : mix_has(board->pointed | board->lit, place) ? "›"
                                                                  : " ",
                    place + 1);
    Badge badges[MOST_BADGES];
    int count = badges_of(board, place, badges);
    for (int i = 0; i < MAX(1, count); i++)
        g_string_append(label, i < count ? badges[i].glyph : " ");
    text_fill(tab, tab_style(board, place), " ");
    text_centre(tab, tab_style(board, place), label->str);
}

static void draw_compared_canvas(const Board *board, const Panel *panel, Part part, Rect rect)
{
    draw_framed_canvas(board, panel, part, rect);
    g_autoptr(GString) label = g_string_new("canvas");
    if (part.zoom)
        g_string_append_printf(label, " · %dx · %s", part_factor(part), loupe_whereabouts(part));
    if (text_width(label->str) + 2 > rect.width)
        g_string_printf(label, "canvas · %dx", part_factor(part));
    box_label(rect, STYLE_KEY, label->str);
    loupe_draw_bars(part, rect);
}

static void draw_compared_card(const Board *board, Part part, Rect rect)
{
    /* Under the loupe a click pans, and only the label toggles. */
    if (part.zoom)
        loupe_draw(part, board_card(board, board->selected), rect);
    else
        board_draw_card(board, board->selected, rect);
    hotspot_add(part.zoom ? rect_row(rect, -1) : rect, ACTION_TOGGLE, board->selected);
    box_frame(rect, rect_grown(rect, 1, 1), LINE_THICK, STYLE_BRIGHT);
    if (board->cover)
        return;
    bool is_on = mix_has(board->toggled, board->selected);
    g_autofree char *caption = caption_of(board);
    g_autofree char *label = g_strconcat(is_on ? "● " : "", caption, NULL);
    box_label(rect, is_on ? STYLE_TOGGLED : STYLE_BRIGHT, label);
}

static void draw_thumbnail(const Board *board, int place, Part part, Rect rect)
{
    if (place == board->selected && part.zoom && rect.height) {
        stamped_draw(retouch_spotlight(board_card(board, place), part, rect), rect);
        hotspot_add_picture(rect, ACTION_POINT, (Rect){0, 0, CARD_WIDTH, CARD_HEIGHT});
    } else {
        board_draw_card(board, place, rect);
        hotspot_add(rect, ACTION_CLICK, place);
    }
}

static Rect draw_comparison(const Board *board, const Panel *panel, Rect window)
{
    CompareLayout layout = layout_compare(window, panel_note_rows(panel, window));
    bool has_loupe = !board->cover && offers_loupe(panel);
    Loupe loupe = has_loupe ? board->loupe : (Loupe){0};
    draw_compared_canvas(board, panel, loupe.part, layout.canvas);
    draw_compared_card(board, loupe.part, layout.card);
    if (has_loupe)
        loupe_draw_keys(loupe.part, layout.card);
    for (int place = 0; place < PLACES; place++) {
        if (mix_has(board->hidden, place))
            continue;
        draw_thumbnail(board, place, loupe.part, layout.thumbnails[place]);
        draw_thumbnail_tab(board, place, layout.tabs[place]);
        hotspot_add(layout.tabs[place], ACTION_CLICK, place);
    }
    char caption[32] = "";
    if (loupe.telltales)
        g_snprintf(caption, sizeof caption, "telltale %d/%d", loupe.telltale, loupe.telltales);
    panel_draw_row(panel, layout.panel, caption);
    hints_row(panel_draw_foot(panel, layout.foot), panel->actions);
    return layout.foot.note;
}

Rect board_draw(const Board *board, const Panel *panel, Rect window)
{
    return board->comparing ? draw_comparison(board, panel, window)
                            : draw_grid(board, panel, window);
}

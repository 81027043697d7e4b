/* Draws the board. Every state of a card shows in shapes as well as in colour. */
#include "ui/board.h"

#include <string.h>

#include "term/frame.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/layout.h"
#include "ui/stack.h"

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

static GridLayout grid_for(Rect window, int note_rows, bool wants_aside)
{
    if (layout_is_upright(window))
        return layout_upright(window, note_rows);
    return look_chosen().layout == LAYOUT_RING ? layout_ring(window, note_rows)
                                               : layout_wide(window, note_rows, wants_aside);
}

int board_note_room(Rect window)
{
    Rect card = grid_for(window, 0, false).cards[PLACES - 1];
    int rows = 1;
    while (rows < 3 && rects_equal(card, grid_for(window, rows + 1, false).cards[PLACES - 1]))
        rows++;
    return rows;
}

static int place_toward(const Board *board, Direction direction)
{
    int step = direction_step(direction);
    if (board->comparing)
        return next_shown(board, step);
    bool sideways = direction_is_sideways(direction);
    GridLayout layout = grid_for(stack_window(), 0, false);
    return layout_neighbour(&layout, board->selected, sideways ? step : 0, sideways ? 0 : step);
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
    if (place != board->selected) {
        /* From a telltale to the next card's; from any other spot to the same one. */
        bool seeks_telltale = board->loupe.telltales && action != ACTION_TOGGLE;
        board->loupe = (Loupe){.part = board->loupe.part};
        if (seeks_telltale)
            loupe_act(&board->loupe, (Command){.action = ACTION_TELLTALE},
                      &board->table->cards[place]);
    }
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
    return keymap_lists(panel->actions, ACTION_COMPARE);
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
    char glyph[8];
    Style style;
} Badge;

enum { MOST_BADGES = 5 };

/* What stands by a card's number. Returns how many. */
static int badges_of(const Board *board, int place, int width, Badge badges[MOST_BADGES])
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
    int link = board->links[place];
    if (link) {
        badges[count] = link > 0 ? (Badge){"=", STYLE_MARKED} : (Badge){"≠", STYLE_MARKED};
        if (width < 2)
            badges[++count] = (Badge){"", STYLE_MARKED};
        char *glyph = badges[count++].glyph;
        glyph[strlen(glyph)] = (char)('0' + ABS(link));
    }
    return count;
}

static Style tab_style(const Board *board, int place)
{
    return place == board->selected         ? STYLE_SELECTED
           : mix_has(board->lit, place)     ? STYLE_MARKED
           : mix_has(board->toggled, place) ? STYLE_TOGGLED
                                            : STYLE_TAB;
}

/* As tall as its card, so that it is plainly that card's. */
static void draw_tab(const Board *board, int place, Rect tab)
{
    Badge badges[1 + MOST_BADGES] = {{{(char)('1' + place)}, tab_style(board, place)}};
    int count = MIN(tab.height, 1 + badges_of(board, place, tab.width, badges + 1));
    text_fill(tab, STYLE_TAB, " ");
    for (int row = 0; row < count; row++) {
        Rect line = rect_row(tab, row);
        text_fill(line, badges[row].style, " ");
        text_put(rect_after(line, text_width(badges[row].glyph) < tab.width), badges[row].style,
                 badges[row].glyph);
    }
    if (mix_has(board->pointed, place) && count < tab.height)
        text_fill(rect_row(tab, MAX(count, tab.height / 2)), STYLE_MARKED, "▶");
}

/* Neighbours share an edge, so the frames that matter most come last. */
static void draw_card_frames(const Board *board, const GridLayout *layout)
{
    for (int place = 0; place < PLACES; place++)
        if (board->marks[place] == MARK_WRONG)
            box_frame(layout_framed_card(layout, place), layout->bounds, LINE_THIN, STYLE_BAD);
    for (int place = 0; place < PLACES; place++)
        if (mix_has(board->lit, place))
            box_frame(layout_framed_card(layout, place), layout->bounds, LINE_DOUBLE, STYLE_ACCENT);
    bool is_lit = mix_has(board->lit, board->selected);
    bool is_wrong = board->marks[board->selected] == MARK_WRONG;
    box_frame(layout_framed_card(layout, board->selected), layout->bounds,
              is_lit ? LINE_DOUBLE : LINE_THICK,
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

static void draw_target(const Board *board, Rect rect, bool is_upright)
{
    board_draw_card(board, mix_first(board->target), rect);
    if (is_upright)
        text_fill((Rect){rect.x - 1, rect.y, 1, rect.height}, STYLE_MARKED, "★");
    else
        text_centre(rect_row(rect, rect.height), STYLE_ACCENT, "★ target");
}

static void draw_keys_but(Action left_out, const Panel *panel, Rect line)
{
    Action keys[ACTIONS] = {ACTION_NONE}, *key = keys;
    for (const Action *action = panel->actions; *action; action++)
        if (*action != left_out)
            *key++ = *action;
    hints_row(line, keys);
}

/* The panel, the caption and the keys, each where the layout has room for it. */
static void draw_words(const Board *board, const Panel *panel, const GridLayout *layout,
                       Rect window)
{
    g_autofree char *caption = caption_of(board);
    Rect line = panel_draw_foot(panel, layout->foot, window);
    if (layout_is_upright(window)) {
        if (layout->has_column)
            panel_draw_column(panel, layout->panel);
        else
            panel_draw_row(panel, layout->panel, "");
        if (!board->target)
            text_wrap(rect_below(layout->aside, 1), STYLE_DIM, caption);
        draw_keys_but(ACTION_TELLTALE, panel, line);
    } else if (layout->has_column) {
        hints_column(rect_below(panel_draw_column(panel, layout->panel), 1), panel->actions);
        text_put(rect_after(line, layout->cards[0].x - line.x), STYLE_BRIGHT, caption);
    } else if (panel->note && !layout->foot.status.height) {
        hints_row(panel_draw_row(panel, layout->panel, NULL), panel->actions);
    } else {
        panel_draw_row(panel, layout->panel, caption);
        hints_row(line, panel->actions);
    }
}

static Rect draw_grid(const Board *board, const Panel *panel, Rect window)
{
    int note_rows = panel_note_rows(panel, window);
    GridLayout layout = grid_for(window, note_rows, board->target);
    if (panel->note && note_rows == 1 && !layout.foot.status.height && !layout.has_column) {
        /* It takes the row of the lowest frames, and the keys stay where they are. */
        layout.foot.status = rect_row(window, window.height - 1);
        layout.foot.note.y--;
        layout.bounds.height--;
    }
    draw_framed_canvas(board, panel, (Part){0}, layout.canvas);
    draw_card_frames(board, &layout);
    box_label(layout.canvas, STYLE_KEY, "canvas");
    for (int place = 0; place < PLACES; place++) {
        if (mix_has(board->hidden, place))
            continue;
        draw_grid_card(board, place, layout.cards[place]);
        draw_tab(board, place, layout.tabs[place]);
        hotspot_add(layout_framed_card(&layout, place), ACTION_TOGGLE, place);
    }
    if (layout.aside.height && board->target)
        draw_target(board, layout.aside, layout_is_upright(window));
    draw_words(board, panel, &layout, window);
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
    int count = badges_of(board, place, tab.width, badges);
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
    if (place == board->selected && part.zoom) {
        stamped_draw(retouch_spotlight(board_card(board, place), part, rect), rect);
        hotspot_add_picture(rect, ACTION_POINT, (Rect){0, 0, CARD_WIDTH, CARD_HEIGHT});
    } else {
        board_draw_card(board, place, rect);
        hotspot_add(rect, ACTION_CLICK, place);
    }
}

/* As a button, the key that compares would not say that it also leads back. */
static void draw_comparison_keys(const Panel *panel, Rect line, Rect window)
{
    bool is_upright = layout_is_upright(window);
    if (is_upright && !keymap_lists(panel->actions, ACTION_BACK))
        line = hints_button(line, "board", (Command){.action = ACTION_COMPARE});
    draw_keys_but(is_upright ? ACTION_COMPARE : ACTION_NONE, panel, line);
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
        if (layout.thumbnails[place].height)
            draw_thumbnail(board, place, loupe.part, layout.thumbnails[place]);
        draw_thumbnail_tab(board, place, layout.tabs[place]);
        hotspot_add(layout.tabs[place], ACTION_CLICK, place);
    }
    char caption[32] = "";
    if (loupe.telltales)
        g_snprintf(caption, sizeof caption, "telltale %d/%d", loupe.telltale, loupe.telltales);
    panel_draw_row(panel, layout.panel, caption);
    draw_comparison_keys(panel, panel_draw_foot(panel, layout.foot, window), window);
    return layout.foot.note;
}

Rect board_draw(const Board *board, const Panel *panel, Rect window)
{
    return board->comparing ? draw_comparison(board, panel, window)
                            : draw_grid(board, panel, window);
}

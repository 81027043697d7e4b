/* Draws the board. Every state of a card shows in shapes as well as in colour. */
#include "ui/board.h"

#include <string.h>

#include "term/frame.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/layout.h"
#include "ui/miniature.h"
#include "ui/stack.h"

void board_lay(Board *board, Table *table, const char *const titles[PLACES])
{
    *board = (Board){.table = table, .stamps = frame_new_stamps(), .comparing = board->comparing};
    for (int place = 0; place < PLACES; place++)
        board->titles[place] = titles[place];
}

static Twist twist_of(const Board *board)
{
    return board->spread ? board->spread->twisting.twist : TWIST_NONE;
}

const Card *board_face(const Board *board, int place)
{
    return board->spread ? spread_face(board->spread, layer_at(place, board->faces[place]))
                         : &board->table->cards[place];
}

const Card *board_mix(const Board *board, Layers layers)
{
    if (board->spread)
        return spread_canvas(board->spread, layers);
    table_show(board->table, (Mix)layers);
    return &board->table->canvas;
}

void board_turn(Board *board, int place, int face)
{
    Part *part = &board->loupe.part;
    bool follows = place == board->selected && twist_of(board) != TWIST_PRISM;
    int change = follows ? board->faces[place] ^ face : 0;
    if (change & FACE_MIRRORED)
        part->x = CARD_WIDTH - part_width(*part) - part->x;
    if (change & FACE_FLIPPED)
        part->y = CARD_HEIGHT - part_height(*part) - part->y;
    board->faces[place] = (uint8_t)face;
}

void board_show_faces(Board *board, Layers layers)
{
    for (; layers; layers &= layers - 1)
        board->faces[layer_place(layers_first(layers))] = (uint8_t)layer_face(layers_first(layers));
}

LayersText board_label(const Board *board, int place)
{
    return layers_text(twist_of(board), layers_of(layer_at(place, board->faces[place])));
}

char *board_caption(const Board *board, int place)
{
    if (twist_of(board) != TWIST_DOMINOES)
        return g_strdup_printf("%s %s", board_label(board, place).text, board->titles[place]);
    Mix pictures = board->spread->twisting.dominoes[place];
    return g_strdup_printf("%d %s + %s", place + 1, board->titles[mix_first(pictures)],
                           board->titles[mix_first(pictures & RIGHT_PICTURES)]);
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
    if (loupe_act(&board->loupe, command, board_face(board, board->selected))) {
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
                      board_face(board, place));
    }
    board->selected = place;
    if (action == ACTION_COMPARE || action == ACTION_UNCOMPARE)
        board->comparing = action == ACTION_COMPARE && !board->comparing;
    return action == ACTION_TOGGLE || action == ACTION_TOGGLE_SELECTED ? place : -1;
}

Stamped board_card(const Board *board, int place)
{
    return (Stamped){card_image(board_face(board, place)),
                     board->stamps + layer_at(place, board->faces[place])};
}

/* A canvas's stamp lies far beyond those that are counted out. */
Stamped board_canvas(const Board *board)
{
    if (board->stand_in.rgb)
        return (Stamped){board->stand_in, board->stand_in_stamp};
    uint64_t layers = (uint64_t)board->canvas << 32;
    return (Stamped){card_image(board_mix(board, board->canvas)),
                     board->stamps + PLACES * MOST_FACES + layers};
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

static Stamped canvas_to_frame(const Board *board, Part part, Rect rect)
{
    Stamped small;
    bool is_plain = !part.zoom && !board->spread && !board->stand_in.rgb;
    return is_plain && miniature_of_canvas(board->table, (Mix)board->canvas, rect, &small)
               ? small
               : board_canvas(board);
}

static void draw_framed_canvas(const Board *board, const Panel *panel, Part part, Rect rect)
{
    if (board->cover)
        draw_cover(board->cover, rect);
    else if (offers_loupe(panel))
        loupe_draw(part, canvas_to_frame(board, part, rect), rect);
    else
        stamped_draw(canvas_to_frame(board, (Part){0}, rect), rect);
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
    LayersText label = board_label(board, place);
    Badge badges[2 + MOST_BADGES] = {{{label.text[0]}, tab_style(board, place)}};
    int count = 1;
    if (label.text[1] && tab.width < 2)
        badges[count++] = (Badge){{label.text[1]}, badges[0].style};
    else
        badges[0].glyph[1] = label.text[1];
    count += badges_of(board, place, tab.width, badges + count);
    count = MIN(tab.height, count);
    text_fill(tab, STYLE_TAB, " ");
    if (twist_faces(twist_of(board)) > 1) {
        text_put(rect_after(rect_row(tab, tab.height - 1), tab.width > 1), STYLE_TAB, "↻");
        /* All of the tab, so that a finger can hit it. */
        hotspot_add(tab, ACTION_TURN_CARD, place);
    }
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
    return board->cover ? g_strdup("") : board_caption(board, board->selected);
}

/* A card that is marked out fades, unless it is being spoken of. */
static void draw_grid_card(const Board *board, int place, Rect rect)
{
    Stamped small;
    if (board->marks[place] == MARK_OUT && !mix_has(board->lit, place) && !board->cover)
        stamped_draw(retouch_fade(board_card(board, place), 1, rect), rect);
    else if (!board->cover && !board->spread &&
             miniature_of_card(board->table, place, rect, &small))
        stamped_draw(small, rect);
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
    /* A lesson with no lower row has its words there, near what they speak of. */
    Rect lower = layout.cards[PLACES / 2];
    if (mix_count(board->hidden >> PLACES / 2) == PLACES / 2 &&
        lower.y > rect_bottom(layout.canvas) && !layout_is_upright(window))
        layout.foot.note.y = lower.y + 1;
    draw_framed_canvas(board, panel, (Part){0}, layout.canvas);
    draw_card_frames(board, &layout);
    box_label(layout.canvas, STYLE_KEY, "canvas");
    for (int place = 0; place < PLACES; place++) {
        if (mix_has(board->hidden, place))
            continue;
        draw_grid_card(board, place, layout.cards[place]);
        hotspot_add(layout_framed_card(&layout, place), ACTION_TOGGLE, place);
        draw_tab(board, place, layout.tabs[place]);
    }
    if (layout.aside.height && board->target)
        draw_target(board, layout.aside, layout_is_upright(window));
    draw_words(board, panel, &layout, window);
    return layout.foot.note;
}

static void draw_thumbnail_tab(const Board *board, int place, Rect tab)
{
    g_autoptr(GString) label = g_string_new(NULL);
    g_string_printf(label, "%s%s",
                    place == board->selected                      ? "▶"
                    : mix_has(board->pointed | board->lit, place) ? "›"
                                                                  : " ",
                    board_label(board, place).text);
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

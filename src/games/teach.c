/* The teaching view. */
#include "games/teach.h"

#include <glib.h>

#include "rules/secret.h"
#include "ui/box.h"
#include "ui/hints.h"

/* Three columns: the card, the canvas, and a telltale in each, one over the other. */

enum { NOTE_ROWS = 2, FRAME = 2, LEGIBLE_ROWS = 12 };

typedef struct {
    int card, canvas, part;
} Rows;

static int column_width(int rows)
{
    return rows ? layout_picture_width(rows) + FRAME : 0;
}

static Rows measure(Rect area, bool has_card)
{
    for (Rows rows = {.part = (area.height - FRAME - 1) / 2};; rows.part--) {
        rows.card = has_card ? rows.part * 3 / 4 : 0;
        int width = area.width - column_width(rows.card) - column_width(rows.part) - FRAME;
        rows.canvas = layout_picture((Rect){0, 0, width, 2 * rows.part + 1}).height;
        if (5 * rows.canvas >= 8 * rows.part)
            return rows;
    }
}

/* Takes a column off the left of `area`, and returns the picture in the middle of it. */
static Rect take_column(Rect *area, int rows, int height)
{
    Rect column = {area->x, area->y, column_width(rows), area->height};
    *area = rect_after(*area, column.width);
    Rect picture = rect_centred(column, layout_picture_width(rows), height);
    picture.height = rows;
    return picture;
}

/* The canvas over the two telltales. */
static TeachLayout lay_out_upright(Rect window)
{
    enum { UPRIGHT_NOTE_ROWS = 4 };
    TeachLayout layout = {
        layout_heading(window),
        .note = {1, window.height - 1 - UPRIGHT_NOTE_ROWS, window.width - 2, UPRIGHT_NOTE_ROWS},
        .keys = rect_row(window, window.height - 1)};
    Rect area = rect_below((Rect){1, 0, window.width - 2, layout.note.y}, layout.heading.height);
    Rect part = layout_picture((Rect){0, 0, window.width / 2 - FRAME, area.height / 3});
    Rect canvas =
        layout_picture((Rect){area.x, 0, area.width, area.height - part.height - 2 * FRAME});
    layout.canvas = canvas;
    layout.canvas.y += area.y + 1;
    part.y = rect_bottom(layout.canvas) + FRAME;
    layout.card_part = layout.canvas_part = part;
    layout.card_part.x = window.width / 2 - 1 - part.width;
    layout.canvas_part.x = window.width / 2 + 1;
    return layout;
}

TeachLayout teach_layout(Rect window)
{
    if (layout_is_upright(window))
        return lay_out_upright(window);
    Rect words = rect_centred(window, layout_note_width(window), window.height);
    Rect area = {1, 1, window.width - 2, window.height - 2 - NOTE_ROWS};
    Rows rows = measure(area, true);
    if (rows.canvas < LEGIBLE_ROWS)
        rows = measure(area, false);
    int width = column_width(rows.card) + column_width(rows.canvas) + column_width(rows.part);
    int height = 2 * rows.part + 1, spare = area.height - height - FRAME;
    area = rect_centred(area, width, height + FRAME);
    TeachLayout layout = {
        .heading = rect_row(words, area.y - 1 - (spare > 1)),
        .note = {words.x, rect_bottom(area) + (spare > 0), words.width, NOTE_ROWS},
        .keys = rect_row(words, window.height - 1),
    };
    layout.card = take_column(&area, rows.card, rows.card);
    layout.canvas = take_column(&area, rows.canvas, rows.canvas);
    layout.card_part = layout.canvas_part = take_column(&area, rows.part, height);
    layout.canvas_part.y += rows.part + 1;
    return layout;
}

/* A page for each card of the solution, the easiest first, then one for each wrong card. */

enum { MOST_PAGES = 2 * PLACES };

typedef struct {
    int layer;
    Layers canvas;
    Part telltale; /* the whole card until the page is first opened */
} Page;

typedef struct {
    Screen screen;
    Board board; /* compares only while the player looks closer */
    char heading[64];
    int steps, count, at;
    Page pages[MOST_PAGES];
} Teach;

static const Action *actions(const Screen *screen)
{
    static const Action paging[] = {ACTION_STEP, ACTION_GO_ON, ACTION_ENLARGE, ACTION_TELLTALE,
                                    ACTION_BACK, ACTION_HELP,  ACTION_NONE};
    static const Action looking[] = {ACTION_BACK, ACTION_SELECT, LOUPE_KEYS, ACTION_QUIT,
                                     ACTION_NONE};
    return ((const Teach *)screen)->board.comparing ? looking : paging;
}

static bool is_right(const Page *page)
{
    return page->canvas & layers_of(page->layer);
}

/* NULL unless the cards are dominoes. */
static const Twisting *dominoes_of(const Board *board)
{
    const Spread *spread = board->spread;
    return spread && spread->twisting.twist == TWIST_DOMINOES ? &spread->twisting : NULL;
}

static void turn_to(Teach *teach, int at)
{
    teach->at = CLAMP(at, 0, teach->count - 1);
    Page *page = &teach->pages[teach->at];
    Board *board = &teach->board;
    board->canvas = page->canvas;
    board->selected = layer_place(page->layer);
    board->faces[board->selected] = (uint8_t)layer_face(page->layer);
    board->comparing = false;
    if (!page->telltale.zoom && !dominoes_of(board)) {
        const Card *card = board_face(board, board->selected),
                   *canvas = board_mix(board, page->canvas);
        Telltales found = telltales_find(card);
        page->telltale = is_right(page) ? telltale_clearest(&found, card, canvas)
                                        : telltale_most_missed(&found, card, canvas);
    }
    board->loupe = (Loupe){.part = page->telltale};
}

static Panel describe(const Teach *teach)
{
    Panel panel = {.heading = teach->heading, .actions = actions(&teach->screen)};
    if (teach->at < teach->steps)
        panel_add(&panel, STYLE_ACCENT, "Solution %d/%d", teach->at + 1, teach->steps);
    else
        panel_add(&panel, STYLE_BAD, "Wrong move %d/%d", teach->at - teach->steps + 1,
                  teach->count - teach->steps);
    return panel;
}

/* A tab for each page, at the right end. Returns what is left of the line. */
static Rect draw_tabs(const Teach *teach, Rect line, int least_left)
{
    int width = line.width - 4 * teach->count >= least_left ? 3 : 2;
    bool has_gaps = width == 3;
    for (int at = teach->count - 1; at >= 0; at--) {
        const Page *page = &teach->pages[at];
        line.width -= width;
        Rect tab = {rect_right(line), line.y, width, 1};
        Style style = at == teach->at ? STYLE_SELECTED : is_right(page) ? STYLE_TAB : STYLE_ALARM;
        text_format(tab, style, "%s%d%s", is_right(page) ? " " : "×", layer_place(page->layer) + 1,
                    has_gaps ? " " : "");
        hotspot_add(tab, ACTION_CLICK, at);
        line.width -= has_gaps;
    }
    line.width--;
    return line;
}

static void draw_framed(Stamped picture, Rect rect, Style style, const char *label)
{
    stamped_draw(picture, rect);
    box_frame(rect, rect_grown(rect, 1, 1), LINE_THIN, style);
    box_label(rect, style, label);
    hotspot_add(rect, ACTION_ENLARGE, 0);
}

static void draw_pictures(const Teach *teach, const TeachLayout *layout)
{
    const Page *page = &teach->pages[teach->at];
    Part part = page->telltale;
    Stamped card = board_card(&teach->board, teach->board.selected),
            canvas = board_canvas(&teach->board);
    g_autofree char *name =
        g_strdup_printf("card %s", board_label(&teach->board, teach->board.selected).text);
    g_autofree char *card_label = g_strdup_printf("%s · %dx", name, part_factor(part));
    g_autofree char *canvas_label = g_strdup_printf("canvas · %dx", part_factor(part));
    if (layout->card.height)
        draw_framed(retouch_spotlight(card, part, layout->card), layout->card, STYLE_DIM, name);
    draw_framed(is_right(page) ? retouch_trace(canvas, card, layout->canvas)
                               : retouch_spotlight(canvas, part, layout->canvas),
                layout->canvas, STYLE_KEY, "canvas");
    loupe_draw_bars(part, layout->canvas);
    draw_framed(retouch_cut(card, part), layout->card_part, STYLE_ACCENT, card_label);
    draw_framed(retouch_cut(canvas, part), layout->canvas_part, STYLE_ACCENT, canvas_label);
    if (layout->card_part.x != layout->canvas_part.x)
        return;
    Rect joint = rect_row(rect_grown(layout->canvas_part, 1, 0), -1);
    text_put(joint, STYLE_ACCENT, "├");
    text_put_right(joint, STYLE_ACCENT, "┤");
}

static void draw_note(const Teach *teach, Rect note)
{
    const Page *page = &teach->pages[teach->at];
    const Board *board = &teach->board;
    const char *face =
        board->spread ? face_name(board->spread->twisting.twist, layer_face(page->layer)) : "";
    g_autofree char *caption = board_caption(board, board->selected);
    g_autofree char *card = g_strdup_printf("%s is %sin the canvas%s%s", caption,
                                            is_right(page) ? "" : "not ", *face ? ", " : "", face);
    g_autofree char *lesson =
        g_strdup_printf(is_right(page) ? "See its outline, and its telltale at the %s."
                                       : "Its telltale at the %s is missing.",
                        loupe_whereabouts(page->telltale));
    note.height /= 2;
    text_block(note, STYLE_BRIGHT, card);
    note.y += note.height;
    text_block(note, STYLE_PLAIN, lesson);
}

/* The canvas, the domino, and what they leave. */
static void draw_link(const Teach *teach, TeachLayout layout, Rect window)
{
    const Board *board = &teach->board;
    Board after = *board;
    after.canvas ^= mix_of(board->selected);
    Rect *places[] = {&layout.canvas, &layout.card_part, &layout.canvas_part};
    if (!layout_is_upright(window)) {
        Rect area = {1, 2, window.width - 2, layout.note.y - 3};
        Rect third = layout_picture((Rect){0, area.y, area.width / 3 - FRAME, area.height});
        int pitch = third.width + FRAME;
        for (int index = 0; index < 3; index++)
            *places[index] = (Rect){(window.width - 3 * pitch) / 2 + 1 + index * pitch, third.y,
                                    third.width, third.height};
        layout.note.y = MIN(layout.note.y, rect_bottom(third) + 2);
    }
    g_autofree char *name = g_strdup_printf("card %d", board->selected + 1);
    /* The spread has one canvas, so this one is drawn from a copy. */
    draw_framed(retouch_shrink(board_canvas(&after), layout.canvas_part), layout.canvas_part,
                STYLE_KEY, "leaves");
    draw_framed(board_card(board, board->selected), layout.card_part, STYLE_ACCENT, name);
    draw_framed(board_canvas(board), layout.canvas, STYLE_KEY, "canvas");
    Mix showing = twisting_pictures(dominoes_of(board), board->canvas);
    Mix pictures = dominoes_of(board)->dominoes[board->selected];
    for (int row = 0; pictures; row++, pictures &= pictures - 1) {
        bool is_cancelled = mix_has(showing, mix_first(pictures));
        g_autofree char *line =
            g_strdup_printf("%s: %s %s", row ? "Right" : "Left", board->titles[mix_first(pictures)],
                            is_cancelled ? "cancels" : "comes in");
        text_centre(rect_row(layout.note, row), is_cancelled ? STYLE_BRIGHT : STYLE_PLAIN, line);
    }
}

static void draw(Screen *screen, Rect window)
{
    const Teach *teach = (Teach *)screen;
    Panel panel = describe(teach);
    if (teach->board.comparing) {
        board_draw(&teach->board, &panel, window);
        return;
    }
    TeachLayout layout = teach_layout(window);
    Rect heading = rect_row(layout.heading, 0);
    if (layout.heading.height > 1)
        draw_tabs(teach, rect_row(heading, 1), 0);
    else
        heading = draw_tabs(teach, heading, text_width(panel.lines[0].text));
    panel_draw_row(&panel, heading, "");
    if (dominoes_of(&teach->board)) {
        draw_link(teach, layout, window);
    } else {
        draw_pictures(teach, &layout);
        draw_note(teach, layout.note);
    }
    hints_footer(layout.keys, panel.actions);
}

static Outcome act(Screen *screen, Command command)
{
    Teach *teach = (Teach *)screen;
    Board *board = &teach->board;
    if (board->comparing) {
        board_act(board, command);
        if (!board->comparing || command.action == ACTION_BACK)
            turn_to(teach, teach->at);
        return stay();
    }
    if (command.action == ACTION_GO_ON && teach->at == teach->count - 1)
        return pop();
    if (command.action == ACTION_ENLARGE || command.action == ACTION_TELLTALE)
        board->comparing = true;
    else if (command.action == ACTION_CLICK)
        turn_to(teach, command.value);
    else if (command.action == ACTION_STEP || command.action == ACTION_GO_ON)
        turn_to(teach,
                teach->at + (command.action == ACTION_STEP ? direction_step(command.value) : 1));
    return leave_on(command);
}

/* The layer whose outlines stand out most in the canvas of them all. */
static int easiest_layer(Board *board, Layers layers)
{
    const Card *canvas = board_mix(board, layers);
    int easiest = layers_first(layers);
    float best = 0;
    for (; layers; layers &= layers - 1) {
        int layer = layers_first(layers);
        board_show_faces(board, layers_of(layer));
        float match = telltale_match(board_face(board, layer_place(layer)), canvas, (Part){0});
        if (match > best) {
            best = match;
            easiest = layer;
        }
    }
    return easiest;
}

/* The domino that goes on from the `last`, or else one that begins a chain. */
static int next_link(const Twisting *set, Layers left, int last)
{
    Mix showing = twisting_pictures(set, left);
    Mix loose =
        last >= 0 && set->dominoes[last] & showing ? set->dominoes[last] & showing : showing;
    while (!(set->dominoes[layers_first(left)] & loose))
        left &= left - 1;
    return layers_first(left);
}

Screen *teach_screen(const Board *board, const Teaching *teaching)
{
    static const ScreenKind kind = {draw, act, .actions = actions};
    Teach *teach = g_new0(Teach, 1);
    teach->screen.kind = &kind;
    board_lay(&teach->board, board->table, board->titles);
    g_strlcpy(teach->heading, teaching->heading ? teaching->heading : "", sizeof teach->heading);
    teach->board.spread = board->spread;
    for (Layers left = teaching->secret; left;) {
        int last = teach->count ? teach->pages[teach->count - 1].layer : -1;
        int layer = dominoes_of(board) ? next_link(dominoes_of(board), left, last)
                                       : easiest_layer(&teach->board, left);
        teach->pages[teach->count++] = (Page){layer, .canvas = left};
        left ^= layers_of(layer);
    }
    teach->steps = teach->count;
    Layers missed = dominoes_of(board) ? 0 : teaching->missed;
    for (; missed && teach->count < MOST_PAGES; missed &= missed - 1) {
        int layer = layers_first(missed);
        Layers canvas = teaching->missed_on[layer] ? teaching->missed_on[layer] : teaching->secret;
        teach->pages[teach->count++] = (Page){layer, .canvas = canvas & ~layers_of(layer)};
    }
    turn_to(teach, 0);
    return &teach->screen;
}

/* Draws the route as a chain of forks, and beneath it the two ways on or the journey's end. */
#include "games/expedition/map.h"

#include <string.h>

#include "games/twists.h"
#include "term/frame.h"
#include "ui/banner.h"
#include "ui/box.h"
#include "ui/hints.h"

enum { ROUTE_ROWS = 3, WIDEST_FORK = 14, TALL_WINDOW = 36 };

/* ---- Signposts ---- */

/* Three slanting beams, which overlap. */
static void split_pixel(const Card *card, int x, int y, uint8_t *rgb)
{
    enum { PITCH = CARD_WIDTH / 3, OVERLAP = PITCH / 4 };
    int across = CLAMP(x + (y - CARD_HEIGHT / 2) / 4, 0, CARD_WIDTH - 1);
    for (int channel = 0; channel < 3; channel++) {
        uint8_t light[3];
        face_pixel(card, TWIST_PRISM, channel, x, y, light);
        bool is_lit =
            across >= channel * PITCH - OVERLAP && across < (channel + 1) * PITCH + OVERLAP;
        rgb[channel] = is_lit ? light[channel] : light[channel] / 5;
    }
}

static void bend_pixel(const Card *card, Twist twist, int x, int y, uint8_t *rgb)
{
    int right = x >= HALF_WIDTH, lower = y >= CARD_HEIGHT / 2;
    if (twist == TWIST_PRISM) {
        split_pixel(card, x, y, rgb);
    } else if (twist == TWIST_TURN) {
        face_pixel(card, twist, right * FACE_MIRRORED + lower * FACE_FLIPPED, 2 * x % CARD_WIDTH,
                   2 * y % CARD_HEIGHT, rgb);
    } else if (twist == TWIST_MIRROR) {
        face_pixel(card, twist, 0, HALF_WIDTH / 2 + (right ? CARD_WIDTH - 1 - x : x), y, rgb);
    } else {
        face_pixel(card, twist, 0, HALF_WIDTH / 2 + x % HALF_WIDTH, y, rgb);
    }
}

static void load(const Theme *theme, uint64_t seed, int set_aside, Card *card)
{
    int count = theme ? (int)theme->files->len : 0, index = count ? (int)(seed % count) : 0;
    if (!count || !theme_load_picture(theme, (index + (index == set_aside)) % count, card, NULL))
        memset(card, 0, sizeof *card);
}

void signpost_paint(Signpost *signpost, const Way *way, const Theme *theme, int set_aside)
{
    g_strlcpy(signpost->place, theme ? theme->title : "", sizeof signpost->place);
    signpost->stamp = frame_new_stamps();
    load(theme, way->seed, set_aside, &signpost->card);
    if (way->twist == TWIST_NONE)
        return;
    g_autofree Card *first = g_memdup2(&signpost->card, sizeof(Card));
    g_autofree Card *second = way->twist == TWIST_DOMINOES ? g_new(Card, 1) : NULL;
    if (second)
        load(theme, way->seed + 5, set_aside, second);
    uint8_t *rgb = signpost->card.rgb;
    for (int y = 0; y < CARD_HEIGHT; y++)
        for (int x = 0; x < CARD_WIDTH; x++, rgb += 3)
            bend_pixel(second && x >= HALF_WIDTH ? second : first, way->twist, x, y, rgb);
}

/* ---- The route ---- */

static void put(int x, int y, Style style, const char *glyph)
{
    text_put((Rect){x, y, 1, 1}, style, glyph);
}

static void draw_stop(const Journey *journey, int board, bool is_taken, int x, int y)
{
    bool is_last = board == journey->boards - 1;
    if (!is_taken || board > journey->board)
        put(x, y, is_taken ? STYLE_BRIGHT : STYLE_FAINT, is_last ? "□" : "○");
    else if (board == journey_boards_cleared(journey))
        put(x, y, STYLE_BAD, "×");
    else
        put(x, y, journey->legs[board].slips ? STYLE_KEY : STYLE_GOOD, is_last ? "■" : "●");
}

/* `taken` is the way that was taken or is selected, or -1. */
static void draw_fork(const Journey *journey, int board, int taken, Rect cell)
{
    static const char *const corners[WAYS][2] = {{"╭", "╮"}, {"╰", "╯"}};
    Style lit = board > journey->board ? STYLE_BRIGHT : STYLE_ACCENT;
    Style into = taken < 0 ? STYLE_FAINT : lit;
    bool is_left = board < journey_boards_cleared(journey), is_last = board == journey->boards - 1;
    int stem = cell.width / 3 - (cell.width < 4), left = cell.x + stem,
        right = rect_right(cell) - 1;
    int middle = journey_ways(journey) == 1 ? right : (left + right) / 2, y = cell.y + 1;
    text_fill((Rect){cell.x, y, journey_ways(journey) == 1 ? cell.width : stem, 1}, into, "─");
    if (journey_ways(journey) == 1) {
        draw_stop(journey, board, taken == 0, middle, y);
        return;
    }
    put(left, y, into, "┤");
    if (!is_last)
        put(right, y, is_left ? STYLE_ACCENT : STYLE_FAINT, "├");
    for (int way = 0; way < WAYS; way++) {
        Style before = way == taken ? lit : STYLE_FAINT;
        Style after = way == taken && is_left ? STYLE_ACCENT : STYLE_FAINT;
        int row = cell.y + 2 * way;
        text_fill((Rect){left, row, middle - left, 1}, before, "─");
        put(left, row, before, corners[way][0]);
        draw_stop(journey, board, way == taken, middle, row);
        if (is_last)
            continue;
        text_fill((Rect){middle + 1, row, right - middle, 1}, after, "─");
        put(right, row, after, corners[way][1]);
    }
}

static void draw_route(const Journey *journey, int selected, Rect area)
{
    int forks = journey->boards - 1, pitch = MIN(WIDEST_FORK, (area.width - 1) / forks);
    area = rect_centred(area, 1 + forks * pitch - (journey_ways(journey) > 1) * (pitch / 3),
                        ROUTE_ROWS);
    draw_stop(journey, 0, true, area.x, area.y + 1);
    for (int board = 1; board <= forks; board++) {
        int taken = board <= journey->board       ? journey->legs[board].choice
                    : board == journey->board + 1 ? selected
                                                  : -1;
        draw_fork(journey, board, taken,
                  (Rect){area.x + 1 + (board - 1) * pitch, area.y, pitch, ROUTE_ROWS});
    }
}

/* Draws the panel, the route and the keys, and returns the room between them. */
static Rect draw_page(const Journey *journey, int selected, const Panel *panel, Rect window)
{
    Rect heading = layout_heading(window);
    int gap = 1 + (window.height >= TALL_WINDOW);
    panel_draw_row(panel, heading, "");
    hints_footer(rect_row(window, window.height - 1), panel->actions);
    Rect area = rect_below((Rect){1, 0, window.width - 2, window.height - 1},
                           rect_bottom(heading) + (window.height >= 24) * gap);
    draw_route(journey, selected, (Rect){area.x, area.y, area.width, ROUTE_ROWS});
    return rect_below(area, ROUTE_ROWS + gap - 1);
}

/* ---- A fork ---- */

enum { SIGN_ROWS = 2, NARROW_SIGN_ROWS = 4 };

static char *reward_text(const Way *way)
{
    GString *reward = g_string_new(NULL);
    g_string_printf(reward, "%d star%s", way->stars, way->stars == 1 ? "" : "s");
    if (way->lives)
        g_string_append(reward, ", a life");
    if (way->looks)
        g_string_append_printf(reward, ", %d looks", way->looks);
    return g_string_free(reward, FALSE);
}

/* `words` is the room under the picture's frame. */
static void draw_way(const Way *way, const Signpost *signpost, bool is_selected, Rect picture,
                     Rect words)
{
    frame_picture(picture, card_image(&signpost->card), signpost->stamp);
    box_frame(picture, rect_grown(picture, 1, 1), is_selected ? LINE_THICK : LINE_THIN,
              is_selected ? STYLE_ACCENT : STYLE_FAINT);
    box_label(picture, is_selected ? STYLE_MARKED : STYLE_PLAIN, twist_title(way->twist));
    if (text_width(signpost->place) + 2 <= picture.width) {
        g_autofree char *place = g_strdup_printf(" %s ", signpost->place);
        text_centre(rect_row(picture, picture.height), STYLE_DIM, place);
    }
    g_autofree char *size =
        g_strdup_printf(way->twist == TWIST_DOMINOES ? "A chain of %d%s" : "%d cards%s", way->cards,
                        way->hides_a_picture ? " + a picture" : "");
    g_autofree char *reward = reward_text(way);
    words = text_block(words, is_selected ? STYLE_BRIGHT : STYLE_PLAIN, size);
    text_block(words, STYLE_ACCENT, reward);
}

void map_draw_fork(const Journey *journey, const Signpost signposts[WAYS], int selected,
                   const Panel *panel, Rect window)
{
    enum { WIDEST_GAP = 8 };
    Rect area = draw_page(journey, selected, panel, window);
    int ways = journey_ways(journey), gap = MIN(WIDEST_GAP, window.width / 16);
    bool is_upright = layout_is_upright(window);
    const char *rule = twist_rule(journey_way(journey, selected).twist);
    int sign_rows = is_upright ? NARROW_SIGN_ROWS : SIGN_ROWS;
    int other_rows = 2 + sign_rows + text_wrapped_height(rule, area.width) + 1;
    Rect picture = layout_picture((Rect){
        0, 0, (area.width - (ways - 1) * gap) / ways - 2 * !is_upright, area.height - other_rows});
    area = rect_centred(area, area.width, picture.height + other_rows);
    picture.x =
        rect_centred(area, ways * picture.width + (ways - 1) * (gap + 2 * !is_upright), 1).x;
    picture.y = area.y + 1;
    for (int choice = 0; choice < ways; choice++) {
        Way way = journey_way(journey, choice);
        Rect words = {picture.x, rect_bottom(picture) + 1, picture.width, sign_rows};
        draw_way(&way, &signposts[choice], choice == selected, picture, words);
        hotspot_add((Rect){picture.x, area.y, picture.width, picture.height + 2 + sign_rows},
                    ACTION_CLICK, choice);
        picture.x += picture.width + gap + 2 * !is_upright;
    }
    text_block(rect_below(area, picture.height + 2 + sign_rows), STYLE_DIM, rule);
}

/* ---- The end ---- */

/* Returns what is left of `area`. */
static Rect draw_word(Rect area, Style style, const char *word)
{
    bool is_large = banner_fits(word, area.width);
    if (is_large)
        banner_draw(area, style, word);
    else
        text_centre(area, style, word);
    return rect_below(area, is_large ? BANNER_ROWS : 1);
}

static void draw_tally(const Journey *journey, const char *news, Rect area)
{
    enum { WIDTH = 22 };
    const struct {
        const char *label;
        int stars;
    } rows[] = {{"Boards", journey->stars - journey_prize(journey) - journey->lives},
                {"The picture", journey_prize(journey)},
                {"Lives left", journey->lives}};
    g_autofree char *total = g_strdup_printf("%d stars", journey->stars);
    area = rect_below(draw_word(area, STYLE_ACCENT, total), 1);
    for (size_t row = 0; row < G_N_ELEMENTS(rows); row++) {
        g_autofree char *stars = g_strdup_printf("%d ★", rows[row].stars);
        Rect line = rect_centred(rect_row(area, (int)row), WIDTH, 1);
        text_put(text_put_right(line, STYLE_ACCENT, stars), STYLE_PLAIN, rows[row].label);
    }
    text_block(rect_below(area, G_N_ELEMENTS(rows) + 1), STYLE_GOOD, news);
}

void map_draw_won(const Journey *journey, const Postcard *postcard, const char *news,
                  const Panel *panel, Rect window)
{
    enum { TALLY_WIDTH = 36, TALLY_ROWS = 10 };
    Rect area = draw_page(journey, -1, panel, window), tally = area;
    if (layout_is_upright(window)) {
        area.height -= TALLY_ROWS;
        tally = rect_below(tally, area.height);
    } else {
        int width = MIN(TALLY_WIDTH, area.width / 2);
        Rect room = {0, 0, area.width - width - 2, area.height - 2};
        area = rect_centred(area, layout_picture(room).width + 2 + width, area.height);
        area.width -= width + 2;
        tally = rect_centred((Rect){rect_right(area) + 2, area.y, width, area.height}, width,
                             TALLY_ROWS);
    }
    Rect picture = layout_picture((Rect){area.x, area.y, area.width, area.height - 1});
    frame_picture(picture, card_image(&postcard->card), postcard->stamp);
    hotspot_add(picture, ACTION_ENLARGE, 0);
    text_centre((Rect){area.x, rect_bottom(picture), area.width, 1}, STYLE_BRIGHT, postcard->title);
    draw_tally(journey, news, tally);
}

/* The canvas, and then each card that it still held, in the grid that makes them largest. */
static void draw_missed(const Board *board, Mix cards, Rect area)
{
    int count = 1 + mix_count(cards), across = count, rows = 0;
    for (int tried = count; tried > 0; tried--) {
        int down = (count + tried - 1) / tried;
        int fit = layout_picture((Rect){0, 0, (area.width + 2) / tried - 2, area.height / down - 1})
                      .height;
        if (fit >= rows) { /* of equals, the squarest */
            rows = fit;
            across = tried;
        }
    }
    int width = layout_picture_width(rows);
    area = rect_centred(area, across * (width + 2) - 2, (count + across - 1) / across * (rows + 1));
    for (int index = 0; index < count; index++) {
        Rect rect = {area.x + index % across * (width + 2), area.y + index / across * (rows + 1),
                     width, rows};
        g_autofree char *caption = index ? board_caption(board, mix_first(cards)) : NULL;
        stamped_draw(index ? board_card(board, mix_first(cards)) : board_canvas(board), rect);
        text_centre(rect_row(rect, rows), index ? STYLE_BRIGHT : STYLE_KEY,
                    index ? caption : "canvas");
        hotspot_add(rect, ACTION_SOLUTION, 0);
        cards &= index ? cards - 1 : cards;
    }
}

void map_draw_lost(const Journey *journey, const Board *board, const Panel *panel, Rect window)
{
    Rect area = draw_word(draw_page(journey, -1, panel, window), STYLE_BAD, "Lost");
    Layers missed = journey_missed(journey);
    LayersText cards = layers_text(journey->secret.twisting.twist, missed);
    const char *what = journey->secret.twisting.loop ? "shortest chain was"
                       : layers_count(missed) == 1   ? "canvas still held card"
                                                     : "canvas still held cards";
    g_autofree char *words = g_strdup_printf("On board %d of %d, the %s %s.", journey->board + 1,
                                             journey->boards, what, cards.text);
    area = text_block(area, STYLE_PLAIN, words);
    if (journey->board > 1)
        area = text_block(area, STYLE_DIM, "A lost journey keeps one star a board.");
    draw_missed(board, layers_places(missed), rect_below(area, 1));
}

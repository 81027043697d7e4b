/* Nim on screen: the rows of matches, the tutor's columns beside them, and what each key does. */
#include "games/nim/nim_screen.h"

#include "games/nim/nim_matches.h"
#include "games/nim/nim_tutor.h"
#include "games/remarks.h"
#include "games/seats.h"
#include "term/frame.h"
#include "ui/hints.h"
#include "ui/layout.h"

/* A click's value is its row times this, plus how many matches it would take. */
enum { CLICK_ROW = NIM_MAX_MATCHES + 1 };

typedef struct {
    Sitting sitting;
    int64_t room;
    Remarks remarks;
    NimMove aim; /* what Enter would take */
    bool tutoring;
    uint8_t *sprites[NIM_MAX_ROWS];
} NimScreen;

static const Nim *nim_of(const NimScreen *game)
{
    return game->sitting.link->view;
}

static bool is_on_turn(const Link *link)
{
    const Series *series = link->view;
    return link_is_playing(link) && !series->is_between && series->turn == link->room.viewer;
}

/* Against someone elsewhere, the tutor would play the game for the viewer. */
static bool may_tutor(const Link *link)
{
    return !link_is_playing(link) || link->is_shared || link->rival != SKILL_HUMAN;
}

/* ---- Drawing ---- */

enum {
    LABEL_WIDTH = 4,
    COUNT_WIDTH = 4,
    BINARY_WIDTH = 8,
    TALLEST_ROW = 12,
    WIDEST_TEXT = 76,
    TUTOR_ROWS = 6,
    UPRIGHT_TUTOR_ROWS = 9
};

typedef struct {
    Rect table; /* all rows of matches */
    int row_height;
    int pitch, margin;
    int bits;
    int tutor_rows;
    bool is_tight; /* so the tutor gives only the binary */
    Rect words;
} NimLayout;

static NimLayout lay_out(const NimScreen *game, Rect window)
{
    const NimPosition *start = &nim_of(game)->start;
    int longest = 1;
    for (int row = 0; row < start->rows; row++)
        longest = MAX(longest, start->matches[row]);
    bool is_upright = layout_is_upright(window);
    NimLayout layout = {.bits = MAX(3, (int)g_bit_storage(longest)),
                        .tutor_rows = is_upright ? UPRIGHT_TUTOR_ROWS : TUTOR_ROWS};
    layout.is_tight =
        game->tutoring && LABEL_WIDTH + longest + COUNT_WIDTH + BINARY_WIDTH > window.width;
    int side = layout.is_tight ? layout.bits : COUNT_WIDTH + (game->tutoring ? BINARY_WIDTH : 0);
    int word_rows = (is_upright ? 4 : 2) + (game->tutoring ? layout.tutor_rows : 0);
    int room = window.width - LABEL_WIDTH - side, top = layout_heading(window).height;
    layout.row_height = CLAMP((window.height - 2 - top - word_rows) / start->rows, 1, TALLEST_ROW);
    layout.pitch = CLAMP((room - 2) / longest, 1, MAX(4, layout.row_height * 3 / 4 + 3));
    layout.margin = MIN(layout.pitch, (room - layout.pitch * longest) / 2);
    int width = layout.pitch * longest + 2 * layout.margin,
        height = layout.row_height * start->rows;
    layout.table = (Rect){LABEL_WIDTH + (room - width) / 2,
                          top + (window.height - top - word_rows - height) / 2, width, height};
    layout.words = rect_centred(window, MIN(WIDEST_TEXT, window.width - 2), word_rows);
    layout.words.y = rect_bottom(layout.table);
    return layout;
}

/* Each 1 in a column whose count is odd stands out. */
static void draw_binary(const NimLayout *layout, int y, Style style, int number, int sum)
{
    Rect line = {rect_right(layout->table), y, COUNT_WIDTH + BINARY_WIDTH, 1};
    if (!layout->is_tight)
        line = text_put(text_format(line, style, "%3d", number), STYLE_FAINT, " = ");
    for (int bit = layout->bits - 1; bit >= 0; bit--) {
        bool is_set = number >> bit & 1;
        line = text_put(line,
                        !is_set          ? STYLE_DIM
                        : sum >> bit & 1 ? STYLE_ACCENT
                                         : STYLE_BRIGHT,
                        is_set ? "1" : "0");
    }
}

static void draw_row(NimScreen *game, const NimLayout *layout, int row, bool is_aiming)
{
    const Nim *nim = nim_of(game);
    NimMove last = nim->last;
    bool is_aimed_at = is_aiming && row == game->aim.row;
    Rect rect = {layout->table.x, layout->table.y + row * layout->row_height, layout->table.width,
                 layout->row_height};
    MatchRow matches = {.width = rect.width,
                        .height = 2 * rect.height,
                        .margin = layout->margin,
                        .pitch = layout->pitch,
                        .standing = nim->position.matches[row],
                        .lit = is_aimed_at ? game->aim.count : 0,
                        .burnt = last.row == row ? last.count : 0};
    game->sprites[row] = g_realloc(game->sprites[row], (size_t)matches.width * matches.height * 3);
    matches_paint(&matches, game->sprites[row]);
    frame_picture(rect, (Image){matches.width, matches.height, game->sprites[row]},
                  matches_stamp(&matches));
    for (int match = 0; match < matches.standing; match++)
        hotspot_add((Rect){rect.x + layout->margin + match * layout->pitch, rect.y, layout->pitch,
                           rect.height},
                    ACTION_CLICK, row * CLICK_ROW + matches.standing - match);

    int y = rect.y + rect.height / 2;
    text_format((Rect){rect.x - LABEL_WIDTH, y, LABEL_WIDTH, 1},
                is_aimed_at ? STYLE_SELECTED : STYLE_TAB, "%s%d ", is_aimed_at ? "▶" : " ",
                row + 1);
    if (game->tutoring)
        draw_binary(layout, y, STYLE_PLAIN, matches.standing, nim_sum(&nim->position));
    else
        text_format((Rect){rect_right(rect), y, COUNT_WIDTH, 1}, STYLE_PLAIN, "%3d",
                    matches.standing);
}

/* Returns what is left of the words' area. */
static Rect draw_tutor(const NimScreen *game, const NimLayout *layout)
{
    const Link *link = game->sitting.link;
    const NimPosition *position = &nim_of(game)->position;
    int sum = nim_sum(position), right = rect_right(layout->table);
    text_put_right((Rect){0, layout->words.y, right, 1}, STYLE_ACCENT,
                   layout->is_tight ? "nim-sum " : "nim-sum");
    draw_binary(layout, layout->words.y, STYLE_ACCENT, sum, sum);
    bool may_swap = !nim_of(game)->last.count && is_on_turn(link) && link->rival != SKILL_HUMAN;
    g_autofree char *words = tutor_advice(position, may_swap);
    g_autofree char *advice = hints_reword(words, screen_keys(&game->sitting.screen));
    Rect area = rect_below(layout->words, 1);
    area.height = layout->tutor_rows;
    if (text_wrapped_height(advice, area.width) + text_wrapped_height(TUTOR_CLOSING, area.width) <
        layout->tutor_rows - 1)
        area = rect_below(area, 1);
    text_wrap(text_wrap(area, STYLE_PLAIN, advice), STYLE_DIM, TUTOR_CLOSING);
    return rect_below(layout->words, layout->tutor_rows);
}

static char *last_move_words(const Link *link)
{
    const Nim *nim = link->view;
    const Series *series = &nim->series;
    if (series->is_between && nim_matches_left(&nim->position))
        return g_strdup_printf("%s ran out of time.", link_name(link, series->turn));
    if (!nim->last.count)
        return g_strdup(
            series->is_between ? "" : "Take turns removing any number of matches from one row.");
    return g_strdup_printf("%s took %d from row %d.",
                           link_name(link, series->is_between ? series->turn : !series->turn),
                           nim->last.count, nim->last.row + 1);
}

static char *state_words(const NimScreen *game)
{
    const Link *link = game->sitting.link;
    const Series *series = link->view;
    int winner = link->room.is_over ? series_leader(series) : nim_of(game)->winner;
    const char *mover = link_name(link, series->turn);
    if (*game->remarks.outcome)
        return g_strdup(game->remarks.outcome);
    if (link->room.is_over || series->is_between)
        return winner == NOBODY ? g_strdup("The match is a draw")
                                : g_strdup_printf("%s wins%s!", link_name(link, winner),
                                                  link->room.is_over ? "" : " the round");
    if (!is_on_turn(link))
        return g_strdup_printf("%s's turn…", mover);
    g_autofree char *whose = series->clock_ms ? g_strdup("Your") : g_strconcat(mover, "'s", NULL);
    return g_strdup_printf("%s turn: take %d from row %d?", whose, game->aim.count,
                           game->aim.row + 1);
}

static void draw_news(const NimScreen *game, Rect area)
{
    const Link *link = game->sitting.link;
    const Series *series = link->view;
    const Remarks *remarks = &game->remarks;
    g_autofree char *last = last_move_words(link), *state = state_words(game);
    const char *remark = *remarks->talk ? remarks->talk : remarks->news;
    bool is_open = !link->room.is_over && !series->is_between;
    Rect half = {area.x, area.y, area.width, area.height / 2};
    area = text_block(half, *remark ? STYLE_BRIGHT : STYLE_DIM, *remark ? remark : last);
    half.y = MIN(area.y, rect_bottom(half));
    text_block(half, is_open ? seat_style(series->turn) : STYLE_ACCENT, state);
}

/* From the right: the clock, and who plays whom. Returns the room that is left. */
static Rect draw_players(const NimScreen *game, Rect line)
{
    const Link *link = game->sitting.link;
    const Series *series = link->view;
    const Remarks *remarks = &game->remarks;
    g_autofree char *rival = g_strdup_printf("Computer: %s", skill_names[link->rival]);
    if (!series->clock_ms)
        return text_put_right(line, STYLE_DIM, link->is_shared ? "Two players" : rival);
    g_autofree char *between =
        series->rounds > 1 ? g_strdup_printf(" %d-%d ", series->scores[0], series->scores[1])
                           : g_strdup(" v ");
    line = text_put_right(line, remarks->is_hurried ? STYLE_ALARM : STYLE_BRIGHT, remarks->clock);
    line.width -= *remarks->clock ? 2 : 0;
    line = text_put_right(line, seat_style(1), link_name(link, 1));
    line = text_put_right(line, STYLE_DIM, between);
    return text_put_right(line, seat_style(0), link_name(link, 0));
}

static void draw(Screen *screen, Rect window)
{
    NimScreen *game = (NimScreen *)screen;
    const Nim *nim = nim_of(game);
    NimLayout layout = lay_out(game, window);
    Rect heading = draw_players(game, rect_grown(rect_row(window, 0), -1, 0));
    heading.width--;
    bool is_upright = layout_is_upright(window);
    const char *title = "Classic Nim  ";
    const char *rule = nim->start.misere ? "Misère: the last match loses" : "The last match wins";
    if (is_upright || text_width(title) + text_width(rule) <= heading.width)
        heading = text_put(heading, STYLE_ACCENT, is_upright ? "Classic Nim" : title);
    text_put(is_upright ? rect_row(layout_heading(window), 1) : heading, STYLE_PLAIN, rule);
    for (int row = 0; row < nim->start.rows; row++)
        draw_row(game, &layout, row, is_on_turn(game->sitting.link));
    draw_news(game, game->tutoring ? draw_tutor(game, &layout) : layout.words);
    hints_footer(rect_row(window, window.height - 1), screen_keys(screen));
}

/* ---- Keys ---- */

#define TAKING_KEYS ACTION_ADJUST, ACTION_ROW, ACTION_TAKE

const Action nim_keys[] = {TAKING_KEYS, ACTION_TUTOR, ACTION_NEW,
                           ACTION_SWAP, HOUSE_KEYS,   ACTION_NONE};

static const Action *actions(const Screen *screen)
{
    const Sitting *sitting = (const Sitting *)screen;
    const Link *link = sitting->link;
    static const Action taking[] = {TAKING_KEYS};
    Action own[ACTIONS] = {ACTION_NONE}, *end = own;
    if (link_is_playing(link) && ((const Series *)link->view)->is_between)
        *end++ = ACTION_GO_ON;
    else if (link_is_playing(link))
        for (size_t index = 0; index < G_N_ELEMENTS(taking); index++)
            *end++ = taking[index];
    if (may_tutor(link))
        *end++ = ACTION_TUTOR;
    if (link->kind->deal_again)
        *end++ = ACTION_SWAP;
    return sitting_keys(sitting, own);
}

static const Action *help_keys(const Screen *screen)
{
    static const Action own[] = {TAKING_KEYS, ACTION_NONE};
    return sitting_help_keys((const Sitting *)screen, own);
}

/* Aims at one match of the nearest row from `row`, going by `step`, that has any. */
static void aim_at_row(NimScreen *game, int row, int step)
{
    const NimPosition *position = &nim_of(game)->position;
    row = (row + position->rows) % position->rows;
    for (int tried = 0; tried < position->rows && !position->matches[row]; tried++)
        row = (row + step + position->rows) % position->rows;
    game->aim = (NimMove){row, 1};
}

static void take_view(NimScreen *game)
{
    const Link *link = game->sitting.link;
    if (game->room != link->room.id)
        game->aim = (NimMove){0};
    game->room = link->room.id;
    if (game->aim.count < 1 || game->aim.count > nim_of(game)->position.matches[game->aim.row])
        aim_at_row(game, game->aim.row, 1);
    game->remarks = remarks_of(link);
    sitting_wake(&game->sitting, game->remarks.changes_at);
}

static void take(NimScreen *game)
{
    Link *link = game->sitting.link;
    if (!remarks_allow_move(link))
        return;
    link->kind->send(link, nim_code(game->aim));
    game->aim.count = 1;
}

static void adjust(NimScreen *game, Direction direction)
{
    int step = direction_step(direction);
    if (direction_is_sideways(direction)) /* matches are taken from the right, so left takes more */
        game->aim.count =
            CLAMP(game->aim.count - step, 1, nim_of(game)->position.matches[game->aim.row]);
    else
        aim_at_row(game, game->aim.row + step, step);
}

static void click(NimScreen *game, NimMove clicked)
{
    if (clicked.row == game->aim.row && clicked.count == game->aim.count)
        take(game);
    else
        game->aim = clicked;
}

static Outcome answer(NimScreen *game, Command command)
{
    Link *link = game->sitting.link;
    const Nim *nim = nim_of(game);
    switch (command.action) {
    case ACTION_ADJUST:
        adjust(game, command.value);
        return stay();
    case ACTION_ROW:
        if (command.value < nim->position.rows && nim->position.matches[command.value])
            aim_at_row(game, command.value, 1);
        return stay();
    case ACTION_CLICK:
        if (link_is_playing(link))
            click(game, (NimMove){command.value / CLICK_ROW, command.value % CLICK_ROW});
        return stay();
    case ACTION_TAKE:
        take(game);
        return stay();
    case ACTION_GO_ON:
        if (link->room.is_over)
            return link->kind->act(link, command);
        link->kind->send(link, MOVE_READY);
        return stay();
    case ACTION_TUTOR:
        game->tutoring = !game->tutoring;
        return stay();
    case ACTION_SWAP:
        return link->kind->deal_again(link, nim->starter ? "starter=1" : "starter=2");
    default:
        return link->kind->act(link, command);
    }
}

static Outcome act(Screen *screen, Command command)
{
    NimScreen *game = (NimScreen *)screen;
    Link *link = game->sitting.link;
    Outcome outcome = link->kind->attend(link) ? stay() : answer(game, command);
    take_view(game);
    return outcome;
}

static void clear(Screen *screen)
{
    for (int row = 0; row < NIM_MAX_ROWS; row++)
        g_free(((NimScreen *)screen)->sprites[row]);
    sitting_clear(screen);
}

Screen *nim_screen(Link *link, GError **error G_GNUC_UNUSED)
{
    static const ScreenKind kind = {draw,
                                    act,
                                    .actions = actions,
                                    .clear = clear,
                                    .at_stake = sitting_at_stake,
                                    .help_keys = help_keys};
    NimScreen *game = g_new0(NimScreen, 1);
    sitting_open(&game->sitting, &kind, link);
    take_view(game);
    return &game->sitting.screen;
}

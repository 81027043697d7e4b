/* Draws Nim: the rows of matches, the tutor's columns beside them, and what just happened. */
#include "games/nim/nim_view.h"

#include "games/nim/nim_matches.h"
#include "games/nim/nim_tutor.h"
#include "games/seats.h"
#include "term/frame.h"
#include "ui/hints.h"

enum {
    LABEL_WIDTH = 4,
    COUNT_WIDTH = 4,
    BINARY_WIDTH = 8,
    TALLEST_ROW = 12,
    WIDEST_TEXT = 76,
    TUTOR_ROWS = 6
};

typedef struct {
    Rect table; /* all rows of matches */
    int row_height;
    int pitch, margin;
    int bits;
    Rect words;
} NimLayout;

static NimLayout lay_out(const NimGame *game, Rect window)
{
    const NimPosition *start = &nim_of(game)->start;
    int longest = 1;
    for (int row = 0; row < start->rows; row++)
        longest = MAX(longest, start->matches[row]);
    int side = COUNT_WIDTH + (game->tutoring ? BINARY_WIDTH : 0);
    int word_rows = 2 + (game->tutoring ? TUTOR_ROWS : 0);
    int room = window.width - LABEL_WIDTH - side;
    NimLayout layout = {.bits = MAX(3, (int)g_bit_storage(longest))};
    layout.row_height = CLAMP((window.height - 3 - word_rows) / start->rows, 1, TALLEST_ROW);
    layout.pitch = CLAMP((room - 2) / longest, 1, MAX(4, layout.row_height * 3 / 4 + 3));
    layout.margin = MIN(layout.pitch, (room - layout.pitch * longest) / 2);
    int width = layout.pitch * longest + 2 * layout.margin,
        height = layout.row_height * start->rows;
    layout.table = (Rect){LABEL_WIDTH + (room - width) / 2,
                          1 + (window.height - 1 - word_rows - height) / 2, width, height};
    layout.words = rect_centred(window, MIN(WIDEST_TEXT, window.width - 2), word_rows);
    layout.words.y = rect_bottom(layout.table);
    return layout;
}

/* Each 1 in a column whose count is odd stands out. */
static void draw_binary(Rect line, int number, int sum, int bits)
{
    for (int bit = bits - 1; bit >= 0; bit--) {
        bool is_set = number >> bit & 1;
        line = text_put(line,
                        !is_set          ? STYLE_DIM
                        : sum >> bit & 1 ? STYLE_ACCENT
                                         : STYLE_BRIGHT,
                        is_set ? "1" : "0");
    }
}

static void draw_row(NimGame *game, const NimLayout *layout, int row, bool is_aiming)
{
    const Nim *nim = nim_of(game);
    NimMove last = nim->length ? nim->moves[nim->length - 1] : (NimMove){0};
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
    Rect side = {rect_right(rect), y, COUNT_WIDTH + BINARY_WIDTH, 1};
    side = text_format(side, STYLE_PLAIN, "%3d", matches.standing);
    if (game->tutoring)
        draw_binary(text_put(side, STYLE_FAINT, " = "), matches.standing, nim_sum(&nim->position),
                    layout->bits);
}

/* Returns what is left of the words' area. */
static Rect draw_tutor(const NimPosition *position, const NimLayout *layout)
{
    int sum = nim_sum(position), right = rect_right(layout->table);
    text_put_right((Rect){0, layout->words.y, right, 1}, STYLE_ACCENT, "nim-sum");
    Rect side = text_format((Rect){right, layout->words.y, COUNT_WIDTH + BINARY_WIDTH, 1},
                            STYLE_ACCENT, "%3d", sum);
    draw_binary(text_put(side, STYLE_FAINT, " = "), sum, sum, layout->bits);
    g_autofree char *advice = tutor_advice(position);
    Rect area = rect_below(layout->words, 1);
    area.height = TUTOR_ROWS;
    if (text_wrapped_height(advice, area.width) + text_wrapped_height(TUTOR_CLOSING, area.width) <
        TUTOR_ROWS - 1)
        area = rect_below(area, 1);
    text_wrap(text_wrap(area, STYLE_PLAIN, advice), STYLE_DIM, TUTOR_CLOSING);
    return rect_below(layout->words, TUTOR_ROWS);
}

static void draw_news(const NimGame *game, Rect area, bool is_aiming)
{
    const Nim *nim = nim_of(game);
    int turn = nim_turn(nim), winner = nim_winner(nim);
    if (nim->length) {
        NimMove last = nim->moves[nim->length - 1];
        g_autofree char *taken = g_strdup_printf(
            "%s took %d from row %d.", seat_name(&nim->seats, !turn), last.count, last.row + 1);
        text_centre(area, STYLE_DIM, taken);
    }
    const char *name = seat_name(&nim->seats, winner == NOBODY ? turn : winner);
    g_autofree char *next = winner != NOBODY ? g_strdup_printf("%s wins!", name)
                            : is_aiming ? g_strdup_printf("%s's turn: take %d from row %d?", name,
                                                          game->aim.count, game->aim.row + 1)
                                        : g_strdup_printf("%s's turn…", name);
    text_centre(rect_row(area, 1), winner == NOBODY ? seat_style(turn) : STYLE_ACCENT, next);
}

void nim_draw(Screen *screen, Rect window)
{
    NimGame *game = (NimGame *)screen;
    const Nim *nim = nim_of(game);
    NimLayout layout = lay_out(game, window);
    bool is_aiming = nim_winner(nim) == NOBODY && !nim_computer_is_to_move(nim);
    Rect heading = text_put(rect_grown(rect_row(window, 0), -1, 0), STYLE_ACCENT, "Classic Nim");
    heading =
        text_put(heading, STYLE_PLAIN,
                 nim->start.misere ? "  Misère: the last match loses" : "  The last match wins");
    g_autofree char *rival = g_strdup_printf("Computer: %s", skill_names[nim->seats.rival]);
    text_put_right(heading, STYLE_DIM, nim->seats.rival == SKILL_HUMAN ? "Two players" : rival);
    for (int row = 0; row < nim->start.rows; row++)
        draw_row(game, &layout, row, is_aiming);
    draw_news(game, game->tutoring ? draw_tutor(&nim->position, &layout) : layout.words, is_aiming);
    hints_footer(rect_row(window, window.height - 1), screen_keys(screen));
}

/* Gives each board a column where there is room, and else a line. */
#include "hall/leaders.h"

#include "hall/connection.h"
#include "term/text.h"
#include "wire/words.h"

enum { COLUMN_WIDTH = 21, COLUMN_GAP = 3, COLUMN_ROWS = 1 + LISTED_LEADERS };

static void draw_leader(Rect line, Ranking ranking, const Placing *placing)
{
    bool is_yours = g_str_equal(placing->name, hall_status()->you.name);
    ScoreText score = placing_text(ranking, placing);
    if (text_width(placing->name) + text_width(score.text) < line.width)
        text_put_right(line, STYLE_KEY, score.text);
    text_put(line,
             is_yours             ? STYLE_GOOD
             : placing->rank == 1 ? STYLE_ACCENT
                                  : STYLE_PLAIN,
             placing->name);
}

static void draw_column(Rect area, Ranking ranking)
{
    const Placing *leaders = hall_view()->leaders[ranking];
    text_put(area, STYLE_DIM, ranking_titles[ranking]);
    for (int index = 0; index < LISTED_LEADERS && leaders[index].rank; index++)
        draw_leader(text_format(rect_row(area, 1 + index), STYLE_FAINT, "%d ", leaders[index].rank),
                    ranking, &leaders[index]);
}

/* A line has room for one word of the title, and "Daily" would not tell them apart. */
static void draw_line(Rect line, Ranking ranking)
{
    enum { TITLE_WIDTH = 7 };
    g_auto(GStrv) words = g_strsplit(ranking_titles[ranking], " ", -1);
    char *word = words[g_str_equal(words[0], "Daily")];
    *word = g_ascii_toupper(*word);
    text_put(line, STYLE_DIM, word);
    draw_leader(rect_after(line, MAX(TITLE_WIDTH, text_width(word) + 1)), ranking,
                hall_view()->leaders[ranking]);
}

void leaders_draw(Rect area)
{
    if (area.height < 2 || !hall_view_reply())
        return;
    Ranking led[RANKINGS];
    int count = 0;
    for (Ranking ranking = 0; ranking < RANKINGS; ranking++)
        if (ranking != RANKING_RUSH && hall_view()->leaders[ranking]->rank)
            led[count++] = ranking;
    Rect rule = rect_after(text_put(area, count ? STYLE_BRIGHT : STYLE_DIM, "Today's leaders"), 1);
    text_fill(rect_row(rule, 0), STYLE_FAINT, "─");
    area = rect_below(area, 1);
    if (!count)
        text_put(area, STYLE_FAINT, "Nobody yet");
    int across = (area.width + COLUMN_GAP) / (COLUMN_WIDTH + COLUMN_GAP);
    bool has_columns = across > 1 && across * ((area.height + 1) / (COLUMN_ROWS + 1)) >= count;
    int pitch = (area.width + COLUMN_GAP) / MAX(across, 1);
    for (int index = 0; index < count; index++)
        if (has_columns)
            draw_column((Rect){area.x + index % across * pitch,
                               area.y + index / across * (COLUMN_ROWS + 1), pitch - COLUMN_GAP,
                               COLUMN_ROWS},
                        led[index]);
        else if (index < area.height)
            draw_line(rect_row(area, index), led[index]);
}

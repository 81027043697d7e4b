/* A game's state in words. */
#include "ui/panel.h"

#include "ui/hints.h"
#include "ui/notice.h"

enum {
    ROW_GAP = 2,
    TALL_PANEL = 21,
    SCORE_LINE = 16,
    HEADING_ROWS = 3,
    LONGEST_NOTE = 6,
    LONGEST_UPRIGHT_NOTE = 9
};

void panel_add(Panel *panel, Style style, const char *format, ...)
{
    g_return_if_fail(panel->count < PANEL_MAX_LINES);
    va_list arguments;
    va_start(arguments, format);
    panel->lines[panel->count].style = style;
    g_vsnprintf(panel->lines[panel->count].text, sizeof panel->lines[0].text, format, arguments);
    va_end(arguments);
    panel->count++;
}

void panel_add_score(Panel *panel, int score)
{
    g_snprintf(panel->lines[panel->count - 1].score, sizeof panel->lines[0].score, " %d", score);
}

void panel_add_gap(Panel *panel)
{
    panel_add(panel, STYLE_PLAIN, "%s", "");
}

int panel_note_rows(const Panel *panel, Rect window)
{
    if (!panel->note || !*panel->note)
        return panel->own_rows;
    g_autofree char *note = hints_reword(panel->note, panel->actions);
    return MIN(layout_is_upright(window) ? LONGEST_UPRIGHT_NOTE : LONGEST_NOTE,
               text_wrapped_height(note, layout_note_width(window)));
}

/* The rows that the lines take in a narrow column. */
static int column_rows(const Panel *panel, int width)
{
    int rows = 0;
    for (int i = 0; i < panel->count; i++)
        if (*panel->lines[i].text)
            rows += *panel->lines[i].score ? 1 : text_wrapped_height(panel->lines[i].text, width);
    return rows;
}

Rect panel_draw_column(const Panel *panel, Rect area)
{
    bool is_tall = area.height >= TALL_PANEL;
    if (is_tall) {
        text_put(area, STYLE_ACCENT, area.width > 15 ? "I M A G E N I M" : "IMAGENIM");
        area = rect_below(area, 2);
    }
    int heading_rows = MIN(HEADING_ROWS, text_wrapped_height(panel->heading, area.width));
    if (heading_rows + column_rows(panel, area.width) > area.height)
        heading_rows = 0;
    text_wrap((Rect){area.x, area.y, area.width, heading_rows}, STYLE_DIM, panel->heading);
    area = rect_below(area, heading_rows);
    for (int i = 0; i < panel->count; i++) {
        Style style = panel->lines[i].style;
        const char *text = panel->lines[i].text, *score = panel->lines[i].score;
        if (*score) {
            Rect line = {area.x, area.y, MIN(area.width, SCORE_LINE), area.height};
            text_put(text_put_right(line, STYLE_BRIGHT, score), style, text);
            area = rect_below(area, 1);
        } else {
            area = *text ? text_wrap(area, style, text) : rect_below(area, is_tall);
        }
    }
    return area;
}

/* How wide each name before a score may be, for the whole row to fit. */
static int name_room(const Panel *panel, int width)
{
    enum { SHORTEST_NAME = 4 };
    int names = 0;
    width += ROW_GAP;
    for (int i = 0; i < panel->count; i++) {
        const char *text = panel->lines[i].text, *score = panel->lines[i].score;
        names += *score != '\0';
        if (*text)
            width -= ROW_GAP + (*score ? 1 + text_width(score) : text_width(text));
    }
    return MAX(SHORTEST_NAME, width / MAX(1, names));
}

Rect panel_draw_row(const Panel *panel, Rect area, const char *caption)
{
    enum { LONGEST_WRAPPED_NAME = 9 };
    int room = area.height > 1 ? LONGEST_WRAPPED_NAME : name_room(panel, area.width);
    Rect line = rect_row(area, 0);
    for (int i = 0; i < panel->count; i++) {
        Style style = panel->lines[i].style;
        const char *text = panel->lines[i].text, *score = panel->lines[i].score;
        int width = *score ? MIN(room, text_width(text)) : text_width(text);
        if (!*text)
            continue;
        if (width + text_width(score) + (*score != '\0') > line.width &&
            line.y + 1 < rect_bottom(area))
            line = rect_row(area, line.y + 1 - area.y);
        width = MIN(width, line.width);
        text_put((Rect){line.x, line.y, width, 1}, style, text);
        line = rect_after(line, width);
        if (*score)
            line = text_format(line, style, ":%s", score);
        line = rect_after(line, ROW_GAP);
    }
    if (!caption)
        return line;
    if (line.y + 1 < rect_bottom(area))
        line = rect_row(area, area.height - 1);
    if (*caption && text_width(caption) <= line.width) {
        line = text_put_right(line, STYLE_BRIGHT, caption);
        line.width -= ROW_GAP;
    }
    if (panel->heading && text_width(panel->heading) <= line.width)
        line = text_put_right(line, STYLE_DIM, panel->heading);
    return line;
}

static void draw_note(const Panel *panel, Rect area)
{
    g_autofree char *note = hints_reword(panel->note, panel->actions);
    g_auto(GStrv) paragraphs = g_strsplit(note, "\n", -1);
    for (char **paragraph = paragraphs; *paragraph && area.height > 0; paragraph++)
        area = text_block(area, panel->note_style, *paragraph);
}

Rect panel_draw_foot(const Panel *panel, Foot foot, Rect window)
{
    if (panel->note)
        draw_note(panel, foot.note);
    if (layout_is_upright(window)) {
        if (!panel_note_rows(panel, window) && foot.note.height)
            text_centre(rect_row(foot.note, foot.note.height / 2), STYLE_PLAIN, panel->corner);
        return foot.status;
    }
    Rect status = rect_grown(foot.status, -1, 0);
    if (notice_width() + text_width(panel->corner) <= status.width)
        status = text_put_right(status, STYLE_PLAIN, panel->corner);
    bool is_taken = notice_width() || !status.height;
    status.width = is_taken ? 0 : status.width - (*panel->corner ? ROW_GAP : 0);
    return status;
}

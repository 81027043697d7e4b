/* Progress bars for slow work. */
#include "ui/progress.h"

#include <stdio.h>
#include <unistd.h>

#include "term/charset.h"
#include "term/frame.h"
#include "term/session.h"
#include "term/signals.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/loop.h"
#include "ui/notice.h"

enum { BAR_WIDTH = 30 };

#define WAITING "Waiting for another import to end"

static int line_width;

static char *bar(int done, int total)
{
    GString *text = g_string_new(NULL);
    for (int cell = 0; cell < BAR_WIDTH; cell++)
        g_string_append(text, cell < (gint64)done * BAR_WIDTH / total ? "█" : "░");
    g_string_append_printf(text, " %d/%d", done, total);
    return g_string_free(text, FALSE);
}

static void show_popup(const char *title, int done, int total, const Action *keys)
{
    if (!session_catch_up())
        return;
    g_autofree char *text = total ? bar(done, total) : g_strdup(WAITING);
    Rect area = box_popup(frame_begin(), BAR_WIDTH + 14, 3, title);
    text_centre(rect_row(area, 1), STYLE_ACCENT, text);
    hints_row(rect_row(area, 2), keys);
    frame_show();
}

bool progress_of_loading(int done, int total)
{
    show_popup("Reading pictures", done, total, (const Action[]){ACTION_NONE});
    return loop_attend();
}

bool progress_of_importing(int done, int total)
{
    show_popup("Importing", done, total, (const Action[]){ACTION_BACK, ACTION_NONE});
    bool goes_on = loop_attend();
    for (Event event; goes_on && (event = loop_take_input()).kind != EVENT_NONE;)
        goes_on = event.kind != EVENT_KEY || event.key != PRESS_ESCAPE;
    return goes_on;
}

bool progress_on_a_line(int done, int total)
{
    static bool has_said_it_waits;
    if (!total && !has_said_it_waits)
        notice_print(stderr, "waiting for another import to end (is it suspended?); Ctrl-C stops");
    has_said_it_waits = !total;
    if (total && isatty(STDERR_FILENO)) {
        g_autofree char *text = bar(done, total);
        g_autofree char *printable = charset_printable(text);
        line_width = MAX(line_width, text_width(text));
        fprintf(stderr, "\r%s", printable);
    }
    return !signals_stop_asked();
}

void progress_end_line(void)
{
    if (line_width)
        fprintf(stderr, "\r%*s\r", line_width, "");
    line_width = 0;
}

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

enum { BAR_WIDTH = 30 };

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
    g_autofree char *text = bar(done, total);
    Rect area = box_popup(frame_begin(), BAR_WIDTH + 14, 3, title);
    text_centre(rect_row(area, 1), STYLE_ACCENT, text);
    hints_row(rect_row(area, 2), keys);
    frame_show();
}

bool progress_of_loading(int done, int total)
{
    show_popup("Reading pictures", done, total, (const Action[]){ACTION_NONE});
    return !signals_stop_asked();
}

bool progress_of_importing(int done, int total)
{
    show_popup("Importing", done, total, (const Action[]){ACTION_BACK, ACTION_NONE});
    for (Event event = session_wait(0); event.kind != EVENT_NONE; event = session_wait(0))
        if (event.kind == EVENT_STOP || (event.kind == EVENT_KEY && event.key == PRESS_ESCAPE))
            return false;
    return true;
}

bool progress_on_a_line(int done, int total)
{
    if (isatty(STDERR_FILENO)) {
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

/* A queue of notices, shown one at a time. */
#include "ui/notice.h"

#include <string.h>

#include "term/charset.h"
#include "term/frame.h"
#include "term/text.h"
#include "ui/layout.h"

enum { LONGEST_NOTICE = 3 };

static GQueue waiting, for_stdout, for_stderr;
static bool first_was_seen, first_is_flash;

static void add_once(GQueue *queue, const char *line)
{
    if (!g_queue_find_custom(queue, line, (GCompareFunc)strcmp))
        g_queue_push_tail(queue, g_strdup(line));
}

void notice_post(const char *message)
{
    add_once(&waiting, message);
}

void notice_withdraw(const char *message)
{
    GList *found = g_queue_find_custom(&waiting, message, (GCompareFunc)strcmp);
    if (!found)
        return;
    if (found == waiting.head)
        first_was_seen = first_is_flash = false;
    g_free(found->data);
    g_queue_delete_link(&waiting, found);
}

void notice_post_first(const char *message)
{
    notice_withdraw(first_is_flash ? waiting.head->data : message);
    g_queue_push_head(&waiting, g_strdup(message));
    first_was_seen = false;
}

void notice_flash(const char *message)
{
    notice_post_first(message);
    first_is_flash = true;
}

int notice_width(void)
{
    return waiting.head ? text_width(waiting.head->data) + 2 : 0;
}

Rect notice_draw(Rect window)
{
    if (!waiting.head)
        return (Rect){0};
    Rect area = rect_row(window, window.height - 1);
    if (layout_is_upright(window)) {
        area.height = MIN(LONGEST_NOTICE, text_wrapped_height(waiting.head->data, area.width - 2));
        area.y -= area.height;
        frame_cover(area);
        text_fill(area, STYLE_MARKED, " ");
        text_wrap(rect_grown(area, -1, 0), STYLE_MARKED, waiting.head->data);
    } else {
        area.width = MIN(area.width, notice_width());
        text_fill(area, STYLE_MARKED, " ");
        text_put(rect_after(area, 1), STYLE_MARKED, waiting.head->data);
    }
    return area;
}

void notice_mark_seen(void)
{
    first_was_seen = waiting.head != NULL;
}

void notice_dismiss(void)
{
    first_was_seen |= first_is_flash;
    first_is_flash = false;
    if (first_was_seen)
        g_free(g_queue_pop_head(&waiting));
    first_was_seen = false;
}

void notice_leave(FILE *stream, const char *line)
{
    add_once(stream == stdout ? &for_stdout : &for_stderr, line);
}

void notice_print(FILE *stream, const char *line)
{
    g_autofree char *printable = charset_printable(line);
    fprintf(stream, "%s%s\n", stream == stderr ? "imagenim: " : "", printable);
}

static void print_all(GQueue *queue, FILE *stream)
{
    for (GList *line = queue->head; line; line = line->next)
        notice_print(stream, line->data);
    g_queue_clear_full(queue, g_free);
}

void notice_print_remaining(void)
{
    notice_dismiss();
    print_all(&waiting, stderr);
    print_all(&for_stderr, stderr);
    print_all(&for_stdout, stdout);
}

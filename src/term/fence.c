/* A question goes out ahead of the frame. Whatever comes before its answer was on its way already,
 * however slow the line. A terminal that has never answered is not asked. */
#include "term/fence.h"

#include <glib.h>

#include "term/output.h"

/* For an answer that never comes. */
#define PATIENCE (400 * G_TIME_SPAN_MILLISECOND)

static bool is_due, terminal_answers;
static int unanswered;
static gint64 give_up_at;

void fence_raise(void)
{
    is_due = true;
}

bool fence_is_up(void)
{
    return is_due || (unanswered > 0 && g_get_monotonic_time() < give_up_at);
}

void fence_send(void)
{
    if (is_due && terminal_answers) {
        output_text("\033[c");
        output_flush();
        unanswered++;
        give_up_at = g_get_monotonic_time() + PATIENCE;
    }
    is_due = false;
}

bool fence_take_answer(void)
{
    bool was_asked = unanswered > 0;
    unanswered -= was_asked;
    terminal_answers = true;
    return was_asked;
}

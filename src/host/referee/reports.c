/* Writes the answers to `top` and to the admin's `who`. */
#include "host/referee/reports.h"

#include "host/referee/views.h"
#include "wire/words.h"

static void append_name(GString *text, const char *name)
{
    int columns = 0;
    for (const char *at = name; *at; at = g_utf8_next_char(at))
        columns +=
            !g_unichar_iszerowidth(g_utf8_get_char(at)) + g_unichar_iswide(g_utf8_get_char(at));
    g_string_append_printf(text, "%s%*s", name, MAX(NAME_LETTERS - columns, 0), "");
}

static void append_placing(GString *text, Ranking ranking, const Placing *placing, int own_rank)
{
    g_string_append_printf(text, "%4d  ", placing->rank);
    append_name(text, placing->name);
    g_string_append_printf(text, " %8s%s\n", placing_text(ranking, placing).text,
                           placing->rank == own_rank ? "  (you)" : "");
}

void report_boards(Visitor *visitor)
{
    Boards boards = visitor_boards(visitor);
    g_autoptr(GString) text = g_string_new(NULL);
    for (Ranking ranking = 0; ranking < RANKINGS; ranking++) {
        const Placings *board = &boards.of[ranking];
        g_string_append_printf(text, "%s\n", ranking_titles[ranking]);
        for (int index = 0; index < board->count; index++)
            append_placing(text, ranking, &board->top[index], board->yours.rank);
        if (board->yours.rank > board->count)
            append_placing(text, ranking, &board->yours, board->yours.rank);
        g_string_append(text, board->count ? "\n" : "      Nobody yet.\n\n");
    }
    visitor_tell(visitor, "%s" ON_HONOUR "\n" PROVISIONAL_NOTE, text->str);
}

void report_guests(Visitor *admin)
{
    const GPtrArray *visitors = admin->lobby->visitors;
    g_autoptr(GString) text = g_string_new(NULL);
    int count = 0;
    for (guint index = 0; index < visitors->len; index++) {
        const Visitor *guest = visitors->pdata[index];
        if (guest->stage < STAGE_GREETED)
            continue;
        count++;
        append_name(text, guest->person.name);
        g_string_append_printf(text, "  %-13s  %4d min  %-15s  %s\n",
                               doing_words(visitor_doing(guest)),
                               (int)((clock_now() - guest->arrived) / MINUTE), guest->address,
                               *guest->key ? guest->key : "no key");
    }
    visitor_tell(admin, "%s%d %s on.", text->str, count, count == 1 ? "guest is" : "guests are");
}

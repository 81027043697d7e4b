/* Popups that say or ask one thing. */
#include "ui/dialog.h"

#include <stdio.h>
#include <unistd.h>

#include "term/charset.h"
#include "term/frame.h"
#include "term/session.h"
#include "term/signals.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/layout.h"
#include "ui/loop.h"
#include "ui/notice.h"

enum { ENTRY_WIDTH = 50, ERASE_ALL = 1, KEYPAD_ROWS = 10, KEYPAD_COLUMNS = 10 };

typedef struct {
    Screen screen;
    const Action *actions;
    char *title, *text;
    void *asker;
    OnYes *on_yes;
    OnText *on_text;
    GString *entry; /* NULL unless it is a prompt */
    int most_letters;
    bool is_shifted; /* the keypad, for one letter */
} Dialog;

static const Action *actions(const Screen *screen)
{
    return ((const Dialog *)screen)->actions;
}

/* For a phone whose own keyboard is put away. Each key takes the blank row beneath it too. */
static void draw_keypad(const Dialog *dialog, Rect area)
{
    static const char keys[] = "1234567890qwertyuiopasdfghjkl-zxcvbnm_./";
    int pitch = area.width / KEYPAD_COLUMNS;
    area = rect_centred(area, pitch * KEYPAD_COLUMNS, area.height);
    for (int i = 0; keys[i]; i++) {
        char label[] = {dialog->is_shifted ? g_ascii_toupper(keys[i]) : keys[i], '\0'};
        Rect key = {area.x + i % KEYPAD_COLUMNS * pitch, area.y + i / KEYPAD_COLUMNS * 2, pitch, 2};
        text_fill(rect_row(key, 0), STYLE_TAB, " ");
        text_centre(key, STYLE_TAB, label);
        hotspot_add(key, ACTION_TYPE, *label);
    }
    Rect line = rect_centred(rect_below(area, KEYPAD_ROWS - 2), 3 * KEYPAD_COLUMNS, 2);
    line = hints_button(line, "shift", (Command){.action = ACTION_CLICK});
    line = hints_button(line, "   space   ", (Command){ACTION_TYPE, ' '});
    hints_button(line, "delete", (Command){.action = ACTION_ERASE});
}

static void draw(Screen *screen, Rect window)
{
    const Dialog *dialog = (Dialog *)screen;
    int keypad_rows = dialog->entry && layout_is_upright(window) ? KEYPAD_ROWS : 0;
    int other_rows = dialog->entry ? 5 + keypad_rows : 3;
    int width = dialog->entry ? box_width(window, ENTRY_WIDTH)
                              : box_text_width(window, dialog->text, other_rows);
    Rect area = box_popup(window, width, text_wrapped_height(dialog->text, width) + other_rows,
                          dialog->title);
    text_wrap((Rect){area.x, area.y + 1, area.width, area.height - other_rows}, STYLE_PLAIN,
              dialog->text);
    if (dialog->entry) {
        Rect field = rect_row(area, area.height - 3 - keypad_rows);
        text_fill(field, STYLE_TAB, " ");
        Rect cursor = text_put_tail(rect_grown(field, -1, 0), STYLE_TAB, dialog->entry->str);
        cursor.width = 1;
        text_put(cursor, STYLE_SELECTED, "_");
        if (keypad_rows)
            draw_keypad(dialog, (Rect){area.x, field.y + 2, area.width, keypad_rows});
    }
    hints_row(rect_row(area, area.height - 1), dialog->actions);
}

static void erase(GString *entry, bool all)
{
    const char *last = all ? NULL : g_utf8_find_prev_char(entry->str, entry->str + entry->len);
    g_string_truncate(entry, last ? last - entry->str : 0);
}

static Outcome act(Screen *screen, Command command)
{
    Dialog *dialog = (Dialog *)screen;
    switch (command.action) {
    case ACTION_TYPE:
        if (g_utf8_strlen(dialog->entry->str, -1) < dialog->most_letters)
            g_string_append_unichar(dialog->entry, command.value);
        dialog->is_shifted = false;
        return stay();
    case ACTION_CLICK:
        dialog->is_shifted = !dialog->is_shifted;
        return stay();
    case ACTION_ERASE:
        erase(dialog->entry, command.value == ERASE_ALL);
        return stay();
    case ACTION_ACCEPT:
        return dialog->entry
                   ? closing(dialog->on_text(dialog->asker, g_strstrip(dialog->entry->str)))
                   : pop();
    case ACTION_YES:
        return closing(dialog->on_yes(dialog->asker));
    case ACTION_NO:
        return pop();
    default:
        return leave_on(command);
    }
}

static void clear(Screen *screen)
{
    Dialog *dialog = (Dialog *)screen;
    g_free(dialog->title);
    g_free(dialog->text);
    if (dialog->entry)
        g_string_free(dialog->entry, TRUE);
}

static Dialog *dialog_new(const Action *keys, const char *title, const char *text, void *asker)
{
    static const ScreenKind kind = {draw, act, .actions = actions, .clear = clear,
                                    .is_popup = true};
    Dialog *dialog = g_new(Dialog, 1);
    *dialog = (Dialog){{.kind = &kind}, keys, g_strdup(title), g_strdup(text), .asker = asker};
    return dialog;
}

Screen *dialog_tell(const char *title, const char *text)
{
    static const Action keys[] = {ACTION_ACCEPT, ACTION_BACK, ACTION_QUIT, ACTION_NONE};
    return &dialog_new(keys, title, text, NULL)->screen;
}

Screen *dialog_confirm(const char *title, const char *question, OnYes *on_yes, void *asker)
{
    static const Action keys[] = {ACTION_YES, ACTION_NO, ACTION_QUIT, ACTION_NONE};
    Dialog *dialog = dialog_new(keys, title, question, asker);
    dialog->on_yes = on_yes;
    return &dialog->screen;
}

Screen *dialog_prompt(const char *title, const char *question, const char *start, int most_letters,
                      OnText *on_text, void *asker)
{
    static const Action keys[] = {ACTION_ACCEPT, ACTION_ERASE, ACTION_BACK, ACTION_NONE};
    static const ScreenKind kind = {
        draw, act, .actions = actions, .clear = clear, .is_popup = true, .takes_text = true};
    Dialog *dialog = dialog_new(keys, title, question, asker);
    g_autofree char *valid = g_utf8_make_valid(start, -1);
    dialog->screen.kind = &kind;
    dialog->entry = g_string_new(valid);
    dialog->most_letters = most_letters;
    dialog->on_text = on_text;
    return &dialog->screen;
}

/* Progress bars for slow work. */

enum { BAR_WIDTH = 30, COUNT_WIDTH = 14 };

#define WAITING "Waiting for another import to end"

static int line_width;

static char *bar(int done, int total, int width)
{
    GString *text = g_string_new(NULL);
    for (int cell = 0; cell < width; cell++)
        g_string_append(text, cell < (gint64)done * width / total ? "█" : "░");
    g_string_append_printf(text, " %d/%d", done, total);
    return g_string_free(text, FALSE);
}

static void show_popup(const char *title, int done, int total, const Action *keys)
{
    if (!session_catch_up())
        return;
    Rect area = box_popup(frame_begin(), BAR_WIDTH + COUNT_WIDTH, 3, title);
    g_autofree char *text = total ? bar(done, total, area.width - COUNT_WIDTH) : g_strdup(WAITING);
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
        goes_on = event.kind == EVENT_CLICK ? hotspot_at(event.x, event.y).action != ACTION_BACK
                                            : event.kind != EVENT_KEY || event.key != PRESS_ESCAPE;
    return goes_on;
}

bool progress_on_a_line(int done, int total)
{
    static bool has_said_it_waits;
    if (!total && !has_said_it_waits)
        notice_print(stderr, "waiting for another import to end (is it suspended?); Ctrl-C stops");
    has_said_it_waits = !total;
    if (total && isatty(STDERR_FILENO)) {
        g_autofree char *text = bar(done, total, BAR_WIDTH);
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

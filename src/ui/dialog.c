/* Popups that say or ask one thing. */
#include "ui/dialog.h"

#include "ui/box.h"
#include "ui/hints.h"

enum { ENTRY_WIDTH = 50, ERASE_ALL = 1 };

typedef struct {
    Screen screen;
    const Action *actions;
    char *title, *text;
    void *asker;
    OnYes *on_yes;
    OnText *on_text;
    GString *entry; /* NULL unless it is a prompt */
    int most_letters;
} Dialog;

static const Action *actions(const Screen *screen)
{
    return ((const Dialog *)screen)->actions;
}

static void draw(Screen *screen, Rect window)
{
    const Dialog *dialog = (Dialog *)screen;
    int other_rows = dialog->entry ? 5 : 3;
    int width = dialog->entry ? ENTRY_WIDTH : box_text_width(window, dialog->text, other_rows);
    Rect area = box_popup(window, width, text_wrapped_height(dialog->text, width) + other_rows,
                          dialog->title);
    text_wrap((Rect){area.x, area.y + 1, area.width, area.height - other_rows}, STYLE_PLAIN,
              dialog->text);
    if (dialog->entry) {
        Rect field = rect_row(area, area.height - 3);
        text_fill(field, STYLE_TAB, " ");
        Rect cursor = text_put_tail(rect_grown(field, -1, 0), STYLE_TAB, dialog->entry->str);
        cursor.width = 1;
        text_put(cursor, STYLE_SELECTED, "_");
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

/* Each theme with its title and a strip of its cards, and the way to the player's own photos. */
#include "setup/themes.h"

#include "setup/browser.h"
#include "setup/trouble.h"
#include "store/import.h"
#include "term/text.h"
#include "ui/dialog.h"
#include "ui/hints.h"
#include "ui/layout.h"
#include "ui/list.h"
#include "ui/notice.h"

enum {
    THEMES_IN_VIEW = 4,
    OTHER_ROWS = 4,
    TALLEST_STRIP = 12,
    FEWEST_IN_STRIP = 5,
    FEWEST_UPRIGHT = 3
};

typedef struct {
    Screen screen;
    Player *player;
    OnTheme *on_theme;
    void *asker;
    GPtrArray *themes, *previews;
    List strips; /* the themes alone, which scroll */
    List list;   /* the themes, then the player's own photos unless restricted */
} Picker;

static Theme *selected_theme(const Picker *picker)
{
    return picker->list.selected < (int)picker->themes->len
               ? picker->themes->pdata[picker->list.selected]
               : NULL;
}

static bool may_remove(const Picker *picker)
{
    const Theme *theme = selected_theme(picker);
    return theme && theme->kind == THEME_IMPORTED && !picker->player->is_restricted;
}

static const Action *actions(const Screen *screen)
{
    static const Action keys[] = {ACTION_SELECT, ACTION_CHOOSE, ACTION_BACK, ACTION_QUIT,
                                  ACTION_NONE};
    static const Action owners_keys[] = {ACTION_REMOVE, ACTION_SELECT, ACTION_CHOOSE,
                                         ACTION_BACK,   ACTION_QUIT,   ACTION_NONE};
    return may_remove((const Picker *)screen) ? owners_keys : keys;
}

static void draw_theme(Picker *picker, int index, Rect area, int cards, bool is_upright)
{
    const Theme *theme = picker->themes->pdata[index];
    Previews *previews = picker->previews->pdata[index];
    g_autofree char *note =
        g_strdup_printf("%s, %u cards", theme->kind == THEME_IMPORTED ? "imported" : theme->name,
                        theme->files->len);
    int note_column = area.width - text_width(note) - 3;
    list_draw_row(&picker->list, index, rect_row(area, 0), MAX(0, note_column),
                  (ListRow){theme->title, .value = is_upright ? NULL : note, .is_heading = true});
    for (int card = 0; card < cards; card++)
        previews_draw(previews, card, layout_strip(rect_below(area, 1), cards, card));
    hotspot_add(area, ACTION_CLICK, index);
    /* A tap on a theme plays it, so removing needs a place of its own. */
    if (is_upright && theme->kind == THEME_IMPORTED && !picker->player->is_restricted)
        hints_button(rect_after(rect_row(area, 0), area.width - (int)sizeof "remove" - 1), "remove",
                     (Command){ACTION_REMOVE, 1 + index});
}

static void draw(Screen *screen, Rect window)
{
    Picker *picker = (Picker *)screen;
    int count = (int)picker->themes->len;
    int pitch = MIN((window.height - OTHER_ROWS) / THEMES_IN_VIEW, TALLEST_STRIP + 2);
    int rows = layout_strip_rows((Rect){0, 0, window.width - 2, pitch - (pitch > 6 ? 2 : 1)},
                                 layout_is_upright(window) ? FEWEST_UPRIGHT : FEWEST_IN_STRIP);
    int cards = MIN(MOST_PREVIEWS, (window.width - 1) / (layout_picture_width(rows) + 1));
    Rect area = rect_centred((Rect){0, 0, window.width, window.height - 1},
                             cards * (layout_picture_width(rows) + 1) - 1,
                             THEMES_IN_VIEW * pitch + OTHER_ROWS - 1);
    int first = picker->strips.first_shown, end = list_scroll(&picker->strips, THEMES_IN_VIEW);
    g_autofree char *position = g_strdup_printf("%s %d-%d of %d %s", first ? "↑" : " ", first + 1,
                                                end, count, end < count ? "↓" : " ");
    text_put_right(text_put(area, STYLE_ACCENT, "Themes"), STYLE_DIM,
                   count > THEMES_IN_VIEW ? position : "");
    for (int index = first; index < end; index++)
        draw_theme(picker, index,
                   (Rect){area.x, area.y + 1 + (index - first) * pitch, area.width, rows + 1},
                   cards, layout_is_upright(window));
    if (picker->list.count > count)
        list_draw_row(&picker->list, count, rect_row(area, area.height - 1), 0,
                      (ListRow){.label = layout_is_upright(window)
                                             ? "Your own photos"
                                             : "Your own photos: browse to a folder"});
    hints_footer(rect_row(window, window.height - 1), actions(screen));
}

static void clear(Screen *screen)
{
    Picker *picker = (Picker *)screen;
    g_ptr_array_unref(picker->themes);
    g_ptr_array_unref(picker->previews);
}

static void bring_into_view(Picker *picker)
{
    List *strips = &picker->strips;
    strips->count = (int)picker->themes->len;
    strips->selected = MIN(picker->list.selected, MAX(0, strips->count - 1));
    int end = list_scroll(strips, THEMES_IN_VIEW);
    for (int index = strips->first_shown; index < end; index++)
        while (previews_load_next(picker->previews->pdata[index], MOST_PREVIEWS))
            continue;
}

static void find_themes(Picker *picker, const char *current)
{
    picker->themes = theme_list(notice_post);
    picker->previews = g_ptr_array_new_with_free_func((GDestroyNotify)previews_free);
    picker->list = (List){.count = (int)picker->themes->len + !picker->player->is_restricted};
    picker->list.count = MAX(1, picker->list.count);
    for (guint i = 0; i < picker->themes->len; i++) {
        Theme *theme = picker->themes->pdata[i];
        g_ptr_array_add(picker->previews, previews_new(theme, 0));
        if (g_str_equal(theme->name, current))
            picker->list.selected = (int)i;
    }
    bring_into_view(picker);
}

static Outcome remove_theme(void *asker)
{
    Picker *picker = asker;
    g_autoptr(GError) error = NULL;
    if (!import_remove_theme(selected_theme(picker)->name, &error))
        return tell_failure(error);
    clear(&picker->screen);
    find_themes(picker, "");
    return stay();
}

static Outcome answer(void *asker, const char *name, bool poster)
{
    const Picker *picker = asker;
    return closing(picker->on_theme(picker->asker, name, poster));
}

static Outcome act(Screen *screen, Command command)
{
    Picker *picker = (Picker *)screen;
    if (command.action == ACTION_REMOVE && command.value)
        picker->list.selected = command.value - 1;
    bool is_chosen = list_act(&picker->list, command);
    bring_into_view(picker);
    const Theme *theme = selected_theme(picker);
    if (is_chosen && theme)
        return answer(picker, theme->name, false);
    if (is_chosen && !picker->player->is_restricted)
        return push(browser_screen(picker->player, answer, picker));
    if (command.action != ACTION_REMOVE || !may_remove(picker))
        return leave_on(command);
    g_autofree char *question = g_strdup_printf(
        "Remove the cards of %s? Your original photos are not touched.", theme->name);
    return push(dialog_confirm("Remove this theme?", question, remove_theme, picker));
}

Screen *themes_screen(Player *player, const char *current, OnTheme *on_theme, void *asker)
{
    static const ScreenKind kind = {draw, act, .actions = actions, .clear = clear};
    Picker *picker = g_new(Picker, 1);
    *picker = (Picker){{.kind = &kind}, player, on_theme, .asker = asker};
    find_themes(picker, current);
    return &picker->screen;
}

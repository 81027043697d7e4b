/* Pictures to choose by. */
#include "setup/browser.h"

#include "engine/poster/poster.h"
#include "engine/resample.h"
#include "setup/trouble.h"
#include "store/folder.h"
#include "store/import.h"
#include "store/paths.h"
#include "term/frame.h"
#include "term/text.h"
#include "ui/dialog.h"
#include "ui/hints.h"
#include "ui/layout.h"
#include "ui/list.h"
#include "ui/notice.h"

/* Small copies of a theme's pictures. */

enum { WIDTH = 128, HEIGHT = 96 };

struct Previews {
    Theme *theme;
    int next, count;
    uint64_t stamps;
    uint8_t *pictures[MOST_PREVIEWS];
};

Previews *previews_new(Theme *theme, int first)
{
    Previews *previews = g_new(Previews, 1);
    *previews = (Previews){theme_ref(theme), first, .stamps = frame_new_stamps()};
    return previews;
}

void previews_free(Previews *previews)
{
    for (int index = 0; index < previews->count; index++)
        g_free(previews->pictures[index]);
    theme_unref(previews->theme);
    g_free(previews);
}

bool previews_load_next(Previews *previews, int wanted)
{
    const Theme *theme = previews->theme;
    if (previews->count >= MIN(wanted, MOST_PREVIEWS) || previews->next >= (int)theme->files->len)
        return false;
    g_autofree Card *card = g_new(Card, 1);
    if (theme_load_picture(theme, previews->next++, card, NULL) &&
        (!theme->poster || poster_redraw(card))) {
        uint8_t *small = g_malloc(WIDTH * HEIGHT * 3);
        image_resample(card_image(card), WIDTH, HEIGHT, small);
        previews->pictures[previews->count++] = small;
    }
    return true;
}

int previews_end(const Previews *previews)
{
    return previews->next;
}

void previews_draw(const Previews *previews, int index, Rect rect)
{
    if (index < previews->count)
        frame_picture(rect, (Image){WIDTH, HEIGHT, previews->pictures[index]},
                      previews->stamps + index);
}

/* A folder's subfolders beside previews of its pictures, which load between keys. */

enum { ROW_PLAY, ROW_IMPORT, ROW_POSTER, ROW_PARENT, FIRST_SUBFOLDER };
enum { PREVIEW_COLUMNS = 2, PREVIEWS = 6, LONGEST_PATH = 1024, SKIPS_SHOWN = 4, VALUE_COLUMN = 10 };

/* Counting a whole home folder would stall the walk through it. */
#define COUNTING_TIME (300 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    Screen screen;
    Player *player;
    OnTheme *on_theme;
    void *asker;
    char *import_name;
    Theme *folder;
    bool counted_all;
    GPtrArray *subfolders;
    Previews *previews;
    List list;
} Browser;

static const Action keys[] = {ACTION_SELECT, ACTION_CHOOSE, ACTION_PATH, ACTION_MORE,
                              ACTION_BACK,   ACTION_QUIT,   ACTION_NONE};

static void preview_from(Browser *browser, int first)
{
    g_clear_pointer(&browser->previews, previews_free);
    browser->previews =
        previews_new(browser->folder, first < (int)browser->folder->files->len ? first : 0);
    browser->screen.wake_at = g_get_monotonic_time();
}

static void leave_folder(Browser *browser)
{
    g_clear_pointer(&browser->previews, previews_free);
    g_clear_pointer(&browser->folder, theme_unref);
    g_clear_pointer(&browser->subfolders, g_ptr_array_unref);
}

/* `path` may be relative to the present folder. */
static void enter(Browser *browser, const char *path)
{
    g_autofree char *absolute =
        g_canonicalize_filename(path, browser->folder ? browser->folder->folder : NULL);
    bool poster = browser->folder ? browser->folder->poster : choices_poster(browser->player);
    leave_folder(browser);
    Theme *folder = browser->folder = theme_new(THEME_FOLDER, absolute, absolute);
    g_autoptr(GError) error = NULL;
    folder->poster = poster;
    folder_scan(absolute, g_get_monotonic_time() + COUNTING_TIME, folder->files, folder->skipped,
                &error);
    browser->counted_all = !g_error_matches(error, STORE_ERROR, STORE_ERROR_CANCELLED);
    if (error && browser->counted_all)
        notice_post(error->message);
    browser->subfolders = folder_subfolders(absolute);
    int count = FIRST_SUBFOLDER + (int)browser->subfolders->len;
    browser->list = (List){count,
                           browser->subfolders->len ? FIRST_SUBFOLDER
                           : folder->files->len     ? ROW_PLAY
                                                    : ROW_PARENT,
                           0};
    preview_from(browser, 0);
}

static void draw_rows(Browser *browser, Rect area, int pitch)
{
    static const char *const labels[] = {"Play this folder", "Import it as a theme", "Poster",
                                         "../"};
    int end = list_scroll(&browser->list, area.height / pitch);
    for (int index = browser->list.first_shown; index < end; index++) {
        g_autofree char *label =
            index < FIRST_SUBFOLDER
                ? g_strdup(labels[index])
                : g_strconcat(browser->subfolders->pdata[index - FIRST_SUBFOLDER], "/", NULL);
        ListRow row = {label, .cycles = true,
                       .is_faint = index <= ROW_IMPORT && browser->folder->files->len < PLACES};
        if (index == ROW_POSTER)
            row.value = browser->folder->poster ? "On" : "Off";
        list_draw_row(&browser->list, index, list_place(&browser->list, index, area, pitch),
                      VALUE_COLUMN, row);
    }
}

static void draw(Screen *screen, Rect window)
{
    Browser *browser = (Browser *)screen;
    guint pictures = browser->folder->files->len;
    Rect area = {1, 0, window.width - 2, window.height - 1};
    g_autofree char *count =
        g_strdup_printf("  %s%u picture%s", browser->counted_all ? "" : "at least ", pictures,
                        pictures == 1 ? "" : "s");
    Rect heading = text_put_right(area, pictures < PLACES ? STYLE_DIM : STYLE_GOOD, count);
    text_put_tail(text_put(heading, STYLE_ACCENT, "Photos  "), STYLE_BRIGHT,
                  browser->folder->folder);
    area = rect_below(area, 2);
    bool is_upright = layout_is_upright(window);
    Rect list = {area.x, area.y, CLAMP(area.width * 2 / 5, 24, 44), area.height - 1};
    Rect wall = rect_after(area, list.width + 2);
    if (is_upright) {
        wall = (Rect){area.x, area.y, area.width, area.height * 2 / 5};
        list = rect_below(area, wall.height);
    }
    draw_rows(browser, list, 1 + is_upright);
    int columns = PREVIEW_COLUMNS + is_upright, pitch = wall.height / (PREVIEWS / columns);
    for (int index = 0; index < PREVIEWS; index++) {
        Rect strip = {wall.x, wall.y + index / columns * pitch, wall.width, pitch - 1};
        previews_draw(browser->previews, index, layout_strip(strip, columns, index % columns));
    }
    hints_footer(rect_row(window, window.height - 1), keys);
}

static Outcome play_imported(void *asker)
{
    const Browser *browser = asker;
    return closing(browser->on_theme(browser->asker, browser->import_name, false));
}

static Outcome report_import(Browser *browser, int taken, const GPtrArray *skipped)
{
    g_autoptr(GString) report = g_string_new(NULL);
    g_string_printf(report, "Took %d pictures, and skipped %u.", taken, skipped->len);
    for (guint i = 0; i < MIN(skipped->len, SKIPS_SHOWN); i++)
        g_string_append_printf(report, "\n%s", (char *)skipped->pdata[i]);
    g_string_append_printf(report, "\n\nPlay %s now?", browser->import_name);
    return push(dialog_confirm("Imported", report->str, play_imported, browser));
}

static Outcome import(void *asker)
{
    Browser *browser = asker;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) skipped = g_ptr_array_new_with_free_func(g_free);
    Import request = {browser->import_name, (const char *[]){browser->folder->folder, NULL},
                      browser->folder->poster, progress_of_importing};
    int taken = import_theme(&request, skipped, &error);
    tell_skipped_at_exit(skipped);
    return taken ? report_import(browser, taken, skipped) : tell_failure(error);
}

static Outcome import_as(void *asker, const char *name)
{
    Browser *browser = asker;
    g_free(browser->import_name);
    browser->import_name = g_strdup(name);
    g_autofree char *existing = theme_find_folder(THEME_IMPORTED, name);
    return existing
               ? push(dialog_confirm("Replace that theme?",
                                     "A theme of that name is imported already.", import, browser))
               : import(browser);
}

static Outcome go_to_typed_path(void *asker, const char *typed)
{
    Browser *browser = asker;
    bool is_in_home = typed[0] == '~' && (typed[1] == '/' || !typed[1]);
    g_autofree char *expanded =
        is_in_home ? g_build_filename(g_get_home_dir(), typed + 1, NULL) : g_strdup(typed);
    g_autofree char *path = g_canonicalize_filename(expanded, browser->folder->folder);
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        return push(dialog_prompt("Folder", "There is no such folder.", typed, LONGEST_PATH,
                                  go_to_typed_path, browser));
    enter(browser, path);
    return stay();
}

static Outcome choose(Browser *browser)
{
    Theme *folder = browser->folder;
    int row = browser->list.selected;
    if (row <= ROW_IMPORT && browser->counted_all && folder->files->len < PLACES)
        return push(
            dialog_tell("Too few pictures", "A game needs 8 different ones. Try another folder."));
    if (row == ROW_PLAY)
        return closing(browser->on_theme(browser->asker, folder->folder, folder->poster));
    if (row == ROW_IMPORT)
        return push(dialog_prompt("Import", "What should the theme be called?", folder->title,
                                  NAME_MAX_LETTERS, import_as, browser));
    enter(browser, row == ROW_PARENT ? ".." : browser->subfolders->pdata[row - FIRST_SUBFOLDER]);
    return stay();
}

static Outcome act(Screen *screen, Command command)
{
    Browser *browser = (Browser *)screen;
    bool is_chosen = list_act(&browser->list, command);
    int turn = list_turn(command);
    if (browser->list.selected == ROW_POSTER && turn) {
        browser->folder->poster = !browser->folder->poster;
        preview_from(browser, 0);
    } else if (is_chosen || (turn > 0 && browser->list.selected >= ROW_PARENT)) {
        return choose(browser);
    } else if (turn < 0) {
        enter(browser, "..");
    } else if (command.action == ACTION_WAKE && previews_load_next(browser->previews, PREVIEWS)) {
        screen->wake_at = g_get_monotonic_time();
    } else if (command.action == ACTION_MORE) {
        preview_from(browser, previews_end(browser->previews));
    } else if (command.action == ACTION_PATH) {
        return push(dialog_prompt("Folder", "Type or paste a folder's path.", "", LONGEST_PATH,
                                  go_to_typed_path, browser));
    }
    return leave_on(command);
}

static void clear(Screen *screen)
{
    leave_folder((Browser *)screen);
    g_free(((Browser *)screen)->import_name);
}

Screen *browser_screen(Player *player, OnTheme *on_theme, void *asker)
{
    static const ScreenKind kind = {draw, act, .keys = keys, .clear = clear};
    Browser *browser = g_new(Browser, 1);
    *browser = (Browser){{.kind = &kind}, player, on_theme, .asker = asker};
    g_autofree char *last = choices_theme_name(player);
    enter(browser, g_path_is_absolute(last) && g_file_test(last, G_FILE_TEST_IS_DIR) ? last : ".");
    return &browser->screen;
}

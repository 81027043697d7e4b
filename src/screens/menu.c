/* The title menu, from which every mode and setting can be reached. */
#include "screens/menu.h"

#include "games/solitaire/lesson.h"
#include "screens/choices.h"
#include "screens/common.h"
#include "screens/help.h"
#include "screens/launch.h"
#include "screens/menu_picture.h"
#include "screens/setup.h"
#include "screens/stats.h"
#include "screens/themes.h"
#include "store/day.h"
#include "store/settings.h"
#include "ui/banner.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/layout.h"
#include "ui/list.h"
#include "ui/progress.h"

enum { CONTINUE, DAILY, SOLITAIRE, VERSUS, NIM, THEMES, STATS, HELP, ITEMS };
enum {
    COLUMN_WIDTH = 34,
    NARROW_COLUMN = 20,
    NOTE_ROWS = 3,
    OFFER_WIDTH = 38,
    OFFER_ROWS = 7,
    TALLEST_PICTURE = 36
};

static const char *const labels[ITEMS + 1] = {
    "Continue", "Daily", "Solitaire", "Versus", "Classic Nim", "Themes", "Stats", "Help", NULL};
static const char *const notes[ITEMS] = {
    [DAILY] = "Today's puzzle, the same for everyone.",
    [SOLITAIRE] = "Clear the canvas to black in the fewest moves.",
    [VERSUS] = "Race a friend or the computer to a secret card.",
    [NIM] = "The match game, whose secret is the same XOR.",
    [THEMES] = "Choose the pictures to play with.",
    [STATS] = "Your ratings, streaks and results.",
    [HELP] = "Rules, keys, the lesson and the display.",
};

typedef struct {
    Screen screen;
    Profile *profile;
    List list;
    bool offers_lesson;
    Save *latest;
    MenuPicture *picture; /* NULL where no theme is installed */
} Menu;

static const Action keys[] = {ACTION_SELECT, ACTION_CHOOSE, ACTION_DISPLAY,
                              ACTION_HELP,   ACTION_QUIT,   ACTION_NONE};

static const Action *actions(const Screen *screen)
{
    static const Action offer[] = {ACTION_BEGIN, ACTION_SKIP, ACTION_QUIT, ACTION_NONE};
    return ((const Menu *)screen)->offers_lesson ? offer : keys;
}

static char *describe_save(const Save *save)
{
    if (!save)
        return g_strdup("No game is waiting.");
    if (save->slot == SLOT_NIM)
        return g_strdup_printf("Classic Nim, at move %d.", save->nim.length);
    if (save->slot == SLOT_VERSUS)
        return g_strdup_printf("Versus, in round %d.", save->match.current + 1);
    return g_strdup_printf("%s, at move %d.", save->puzzle.day ? "The daily" : "Solitaire",
                           puzzle_score(&save->puzzle));
}

static void draw_column(Menu *menu, Rect column)
{
    bool has_banner = banner_can_show() && column.width == COLUMN_WIDTH;
    int pitch = column.height >= 2 * ITEMS + 16 ? 2 : 1;
    column = rect_centred(column, column.width,
                          (has_banner ? BANNER_ROWS : 1) + 4 + pitch * ITEMS + NOTE_ROWS);
    if (has_banner)
        banner_draw(column, STYLE_ACCENT, "imagenim");
    else
        text_centre(column, STYLE_ACCENT, "I M A G E N I M");
    column = rect_below(column, has_banner ? BANNER_ROWS : 1);
    text_centre(column, STYLE_DIM,
                has_banner ? "after David Maynard's ImageNim" : "after David Maynard");
    column = rect_below(rect_grown(column, has_banner ? -2 : 0, 0), 3);
    for (int item = 0; item < ITEMS; item++)
        list_draw_row(&menu->list, item, rect_row(column, item * pitch), 0,
                      (ListRow){labels[item], .is_faint = item == CONTINUE && !menu->latest});
    g_autofree char *saved = describe_save(menu->latest);
    int selected = menu->list.selected;
    text_wrap(rect_below(rect_after(column, 2), pitch * ITEMS + 1), STYLE_DIM,
              selected == CONTINUE ? saved : notes[selected]);
}

static void draw_offer(Rect beside_column)
{
    static const char offer[] =
        "New here? A one-minute lesson shows how to play. It stays in Help.";
    int width = MIN(OFFER_WIDTH, beside_column.width - 4);
    Rect area = box_popup(beside_column, width, text_wrapped_height(offer, width) + 3, "Welcome");
    text_wrap(rect_below(area, 1), STYLE_PLAIN, offer);
    hints_row(rect_row(area, area.height - 1),
              (const Action[]){ACTION_BEGIN, ACTION_SKIP, ACTION_NONE});
}

static void draw(Screen *screen, Rect window)
{
    Menu *menu = (Menu *)screen;
    int width = window.width >= 78 ? COLUMN_WIDTH : NARROW_COLUMN;
    int gap = MAX(2, window.width / 30);
    Rect picture = layout_picture(
        (Rect){0, 0, window.width - width - gap - 2, MIN(window.height - 5, TALLEST_PICTURE)});
    Rect whole = rect_centred((Rect){0, 0, window.width, window.height - 1},
                              width + gap + picture.width, window.height);
    draw_column(menu, (Rect){whole.x, 0, width, whole.height});
    Rect beside = rect_after(whole, width + gap);
    Rect art = rect_centred(beside, picture.width, picture.height + 1);
    if (menu->offers_lesson) {
        art = rect_centred(beside, art.width, art.height + OFFER_ROWS);
        art.height -= OFFER_ROWS;
        draw_offer((Rect){beside.x, rect_bottom(art), beside.width, OFFER_ROWS + 1});
    }
    if (menu->picture)
        menu_picture_draw(menu->picture, menu->list.selected, art);
    hints_footer(rect_row(window, window.height - 1), actions(screen));
}

static Outcome choose(Menu *menu)
{
    Profile *profile = menu->profile;
    g_autoptr(GError) error = NULL;
    g_autofree char *theme = choices_theme_name(profile);
    int item = menu->list.selected;
    if (item >= DAILY && item <= NIM)
        settings_set_text(profile, "Menu", labels[item]);
    Screen *game = NULL;
    switch (item) {
    case CONTINUE:
        /* The game may have gone on in another window meanwhile. */
        g_clear_pointer(&menu->latest, save_free);
        menu->latest = save_latest(profile);
        if (!menu->latest)
            return stay();
        game = launch_save(profile, menu->latest, progress_of_loading, &error);
        return start_or_tell(game, error);
    case DAILY:
        game = launch_daily(profile, day_today(), false, &error);
        return start_or_tell(game, error);
    case THEMES:
        return push(themes_screen(profile, theme));
    case STATS:
        return push(stats_screen(profile));
    case HELP:
        return push(help_screen(profile, TOPIC_SOLITAIRE));
    default:
        return push(setup_screen(profile, item - SOLITAIRE));
    }
}

/* A folder of photos would be slow to load here, so the menu shows a built-in theme. */
static void choose_picture(Menu *menu)
{
    g_autofree char *name = choices_theme_name(menu->profile);
    g_autofree char *built_in = theme_find_folder(THEME_BUILT_IN, name);
    g_autoptr(Theme) theme = theme_open(built_in ? name : DEFAULT_THEME, NAMES_ONLY, false, NULL);
    g_clear_pointer(&menu->picture, menu_picture_free);
    if (theme && theme->files->len > 0)
        menu->picture = menu_picture_new(theme);
}

static Outcome act(Screen *screen, Command command)
{
    Menu *menu = (Menu *)screen;
    if (list_act(&menu->list, command))
        return choose(menu);
    switch (command.action) {
    case ACTION_BEGIN:
    case ACTION_SKIP:
        menu->offers_lesson = false;
        settings_set_flag(menu->profile, "Welcomed", true);
        return command.action == ACTION_BEGIN ? lesson_open() : stay();
    case ACTION_USE_THEME:
        choices_remember_theme(menu->profile, command.text, command.value);
        choose_picture(menu);
        menu->list.selected = SOLITAIRE;
        return push(setup_screen(menu->profile, TOPIC_SOLITAIRE));
    default:
        return common_act(menu->profile, TOPIC_SOLITAIRE,
                          menu->latest ? menu->latest->slot : SLOT_SOLITAIRE,
                          menu->latest && save_has_moves(menu->latest), command);
    }
}

static void clear(Screen *screen)
{
    Menu *menu = (Menu *)screen;
    g_clear_pointer(&menu->latest, save_free);
    g_clear_pointer(&menu->picture, menu_picture_free);
}

Screen *menu_screen(Profile *profile)
{
    static const ScreenKind kind = {draw, act, .actions = actions, .clear = clear};
    Menu *menu = g_new(Menu, 1);
    *menu = (Menu){{.kind = &kind}, profile, {.count = ITEMS}, .latest = save_latest(profile)};
    int last_choice = settings_choice(profile, "Menu", labels);
    menu->list.selected = menu->latest ? CONTINUE : last_choice ? last_choice : SOLITAIRE;
    choose_picture(menu);
    return &menu->screen;
}

Screen *menu_screen_with_welcome(Profile *profile)
{
    Screen *menu = menu_screen(profile);
    ((Menu *)menu)->offers_lesson = !settings_flag(profile, "Welcomed");
    return menu;
}

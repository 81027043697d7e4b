/* A test picture beside live switches for colour, graphics and the board. */
#include "screens/display.h"

#include "store/theme.h"
#include "store/words.h"
#include "term/charset.h"
#include "term/frame.h"
#include "term/text.h"
#include "ui/hints.h"
#include "ui/layout.h"
#include "ui/list.h"
#include "ui/notice.h"

enum { ROW_COLOUR, ROW_GRAPHICS, ROW_LAYOUT, ROW_MOTION, ROWS };
enum { TEST_CARD = 10, RAMP_ROWS = 120, VALUE_COLUMN = 11, WORDS_WIDTH = 36, CAPTION_WIDTH = 16 };

typedef struct {
    Screen screen;
    Settings *settings;
    List list;
    uint64_t stamp;
    Card picture;
} DisplayScreen;

static char *setting_key(const char *what)
{
    g_autofree char *kind = display_terminal_kind();
    return g_strconcat(what, "-", kind, NULL);
}

/* ---- The offer of real pixels ---- */

/* Neither a flag nor the player has said how to draw on this kind of terminal. */
static bool is_unchosen;

static bool has_pixels_to_offer(void)
{
    return graphics_has_pixels(display_pixels_on_offer()) &&
           display_chosen().graphics == GRAPHICS_HALF && display_in_use().colour != COLOUR_NONE;
}

static void choose_graphics(Settings *settings, Graphics graphics)
{
    g_autofree char *key = setting_key("Graphics");
    is_unchosen = false;
    display_choose(display_chosen().colour, graphics);
    settings_set_text(settings, key, graphics_words[graphics]);
}

bool display_welcomes_to_pixels(void)
{
    return is_unchosen && has_pixels_to_offer();
}

void display_decline_pixels(Settings *settings)
{
    if (display_welcomes_to_pixels())
        choose_graphics(settings, GRAPHICS_HALF);
}

void display_take_pixels(Settings *settings)
{
    choose_graphics(settings, display_pixels_on_offer());
}

void display_compare_pixels(Rect area, Image image, uint64_t stamp)
{
    enum { GAP = 2 };
    int width = (area.width - GAP) / 2;
    Rect blocks = layout_picture((Rect){area.x, area.y, width, area.height - 1});
    int margin = (area.width - 2 * blocks.width - GAP) / 2;
    blocks.x = area.x + margin;
    Rect pixels = blocks;
    pixels.x += blocks.width + GAP;
    frame_picture(blocks, image, stamp);
    frame_try_pixels(display_pixels_on_offer());
    frame_picture(pixels, image, stamp);
    hotspot_add(pixels, ACTION_PIXELS, 0);
    Rect left = {area.x, rect_bottom(blocks), width, 1},
         right = {rect_right(area) - width, left.y, width, 1};
    text_centre(blocks.width < CAPTION_WIDTH ? left : rect_row(blocks, blocks.height), STYLE_DIM,
                "half blocks");
    hints_row(blocks.width < CAPTION_WIDTH ? right : rect_row(pixels, pixels.height),
              (const Action[]){ACTION_PIXELS, ACTION_NONE});
}

/* A first screen that is a game has no room for the two, so it points to them. */
static void mention_pixels(Settings *settings)
{
    g_autofree char *key = g_strconcat("Offered-", graphics_words[display_pixels_on_offer()], NULL);
    if (!has_pixels_to_offer() || settings_flag(settings, key))
        return;
    settings_set_flag(settings, key, true);
    g_autofree char *line = g_strdup_printf("This terminal has real pixels: press %s to see them",
                                            keymap_binding(ACTION_DISPLAY)->shown);
    notice_post(line);
}

/* ---- What is remembered ---- */

void display_recall(void *data)
{
    DisplayMemory *memory = data;
    g_autofree char *known = memory->kind;
    memory->kind = display_terminal_kind();
    if (g_strcmp0(known, memory->kind) == 0)
        return;
    g_autofree char *colour_key = setting_key("Color"), *graphics_key = setting_key("Graphics");
    int colour = memory->colour, graphics = memory->graphics;
    if (colour == NOT_GIVEN)
        colour = display_colour_is_unwanted()
                     ? COLOUR_AUTO
                     : settings_choice(memory->settings, colour_key, colour_words);
    g_autofree char *stored = settings_text(memory->settings, graphics_key);
    if (graphics == NOT_GIVEN)
        graphics = word_index(graphics_words, stored);
    if (graphics < 0)
        graphics = display_usual_graphics();
    display_choose(colour, graphics);
    is_unchosen = memory->graphics == NOT_GIVEN && !*stored;
    if (is_unchosen && !memory->began_at_menu)
        mention_pixels(memory->settings);
}

void display_recall_look(const Settings *settings, int layout, int motion)
{
    look_choose((BoardLook){
        layout == NOT_GIVEN ? settings_choice(settings, "Layout", layout_words) : layout,
        motion == NOT_GIVEN ? settings_choice(settings, "Motion", motion_words) : motion});
}

/* ---- The screen ---- */

static const Action *actions(const Screen *screen G_GNUC_UNUSED)
{
    static const Action keys[] = {ACTION_PIXELS, ACTION_CHANGE, ACTION_BACK, ACTION_QUIT,
                                  ACTION_NONE};
    return has_pixels_to_offer() ? keys : keys + 1;
}

static const char *graphics_note(Graphics graphics)
{
    static const char *const notes[GRAPHICS_MODES] = {
        "Half blocks work nearly everywhere.",
        "Quadrants give twice the detail.",
        "Sextants give three times the detail, in a font that has them.",
        "Plain cells suit a font without half blocks, or gaps between lines.",
        "Real pixels, in a terminal with sixel.",
        "Real pixels, in kitty or Ghostty.",
        "Real pixels, in iTerm2 or WezTerm.",
    };
    if (display_in_use().graphics != graphics && !display_is_blocked())
        return charset_is_utf8() || display_in_use().colour == COLOUR_NONE
                   ? "Without colour, pictures are shades."
                   : "Without UTF-8, pictures are plain cells.";
    return notes[graphics];
}

static const char *look_note(int row)
{
    static const char *const layouts[LAYOUTS] = {"A large canvas, with the cards around it.",
                                                 "Nine pictures of one size."};
    static const char *const motions[MOTIONS] = {"A win brings its cards back one by one.",
                                                 "A win shows its cards at once."};
    return row == ROW_LAYOUT ? layouts[look_chosen().layout] : motions[look_chosen().motion];
}

static void draw_advice(Rect line)
{
    Graphics offer = display_pixels_on_offer(), graphics = display_in_use().graphics;
    if (display_is_blocked())
        text_format(line, STYLE_BAD, "%s does not pass them on.", display_multiplexer());
    else if (graphics_has_pixels(offer) && graphics == offer)
        text_put(line, STYLE_GOOD, "This terminal can show them.");
    else if (graphics_has_pixels(offer) && !has_pixels_to_offer())
        text_format(line, STYLE_GOOD, "For real pixels here, pick %s.", graphics_words[offer]);
    else if (graphics_has_pixels(graphics))
        text_put(line, STYLE_BAD, "No picture? Choose another.");
}

static void draw_settings_elsewhere(Rect area)
{
    area = text_wrap(area, STYLE_DIM,
                     "In tmux, for full colour and for copying, add to ~/.tmux.conf:");
    area = text_wrap(area, STYLE_KEY, "set -as terminal-features ,*:RGB\nset -s set-clipboard on");
    text_wrap(rect_below(area, 1), STYLE_DIM,
              "In mosh before 1.4, colour is garbled: set Colour to 256.");
}

static void draw_words(DisplayScreen *display, Rect area, int pitch)
{
    Display chosen = display_chosen();
    g_autofree char *colour =
        chosen.colour == COLOUR_AUTO
            ? g_strdup_printf("auto: %s", colour_words[display_in_use().colour])
            : g_strdup(colour_words[chosen.colour]);
    const List *list = &display->list;
    Rect rows = rect_below(area, 2), notes = rect_below(rows, ROWS * pitch + 2 - pitch);
    text_put(area, STYLE_ACCENT, "Display");
    list_draw_row(list, ROW_COLOUR, list_place(list, ROW_COLOUR, rows, pitch), VALUE_COLUMN,
                  (ListRow){"Colour", colour, .cycles = true});
    list_draw_row(list, ROW_GRAPHICS, list_place(list, ROW_GRAPHICS, rows, pitch), VALUE_COLUMN,
                  (ListRow){"Graphics", graphics_words[chosen.graphics], .cycles = true});
    list_draw_row(list, ROW_LAYOUT, list_place(list, ROW_LAYOUT, rows, pitch), VALUE_COLUMN,
                  (ListRow){"Layout", layout_words[look_chosen().layout], .cycles = true});
    list_draw_row(list, ROW_MOTION, list_place(list, ROW_MOTION, rows, pitch), VALUE_COLUMN,
                  (ListRow){"Motion", motion_words[look_chosen().motion], .cycles = true});
    if (display->list.selected >= ROW_LAYOUT) {
        text_wrap(notes, STYLE_PLAIN, look_note(display->list.selected));
        return;
    }
    Rect rest = text_wrap(notes, STYLE_PLAIN, graphics_note(chosen.graphics));
    draw_advice(rest);
    draw_settings_elsewhere(rect_below(notes, 4));
}

static void draw(Screen *screen, Rect window)
{
    DisplayScreen *display = (DisplayScreen *)screen;
    Rect words, place;
    if (layout_is_upright(window)) {
        enum { WORDS_ROWS = 21 };
        place = (Rect){1, 0, window.width - 2, window.height - 1 - WORDS_ROWS};
        words = (Rect){1, place.height, place.width, WORDS_ROWS};
    } else {
        int width = MIN(WORDS_WIDTH, window.width * 11 / 20);
        Rect picture =
            layout_picture((Rect){0, 0, window.width - width - 4, MIN(window.height - 3, 33)});
        words = rect_centred((Rect){0, 0, window.width, window.height - 1},
                             width + 2 + picture.width, MAX(picture.height, 18));
        place = rect_after(words, width + 2);
        words.width = width;
    }
    draw_words(display, words, 1 + layout_is_upright(window));
    if (has_pixels_to_offer())
        display_compare_pixels(place, card_image(&display->picture), display->stamp);
    else
        frame_picture(layout_picture(place), card_image(&display->picture), display->stamp);
    hints_footer(rect_row(window, window.height - 1), actions(screen));
}

static void turn_look(DisplayScreen *display, int turn)
{
    BoardLook look = look_chosen();
    if (display->list.selected == ROW_LAYOUT) {
        look.layout = (look.layout + turn + LAYOUTS) % LAYOUTS;
        settings_set_text(display->settings, "Layout", layout_words[look.layout]);
    } else {
        look.motion = (look.motion + turn + MOTIONS) % MOTIONS;
        settings_set_text(display->settings, "Motion", motion_words[look.motion]);
    }
    look_choose(look);
}

static void turn_display(DisplayScreen *display, int turn)
{
    Display chosen = display_chosen();
    if (display->list.selected == ROW_GRAPHICS) {
        choose_graphics(display->settings,
                        (chosen.graphics + turn + GRAPHICS_MODES) % GRAPHICS_MODES);
        return;
    }
    Colour colour = (chosen.colour + turn + COLOUR_MODES) % COLOUR_MODES;
    g_autofree char *key = setting_key("Color");
    display_choose(colour, chosen.graphics);
    settings_set_text(display->settings, key, colour_words[colour]);
}

static Outcome act(Screen *screen, Command command)
{
    DisplayScreen *display = (DisplayScreen *)screen;
    list_act(&display->list, command);
    int turn = list_turn(command);
    if (turn && display->list.selected >= ROW_LAYOUT)
        turn_look(display, turn);
    else if (turn)
        turn_display(display, turn);
    else if (command.action == ACTION_PIXELS)
        display_take_pixels(display->settings);
    return leave_on(command);
}

/* A sunset ramp and a grey one, in which fewer colours show as steps. */
static void paint_ramps(Card *card)
{
    for (int y = CARD_HEIGHT - RAMP_ROWS; y < CARD_HEIGHT; y++) {
        for (int x = 0; x < CARD_WIDTH; x++) {
            uint8_t *rgb = card->rgb + y * CARD_STRIDE + x * 3, level = x * 256 / CARD_WIDTH;
            bool is_grey = y >= CARD_HEIGHT - RAMP_ROWS / 2;
            rgb[0] = level;
            rgb[1] = is_grey ? level : 40 + level / 2;
            rgb[2] = is_grey ? level : 200 - level * 3 / 4;
        }
    }
}

Screen *display_screen(Player *player)
{
    static const ScreenKind kind = {draw, act, .actions = actions};
    DisplayScreen *display = g_new0(DisplayScreen, 1);
    display->screen.kind = &kind;
    display->settings = player->settings;
    display->list = (List){ROWS, ROW_GRAPHICS, 0};
    display->stamp = frame_new_stamps();
    g_autoptr(Theme) theme = theme_open(DEFAULT_THEME, NAMES_ONLY, false, NULL);
    if (theme && theme->files->len > TEST_CARD)
        theme_load_picture(theme, TEST_CARD, &display->picture, NULL);
    paint_ramps(&display->picture);
    return &display->screen;
}

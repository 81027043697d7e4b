/* The player's progress in riddles. */
#include "games/riddle/campaign_map.h"

#include "games/riddle/coach.h"
#include "rules/riddle_play.h"
#include "setup/trouble.h"
#include "store/riddle_scene.h"
#include "store/stats.h"
#include "store/words.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "ui/layout.h"
#include "ui/notice.h"
#include "ui/retouch.h"

const char *const grade_words[GRADES + 1] = {"Grade 1", "Grade 2", "Grade 3", "Grade 4", NULL};

/* Counts the records of riddles. Only first tries are rated. */

static const char *const ratings[] = {"Perfect", "Great", "Good", "Solved", NULL};

static const char *grade(const Record *record)
{
    return record->is_first_try ? record->level : NULL;
}

const Section riddle_sections[] = {{"Riddles by grade", ratings, .row_of = grade}, {0}};

Campaign riddle_campaign(const History *history)
{
    Campaign campaign = {0};
    for (int number = 1; number <= CAMPAIGN_LENGTH; number++)
        campaign.ratings[number] = RATING_SOLVED;
    for (guint i = 0; i < history->records->len; i++) {
        const Record *record = history->records->pdata[i];
        int number = record->score;
        if (!g_str_equal(record->game, riddle_rules.name) || number < 1 || number > CAMPAIGN_LENGTH)
            continue;
        int rating = word_index(ratings, record->outcome);
        campaign.solved |= (Solved)1 << number;
        if (record->is_first_try && rating >= 0)
            campaign.ratings[number] = rating;
    }
    return campaign;
}

void riddle_summarise(const History *history, GPtrArray *lines)
{
    int solved = 0;
    for (guint i = 0; i < history->records->len; i++)
        solved += g_str_equal(((Record *)history->records->pdata[i])->game, riddle_rules.name);
    Streak streak = streak_of(history, riddle_rules.name);
    int in_campaign = __builtin_popcountll(riddle_campaign(history).solved);
    g_ptr_array_add(lines, g_strdup_printf("Riddles solved %d", solved));
    g_ptr_array_add(lines, g_strdup_printf("Campaign %d of %d", in_campaign, CAMPAIGN_LENGTH));
    g_ptr_array_add(lines, g_strdup_printf("Riddle streak %d", streak.current));
    g_ptr_array_add(lines, g_strdup_printf("Best riddle streak %d", streak.best));
}

/* Draws each chapter as a trail of numbers, beside its scene. */

enum { CHAPTER_ROWS = 3, FOOT_ROWS = 3, GAP = 3 };

typedef struct {
    Screen screen;
    Player *player;
    OpenRiddle *open;
    Campaign campaign;
    Solved begun;
    RiddleScene *scenes[GRADES];
    uint64_t stamps;
    int number;
    bool is_pushed;
} Map;

typedef struct {
    const char *glyph, *meaning;
    Style style;
} Sign;

enum { SIGN_BEGUN = RATINGS, SIGN_OPEN, SIGN_LOCKED };

static const Sign signs[] = {
    [RATING_PERFECT] = {"★", "Perfect", STYLE_ACCENT},
    [RATING_GREAT] = {"●", "Great", STYLE_GOOD},
    [RATING_GOOD] = {"○", "Good", STYLE_GOOD},
    [RATING_SOLVED] = {"✓", "Solved", STYLE_PLAIN},
    [SIGN_BEGUN] = {"…", "begun", STYLE_BRIGHT},
    [SIGN_OPEN] = {"·", "open", STYLE_PLAIN},
    [SIGN_LOCKED] = {" ", "locked", STYLE_FAINT},
};

static int sign_of(const Map *map, int number)
{
    if (map->campaign.solved >> number & 1)
        return map->campaign.ratings[number];
    if (map->begun >> number & 1)
        return SIGN_BEGUN;
    return campaign_is_open(map->campaign.solved, number) ? SIGN_OPEN : SIGN_LOCKED;
}

static const Action *actions(const Screen *screen)
{
    static const Action keys[] = {ACTION_BACK, ACTION_SELECT, ACTION_PLAY_DAY, HOUSE_KEYS,
                                  ACTION_NONE};
    return ((const Map *)screen)->is_pushed ? keys : keys + 1;
}

static void draw_stop(const Map *map, int number, Rect cell)
{
    int sign = sign_of(map, number);
    bool is_selected = number == map->number;
    bool leads_on =
        campaign_position(number) < CHAPTER_LENGTH - 1 && sign_of(map, number + 1) != SIGN_LOCKED;
    Rect line = rect_row(cell, 0);
    if (leads_on && sign != SIGN_LOCKED)
        text_fill(rect_after(line, 2), sign < RATINGS ? STYLE_KEY : STYLE_FAINT, "─");
    text_format(line, is_selected ? STYLE_SELECTED : signs[sign].style, "%02d", number);
    text_put(rect_after(rect_row(cell, 1), 1), signs[sign].style, signs[sign].glyph);
    hotspot_add(cell, ACTION_CLICK, number);
}

static void draw_chapter(const Map *map, int chapter, Rect area)
{
    int trails = area.height / 2, stops = (CHAPTER_LENGTH + trails - 1) / trails;
    int first = 1 + chapter * CHAPTER_LENGTH, pitch = area.width / stops, solved = 0;
    for (int index = 0; index < CHAPTER_LENGTH; index++) {
        draw_stop(map, first + index,
                  (Rect){area.x + index % stops * pitch, area.y + 1 + index / stops * 2, pitch, 2});
        solved += sign_of(map, first + index) < RATINGS;
    }
    area.width -= pitch - 2;
    g_autofree char *count = g_strdup_printf("%d/%d", solved, CHAPTER_LENGTH);
    text_put_right(area, solved == CHAPTER_LENGTH ? STYLE_GOOD : STYLE_DIM, count);
    Style style = sign_of(map, first) == SIGN_LOCKED ? STYLE_DIM : STYLE_BRIGHT;
    text_format(text_put(area, style, map->scenes[chapter]->theme->title), STYLE_DIM, " · %s",
                grade_words[chapter]);
}

static void draw_scene(const Map *map, Rect rect, Rect window)
{
    int chapter = campaign_deal(map->number).grade - 1;
    Stamped picture = {card_image(map->scenes[chapter]->picture), map->stamps + chapter};
    bool is_locked = sign_of(map, map->number) == SIGN_LOCKED;
    stamped_draw(retouch_fade(picture, is_locked ? 1 : FULL_LIGHT, rect), rect);
    box_frame(rect, window, LINE_THIN, STYLE_KEY);
    g_autofree char *label =
        g_strdup_printf("Riddle %d: %s", map->number, signs[sign_of(map, map->number)].meaning);
    box_label(rect, STYLE_KEY, label);
}

/* Of the signs before `end`, from `first`. */
static void draw_legend(Rect line, int first, int end)
{
    int width = -GAP;
    for (int sign = first; sign < end; sign++)
        width += 2 + text_width(signs[sign].meaning) + GAP;
    line = rect_centred(line, width, 1);
    for (int sign = first; sign < end; sign++) {
        line = text_put(line, signs[sign].style, signs[sign].glyph);
        line = rect_after(text_format(line, STYLE_DIM, " %s", signs[sign].meaning), GAP);
    }
}

static void draw(Screen *screen, Rect window)
{
    enum { TALLEST = 34, WIDEST = 150, ROOMY = 76, GRAND = 130 };
    const Map *map = (Map *)screen;
    Rect page = rect_centred((Rect){1, 0, window.width - 2, window.height - 1}, WIDEST, TALLEST);
    g_autofree char *count = g_strdup_printf(
        "%d of %d solved", __builtin_popcountll(map->campaign.solved), CAMPAIGN_LENGTH);
    text_put(text_put_right(page, STYLE_PLAIN, count), STYLE_ACCENT, "Riddles: the campaign");
    bool is_upright = layout_is_upright(window);
    int foot_rows = FOOT_ROWS + is_upright, rows = CHAPTER_ROWS + 2 * is_upright;
    Rect body = {page.x, page.y + 2, page.width, page.height - 2 - foot_rows};
    int width = is_upright ? body.width
                           : CHAPTER_LENGTH * (3 + (page.width >= ROOMY) + (page.width >= GRAND));
    int pitch = MAX(rows, (body.height + 1) / GRADES);
    int top = body.y + (body.height - (GRADES - 1) * pitch - rows) / 2;
    for (int chapter = 0; chapter < GRADES; chapter++)
        draw_chapter(map, chapter, (Rect){body.x, top + chapter * pitch, width, rows});
    Rect foot = rect_below(page, page.height - foot_rows);
    text_block(foot, STYLE_PLAIN, grade_ideas[campaign_deal(map->number).grade - 1]);
    if (is_upright) {
        draw_legend(rect_row(foot, foot_rows - 2), 0, RATING_SOLVED);
        draw_legend(rect_row(foot, foot_rows - 1), RATING_SOLVED, SIGN_OPEN);
    } else {
        draw_scene(map, layout_picture(rect_grown(rect_after(body, width), -1, -1)), window);
        draw_legend(rect_row(foot, foot_rows - 1), 0, SIGN_OPEN);
    }
    hints_footer(rect_row(window, window.height - 1), actions(screen));
}

static Outcome play(const Map *map)
{
    if (sign_of(map, map->number) == SIGN_LOCKED) {
        g_autofree char *why = g_strdup_printf(
            "Solve earlier riddles first: you may leave %d behind.", CAMPAIGN_LEEWAY);
        notice_post(why);
        return stay();
    }
    g_autoptr(GError) error = NULL;
    Screen *game = map->open(map->player, map->number, &error);
    return start_or_tell(game, error);
}

static Outcome act(Screen *screen, Command command)
{
    Map *map = (Map *)screen;
    if (command.action == ACTION_SELECT) {
        int stride = direction_is_sideways(command.value) ? 1 : CHAPTER_LENGTH;
        int number = map->number + stride * direction_step(command.value);
        map->number = number >= 1 && number <= CAMPAIGN_LENGTH ? number : map->number;
    }
    if (command.action == ACTION_CLICK)
        map->number = command.value;
    bool plays = command.action == ACTION_CLICK || command.action == ACTION_PLAY_DAY;
    return plays ? play(map) : leave_on(command);
}

static void clear(Screen *screen)
{
    for (int chapter = 0; chapter < GRADES; chapter++)
        g_clear_pointer(&((Map *)screen)->scenes[chapter], riddle_scene_free);
}

static Solved find_begun(Player *player)
{
    g_autoptr(GPtrArray) attempts = shelf_unfinished(player->shelf);
    Solved begun = 0;
    for (guint i = 0; i < attempts->len; i++) {
        const Attempt *attempt = attempts->pdata[i];
        if (attempt->match->rules == &riddle_rules && attempt_standing(attempt) == STANDING_MOVED)
            begun |= (Solved)1 << campaign_number(((RiddlePlay *)attempt->match->state)->deal);
    }
    return begun;
}

Screen *campaign_map_screen(Player *player, int number, OpenRiddle *open, bool is_pushed,
                            GError **error)
{
    static const ScreenKind kind = {draw, act, .actions = actions, .clear = clear};
    g_autoptr(History) history = shelf_history(player->shelf);
    g_autofree Map *map = g_new(Map, 1);
    *map = (Map){{&kind, .topic = riddle_rules.name},
                 player,
                 open,
                 riddle_campaign(history),
                 find_begun(player),
                 .stamps = frame_new_stamps(),
                 .is_pushed = is_pushed};
    map->number = number ? number : MAX(1, campaign_next(map->campaign.solved, 0));
    for (int chapter = 0; chapter < GRADES; chapter++) {
        int scene = campaign_deal(1 + chapter * CHAPTER_LENGTH).scene;
        map->scenes[chapter] = riddle_scene_open(scene, error);
        if (!map->scenes[chapter]) {
            clear(&map->screen);
            return NULL;
        }
    }
    return &g_steal_pointer(&map)->screen;
}

/* Turns the referee's view of the hall into rows, and draws them. */
#include "hall/live_list.h"

#include "games/games.h"
#include "hall/connection.h"
#include "hall/status_words.h"
#include "term/text.h"
#include "ui/hints.h"
#include "wire/hall_games.h"
#include "wire/words.h"

typedef struct {
    RowKind kind;
    int64_t id;           /* 0 where its page has yet to come */
    bool is_open;         /* to Enter */
    const Person *person; /* in place of the text */
    char *text, *remark;  /* at the left and at the right; each may be NULL */
    Style style;          /* of the remark */
} Row;

/* ---- Rows ---- */

const char *listing_title(const Listing *listing)
{
    const HallGame *game = hall_game_named(listing->game);
    if (!game)
        return listing->game;
    return listing->players < SEATS ? game_named(listing->game)->title : game->title;
}

static void add(GArray *rows, Row row)
{
    g_array_append_val(rows, row);
}

static void add_heading(GArray *rows, const LiveList *live, const char *title, int count)
{
    if (rows->len && live->has_gaps)
        add(rows, (Row){0});
    add(rows, (Row){.text = count > 0 ? g_strdup_printf("%s (%d)", title, count) : g_strdup(title),
                    .remark = count ? NULL : g_strdup("none")});
}

static void add_cup(GArray *rows, const LiveList *live, const NextCup *cup)
{
    if (!cup->starts)
        return;
    add_heading(rows, live, "Next cup", -1);
    add(rows, (Row){ROW_CUP, cup->starts, true,
                    .text = g_strdup_printf("%s  %s", hall_game_named(cup->game)->title, cup->word),
                    next_cup_text(cup), cup->is_open ? STYLE_GOOD : STYLE_ACCENT});
}

static void add_challenges(GArray *rows, const LiveList *live, const Listings *open)
{
    const Status *status = hall_status();
    add_heading(rows, live, "Open challenges", open->count + (status->challenge != 0));
    if (status->challenge)
        add(rows, (Row){ROW_CHALLENGE, status->challenge, true, &status->challenger,
                        .remark = g_strdup("challenges you"), STYLE_ACCENT});
    for (const Listing *room = open->items; room < open->items + open->count; room++) {
        const HallGame *game = hall_game_named(room->game);
        char *remark =
            room->players > 1 ? g_strdup_printf("%s, %d so far", game->noun, room->players)
            : g_str_equal(game->noun, game->word) ? g_strconcat("wants a ", game->noun, NULL)
                                                  : g_strconcat("wants ", game->title, NULL);
        add(rows, (Row){ROW_CHALLENGE, room->id, room->id != status->room, &room->people[0],
                        .remark = remark, STYLE_GOOD});
    }
}

static char *game_text(const Listing *room)
{
    const char *first = room->people[0].name, *second = room->people[1].name;
    const int *scores = room->scores;
    if (hall_game_is_for_two(hall_game_named(room->game)))
        return g_strdup_printf("%s %d-%d %s", first, scores[0], scores[1], second);
    if (room->players == 1)
        return g_strdup_printf("%s %d", first, scores[0]);
    if (room->players == SEATS)
        return g_strdup_printf("%s %d, %s %d", first, scores[0], second, scores[1]);
    return g_strdup_printf("%s %d, and %d more", first, scores[0], room->players - 1);
}

static void add_games(GArray *rows, const LiveList *live, const Listings *page)
{
    add_heading(rows, live, "Games in progress", page->total);
    for (int index = -page->first; index < page->total - page->first; index++) {
        const Listing *room = index >= 0 && index < page->count ? &page->items[index] : NULL;
        add(rows, !room ? (Row){.kind = ROW_GAME}
                        : (Row){ROW_GAME, room->id, true, .text = game_text(room),
                                g_strdup(listing_title(room)), STYLE_DIM});
    }
}

static void add_guests(GArray *rows, const LiveList *live, const HallView *hall)
{
    add_heading(rows, live, "Who is on", MAX(hall->guests_on, 1));
    for (int index = -hall->first_guest; index < hall->guests_on - hall->first_guest; index++) {
        if (index < 0 || index >= hall->guest_count) {
            add(rows, (Row){.kind = ROW_GUEST});
            continue;
        }
        const Presence *guest = &hall->guests[index];
        bool is_you = g_str_equal(guest->person.name, hall_status()->you.name);
        add(rows, (Row){ROW_GUEST, guest->id, !is_you && guest->doing < DOING_PLAY, &guest->person,
                        .remark = g_strdup(is_you ? "you" : doing_words(guest->doing, guest->game)),
                        STYLE_DIM});
    }
}

static void clear_row(void *row)
{
    g_free(((Row *)row)->text);
    g_free(((Row *)row)->remark);
}

static const Row *row_at(const GArray *rows, int index)
{
    return &g_array_index(rows, Row, index);
}

/* ---- The selection ---- */

static bool is_chosen(const LiveList *live, const Row *row)
{
    return row->id && row->id == live->id && row->kind == live->kind;
}

static void select_row(LiveList *live, const GArray *rows, int index)
{
    live->list.selected = index;
    live->kind = row_at(rows, index)->kind;
    live->id = row_at(rows, index)->id;
}

/* Where the chosen one has gone, its place stays selected, but Enter takes up nothing else. */
static GArray *gather(LiveList *live)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    g_array_set_clear_func(rows, clear_row);
    add_cup(rows, live, &hall_status()->next_cup);
    add_challenges(rows, live, &hall_view()->challenges);
    add_games(rows, live, &hall_view()->games);
    add_guests(rows, live, hall_view());
    live->list.count = (int)rows->len;
    live->list.selected = MIN(live->list.selected, live->list.count - 1);
    if (!live->id)
        select_row(live, rows, live->list.selected);
    for (int index = 0; index < live->list.count; index++)
        if (is_chosen(live, row_at(rows, index)))
            live->list.selected = index;
    return rows;
}

/* The row above the selection comes into view too, since it may be a heading. */
static int scroll(LiveList *live, bool has_focus)
{
    List *list = &live->list;
    int selected = list->selected;
    list->selected = has_focus ? MAX(selected - 1, 0) : 0;
    list_scroll(list, live->visible);
    list->selected = has_focus ? selected : 0;
    int end = list_scroll(list, live->visible);
    list->selected = selected;
    return end;
}

static void step_to_a_row(LiveList *live, const GArray *rows, int index, int step)
{
    int count = MAX((int)rows->len, 1);
    for (int tried = 0; tried < count && !row_at(rows, (index + count) % count)->kind; tried++)
        index = (index + step + count) % count;
    select_row(live, rows, (index + count) % count);
}

void live_list_enter(LiveList *live)
{
    g_autoptr(GArray) rows = gather(live);
    guint index = 0;
    while (index < rows->len && !row_at(rows, (int)index)->is_open)
        index++;
    step_to_a_row(live, rows, (int)index, 1);
}

static void take_up(const Row *row)
{
    if (row->kind == ROW_CUP)
        hall_seek_cup(hall_status()->next_cup.word);
    else if (row->kind == ROW_GUEST)
        hall_ask((WireRequest){REQUEST_CHALLENGE, .guest = row->id});
    else
        hall_ask((WireRequest){row->kind == ROW_GAME ? REQUEST_WATCH_ROOM : REQUEST_JOIN,
                               .room = row->id});
}

void live_list_act(LiveList *live, Command command)
{
    g_autoptr(GArray) rows = gather(live);
    int step = direction_step(command.value);
    if (command.action == ACTION_SELECT)
        step_to_a_row(live, rows, live->list.selected + step, step);
    if (command.action == ACTION_SCROLL || command.action == ACTION_CLICK)
        step_to_a_row(live, rows, command.value, 1);
    const Row *row = row_at(rows, live->list.selected);
    if ((command.action == ACTION_CLICK || command.action == ACTION_CHOOSE) && row->is_open &&
        is_chosen(live, row))
        take_up(row);
}

const char *live_list_note(LiveList *live)
{
    static const char *const notes[] = {[ROW_CUP] = "Join this cup.",
                                        [ROW_CHALLENGE] = "Take up this challenge.",
                                        [ROW_GAME] = "Watch this game, without its secrets.",
                                        [ROW_GUEST] = "Challenge this guest to a duel."};
    g_autoptr(GArray) rows = gather(live);
    const Row *row = row_at(rows, live->list.selected);
    return row->is_open && is_chosen(live, row) ? notes[row->kind] : "";
}

int page_for(int first, int size, int row, int visible)
{
    bool holds = first <= MAX(row, 0) && row + visible <= first + size;
    return holds ? first : MAX(0, row - (size - visible) / 2);
}

static int first_of(const GArray *rows, RowKind kind)
{
    guint index = 0;
    while (index < rows->len && row_at(rows, (int)index)->kind != kind)
        index++;
    return (int)index;
}

Look live_list_look(LiveList *live, bool has_focus)
{
    const HallView *hall = hall_view();
    g_autoptr(GArray) rows = gather(live);
    scroll(live, has_focus);
    int top = live->list.first_shown;
    return (Look){
        true,
        page_for(hall->games.first, LISTED_ROOMS, top - first_of(rows, ROW_GAME), live->visible),
        page_for(hall->first_guest, LISTED_GUESTS, top - first_of(rows, ROW_GUEST), live->visible),
        has_focus && live->kind == ROW_GAME ? live->id : 0};
}

/* ---- Drawing ---- */

static void draw_heading(const Row *row, Rect line)
{
    Rect rest = rect_after(text_put(line, row->remark ? STYLE_DIM : STYLE_BRIGHT, row->text), 1);
    if (row->remark) {
        rest = text_put_right(rest, STYLE_FAINT, row->remark);
        rest.width--;
    }
    text_fill(rect_row(rest, 0), STYLE_FAINT, "─");
}

/* Where room runs out, a guest loses the rating, and a game its title. */
static void draw_entry(const Row *row, Rect line, bool is_selected)
{
    Style plain = is_selected ? STYLE_MARKED : STYLE_PLAIN;
    text_fill(rect_row(line, 0), plain, " ");
    line = text_put(line, plain, is_selected ? "▶ " : "  ");
    if (!row->id)
        return;
    const char *text = row->person ? row->person->name : row->text;
    if (row->kind != ROW_GAME || text_width(text) + text_width(row->remark) < line.width)
        line = text_put_right(line, is_selected ? plain : row->style, row->remark);
    line.width -= row->kind != ROW_GAME;
    line = rect_after(text_put(line, plain, text), 1);
    if (row->person && text_width(rating_text(row->person).text) <= line.width)
        text_put(line, is_selected ? plain : STYLE_KEY, rating_text(row->person).text);
}

/* However many games are on, the guests are one click away. */
static void draw_more(const LiveList *live, const GArray *rows, int end, Rect line)
{
    int last = live->list.count - 1, heading = first_of(rows, ROW_GUEST) - 1;
    hotspot_add(line, ACTION_SCROLL, MIN(end + live->visible - 1, last));
    Rect rest = text_format(rect_after(line, 2), STYLE_FAINT, "%d more below", last + 1 - end);
    if (heading < end)
        return;
    Rect before = text_put_right(rest, STYLE_DIM, row_at(rows, heading)->text);
    hotspot_add(rect_after(rest, before.width), ACTION_SCROLL,
                MIN(heading + live->visible - 1, last));
}

void live_list_draw(LiveList *live, Rect area, int pitch, bool has_focus, int click_base)
{
    enum { ROWS_FOR_GAPS = 14 };
    if (!hall_view_reply())
        return;
    live->has_gaps = pitch == 1 && area.height >= ROWS_FOR_GAPS;
    g_autoptr(GArray) rows = gather(live);
    List *list = &live->list;
    int room = MIN(area.height / pitch, MOST_ROWS_IN_VIEW);
    live->visible = MAX(1, room - (list->count > room && room * pitch == area.height));
    int end = scroll(live, has_focus);
    for (int index = list->first_shown; index < end; index++) {
        const Row *row = row_at(rows, index);
        Rect place = list_place(list, index, area, pitch);
        if (row->kind) {
            draw_entry(row, place, has_focus && index == list->selected);
            hotspot_add(place, ACTION_CLICK, click_base + index);
        } else if (row->text) {
            draw_heading(row, place);
        }
    }
    if (end < list->count)
        draw_more(live, rows, end, rect_row(area, live->visible * pitch));
}

/* Turns the referee's view of the hall into rows, and draws them. */
#include "hall/live_list.h"

#include "hall/connection.h"
#include "term/text.h"
#include "ui/hints.h"
#include "wire/hall_games.h"
#include "wire/words.h"

enum { RATING_COLUMN = NAME_LETTERS + 3, DOING_COLUMN = RATING_COLUMN + 6 };

typedef struct {
    char *text;
    Style style;
    const Person *person; /* who goes before the text, if anyone */
    WireRequest request;  /* its id is 0 for a row that cannot be chosen */
} Row;

char *listing_text(const Listing *listing)
{
    const char *first = listing->people[0].name, *second = listing->people[1].name;
    const int *scores = listing->scores;
    const HallGame *game = hall_game_named(listing->game);
    if (hall_game_is_for_two(game))
        return g_strdup_printf("%s  %s %d-%d %s", game->title, first, scores[0], scores[1], second);
    if (listing->players == 1)
        return g_strdup_printf("Rush  %s %d", first, scores[0]);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s  %s %d, %s %d", game->title, first, scores[0], second, scores[1]);
    if (listing->players > SEATS)
        g_string_append_printf(text, " +%d", listing->players - SEATS);
    return g_string_free(text, FALSE);
}

static void add(GArray *rows, Row row)
{
    g_array_append_val(rows, row);
}

static void add_heading(GArray *rows, const char *title, int count)
{
    if (rows->len)
        add(rows, (Row){0});
    add(rows, (Row){count ? g_strdup_printf("%s (%d)", title, count) : g_strdup(title),
                    .style = STYLE_BRIGHT});
    if (!count)
        add(rows, (Row){g_strdup("  None just now"), .style = STYLE_FAINT});
}

static void add_challenges(GArray *rows, const HallView *hall, const Status *status)
{
    add_heading(rows, "Open challenges", hall->challenges.count + (status->challenge != 0));
    if (status->challenge)
        add(rows, (Row){g_strdup("challenges you"),
                        STYLE_ACCENT,
                        &status->challenger,
                        {REQUEST_JOIN, .room = status->challenge}});
    for (int index = 0; index < hall->challenges.count; index++) {
        const Listing *room = &hall->challenges.items[index];
        const char *noun = hall_game_named(room->game)->noun;
        char *text = room->players > 1 ? g_strdup_printf("%s, %d so far", noun, room->players)
                                       : g_strdup_printf("wants a %s", noun);
        add(rows, (Row){text,
                        STYLE_GOOD,
                        &room->people[0],
                        {REQUEST_JOIN, .room = room->id == status->room ? 0 : room->id}});
    }
}

static void add_games(GArray *rows, const HallView *hall)
{
    add_heading(rows, "Games in progress", hall->games.total);
    for (int index = 0; index < hall->games.count; index++) {
        const Listing *room = &hall->games.items[index];
        g_autofree char *game = listing_text(room);
        char *text = room->watchers ? g_strdup_printf("%s  (%d watching)", game, room->watchers)
                                    : g_strdup(game);
        add(rows, (Row){text, STYLE_PLAIN, NULL, {REQUEST_WATCH_ROOM, .room = room->id}});
    }
}

static void add_guests(GArray *rows, const HallView *hall, const Status *status)
{
    add_heading(rows, "Who is on", MAX(hall->guests_on, 1));
    for (int index = 0; index < hall->guest_count; index++) {
        const Presence *guest = &hall->guests[index];
        bool is_you = guest->id == status->id;
        bool is_free = !is_you && guest->doing != DOING_PLAY;
        add(rows, (Row){g_strdup(is_you ? "you" : doing_words(guest->doing, guest->game)),
                        STYLE_DIM,
                        &guest->person,
                        {REQUEST_CHALLENGE, .guest = is_free ? guest->id : 0}});
    }
    if (hall->guests_on > hall->guest_count)
        add(rows, (Row){g_strdup_printf("  and %d more", hall->guests_on - hall->guest_count),
                        .style = STYLE_FAINT});
}

static void clear_row(void *row)
{
    g_free(((Row *)row)->text);
}

static GArray *gather(void)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    g_array_set_clear_func(rows, clear_row);
    add_challenges(rows, hall_view(), hall_status());
    add_games(rows, hall_view());
    add_guests(rows, hall_view(), hall_status());
    return rows;
}

static const Row *row_at(const GArray *rows, int index)
{
    return &g_array_index(rows, Row, index);
}

/* The chosen row's index, or -1. */
static int find(const GArray *rows, const WireRequest *chosen)
{
    int index = (int)rows->len - 1;
    while (index >= 0 && !(chosen->room && row_at(rows, index)->request.room == chosen->room &&
                           row_at(rows, index)->request.kind == chosen->kind))
        index--;
    return index;
}

static void draw_row(const Row *row, Rect line, bool is_selected)
{
    Style own = is_selected ? STYLE_MARKED : row->style;
    if (is_selected)
        text_fill(line, own, " ");
    Rect rest =
        row->person || row->request.room ? text_put(line, own, is_selected ? "▶ " : "  ") : line;
    if (row->person) {
        text_put(rest, is_selected ? own : STYLE_PLAIN, row->person->name);
        text_put(rect_after(line, RATING_COLUMN), is_selected ? own : STYLE_KEY,
                 rating_text(row->person).text);
        rest = rect_after(line, DOING_COLUMN);
    }
    text_put(rest, own, row->text ? row->text : "");
}

void live_list_draw(LiveList *live, Rect area, bool has_focus, int click_base)
{
    g_autoptr(GArray) rows = gather();
    List *list = &live->list;
    int chosen = has_focus ? find(rows, &live->chosen) : -1;
    list->count = (int)rows->len;
    int visible = area.height - (list->count > area.height);
    /* The row above the selection comes into view too, since it may be a heading. */
    int selected = chosen >= 0 ? chosen : MIN(list->selected, list->count - 1);
    list->selected = MAX(selected - 1, 0);
    list_scroll(list, visible);
    list->selected = selected;
    int end = list_scroll(list, visible);
    for (int index = list->first_shown; index < end; index++) {
        Rect line = rect_row(area, index - list->first_shown);
        draw_row(row_at(rows, index), line, index == chosen);
        if (row_at(rows, index)->request.room)
            hotspot_add(line, ACTION_CLICK, click_base + index);
    }
    if (end < list->count)
        text_centre(rect_row(area, visible), STYLE_FAINT, "more below");
}

bool live_list_step(LiveList *live, int step)
{
    g_autoptr(GArray) rows = gather();
    int count = (int)rows->len, index = MAX(find(rows, &live->chosen), 0);
    for (int tried = 0; tried < count; tried++) {
        index = (index + step + count) % count;
        live->chosen = row_at(rows, index)->request;
        if (live->chosen.room)
            return true;
    }
    return false;
}

bool live_list_point(LiveList *live, int row)
{
    g_autoptr(GArray) rows = gather();
    live->chosen = row_at(rows, row)->request;
    return live->chosen.room;
}

const char *live_list_note(const LiveList *live)
{
    g_autoptr(GArray) rows = gather();
    RequestKind kind = live->chosen.kind;
    return find(rows, &live->chosen) < 0 ? NULL
           : kind == REQUEST_JOIN        ? "Take up this challenge."
           : kind == REQUEST_WATCH_ROOM  ? "Watch this game, without its secrets."
                                         : "Challenge this guest to a duel.";
}

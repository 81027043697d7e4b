/* Announces a challenge, or the start of a duel. */
#include "hall/challenge.h"

#include "hall/connection.h"
#include "ui/box.h"
#include "ui/hints.h"
#include "wire/hall_games.h"
#include "wire/words.h"

#define PAUSE (2 * G_TIME_SPAN_SECOND)

static void draw_box(const Screen *screen, Rect window, const char *title, const char *text)
{
    int width = box_text_width(window, text, 3);
    Rect area = box_popup(window, width, text_wrapped_height(text, width) + 3, title);
    text_wrap(rect_below(area, 1), STYLE_PLAIN, text);
    hints_row(rect_row(area, area.height - 1), screen_keys(screen));
}

static void draw_challenge(Screen *screen, Rect window)
{
    const Person *rival = &hall_status()->challenger;
    g_autofree char *text =
        !hall_status()->challenge
            ? g_strdup("The challenge is no longer open.")
            : g_strdup_printf("%s (%s) challenges you to a duel. Accept?", rival->name,
                              rival->rating ? rating_text(rival).text : "unranked");
    draw_box(screen, window, "A challenge", text);
}

static Outcome answer(Screen *screen G_GNUC_UNUSED, Command command)
{
    hall_ask((WireRequest){.kind = command.action == ACTION_YES ? REQUEST_JOIN : REQUEST_DECLINE,
                           .room = hall_status()->challenge});
    return pop();
}

static const Action answers[] = {ACTION_YES, ACTION_NO, ACTION_NONE};
static const ScreenKind challenge_kind = {draw_challenge, answer, answers, .is_popup = true};

Screen *challenge_screen(void)
{
    Screen *screen = g_new(Screen, 1);
    *screen = (Screen){.kind = &challenge_kind};
    return screen;
}

bool challenge_is(const Screen *screen)
{
    return screen->kind == &challenge_kind;
}

typedef struct {
    Screen screen;
    char text[NAME_BYTES + 64];
} Begun;

static void draw_start(Screen *screen, Rect window)
{
    draw_box(screen, window, "A rival", ((Begun *)screen)->text);
}

static Outcome wait_it_out(Screen *screen G_GNUC_UNUSED, Command command)
{
    return command.action == ACTION_WAKE ? pop() : stay();
}

Screen *challenge_begun_screen(const RoomView *room)
{
    static const Action no_keys[] = {ACTION_NONE};
    static const ScreenKind kind = {draw_start, wait_it_out, no_keys, .is_popup = true,
                                    .takes_text = true};
    Begun *begun = g_new(Begun, 1);
    begun->screen = (Screen){&kind, .wake_at = g_get_monotonic_time() + PAUSE};
    g_snprintf(begun->text, sizeof begun->text, "%s is here, and your %s begins.",
               room->seats[!room->viewer].person.name, hall_game_named(room->game)->noun);
    return &begun->screen;
}

/* Keeps the screens in step with the referee, and the referee in step with the screens. */
#include "hall/visit.h"

#include "games/rush/rush_screen.h"
#include "hall/duel_screen.h"
#include "hall/hall.h"
#include "hall/link.h"
#include "hall/race_screen.h"
#include "hall/summons.h"
#include "store/day.h"
#include "ui/notice.h"
#include "ui/stack.h"
#include "wire/words.h"

static Screen *(*const room_screens[CONTESTS])(Player *player) = {
    [CONTEST_DUEL] = hall_duel_screen,
    [CONTEST_RACE] = race_screen,
};

static Player *guest;
static bool is_looking, was_waiting;
static int64_t challenge;

/* The room that was last opened. Its screen is the stack's, which may have freed it. */
static struct {
    int64_t id;
    Screen *screen;
    const ScreenKind *kind;
} shown;

static Screen *room_screen(void)
{
    for (int depth = 0; stack_screen(depth); depth++)
        if (stack_screen(depth) == shown.screen && shown.screen->kind == shown.kind)
            return shown.screen;
    return NULL;
}

static bool hall_is_in_view(void)
{
    int depth = 0;
    while (stack_screen(depth)->kind->is_popup)
        depth++;
    return hall_is(stack_screen(depth));
}

static void leave_room(int64_t id)
{
    link_ask((WireRequest){.kind = REQUEST_LEAVE, .id = id});
}

static void close_room(void)
{
    if (room_screen())
        stack_apply(shown.screen, pop());
    shown.screen = NULL;
    shown.id = 0;
}

/* A duel starts at once, so keys that were meant for another game must not reach it. */
static void open_room(const Status *status)
{
    close_room();
    bool is_sudden = was_waiting && !status->is_watching && status->contest == CONTEST_DUEL &&
                     !hall_is_in_view();
    shown.id = status->room;
    shown.screen = room_screens[status->contest](guest);
    shown.kind = shown.screen->kind;
    stack_apply(NULL, push(shown.screen));
    if (is_sudden)
        stack_apply(NULL, push(summons_to_duel()));
    was_waiting = false;
}

/* A status and a view may come in either order, so this goes by what is known, not by the news. */
static void follow_room(bool has_new_view)
{
    const Status *status = link_status();
    if (!status->room || status->is_waiting) {
        close_room();
        was_waiting = status->is_waiting;
    } else if (status->room == link_room()->id && status->room != shown.id) {
        open_room(status);
    } else if (has_new_view && link_room()->id == shown.id && room_screen()) {
        stack_apply(shown.screen, shown.kind->act(shown.screen, (Command){ACTION_WAKE, 0}));
    }
}

static bool is_anything_at_stake(void)
{
    for (int depth = 0; stack_screen(depth); depth++) {
        const Screen *screen = stack_screen(depth);
        if (screen->kind->takes_text || (screen->kind->at_stake && screen->kind->at_stake(screen)))
            return true;
    }
    return false;
}

static void follow_challenge(void)
{
    const Status *status = link_status();
    if (status->challenge == challenge)
        return;
    challenge = status->challenge;
    if (summons_is_challenge(stack_screen(0)))
        stack_apply(NULL, pop());
    if (challenge && is_anything_at_stake()) {
        g_autofree char *notice =
            g_strdup_printf("%s challenges you. Answer in the Hall.", status->challenger.name);
        notice_post(notice);
    } else if (challenge) {
        stack_apply(NULL, push(summons_to_answer()));
    }
}

static void hear(ReplyKind kind, const char *notice)
{
    if (notice)
        notice_post(notice);
    if (stack_is_empty())
        return;
    follow_challenge();
    follow_room(kind == REPLY_DUEL || kind == REPLY_RACE);
    stack_apply(NULL, stay());
}

static void post_daily(const Record *record)
{
    bool is_riddle = g_str_equal(record->game, "riddle");
    if (record->daily == day_today() && record->is_first_try &&
        (is_riddle || g_str_equal(record->game, "solitaire")))
        link_ask((WireRequest){.kind = REQUEST_DAILY,
                               .number = is_riddle ? RANKING_RIDDLE : RANKING_DAILY,
                               .id = record->daily,
                               .step = record->moves - record->optimal});
}

bool visit_knows(const char *verb)
{
    return g_getenv(HALL_SOCKET_VARIABLE) &&
           g_strv_contains((const char *[]){"duel", "race", "watch", NULL}, verb);
}

const char *visit_read_errand(char *const *words, Errand *errand)
{
    *errand = (Errand){.kind = g_str_equal(words[0], "watch") ? REQUEST_WATCH : REQUEST_SEEK,
                       .number = g_str_equal(words[0], "race") ? CONTEST_RACE : CONTEST_DUEL};
    if (words[1] && words[2])
        return "a room has one word, with no spaces";
    return word_read(words[1] ? words[1] : "", errand->text);
}

void visit_begin(Player *player, const Errand *errand)
{
    guest = player;
    if (!link_open(errand && *errand->text, hear))
        return;
    shelf_listen(player->shelf, post_daily);
    rush_set_timekeeper(race_take_over_run);
    if (errand && (errand->kind == REQUEST_SEEK || *errand->text))
        link_ask(*errand);
}

void visit_attend(void)
{
    if (!link_is_open() || stack_is_empty())
        return;
    if (shown.screen && !room_screen()) {
        leave_room(shown.id);
        shown.screen = NULL;
    }
    if (is_looking != hall_is_in_view()) {
        is_looking = !is_looking;
        link_ask((WireRequest){.kind = REQUEST_LOOK, .number = is_looking});
        if (is_looking)
            link_ask((WireRequest){.kind = REQUEST_BOARDS});
    }
}

void visit_end(bool has_quit)
{
    if (has_quit)
        leave_room(link_status()->room);
    if (link_is_open() && !link_status()->you.rating)
        notice_leave(stdout, HALL_NO_KEY);
    link_close();
}

/* Logs a guest in, tells the referee who has come, and answers the guest's words. */
#include "host/door/door.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "host/desk.h"
#include "host/door/relay.h"
#include "host/door/words.h"
#include "host/log.h"
#include "wire/wire.h"

enum { EXIT_USAGE = 2 };

/* Doors and games yield to the referee, which every guest waits on. */
enum { NICENESS = 5 };

typedef struct {
    const DoorPlan *plan;
    const Address *from;
    Guest guest;
    int referee;
    Welcome welcome;
    const char *parting; /* for the log */
} Door;

static int refuse(Door *door, int status, const char *why)
{
    g_autofree char *text = g_strdup_printf("imagenim: %s\n", why);
    guest_print(&door->guest, TO_ERRORS, text);
    return status;
}

static int turn_away(Door *door, int status, const char *why)
{
    log_line("refused %s: %s", door->from->text, why);
    return refuse(door, status, why);
}

static int play(Door *door)
{
    static const char *const partings[] = {[GAME_ENDED] = "quit",
                                           [GUEST_DROPPED] = "dropped",
                                           [GUEST_STALLED] = "stopped reading",
                                           [GUEST_FLOODED] = "flooded",
                                           [REFEREE_HUNG_UP] = "shown out"};
    const Limits *limits = &door->plan->limits;
    Ticket ticket = {door->plan->game, door->welcome.account, door->referee, limits->idle_seconds};
    g_autoptr(GError) error = NULL;
    Child child;
    if (!child_start(&child, &ticket, &door->guest, &error)) {
        log_line("cannot start a game: %s", error->message);
        return refuse(door, EXIT_FAILURE, "the host cannot start a game now; try again later");
    }
    Parting parting = relay(&door->guest, &child, door->referee, limits->stall_seconds);
    int status = child_end(&child);
    door->parting = partings[parting];
    if (parting == REFEREE_HUNG_UP)
        return refuse(door, EXIT_FAILURE, "the hall has closed, or has ended your visit");
    return status;
}

static int ask_referee(Door *door, const Words *words)
{
    int status;
    g_autofree char *answer =
        wire_command(door->referee, words->request, words->given[0], words->given[1], &status);
    guest_print(&door->guest, status == EXIT_SUCCESS ? TO_OUTPUT : TO_ERRORS, answer);
    return status;
}

static int visit(Door *door, const Words *words)
{
    g_autoptr(GError) error = NULL;
    const char *key = door->guest.fingerprint;
    door->referee = desk_connect();
    if (!wire_hello(door->referee, key ? key : "", door->from->origin, &door->welcome, &error))
        return turn_away(door, EXIT_FAILURE, error->message);
    log_line("arrived %s from %s with %s", door->welcome.name, door->from->text,
             key ? key : "no key");
    gint64 start = g_get_monotonic_time();
    door->parting = "answered";
    int status = words->kind == WORDS_FOR_REFEREE ? ask_referee(door, words) : play(door);
    log_line("left %s after %d s: %s, status %d", door->welcome.name,
             (int)((g_get_monotonic_time() - start) / G_TIME_SPAN_SECOND), door->parting, status);
    return status;
}

static int answer(Door *door)
{
    g_autoptr(GError) error = NULL;
    Words words;
    if (!words_read(&words, door->guest.command, &error))
        return turn_away(door, EXIT_USAGE, error->message);
    if (words.kind == WORDS_FOR_HELP) {
        guest_print(&door->guest, TO_OUTPUT, words_help);
        return EXIT_SUCCESS;
    }
    if (words.kind == WORDS_FOR_GAME && door->guest.is_oversized) {
        g_autofree char *why = g_strdup_printf(
            "the window is over %d columns or %d rows; shrink it", WIDEST_WINDOW, TALLEST_WINDOW);
        return turn_away(door, EXIT_USAGE, why);
    }
    return visit(door, &words);
}

void door_serve(const DoorPlan *plan, int socket, const Address *from)
{
    Door door = {plan, from, .referee = -1};
    int seconds = plan->limits.login_seconds;
    gint64 deadline = g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
    g_autofree char *reason = NULL;
    if (guest_log_in(&door.guest, plan->bind, socket, seconds)) {
        signal(SIGTERM, SIG_IGN);
        int status = answer(&door);
        if (door.referee >= 0)
            close(door.referee);
        line_finish(&door.guest.line, status);
    } else if (g_get_monotonic_time() >= deadline) {
        reason = g_strdup_printf("no game was asked for within %d s", seconds);
        log_line("refused %s: %s", from->text, reason);
    }
    guest_clear(&door.guest, door.guest.line.has_flooded ? "too much input" : reason);
}

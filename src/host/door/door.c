/* Logs a guest in, tells the referee who has come, and answers the guest's words. */
#include "host/door/door.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "host/door/game.h"
#include "host/home.h"
#include "host/log.h"
#include "wire/command.h"
#include "wire/hall_games.h"
#include "wire/wire.h"

enum { EXIT_USAGE = 2 };

/* Doors and games yield to the referee, which every guest waits on. */
enum { NICENESS = 5 };

typedef struct {
    const DoorPlan *plan;
    const char *address, *origin;
    Client client;
    int referee;
    Welcome welcome;
    const char *parting; /* for the log */
} Door;

static const char help[] =
    "With no words, ssh opens the menu. These play, and need ssh -t:\n"
    "  duel WORD     duel the friend who gives the same word\n"
    "  nim WORD      the same for Nim; versus WORD for Versus\n"
    "  race WORD     race everyone who gives the same word\n"
    "  watch WORD    watch their game\n"
    "  -- OPTION...  start a game, such as -- --daily; -- --help lists them\n"
    "These print text:\n"
    "  top           show the boards\n"
    "  name NEW      change your name\n"
    "  link          get a code that joins another key to your account\n"
    "  link CODE     join the account that gave the code\n"
    "  forget        erase your account\n"
    "  help          show this\n"
    "Your SSH key is your account. With none, nothing is kept: ssh-keygen makes one.\n";

/* After one of these the game prints and ends. */
static bool asks_for_text(char **words)
{
    static const char *const flags[] = {"--help",        "-h", "--version", "--stats",
                                        "--list-themes", NULL};
    for (; *words && !g_str_equal(*words, "--"); words++)
        if (g_strv_contains(flags, *words))
            return true;
    return false;
}

Errand door_errand(char **words)
{
    const char *first = words[0];
    if (!first || *first == '-' || hall_game_of_word(first) || g_str_equal(first, "watch") ||
        g_str_equal(first, "cup"))
        return asks_for_text(words) ? ERRAND_GAME_TEXT : ERRAND_PLAY;
    return g_ascii_strcasecmp(first, "help") == 0 ? ERRAND_HELP : ERRAND_REFEREE_TEXT;
}

static int refuse(Door *door, int status, const char *why)
{
    g_autofree char *text = g_strdup_printf("imagenim: %s\n", why);
    client_print(&door->client, TO_ERRORS, text);
    return status;
}

static int turn_away(Door *door, int status, const char *why)
{
    log_line("refused %s: %s", door->address, why);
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
    Launch launch = {door->plan->game, door->welcome.folder, door->referee, limits->idle_seconds};
    g_autoptr(GError) error = NULL;
    Game game;
    if (!game_start(&game, &launch, &door->client, &error)) {
        log_line("cannot start a game: %s", error->message);
        return refuse(door, EXIT_FAILURE, "the host cannot start a game now; try again later");
    }
    Parting parting = game_relay(&door->client, &game, door->referee, limits->stall_seconds);
    int status = game_end(&game);
    door->parting = partings[parting];
    if (parting == REFEREE_HUNG_UP)
        return refuse(door, EXIT_FAILURE, "the hall has closed, or has ended your visit");
    return status;
}

static int ask_referee(Door *door, char **words)
{
    int status;
    g_autofree char *answer = wire_command(door->referee, (const char *const *)words, &status);
    client_print(&door->client, status == EXIT_SUCCESS ? TO_OUTPUT : TO_ERRORS, answer);
    return status;
}

static int visit(Door *door, Errand errand, char **words)
{
    g_autoptr(GError) error = NULL;
    const char *key = door->client.fingerprint;
    Hello hello = {.plays = errand == ERRAND_PLAY && door->client.has_terminal};
    g_strlcpy(hello.key, key ? key : "", sizeof hello.key);
    g_strlcpy(hello.address, door->origin, sizeof hello.address);
    door->referee = home_connect(HOME_DOOR_SOCKET);
    if (!wire_hello(door->referee, &hello, &door->welcome, &error))
        return turn_away(door, EXIT_FAILURE, error->message);
    log_line("arrived %s from %s with %s", door->welcome.name, door->address, key ? key : "no key");
    gint64 start = g_get_monotonic_time();
    door->parting = "answered";
    int status = errand == ERRAND_REFEREE_TEXT ? ask_referee(door, words) : play(door);
    log_line("left %s after %d s: %s, status %d", door->welcome.name,
             (int)((g_get_monotonic_time() - start) / G_TIME_SPAN_SECOND), door->parting, status);
    return status;
}

static int answer(Door *door)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) words = command_words(door->client.command, &error);
    if (!words)
        return turn_away(door, EXIT_USAGE, error->message);
    Errand errand = door_errand(words);
    if (errand == ERRAND_HELP) {
        client_print(&door->client, TO_OUTPUT, help);
        return EXIT_SUCCESS;
    }
    if (errand == ERRAND_PLAY && door->client.is_oversized) {
        g_autofree char *why = g_strdup_printf(
            "the window is over %d columns or %d rows; shrink it", WIDEST_WINDOW, TALLEST_WINDOW);
        return turn_away(door, EXIT_USAGE, why);
    }
    return visit(door, errand, words);
}

void door_serve(const DoorPlan *plan, int socket, const char *address, const char *origin)
{
    Door door = {plan, address, origin, .referee = -1};
    int seconds = plan->limits.login_seconds;
    gint64 deadline = g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
    g_autofree char *reason = NULL;
    if (client_log_in(&door.client, plan->bind, socket, seconds)) {
        signal(SIGTERM, SIG_IGN);
        int status = answer(&door);
        if (door.referee >= 0)
            close(door.referee);
        connection_finish(&door.client.connection, status);
    } else if (g_get_monotonic_time() >= deadline) {
        reason = g_strdup_printf("no game was asked for within %d s", seconds);
        log_line("refused %s: %s", address, reason);
    }
    client_clear(&door.client, door.client.connection.has_flooded ? "too much input" : reason);
}

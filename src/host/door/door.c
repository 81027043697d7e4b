/* Logs a guest in, tells the referee who has come, and answers the guest's words. */
#include "host/door/door.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "host/door/relay.h"
#include "host/home.h"
#include "host/log.h"
#include "wire/command.h"
#include "wire/hall_games.h"
#include "wire/wire.h"

/* Ends any picture, and undoes what a game does to a terminal. */
#define RESTORE_TERMINAL "\033\\\033[m\033[?2004l\033[?1006l\033[?1000l\033[?25h\033[?1049l"

enum { EXIT_USAGE = 2, EXIT_KILLED = 128 + SIGKILL, EXIT_SHUT_OUT = 255 };

/* Doors and games yield to the referee, which every guest waits on. */
enum { NICENESS = 5 };

typedef struct {
    const DoorPlan *plan;
    const Arrival *arrival;
    Client client;
    int referee, guard;
    Welcome welcome;
    const char *parting; /* for the log */
    bool is_hurried;     /* the guest is not reading, or the hall may be closing */
} Door;

static const char help[] =
    "With no words, ssh opens the menu. These play, and need ssh -t:\n"
    "  duel WORD     duel the friend who gives the same word\n"
    "  nim WORD      play them at Nim\n"
    "  versus WORD   play them at Versus\n"
    "  race WORD     race everyone who gives the same word\n"
    "  cup WORD      join a cup; the first to come sets it up and starts it\n"
    "  watch WORD    watch their game or cup\n"
    "  -- OPTION...  start a game, such as -- --daily; -- --help lists them\n"
    "Whoever opens a room may add options after its word:\n"
    "  --theme NAME, --mix N, --clock SECONDS, --unrated, --nim=3,4,5, --misere\n"
    "  and for a cup --duel, --nim, --versus or --rush, and --rounds N\n"
    "These print text:\n"
    "  top           show the boards; top --json prints JSON\n"
    "  results WORD  show a cup's standings and games; it takes --json too\n"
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
    log_line("refused %s: %s", door->arrival->address, why);
    return refuse(door, status, why);
}

/* ---- A game ---- */

static bool start_game(Door *door, Game *game, GError **error)
{
    const Welcome *welcome = &door->welcome;
    Launch launch = {door->plan->game, welcome->folder,
                     *welcome->folder && home_account_is_full(welcome->folder), door->referee,
                     door->plan->limits.idle_seconds};
    if (launch.is_full) {
        log_line("full %s: " HOME_ACCOUNTS "/%s is at its limit of %d MiB", welcome->name,
                 welcome->folder, ACCOUNT_MIB);
        g_autofree char *why = g_strdup_printf(
            "your account is at its limit of %d MiB, and saves no more; tell the hall's admin",
            ACCOUNT_MIB);
        refuse(door, EXIT_SUCCESS, why);
    }
    door->guard = home_connect(HOME_DOOR_SOCKET);
    if (!wire_send(door->guard,
                   &(WireRequest){REQUEST_GUARD, .guard = {welcome->guest, welcome->ticket}}))
        return HOST_FAIL(error, "the referee has gone");
    return game_start(game, &launch, &door->client, error);
}

/* Why the visit is over, unless the game has said. */
static char *farewell(const Door *door, const Ending *ending, int status)
{
    const char *kept = *door->welcome.folder ? "; any game of yours is kept" : "";
    if (ending->why)
        return g_strdup(ending->why);
    if (ending->parting == REFEREE_HUNG_UP)
        return g_strconcat("the hall has closed, as it does for a restart.\nCome back in a moment",
                           kept, ".", NULL);
    if (status == EXIT_KILLED)
        return g_strconcat("the host ended your game, perhaps for want of memory.\nCome back", kept,
                           ".", NULL);
    return NULL;
}

static int play(Door *door)
{
    static const char *const partings[] = {
        [GAME_ENDED] = "quit",     [GUEST_DROPPED] = "dropped", [GUEST_STALLED] = "stopped reading",
        [GUEST_SILENT] = "silent", [GUEST_FLOODED] = "flooded", [REFEREE_HUNG_UP] = "shown out"};
    g_autoptr(GError) error = NULL;
    Game game;
    if (!start_game(door, &game, &error)) {
        log_line("cannot start a game: %s", error->message);
        return refuse(door, EXIT_FAILURE, "the host cannot start a game now; try again later");
    }
    Ending ending =
        relay(&door->client, &game, door->referee, door->guard, door->plan->limits.stall_seconds);
    int status = game_end(&game);
    door->parting = partings[ending.parting];
    door->is_hurried = ending.parting != GAME_ENDED;
    if (door->client.has_terminal && (ending.is_cut_short || status == EXIT_KILLED))
        client_print(&door->client, TO_OUTPUT, RESTORE_TERMINAL);
    g_autofree char *why = farewell(door, &ending, status);
    g_free(ending.why);
    return why ? refuse(door, status == EXIT_KILLED ? status : EXIT_FAILURE, why) : status;
}

/* ---- A visit ---- */

static int ask_referee(Door *door, char **words)
{
    int status;
    g_autofree char *answer = wire_command(door->referee, (const char *const *)words, &status);
    client_print(&door->client, status == EXIT_SUCCESS ? TO_OUTPUT : TO_ERRORS, answer);
    return status;
}

static bool greet(Door *door, bool plays, GError **error)
{
    const Client *client = &door->client;
    Hello hello = {.plays = plays};
    g_strlcpy(hello.key, client->fingerprint ? client->fingerprint : "", sizeof hello.key);
    g_strlcpy(hello.certificate, client->certificate ? client->certificate : "",
              sizeof hello.certificate);
    g_strlcpy(hello.address, door->arrival->origin, sizeof hello.address);
    g_strlcpy(hello.user, client->user ? client->user : "", sizeof hello.user);
    door->referee = home_connect(HOME_DOOR_SOCKET);
    return wire_hello(door->referee, &hello, &door->welcome, error);
}

/* Asks as one who only reads, so that no account is made. */
static bool has_seat(Door *door)
{
    bool is_expected = greet(door, false, NULL) && door->welcome.has_seat;
    close(door->referee);
    door->referee = -1;
    return is_expected;
}

static int visit(Door *door, Errand errand, char **words)
{
    g_autoptr(GError) error = NULL;
    const char *key = door->client.fingerprint;
    if (!greet(door, errand == ERRAND_PLAY && door->client.has_terminal, &error))
        return turn_away(door, EXIT_FAILURE, error->message);
    log_line("arrived %s from %s with %s", door->welcome.name, door->arrival->address,
             key ? key : "no key");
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
    if (door->plan->members && !door->client.fingerprint)
        return turn_away(door, EXIT_SHUT_OUT,
                         "this hall is for its members; send your public key to its admin");
    g_auto(GStrv) words = command_words(door->client.command, &error);
    if (!words)
        return turn_away(door, EXIT_USAGE, error->message);
    Errand errand = door_errand(words);
    if (door->arrival->objection && !(errand == ERRAND_PLAY && has_seat(door)))
        return turn_away(door, EXIT_SHUT_OUT, door->arrival->objection);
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

void door_serve(const DoorPlan *plan, const Arrival *arrival)
{
    Door door = {plan, arrival, .referee = -1, .guard = -1};
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
    g_autoptr(GError) error = NULL;
    if (client_log_in(&door.client, plan->bind, plan->members, arrival->socket,
                      plan->limits.login_seconds, &error)) {
        signal(SIGTERM, SIG_IGN);
        int status = answer(&door);
        if (door.referee >= 0)
            close(door.referee);
        if (door.guard >= 0)
            close(door.guard);
        /* The last of a game may take a slow guest longer to read than the hall can wait. */
        if (!door.is_hurried && door.client.connection.markers.length)
            signal(SIGTERM, SIG_DFL);
        connection_finish(&door.client.connection, status, !door.is_hurried);
    } else if (error) {
        log_line("refused %s: %s", arrival->address, error->message);
    }
    client_clear(&door.client, door.client.connection.has_flooded ? "too much input"
                               : error                            ? error->message
                                                                  : NULL);
}

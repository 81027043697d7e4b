/* What a twist adds to a move, and the Expedition's next board beside a plain deal. */
#include "bench/sections.h"

#include "bench/report.h"
#include "bench/scene.h"
#include "bench/timing.h"
#include "rules/expedition.h"

enum { MOVES = 200, JOURNEYS = 4, MOST_DEALS = JOURNEYS * MOST_BOARDS };

static const Size window = {160, 50};

/* Every other card has been turned, so that half of the toggles play a face that was drawn. */
static void compare_moves(Twist twist)
{
    g_autoptr(Child) plain =
        child_play(window, WORDS("--mix", "4", "--seed", "1", "--explore"), NULL);
    g_autoptr(Child) twisted = child_play(
        window, WORDS("--mix", "4", "--seed", "1", "--explore", "--twist", twist_words[twist]),
        NULL);
    for (int place = 0; twist_faces(twist) > 1 && place < PLACES; place += 2) {
        child_press(twisted, (char[]){'o', (char)('1' + place), '\0'});
    }
    double plain_took[MOVES], twisted_took[MOVES];
    for (int move = 0; move < MOVES; move++) {
        const char key[] = {(char)('1' + move % PLACES), '\0'};
        plain_took[move] = child_press(plain, key);
        twisted_took[move] = child_press(twisted, key);
    }
    report_ratio(twist_words[twist], MILLISECONDS, timing_median(twisted_took, MOVES),
                 timing_median(plain_took, MOVES), 2);
}

static void press_and_play(Child *game, Journey *journey, int move, int place)
{
    const char keys[] = {'o', (char)('1' + place), '\0'};
    child_press(game, move == NOTE_TURN ? keys : keys + 1);
    journey_play(journey, move + place);
}

static void clear_board(Child *game, Journey *journey)
{
    while (journey->stage == JOURNEY_ON_BOARD) {
        int layer = layers_first(journey_canvas(journey)), place = layer_place(layer);
        press_and_play(game, journey,
                       notes_layer(&journey->notes, place) == layer ? '1' : NOTE_TURN, place);
    }
}

/* Every board of the last tier is twisted. */
static void compare_deals(void)
{
    double boards[MOST_DEALS], deals[MOST_DEALS];
    int count = 0;
    g_autoptr(Child) plain = child_play(window, WORDS("--mix", "4", "--seed", "1"), NULL);
    for (int seed = 1; seed <= JOURNEYS; seed++) {
        const char number[] = {(char)('0' + seed), '\0'};
        g_autoptr(Child) game = child_play(
            window, WORDS("--expedition", "--tier", "10", "--seed", number, "--motion", "off"),
            NULL);
        Journey journey;
        journey_start(&journey, seed, TIERS);
        for (clear_board(game, &journey); journey_play(&journey, MOVE_WAY);
             clear_board(game, &journey)) {
            deals[count] = child_press(plain, "n");
            boards[count++] = child_press(game, "\r");
        }
    }
    report_ratio("the next board", MILLISECONDS, timing_median(boards, count),
                 timing_median(deals, count), 2);
}

void bench_twists(void)
{
    report_heading("Twists at 160x50, key to last byte, beside a plain move and a plain deal");
    for (Twist twist = TWIST_MIRROR; twist < TWISTS; twist++)
        compare_moves(twist);
    compare_deals();
}

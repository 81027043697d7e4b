/* Keys that are held down, and characters that more than one keyboard has. */
#include "support/game.h"
#include "support/suite.h"

#define HARD WORDS("--hard", "--theme", "zion", "--seed", "7")

/* Each repeat is read by itself. The pause is the keyboard's pace, and waits for nothing. */
static void repeat(Terminal *game, const char *key)
{
    for (int count = 0; count < 12; count++) {
        terminal_send(game, key);
        terminal_wait_read(game);
        g_usleep(15 * G_TIME_SPAN_MILLISECOND);
    }
}

TEST_EACH(a_held_key_takes_one_step_of_the_hand_over, 2)
{
    const char *key = _i ? "\r" : " ";
    static const char *const steps[] = {"Your target: card 8", "Player 1, look away.",
                                        "Your target: card 4", "Turn 1/"};
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--versus", "--seed", "4"));
    terminal_wait(game, "Player 2, look away.");
    for (size_t step = 0; step < G_N_ELEMENTS(steps); step++) {
        terminal_press(game, key, steps[step]);
        repeat(game, key);
        terminal_press(game, "g", "Graphics");
        terminal_send(game, ESCAPE);
        terminal_wait_gone(game, "Graphics");
        terminal_wait(game, steps[step]);
    }
}

TEST(a_burst_of_repeats_from_a_slow_link_shows_no_second_target)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--versus", "--seed", "4"));
    terminal_wait(game, "Player 2, look away.");
    terminal_press(game, "                g", "Graphics");
    terminal_press(game, ESCAPE, "Your target: card 8");
}

/* Each script's one move is on that card. */
static const struct {
    const char *keys;
    int card;
} scripts[] = {
    {"-", 6},    {"+", 1},
    {"É", 2},    {"ёжэбю;/.,@5", 5}, /* Russian's outer keys are letters of other layouts too */
    {"9!@5", 5},                     /* slips on a keyboard that has digits */
    {"z-z5", 5},                     /* zooms */
    {"zç-z", 6},                     /* but not once the keyboard is known to be French */
};

TEST_EACH(a_character_is_read_by_the_likeliest_layout, G_N_ELEMENTS(scripts))
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    wait_for_board(game, answer);
    terminal_press(game, scripts[_i].keys, "Moves 1 ");
    card_toggle(&answer->canvas, &answer->cards[scripts[_i].card - 1]);
    wait_for_board(game, answer);
}

TEST(a_typed_path_keeps_its_characters)
{
    g_autoptr(Terminal) game = terminal_play(80, 24, HARD);
    terminal_wait(game, "Moves 0");
    terminal_press(game, "ел\r", "type a path"); /* t, k and then / on a Russian keyboard */
    terminal_press(game, ".", "Ctrl-U");
    terminal_press(game, "\025йг&é-_q1", "йг&é-_q1");
}

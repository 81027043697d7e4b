/* Every move is one that the player made, and every move that the player made counts. */
#include <signal.h>
#include <string.h>

#include "support/game.h"
#include "support/suite.h"

#define HARD WORDS("--hard", "--theme", "zion", "--seed", "7")
#define REPLIES                                                                                    \
    "\033[>41;379;0c\033[6;17;8t\033[?64;1;2;6;15;22c\033[12;34R\033P>|XTerm(379)\033\\"           \
    "\033]11;rgb:1234/5678/1234\a\033_Gi=31;OK\033\\"

static Terminal *start(const Answer *answer)
{
    Terminal *game = terminal_play(80, 24, HARD);
    game->is_mute = true;
    wait_for_board(game, answer);
    return game;
}

static void send_byte_by_byte(Terminal *game, const char *bytes)
{
    for (; *bytes; bytes++) {
        terminal_send(game, (char[]){*bytes, '\0'});
        terminal_wait_read(game);
    }
}

/* A stray move would show in the count and in the canvas. */
static void expect_first_move(Terminal *game, Answer *answer, const char *key, int place)
{
    terminal_press(game, key, "Moves 1 ");
    card_toggle(&answer->canvas, &answer->cards[place]);
    wait_for_board(game, answer);
    terminal_press(game, "u", "Moves 2 ");
}

TEST_EACH(late_answers_make_no_move_and_no_text, 2)
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = start(answer);
    (_i ? send_byte_by_byte : terminal_send)(game, REPLIES);
    expect_first_move(game, answer, "5", 4);
    ck_assert(!strstr(game->received->str, "XTerm") && !strstr(game->received->str, "^["));
}

TEST(escape_acts_alone_and_the_rest_of_its_answer_does_not)
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = start(answer);
    terminal_press(game, "?", " Help ");
    terminal_send(game, ESCAPE);
    terminal_wait_gone(game, " Help ");
    terminal_send(game, "[?64;1;2;6c");
    expect_first_move(game, answer, "5", 4);
}

TEST(a_split_arrow_is_one_arrow)
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = start(answer);
    send_byte_by_byte(game, RIGHT);
    expect_first_move(game, answer, " ", 1);
}

static const char *const accidents[] = {
    "\033[200~12 34\rnq\033[C\033[<0;9;3M\033[201~",
    "\0331\0332\033 \033q",
    "z\0331",
    "\033[15~\033[3~\033OP\023",
};

TEST_EACH(pastes_alt_and_function_keys_make_no_move, G_N_ELEMENTS(accidents))
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = start(answer);
    ck_assert_ptr_nonnull(strstr(game->received->str, "\033[?2004h"));
    terminal_send(game, accidents[_i]);
    expect_first_move(game, answer, "5", 4);
}

TEST(a_key_typed_ahead_behind_the_escape_from_a_popup_counts)
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = start(answer);
    expect_first_move(game, answer, "?" ESCAPE "5", 4);
}

static const char *const popups[][2] = {{"?", " Help "}, {"d", " Difficulty "}, {"g", "Graphics"}};

TEST_EACH(alt_with_a_key_makes_no_move_through_a_popup, G_N_ELEMENTS(popups))
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = start(answer);
    for (const char *key = "18 \ri"; *key; key++) {
        terminal_press(game, popups[_i][0], popups[_i][1]);
        terminal_send(game, (char[]){*ESCAPE, *key, '\0'});
        terminal_wait_gone(game, popups[_i][1]);
    }
    expect_first_move(game, answer, "5", 4);
}

TEST(the_keypad_toggles_in_application_mode)
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = start(answer);
    for (int place = 0; place < PLACES; place++) {
        terminal_send(game, (char[]){*ESCAPE, 'O', 'q' + place, '\0'});
        card_toggle(&answer->canvas, &answer->cards[place]);
        wait_for_board(game, answer);
    }
}

static size_t bytes_to_toggle_five(Terminal *game, Answer *answer, const char *keys,
                                   const char *moves)
{
    size_t before = game->received->len;
    terminal_press(game, keys, moves);
    card_toggle(&answer->canvas, &answer->cards[4]);
    wait_for_board(game, answer);
    return game->received->len - before;
}

TEST(keys_typed_ahead_all_count_and_cost_one_frame)
{
    g_autofree Answer *answer = ask_answer(HARD);
    g_autoptr(Terminal) game = start(answer);
    g_autoptr(GString) keys = g_string_new("5");
    for (int round = 0; round < 90; round++)
        g_string_append(keys, "1" RIGHT DOWN "1");
    size_t one_move = bytes_to_toggle_five(game, answer, "5", "Moves 1");
    ck_assert_uint_lt(bytes_to_toggle_five(game, answer, keys->str, "Moves 182"), one_move * 3 / 2);
}

static void send_noise(Terminal *game, GRand *random)
{
    static const char *const pieces[] = {ESCAPE,      "\033[",     "\033[<0;", "\033[200~",
                                         "\033[201~", "\033[201~", "\033[M",   "\033[6;",
                                         ";",         "\r",        UP,         RIGHT};
    for (int count = 0; count < 50; count++) {
        char byte[] = {g_rand_int_range(random, 1, 256), '\0'};
        /* These would quit, at once or from the menu, and so might a letter of another script. */
        bool starts_letter = (guchar)*byte >= 0xcd && (guchar)*byte <= 0xef;
        if (!strchr("qQmM\003\034", *byte) && !starts_letter)
            terminal_send(game, byte);
        if (count % 5 == 0)
            terminal_send(game, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
    }
}

TEST_EACH(random_bytes_and_signals_neither_crash_it_nor_spoil_the_terminal, 3)
{
    static const char *const games[] = {"--hard", "--versus", "--nim"};
    static const int signals[] = {SIGWINCH, SIGCONT, SIGTSTP};
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    g_autoptr(Terminal) game =
        terminal_play(80, 24, WORDS("--restricted", games[_i], "--seed", "7"));
    terminal_wait(game, _i ? "Player 1" : "Moves 0");
    for (int round = 0; round < 40; round++) {
        send_noise(game, random);
        kill(game->pid, signals[round % G_N_ELEMENTS(signals)]);
        terminal_wait_read(game);
    }
    kill(game->pid, SIGTERM);
    ck_assert_int_eq(terminal_wait_exit(game), 128 + SIGTERM);
    ck_assert(terminal_is_restored(game, NULL));
}

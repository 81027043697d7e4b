/* The player's own photos: playing a folder, importing, and the browser. */
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/import.h"
#include "store/photo/photo.h"
#include "support/fixture.h"
#include "support/game.h"
#include "support/reference.h"
#include "support/suite.h"
#include "term/frame.h"

static const char *photos(int count)
{
    write_patchwork_folder(scratch_path("photos"), count, 1);
    return scratch_path("photos");
}

static void save_card(Card *card, const char *name)
{
    ck_assert(export_card(card, scratch_path(name), NULL));
    g_free(card);
}

static bool deal_alike(const Answer *a, const Answer *b)
{
    return memcmp(a->cards, b->cards, sizeof a->cards) == 0;
}

TEST(clutter_is_passed_over_quietly_and_changes_no_deal)
{
    static const char *const clutter[] = {"photos/.DS_Store", "photos/._00.png",
                                          "photos/Thumbs.db", "photos/00.xmp",
                                          "photos/01.MOV",    "photos/sub/notes"};
    g_autofree Answer *clean = ask_answer(WORDS("--theme", photos(12), "--seed", "1"));
    for (size_t i = 0; i < G_N_ELEMENTS(clutter); i++)
        write_file(scratch_path(clutter[i]), "not a picture");
    ck_assert(g_file_set_contents(scratch_path("photos/05.NEF"), "II*\0\10\0\0\0\0\0\0\0\0\0\0\0",
                                  16, NULL));
    ck_assert(photo_is_picture(scratch_path("photos/05.NEF")));
    g_rename(scratch_path("photos/03.png"), scratch_path("photos/03 é\033\377.txt"));
    g_rename(scratch_path("photos/11.png"), scratch_path("photos/sub/11.JPG"));
    g_autofree Answer *cluttered =
        ask_answer(WORDS("--theme", scratch_path("photos/"), "--seed", "1"));
    g_autoptr(Result) result =
        run_game(WORDS("--theme", scratch_path("photos"), "--seed", "1", "--solve"));
    ck_assert(deal_alike(clean, cluttered));
    ck_assert_str_eq(result->err, "");
}

TEST(too_few_pictures_are_counted_with_what_was_wrong)
{
    const char *folder = photos(6);
    Card *mixed = patchwork_card(1);
    g_autofree Card *second = patchwork_card(2);
    card_toggle(mixed, second);
    save_card(mixed, "photos/xor.png");
    expect_failure(WORDS("--theme", folder, "--solve"), 1,
                   "6 usable pictures, and a game needs 8 different ones (");
    expect_failure(WORDS("--theme", folder, "--solve"), 1, "an XOR of other pictures");
    save_card(g_new0(Card, 1), "photos/xor.png");
    expect_failure(WORDS("--theme", folder, "--poster", "--solve"), 1, "xor.png: all black");
    for (int copy = 0; copy < 8; copy++) {
        g_autofree char *name = g_strdup_printf("photos/%02d.png", copy);
        save_card(patchwork_card(1), name);
    }
    g_unlink(scratch_path("photos/xor.png"));
    expect_failure(WORDS("--theme", folder, "--solve"), 1, "1 usable picture,");
}

TEST(bad_files_are_named_and_others_take_their_places)
{
    const char *folder = photos(8);
    GByteArray *jpeg = fixture_jpeg((Fixture){.paint = paint_noise});
    fixture_save("photos/cut\033.jpg", g_byte_array_set_size(jpeg, jpeg->len / 2));
    ck_assert(mkfifo(scratch_path("photos/pipe.jpg"), 0600) == 0 &&
              symlink(".", scratch_path("photos/loop")) == 0 &&
              symlink("self.png", scratch_path("photos/self.png")) == 0);
    g_autoptr(Result) result = run_game(WORDS("--import", "trip", folder));
    ck_assert_str_eq(result->out, "Imported 8 pictures as 'trip', and skipped 4.\n");
    ck_assert(strstr(result->err, "cut?.jpg: ") &&
              strstr(result->err, "pipe.jpg: not a regular file") &&
              strstr(result->err, "loop: a symlink loop") && strstr(result->err, "self.png: "));
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--theme", folder, "--seed", "7"));
    terminal_wait(game, "Skipped ");
    terminal_press(game, RIGHT, "press b for posters");
    terminal_press(game, "47", " Perfect ");
    terminal_quit(game);
    ck_assert(terminal_shows(game, "imagenim: skipped loop: a symlink loop"));
}

TEST(a_phone_is_told_of_a_button_for_small_photos)
{
    g_autoptr(Terminal) game = terminal_play(40, 30, WORDS("--theme", photos(9), "--seed", "7"));
    terminal_wait(game, "hard to read: tap");
    terminal_tap(game, "posters");
    terminal_wait_gone(game, "hard to read");
}

TEST(one_key_turns_photos_into_posters_and_back_and_the_game_goes_on)
{
    const char *folder = photos(9);
    g_autofree Answer *plain = ask_answer(WORDS("--theme", folder, "--hard", "--seed", "7"));
    g_autofree Answer *bold =
        ask_answer(WORDS("--theme", folder, "--hard", "--seed", "7", "--poster"));
    ck_assert(memcmp(&plain->canvas, &bold->canvas, sizeof(Card)) != 0);
    card_toggle(&plain->canvas, &plain->cards[0]);
    card_toggle(&bold->canvas, &bold->cards[0]);
    g_autoptr(Terminal) game =
        terminal_play(80, 24, WORDS("--theme", folder, "--hard", "--seed", "7"));
    terminal_wait(game, "press b for posters");
    terminal_press(game, "1", "Moves 1");
    terminal_send(game, "b");
    wait_for_board(game, bold);
    terminal_quit(game);
    g_autoptr(Terminal) resumed = terminal_play(80, 24, WORDS("--continue"));
    terminal_wait(resumed, "Moves 1");
    wait_for_board(resumed, bold);
    terminal_send(resumed, "b");
    wait_for_board(resumed, plain);
}

TEST(posters_are_not_advised_once_they_are_on)
{
    g_autoptr(Terminal) game =
        terminal_play(80, 24, WORDS("--twist", "prism", "--theme", photos(9), "--seed", "7"));
    terminal_wait(game, "in one colour alone");
    terminal_press(game, "b", "b posters");
}

static bool has_sent_pictures(Terminal *game, const void *since)
{
    return strstr(game->received->str + *(const size_t *)since, PICTURES_END);
}

TEST(a_duel_at_home_has_the_key_for_posters_and_keeps_them)
{
    const char *folder = photos(8);
    g_autoptr(Terminal) game =
        terminal_play(80, 24, WORDS("--duel", "--computer=easy", "--theme", folder, "--seed", "7"));
    terminal_wait(game, "press b for posters");
    size_t since = game->received->len;
    terminal_send(game, "b");
    terminal_wait_until(game, has_sent_pictures, &since, "new pictures");
    terminal_quit(game);
    g_autofree char *settings = read_file(state_path("settings.ini"));
    ck_assert_ptr_nonnull(strstr(settings, "Poster=yes"));
}

static void write_burst(int shots)
{
    for (int shot = 1; shot <= shots; shot++) {
        g_autofree char *name = g_strdup_printf("photos/burst%d.png", shot);
        Card *card = patchwork_card(1);
        card->rgb[shot] ^= 1;
        save_card(card, name);
    }
}

TEST_EACH(burst_shots_are_passed_over_only_where_there_are_others, 2)
{
    const char *folder = photos(_i ? 8 : 2);
    write_burst(8);
    g_autofree Answer *answer = ask_answer(WORDS("--theme", folder, "--seed", "1"));
    g_autofree Card *scene = patchwork_card(1);
    int shots = 0;
    for (int place = 0; place < PLACES; place++)
        shots += memcmp(answer->cards[place].rgb + 16, scene->rgb + 16, CARD_BYTES - 16) == 0;
    ck_assert_int_eq(shots, _i ? 1 : 7);
}

TEST(an_import_keeps_its_name_when_a_release_builds_in_a_theme_of_that_name)
{
    g_autofree Answer *built_in = ask_answer(WORDS("--theme", "city", "--seed", "2"));
    g_autofree Answer *own = ask_answer(WORDS("--theme", photos(9), "--seed", "2"));
    expect_failure(WORDS("--import", "City", scratch_path("photos")), 2, "is a built-in theme");
    expect_output(WORDS("--import", "trip", scratch_path("photos")), "Imported 9 pictures");
    ck_assert(g_rename(scratch_path(".local/share/imagenim/themes/trip"),
                       scratch_path(".local/share/imagenim/themes/City")) == 0);
    g_autofree Answer *by_name = ask_answer(WORDS("--theme", "city", "--seed", "2"));
    g_autofree Answer *by_ending = ask_answer(WORDS("--theme", "city-built-in", "--seed", "2"));
    ck_assert(deal_alike(by_name, own) && deal_alike(by_ending, built_in));
    expect_output(WORDS("--list-themes"), "city-built-in  City at Night");
    expect_output(WORDS("--import", "city", scratch_path("photos")), "Imported 9 pictures");
    expect_output(WORDS("--remove-theme", "city"), "");
    g_autofree Answer *afterwards = ask_answer(WORDS("--theme", "city", "--seed", "2"));
    ck_assert(deal_alike(afterwards, built_in));
}

TEST_EACH(an_imported_theme_deals_like_its_folder_with_the_originals_gone, 2)
{
    const char *poster = _i ? "--poster" : NULL;
    g_autofree Answer *from_folder = ask_answer(WORDS("--theme", photos(9), "--seed", "2", poster));
    expect_output(WORDS("--import", "Café Trip", scratch_path("photos"), poster),
                  "Imported 9 pictures");
    result_free(run_command(WORDS("rm", "-r", scratch_path("photos"))));
    g_autofree Answer *imported = ask_answer(WORDS("--theme", "CAFÉ trip", "--seed", "2"));
    ck_assert(deal_alike(from_folder, imported));
    expect_output(WORDS("--list-themes"), "Café Trip  Imported (9 cards)");
    expect_output(WORDS("--remove-theme", "café trip"), "");
    ck_assert(
        !g_file_test(scratch_path(".local/share/imagenim/themes/Café Trip"), G_FILE_TEST_EXISTS));
}

TEST(built_in_and_unsafe_names_are_refused)
{
    const char *folder = photos(8);
    expect_failure(WORDS("--import", "Zion", folder), 2, "built-in");
    expect_failure(WORDS("--remove-theme", "bryce"), 2, "built-in");
    expect_failure(WORDS("--import", "../out", folder), 2, "cannot name a theme");
    expect_failure(WORDS("--import", "a  b", folder), 2, "cannot name a theme");
    expect_failure(WORDS("--remove-theme", ".."), 2, "cannot name a theme");
    expect_failure(WORDS("--remove-theme", "absent"), 2, "--list-themes");
}

static bool has_new_cards(Terminal *import G_GNUC_UNUSED, const void *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    int files = 0;
    while (g_dir_read_name(listing))
        files++;
    return files > 10;
}

TEST_EACH(a_failed_or_interrupted_import_leaves_the_earlier_theme_whole, 3)
{
    const char *stored = scratch_path(".local/share/imagenim/themes/trip");
    expect_output(WORDS("--import", "trip", photos(8)), "Imported 8");
    g_autofree Answer *before = ask_answer(WORDS("--theme", "trip", "--seed", "2"));
    write_patchwork_folder(scratch_path("others"), 5, 50);
    if (_i == 0) {
        expect_failure(WORDS("--import", "trip", scratch_path("others")), 1, "5 usable pictures");
        expect_failure(WORDS("--import", "trip", stored), 1, "another name");
    } else {
        for (int copy = 0; copy < 3000; copy++) {
            g_autofree char *name = g_strdup_printf("others/copy%d.png", copy);
            ck_assert_int_eq(symlink("00.png", scratch_path(name)), 0);
        }
        g_autoptr(Terminal) import =
            terminal_play(80, 24, WORDS("--import", "trip", scratch_path("others")));
        terminal_wait(import, "/3005");
        terminal_wait_until(import, has_new_cards, stored, "new cards");
        kill(import->pid, _i == 1 ? SIGINT : SIGKILL);
        ck_assert_int_eq(terminal_wait_exit(import), _i == 1 ? 128 + SIGINT : -SIGKILL);
    }
    ck_assert(_i == 2 || !has_new_cards(NULL, stored));
    g_autofree Answer *after = ask_answer(WORDS("--theme", "trip", "--seed", "2"));
    ck_assert(deal_alike(before, after));
}

TEST(a_newer_theme_is_left_alone_and_a_damaged_one_set_aside)
{
    const char *list = scratch_path(".local/share/imagenim/themes/trip/theme.ini");
    write_file(list, "[Theme]\nVersion=2\n");
    expect_failure(WORDS("--theme", "trip", "--solve"), 1, "newer");
    expect_failure(WORDS("--import", "trip", photos(8)), 1, "newer");
    expect_failure(WORDS("--remove-theme", "trip"), 1, "newer");
    write_file(list, "scribble");
    expect_failure(WORDS("--theme", "trip", "--solve"), 1, "import it again");
    g_autoptr(Result) listing = run_game(WORDS("--list-themes"));
    ck_assert_ptr_nonnull(strstr(listing->err, "theme 'trip' is not a key file"));
    expect_output(WORDS("--import", "trip", photos(8)), "Imported 8");
    g_autofree char *aside =
        read_file(scratch_path(".local/share/imagenim/themes/trip/theme.ini.damaged"));
    ck_assert_str_eq(aside, "scribble");
}

TEST(the_picker_browses_plays_imports_and_removes)
{
    g_autofree Answer *answer = ask_answer(WORDS("--theme", photos(9), "--poster", "--seed", "8"));
    result_free(run_command(WORDS("rm", "-r", scratch_path("answer"))));
    ck_assert_int_eq(chdir(scratch_path(".")), 0);
    g_autoptr(Terminal) game = terminal_play(80, 24, WORDS("--seed", "7"));
    terminal_wait(game, "Moves 0");
    terminal_press(game, "t" UP "\r", "▶ photos/");
    terminal_press(game, "/none\r", "no such folder");
    terminal_press(game, "\025.local\r" UP UP UP UP "\r", "Too few pictures");
    terminal_press(game, "\r" LEFT "\r" DOWN DOWN "\r", "‹ On ›");
    terminal_wait(game, "9 pictures");
    terminal_send(game, UP UP "\r");
    wait_for_board(game, answer);
    terminal_press(game, "t" UP "\r" DOWN "\r\025quilt\r", "Took 9 pictures");
    terminal_press(game, "y", "Moves 0");
    terminal_wait(game, "quilt");
    terminal_press(game, "t", "imported, 9 cards");
    terminal_press(game, "x", "Remove this theme?");
    terminal_send(game, "y");
    terminal_wait_gone(game, "quilt");
    expect_failure(WORDS("--theme", "quilt"), 2, "no theme is called");
}

TEST(the_original_games_photographs_play)
{
    const char *pack = shared_path("photo-packs/zion");
    g_autofree Answer *answer = ask_answer(WORDS("--theme", pack, "--hard", "--seed", "7"));
    g_autoptr(Terminal) game =
        terminal_play(80, 24, WORDS("--theme", pack, "--hard", "--seed", "7"));
    wait_for_board(game, answer);
    terminal_press(game, answer->solution, " Perfect ");
}

/* A hall's own themes, which come and go while guests play them. */
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "hosts/host.h"
#include "support/fixture.h"
#include "support/needs.h"
#include "support/suite.h"
#include "ui/layout.h"

#define CLUB "--hard --theme 'Our club' --seed 7"

static int picture;

static uint32_t paint_own(int x, int y, int width, int height)
{
    guint32 patch = (guint32)(picture * 16 + x * 4 / width * 4 + y * 4 / height + 1) * 2654435761U;
    return (patch ^ patch >> 15) * 2246822519U >> 8;
}

static const char *make_photos(const char *folder, int first)
{
    ck_assert_int_eq(g_mkdir(scratch_path(folder), 0700), 0);
    for (picture = first; picture < first + PLACES; picture++) {
        g_autofree char *name = g_strdup_printf("%s/%d.png", folder, picture);
        fixture_save(name, fixture_png((Fixture){.paint = paint_own}));
    }
    return scratch_path(folder);
}

static void import_club(const char *photos)
{
    admin_expect(WORDS("import", "Our club", photos), 0, "Imported 8 pictures as 'Our club'");
}

static bool is_listed(void)
{
    g_autoptr(Result) themes = guest_run(NULL, WORDS("--list-themes"));
    return strstr(themes->out, "Our club");
}

static void expect_saved_board(const Answer *answer)
{
    g_autoptr(Terminal) guest = guest_open("key", WORDS("--continue"));
    wait_for_board(guest, answer);
    terminal_wait(guest, "Moves 2");
}

TEST(a_save_outlasts_its_themes_replacement_removal_and_backup)
{
    host_start(NULL);
    const char *photos = make_photos("photos", 0);
    import_club(photos);
    ck_assert(is_listed());
    expect_output(WORDS("--import", "Our club", photos), "Imported 8");
    g_autofree Answer *answer = ask_answer(WORDS("--hard", "--theme", "Our club", "--seed", "7"));
    g_autoptr(Terminal) guest = guest_open("key", WORDS(CLUB));
    wait_for_board(guest, answer);
    terminal_press(guest, "11", "Moves 2");
    terminal_quit(guest);

    import_club(make_photos("others", PLACES));
    expect_saved_board(answer);
    admin_expect(WORDS("remove-theme", "our CLUB"), 0, "Removed");
    admin_expect(WORDS("remove-theme", "Our club"), 1, "no imported theme");
    ck_assert(!is_listed());
    guest_expect("key", WORDS("--theme", "'Our club'"), 2, "no theme is called");
    admin_expect(WORDS("backup", scratch_path("copy")), 0, "Backed up");
    host_stop();
    host_start(WORDS("--dir", scratch_path("copy")));
    expect_saved_board(answer);
    g_autoptr(Terminal) again = guest_open("key", WORDS("--continue"));
    terminal_wait(again, "Our club");
    terminal_press(again, answer->solution, "The mix:");
    terminal_press(again, "n", "Zion");
    host_stop();
}

TEST(advice_on_small_photos_does_not_hide_a_watchers_hints)
{
    host_start(NULL);
    admin_expect(WORDS("import", "club", make_photos("photos", 0)), 0, "Imported 8");
    g_autoptr(Terminal) ann = guest_open("ann", WORDS("versus", "tea", "--theme=club"));
    terminal_wait(ann, "Waiting");
    g_autoptr(Terminal) bob = guest_open("bob", WORDS("versus", "tea"));
    terminal_wait(ann, "Your turn");
    g_autoptr(Terminal) watcher = guest_open(NULL, WORDS("watch", "tea"));
    terminal_wait(watcher, "1 watching");
    terminal_wait(watcher, "q quit");
}

TEST(an_open_match_outlasts_its_themes_removal_and_a_restart)
{
    host_start(NULL);
    admin_expect(WORDS("import", "club", "--poster", make_photos("photos", 0)), 0, "Imported 8");
    guest_name("ann", "Ann");
    guest_name("bob", "Bob");
    for (int life = 0; life < 2; life++) {
        g_autoptr(Terminal) ann = guest_open("ann", life ? WORDS("versus", "tea")
                                                         : WORDS("versus", "tea", "--theme=club"));
        terminal_wait(ann, life ? "Bob" : "Waiting");
        g_autoptr(Terminal) bob = guest_open("bob", WORDS("versus", "tea"));
        terminal_wait(bob, "Ann's turn");
        terminal_wait(ann, "Your turn");
        if (life == 0)
            admin_expect(WORDS("remove-theme", "club"), 0, "Removed");
        else
            terminal_press(ann, "1", "Bob's turn");
        host_kill();
        host_start(NULL);
    }
    host_stop();
}

static VTermColor spot_on_first_card(Terminal *guest)
{
    Rect card = layout_grid(window_of(guest)).cards[0];
    return terminal_cell(guest, card.x + 1, card.y).bg;
}

static bool shows_first_card(Terminal *guest, const void *unused G_GNUC_UNUSED)
{
    VTermColor spot = spot_on_first_card(guest);
    return VTERM_COLOR_IS_RGB(&spot) && terminal_shows(guest, "'s turn");
}

/* No two of the photos share a colour. */
static uint32_t colour_watched(const char *word)
{
    g_autoptr(Terminal) watcher = guest_open(NULL, WORDS("watch", word));
    terminal_wait_until(watcher, shows_first_card, NULL, "the first card");
    return terminal_rgb(watcher, spot_on_first_card(watcher));
}

static bool is_among_photos(uint32_t colour, int first)
{
    for (picture = first; picture < first + PLACES; picture++)
        if (paint_own(0, 0, 1, 1) == colour)
            return true;
    return false;
}

TEST(a_match_keeps_its_pictures_when_its_theme_is_replaced)
{
    const char *const words[] = {"tea", "cake", "jam"};
    uint32_t colours[G_N_ELEMENTS(words)];
    g_autoptr(GPtrArray) players = g_ptr_array_new_with_free_func((GDestroyNotify)terminal_free);
    host_start(NULL);
    for (int match = 0; match < (int)G_N_ELEMENTS(words); match++) {
        admin_expect(WORDS("import", "club", make_photos(words[match], match * PLACES)), 0,
                     "Imported 8");
        Terminal *first =
            guest_open(NULL, WORDS("versus", words[match], "--theme=club", "--clock=300"));
        g_ptr_array_add(players, terminal_keep_reading(first));
        terminal_wait(first, "Waiting");
        g_ptr_array_add(players,
                        terminal_keep_reading(guest_open(NULL, WORDS("versus", words[match]))));
        terminal_wait(first, "Your turn");
        colours[match] = colour_watched(words[match]);
        ck_assert(is_among_photos(colours[match], match * PLACES));
    }
    admin_expect(WORDS("remove-theme", "club"), 0, "Removed");
    for (size_t match = 0; match < G_N_ELEMENTS(words); match++)
        ck_assert_uint_eq(colour_watched(words[match]), colours[match]);
    host_stop();
}

TEST(its_cards_are_decoded_once_for_all_the_games)
{
    SKIP_FOR(g_file_test("/proc/self/maps", G_FILE_TEST_EXISTS) ? NULL : "Linux");
    host_start(NULL);
    import_club(make_photos("photos", 0));
    g_autoptr(Terminal) guest = guest_open("key", WORDS(CLUB));
    terminal_wait(guest, "Moves 0");
    g_autoptr(GArray) processes = host_processes();
    g_autofree char *path =
        g_strdup_printf("/proc/%d/maps", g_array_index(processes, GPid, processes->len - 1));
    g_autofree char *maps = read_file(path);
    g_auto(GStrv) between = g_strsplit(maps, "/decoded-cards/", -1);
    ck_assert_int_ge(g_strv_length(between), PLACES + 1);
    host_stop();
}

static void play_to_the_last_card(Answer *answer, int columns, int rows)
{
    g_autoptr(Terminal) guest = guest_open_sized(columns, rows, NULL, WORDS(CLUB));
    g_autofree Answer *seen = g_memdup2(answer, sizeof *answer);
    wait_for_board(guest, seen);
    for (const char *key = answer->solution; key[1]; key++) {
        terminal_send(guest, (char[]){*key, '\0'});
        card_toggle(&seen->canvas, &answer->cards[*key - '1']);
        wait_for_board(guest, seen);
    }
}

/* Each board is compared with the exported pictures, cell by cell. */
TEST(pictures_that_another_guest_has_shrunk_are_right_and_damaged_ones_are_not_used)
{
    host_start(NULL);
    const char *photos = make_photos("photos", 0);
    import_club(photos);
    expect_output(WORDS("--import", "Our club", photos), "Imported 8");
    g_autofree Answer *answer = ask_answer(WORDS("--hard", "--theme", "Our club", "--seed", "7"));
    play_to_the_last_card(answer, 80, 24);
    play_to_the_last_card(answer, 160, 50);
    play_to_the_last_card(answer, 80, 24);

    g_autoptr(GMappedFile) small = g_mapped_file_new(host_path("decoded-cards/small"), FALSE, NULL);
    ck_assert(small);
    int file = open(host_path("decoded-cards/small"), O_WRONLY), damaged = 0;
    for (size_t at = 100; at < g_mapped_file_get_length(small); at += 4096)
        if (g_mapped_file_get_contents(small)[at])
            damaged += pwrite(file, "damage", 6, (off_t)at) == 6;
    close(file);
    ck_assert_int_ge(damaged, 2 * PLACES);
    play_to_the_last_card(answer, 80, 24);
    host_stop();
}

TEST(a_failed_import_changes_nothing_and_a_cups_theme_stays)
{
    host_start(NULL);
    const char *photos = make_photos("photos", 0);
    import_club(photos);
    admin_expect(WORDS("import", "zion", photos), 1, "is a built-in theme");
    admin_expect(WORDS("import", "../up", photos), 1, "cannot name a theme");
    admin_expect(WORDS("import", "Our club", scratch_path("photos/0.png")), 1, "1 usable picture");
    write_file(host_path("hall.ini"), "[Cup friday]\nWhen=Friday 19:30\nTheme=our club");
    admin_expect(WORDS("remove-theme", "Our club"), 1, "[Cup friday] in hall.ini has that theme");
    ck_assert(is_listed());
    host_stop();
}

TEST(what_root_imports_is_the_halls_own)
{
    uid_t owner = geteuid() == 0 ? 65534 : geteuid();
    g_autofree char *number = g_strdup_printf("%u", owner);
    host_start(NULL);
    host_stop();
    ck_assert_int_eq(chown(host_path(""), owner, -1), 0);
    const char *photos = make_photos("photos", 0);
    import_club(photos);
    import_club(photos);
    g_autoptr(Result) roots = run_command(WORDS("find", host_path("themes"), "!", "-user", number));
    ck_assert_int_eq(roots->status, 0);
    ck_assert_str_eq(roots->out, "");
}

/* hall.ini and its file of members, as people write and save them. */
#include <string.h>
#include <unistd.h>

#include "host/config.h"
#include "support/game.h"
#include "support/suite.h"

#define KEY "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA+jl0cDybZe1Crc+0UQtmEG2ISLhRHucYHKvYz824cA"
#define FINGERPRINT "SHA256:Rhh5AMZiGNWX1wAU6VQfd2ZByT1nsOIIh12MlwAQhFg" /* by ssh-keygen -l */

static HallConfig config;
static GStrv members;

static char *mistake_in(const char *text, const char *members_text)
{
    g_setenv("IMAGENIM_DATA", SOURCE_DIR "/data", TRUE);
    write_file(scratch_path("hall/hall.ini"), text);
    write_file(scratch_path("hall/our members"), members_text);
    ck_assert_int_eq(chdir(scratch_path("hall")), 0);
    g_autoptr(GError) error = NULL;
    return config_read(&config, &members, &error) ? NULL : g_strdup(error->message);
}

static const char *const spellings[] = {
    "[Hall]\nVersion=1\nName=Café #1\nWelcome=Hello; sit down\nMembers=our members\n\n"
    "[Cup friday]\nWhen=Friday 19:30\nGame=nim\nRounds=5\nTheme=bryce\nRows=3,4,5\nMisere=on\n",

    "\xef\xbb\xbf# Ours\r\n[hall] ; yes\r\n  name = \"Café #1\"  # short\r\n"
    "WELCOME\t=\tHello; sit down\r\n; Members=others\r\nMembers = our members\r\n"
    "[ cup FRIDAY ]\r\nTheme=Bryce\r\nRows=3, 4, 5\r\nMisere=Yes\r\nGame=Nim\r\nRounds=5 ; five\r\n"
    "When=fri 7.30 PM",
};

TEST_EACH(it_is_read_however_it_is_saved, G_N_ELEMENTS(spellings))
{
    ck_assert_pstr_eq(mistake_in(spellings[_i], KEY), NULL);
    ck_assert_str_eq(config.name, "Café #1");
    ck_assert_str_eq(config.welcome, "Hello; sit down");
    ck_assert_str_eq(members[0], FINGERPRINT);
    ck_assert_int_eq(config.cup_count, 1);
    const WeeklyCup *cup = config.cups;
    ck_assert_str_eq(cup->word, "friday");
    ck_assert_int_eq(cup->weekday, G_DATE_FRIDAY);
    ck_assert_int_eq(cup->minute, 19 * 60 + 30);
    ck_assert_str_eq(cup->game->word, "nim");
    ck_assert_int_eq(cup->rounds, 5);
    ck_assert_str_eq(cup->settings, "theme=bryce rows=3,4,5 misere=on");
}

TEST(a_cup_needs_only_its_time_and_anyone_may_come)
{
    ck_assert_pstr_eq(mistake_in("[Cup a]\nWhen=Sunday 12am\n[Cup b]\nWhen=Mondays at 12pm", ""),
                      NULL);
    ck_assert_ptr_null(members);
    ck_assert(config.cups[0].weekday == G_DATE_SUNDAY && config.cups[0].minute == 0);
    ck_assert(config.cups[1].weekday == G_DATE_MONDAY && config.cups[1].minute == 12 * 60);
    ck_assert_str_eq(config.cups[0].game->word, "duel");
}

TEST(members_are_as_in_authorized_keys)
{
    const char *text = "\xef\xbb\xbf# Ann\r\n\r\n" KEY " ann@home\r\n"
                       "restrict,command=\"echo \\\"ssh-rsa x\\\"\" " KEY " Ann's \"other\r\n";
    ck_assert_pstr_eq(mistake_in("[Hall]\nMembers=our members", text), NULL);
    ck_assert_int_eq(g_strv_length(members), 2);
    ck_assert_str_eq(members[0], FINGERPRINT);
    ck_assert_str_eq(members[1], FINGERPRINT);
}

#define CUP "[Cup a]\nWhen=Fri 19:30\n"
#define MEMBERS "[Hall]\nMembers=our members"

static const char *const mistakes[][3] = {
    {"Name=x", "", "line 1: put [Hall] above"},
    {"[Hall]\nName x", "", "line 2: write a section as"},
    {"[Hall]\nName=a\nname=b", "", "line 3: name is given twice"},
    {"[Hall]\n[Hall]", "", "line 2: the sections are"},
    {"[Hall]\nVersion=2", "", "line 2: this imagenim-host reads only Version=1"},
    {"[Hall]\n\nName=Caf\xe9", "", "line 3: this is not UTF-8"},
    {"[Hall]\nName=\033[2J", "", "line 2: this holds a control character"},
    {"[Hall]\nName=12345678901234567890123456789012345678901", "", "line 2: that is over 40"},
    {"[Hall]\nMembers=", "", "line 2: Members takes a file"},
    {"[Hall]\nMembers=absent", "", "absent"},
    {"[Cup]", "", "line 1: give the cup a word"},
    {"[Cup a]\nGame=duel", "", "line 1: this cup needs"},
    {CUP CUP, "", "line 3: there is already a cup called a"},
    {"[Cup a]\nWhen=Friday 24:00", "", "line 2: When takes"},
    {"[Cup a]\nWhen=Friday 7", "", "line 2: When takes"},
    {"[Cup a]\nWhen=Fryday 19:30", "", "line 2: When takes"},
    {CUP "Game=chess", "", "line 3: Game takes one of duel, "},
    {CUP "Rounds=0", "", "line 3: Rounds takes"},
    {CUP "Theme=none", "", "line 3: no theme is called 'none'"},
    {CUP "Mix=9", "", "line 3: Mix cannot be '9'"},
    {CUP "Mix=3 rest=off", "", "line 3: Mix cannot be"},
    {CUP "Rows=1,2", "", "line 3: a cup of Duel has no Rows"},
    {MEMBERS, KEY "\nssh-ed25519 AAAAC3NzaC1l", "our members, line 2: this key is damaged"},
    {MEMBERS, "---- BEGIN SSH2 PUBLIC KEY ----", "our members, line 1: give a public key"},
    {MEMBERS, "pty,from=\"192.0.2.1\" " KEY, "our members, line 1: the hall cannot keep to 'from'"},
};

TEST_EACH(a_mistake_names_its_line_and_changes_nothing, G_N_ELEMENTS(mistakes))
{
    ck_assert_pstr_eq(mistake_in(spellings[0], KEY), NULL);
    g_autofree char *message = mistake_in(mistakes[_i][0], mistakes[_i][1]);
    ck_assert_msg(message && strstr(message, mistakes[_i][2]), "%s", message ? message : "read");
    ck_assert_str_eq(config.name, "Café #1");
    ck_assert_int_eq(config.cup_count, 1);
    ck_assert_str_eq(members[0], FINGERPRINT);
}

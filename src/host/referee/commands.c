/* Finds a command by its first word, and answers those that only report. */
#include "host/referee/commands.h"

#include <glib/gstdio.h>
#include <inttypes.h>
#include <string.h>
#include <sys/statvfs.h>

#include "host/db/rankings.h"
#include "host/log.h"
#include "host/referee/accounts.h"
#include "host/referee/cup_report.h"
#include "host/referee/cups.h"
#include "host/referee/listings.h"
#include "wire/words.h"

enum { EXIT_USAGE = 2, MEBIBYTE = 1 << 20 };

static void append_name(GString *text, const char *name)
{
    g_autofree char *padded = name_padded(name);
    g_string_append(text, padded);
}

/* ---- top ---- */

static void append_placing(GString *text, Ranking ranking, const Placing *placing)
{
    g_string_append_printf(text, "%4d  ", placing->rank);
    append_name(text, placing->name);
    g_string_append_printf(text, " %8s%s\n", placing_text(ranking, placing).text,
                           placing->is_yours ? "  (you)" : "");
}

static void write_top(GString *text, const Rankings *rankings)
{
    for (Ranking ranking = 0; ranking < RANKINGS; ranking++) {
        const Placings *placings = &rankings->of[ranking];
        bool shows_yours = !placings->yours.rank;
        g_string_append_printf(text, "%s\n", ranking_titles[ranking]);
        for (int index = 0; index < placings->count; index++) {
            append_placing(text, ranking, &placings->top[index]);
            shows_yours |= placings->top[index].is_yours;
        }
        if (!shows_yours)
            append_placing(text, ranking, &placings->yours);
        g_string_append(text, placings->count ? "\n" : "      Nobody yet.\n\n");
    }
    g_string_append(text, ON_HONOUR "\n" PROVISIONAL_NOTE);
}

static void write_players_json(GString *text, const Placings *placings)
{
    g_string_append(text, "\"players\": [");
    for (int index = 0; index < placings->count; index++) {
        const Placing *placing = &placings->top[index];
        g_autofree char *name = json_string(placing->name);
        g_string_append_printf(
            text, "%s{\"name\": %s, \"rank\": %d, \"points\": %d, \"provisional\": %s}",
            index ? ", " : "", name, placing->rank, placing->score,
            placing->is_provisional ? "true" : "false");
    }
    g_string_append(text, "]");
}

/* The hall's own `players` are those of the duel ratings. */
static void write_top_json(GString *text, const Rankings *rankings)
{
    static const char *const ids[RANKINGS] = {"daily", "riddle", "rush-week", "rush",
                                              "duel",  "cups",   "expedition"};
    g_string_append(text, "{");
    write_players_json(text, &rankings->of[RANKING_DUEL]);
    g_string_append(text, ",\n \"boards\": [");
    for (Ranking ranking = 0; ranking < RANKINGS; ranking++) {
        g_string_append_printf(text, "%s\n  {\"id\": \"%s\", \"title\": \"%s\", ",
                               ranking ? "," : "", ids[ranking], ranking_titles[ranking]);
        write_players_json(text, &rankings->of[ranking]);
        g_string_append(text, "}");
    }
    g_string_append(text, "]}");
}

static void top(Guest *guest, const char *const *words)
{
    db_begin(guest->lobby->db);
    Rankings rankings = db_rankings(guest->lobby->db, guest->account, clock_date());
    g_autoptr(GString) text = g_string_new(NULL);
    (*words[0] ? write_top_json : write_top)(text, &rankings);
    if (lobby_commit(guest, "The boards cannot be read"))
        guest_tell(guest, "%s", text->str);
}

static void results(Guest *guest, const char *const *words)
{
    char word[WORD_BYTES];
    const char *wrong = word_read(words[0], word);
    db_begin(guest->lobby->db);
    g_autofree StoredCup *cup = cups_find(guest->lobby, wrong ? "" : word);
    if (!lobby_commit(guest, "The cup cannot be read"))
        return;
    if (!cup->id || !hall_game_named(cup->game)) {
        guest_refuse(guest, "No cup has been played on that word.");
        return;
    }
    g_autofree char *text = (*words[1] ? cup_report_json : cup_report_text)(cup);
    guest_tell(guest, "%s", text);
}

/* ---- The admin's ---- */

static void who(Guest *admin, const char *const *words G_GNUC_UNUSED)
{
    const GPtrArray *guests = admin->lobby->guests;
    g_autoptr(GString) text = g_string_new(NULL);
    int count = 0;
    for (guint index = 0; index < guests->len; index++) {
        const Guest *guest = guests->pdata[index];
        if (guest->stage < STAGE_GREETED)
            continue;
        count++;
        append_name(text, guest->person.name);
        g_string_append_printf(
            text, "  %-13s  %4d min  %-15s  %s\n",
            doing_words(guest_doing(guest), guest->room ? guest->room->game->rules->name : ""),
            (int)((clock_now() - guest->arrived) / MINUTE), guest->address,
            *guest->key ? guest->key : "no key");
    }
    guest_tell(admin, "%s%d %s on.", text->str, count, count == 1 ? "guest is" : "guests are");
}

static void list_accounts(Guest *admin, const char *const *words G_GNUC_UNUSED)
{
    db_begin(admin->lobby->db);
    g_autoptr(GArray) accounts = db_accounts(admin->lobby->db, false);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint index = 0; index < accounts->len; index++) {
        const Account *account = &g_array_index(accounts, Account, index);
        Person person = account_person(account, clock_date());
        append_name(text, account->name);
        g_string_append_printf(text, "  %-5s  %2d %-4s  %-6s  %s\n", rating_text(&person).text,
                               account->keys, account->keys == 1 ? "key" : "keys",
                               account->is_banned                          ? "banned"
                               : lobby_guest_of(admin->lobby, account->id) ? "on"
                                                                           : "",
                               account->folder);
    }
    if (lobby_commit(admin, "the accounts cannot be read"))
        guest_tell(admin, "%s%u %s.", text->str, accounts->len,
                   accounts->len == 1 ? "account" : "accounts");
}

static void status(Guest *admin, const char *const *words)
{
    const Lobby *lobby = admin->lobby;
    int guests = 0, games = 0, seconds = (int)((clock_now() - lobby->opened) / SECOND);
    for (guint index = 0; index < lobby->guests->len; index++)
        guests += ((Guest *)lobby->guests->pdata[index])->stage >= STAGE_GREETED;
    for (guint index = 0; index < lobby->rooms->len; index++)
        games += room_is_live(lobby->rooms->pdata[index]);
    GStatBuf file = {0}, log = {0};
    struct statvfs disk = {0};
    g_autofree char *log_path = g_strconcat(lobby->database, "-wal", NULL);
    g_stat(lobby->database, &file);
    g_stat(log_path, &log);
    statvfs(lobby->database, &disk);
    uint64_t free_bytes = (uint64_t)disk.f_bavail * disk.f_frsize,
             bytes = file.st_size + log.st_size;
    if (*words[0])
        guest_tell(admin,
                   "{\"uptime\": %d, \"guests\": %d, \"games\": %d,"
                   " \"disk\": {\"free\": %" PRIu64 ", \"database\": %" PRIu64 "}}",
                   seconds, guests, games, free_bytes, bytes);
    else
        guest_tell(admin,
                   "uptime  %d h %02d min\nguests  %d\ngames   %d\n"
                   "disk    %" PRIu64 " MiB free; the database takes %.1f MiB",
                   seconds / 3600, seconds / 60 % 60, guests, games, free_bytes / MEBIBYTE,
                   (double)bytes / MEBIBYTE);
}

static void say(Guest *admin, const char *const *words)
{
    if (!text_is_plain(words[0])) {
        guest_refuse(admin, "say takes one line of plain text, in UTF-8");
        return;
    }
    int count = 0;
    for (guint index = 0; index < admin->lobby->guests->len; index++) {
        Guest *guest = admin->lobby->guests->pdata[index];
        if (guest->stage == STAGE_PLAYING) {
            guest_tell(guest, "The host says: %s", words[0]);
            count++;
        }
    }
    log_line("the admin said: %s", words[0]);
    guest_tell(admin, "Said to %d %s.", count, count == 1 ? "guest" : "guests");
}

/* ---- The tables ---- */

typedef struct {
    const char *name, *usage;
    int fewest_words, most_words;
    void (*run)(Guest *guest, const char *const *words);
    const char *last_word; /* that the most of them must end with, or NULL */
} Command;

static const Command for_guests[] = {
    {"top", "top, with no more words but --json", 0, 1, top, "--json"},
    {"results", "results WORD, or results WORD --json", 1, 2, results, "--json"},
    {"name", "name NEW, in one word", 0, 1, accounts_name, NULL},
    {"link", "link, or link CODE", 0, 2, accounts_link, NULL},
    {"forget", "forget", 0, 1, accounts_forget, NULL},
    {0},
};

static const Command for_admin[] = {
    {"who", "who", 0, 0, who, NULL},
    {"status", "status [--json]", 0, 1, status, "--json"},
    {"accounts", "accounts", 0, 0, list_accounts, NULL},
    {"say", "say TEXT", 1, 1, say, NULL},
    {"rename", "rename NAME NEW", 2, 2, accounts_rename, NULL},
    {"kick", "kick NAME", 1, 1, accounts_kick, NULL},
    {"ban", "ban NAME", 1, 1, accounts_ban, NULL},
    {"unban", "unban NAME", 1, 1, accounts_unban, NULL},
    {0},
};

static void refuse_usage(Guest *guest, const char *usage)
{
    g_autofree char *text =
        guest->stage == STAGE_ADMIN
            ? g_strconcat("usage: imagenim-host ", usage ? usage : "[COMMAND]; see --help", NULL)
        : usage ? g_strconcat("imagenim: usage: ", usage, NULL)
                : g_strdup("imagenim: this host runs the game and nothing else; "
                           "'help' lists its words");
    endpoint_send_text(guest->endpoint, EXIT_USAGE, text);
}

bool commands_run(Guest *guest, const TextCommand *command)
{
    const char *words[COMMAND_WORDS - 1];
    int count = 0;
    for (int index = 1; index < COMMAND_WORDS; index++)
        if (*(words[index - 1] = command->words[index]))
            count = index;
    const Command *found = guest->stage == STAGE_ADMIN ? for_admin : for_guests;
    while (found->name && g_ascii_strcasecmp(found->name, command->words[0]) != 0)
        found++;
    if (guest->stage > STAGE_GREETED && found->run != accounts_name)
        return false;
    if (!found->name || count < found->fewest_words || count > found->most_words ||
        (found->last_word && count == found->most_words &&
         !g_str_equal(command->words[count], found->last_word)))
        refuse_usage(guest, found->usage);
    else
        found->run(guest, words);
    return true;
}

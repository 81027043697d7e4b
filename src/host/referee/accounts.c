/* Makes, names, joins, erases and bans accounts. */
#include "host/referee/accounts.h"

#include <inttypes.h>
#include <string.h>

#include "host/log.h"
#include "host/referee/cups.h"
#include "host/referee/names.h"

enum { CODE_LETTERS = 8, DAY_SECONDS = 24 * 60 * 60 };

#define NO_KEY                                                                                     \
    "You came with no SSH key, so you have no account. To be remembered, run ssh-keygen\n"         \
    "and connect again."
#define BANNED "this key's account is banned from the hall"

/* A link code, or the address of a new account. Neither outlasts the host. */
typedef struct {
    char text[TEXT_BYTES];
    int64_t account;
    int64_t expires;
} Slip;

static void add_slip(GQueue *slips, const char *text, int64_t account, int lifetime)
{
    Slip *slip = g_new(Slip, 1);
    *slip = (Slip){.account = account, .expires = clock_now() + lifetime};
    g_strlcpy(slip->text, text, sizeof slip->text);
    g_queue_push_tail(slips, slip);
}

static GList *fresh_slips(GQueue *slips)
{
    while (slips->head && ((Slip *)slips->head->data)->expires <= clock_now())
        g_free(g_queue_pop_head(slips));
    return slips->head;
}

static bool commit(Guest *guest)
{
    return lobby_commit(guest, "Nothing was changed");
}

static void refresh(Lobby *lobby, const Account *account)
{
    Person person = account_person(account, clock_date());
    if (account->is_banned)
        g_strlcpy(person.name, HIDDEN_NAME, sizeof person.name);
    lobby_refresh(lobby, account->id, &person);
}

/* ---- Arriving ---- */

static bool may_open_account(Guest *guest)
{
    int opened = 0;
    for (GList *slip = fresh_slips(&guest->lobby->newcomers); slip; slip = slip->next)
        opened += g_str_equal(((Slip *)slip->data)->text, guest->address);
    return opened < guest->lobby->settings.accounts_per_hour;
}

/* Its folder is not named by its number, which a power cut can give out a second time. */
static Account open_account(Guest *guest)
{
    Db *db = guest->lobby->db;
    char name[NAME_BYTES];
    int tries = 0;
    do
        name_generate(tries++, name);
    while (db_name_is_taken(db, name, 0) || db_name_is_barred(db, name));
    g_autofree char *folder =
        g_strdup_printf("%016" PRIx64 "%016" PRIx64, secret_number(), secret_number());
    int64_t id = db_add_account(db, name, folder);
    db_give_key(db, id, guest->key);
    return db_account(db, id);
}

/* Release 1.1 knew a guest by their certificate. Such an account stays that certificate's, and
 * becomes its key's too if the key has none. */
static Account find_account(Guest *guest, const char *certificate)
{
    Db *db = guest->lobby->db;
    Account own = db_account_with_key(db, guest->key);
    Account certified = db_account_with_key(db, certificate);
    if (certified.id && !own.id)
        db_give_key(db, certified.id, guest->key);
    else if (certified.id && certified.id != own.id && !own.is_banned)
        g_strlcpy(guest->key, certificate, sizeof guest->key);
    return certified.id && !own.is_banned ? certified : own;
}

/* Answers only if it fails. A key that has no account is given one only if it `needs_one`. */
static bool identify(Guest *guest, const char *certificate, bool needs_one, Account *account)
{
    Db *db = guest->lobby->db;
    db_begin(db);
    *account = find_account(guest, certificate);
    bool is_new = needs_one && !account->id && may_open_account(guest);
    if (is_new)
        *account = open_account(guest);
    if (!db_commit(db)) {
        guest_refuse(guest, "cannot look up or make your account: %s; try again later",
                     db_trouble(db));
    } else if (account->is_banned) {
        guest_refuse(guest, BANNED);
    } else if (needs_one && !account->id) {
        guest_refuse(guest, "too many new accounts from your address in the last hour; use a key "
                            "that has one, or play unranked with ssh -o PubkeyAuthentication=no");
    } else {
        if (is_new)
            add_slip(&guest->lobby->newcomers, guest->address, account->id, HOUR);
        guest->account = account->id;
        if (account->id)
            guest->person = account_person(account, clock_date());
        return true;
    }
    return false;
}

static void name_keyless(Guest *guest, const char *name)
{
    g_strlcpy(guest->person.name, name, sizeof guest->person.name);
    g_free(guest->skeleton);
    guest->skeleton = name_skeleton(name);
}

static int64_t origin_of(const Hello *hello)
{
    g_autofree char *both = g_strjoin(" ", hello->address, hello->user, NULL);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, both, -1);
    digest[15] = '\0';
    return 1 + g_ascii_strtoll(digest, NULL, 16);
}

void accounts_greet(Guest *guest, const Hello *hello)
{
    Account account = {0};
    g_strlcpy(guest->key, hello->key, sizeof guest->key);
    g_strlcpy(guest->address, hello->address, sizeof guest->address);
    guest->origin = *guest->key ? 0 : origin_of(hello);
    guest->stage = STAGE_REFUSED;
    if (*guest->key && !identify(guest, hello->certificate, hello->plays, &account))
        return;
    for (char name[NAME_BYTES]; !account.id && !guest->skeleton;) {
        name_for_keyless(name);
        if (!lobby_keyless_named(guest->lobby, name))
            name_keyless(guest, name);
    }
    guest->stage = STAGE_GREETED;
    guest->ticket = secret_number();
    Welcome welcome = {guest->id, guest->ticket,
                       .has_seat = lobby_room_of_player(guest->lobby, guest->account, &(int){0}) ||
                                   cups_keep_place(guest->lobby, guest->account)};
    g_strlcpy(welcome.folder, account.folder, sizeof welcome.folder);
    g_strlcpy(welcome.name, guest->person.name, sizeof welcome.name);
    endpoint_send(guest->endpoint, wire_pack(REPLY_WELCOME, &welcome, sizeof welcome, NULL, 0));
}

/* For a command that needs one. Answers only if it fails.  */
static bool get_account(Guest *guest, Account *account)
{
    if (guest->account) {
        db_begin(guest->lobby->db);
        *account = db_account(guest->lobby->db, guest->account);
        return commit(guest);
    }
    if (!*guest->key)
        guest_refuse(guest, NO_KEY);
    return *guest->key && identify(guest, "", true, account);
}

/* ---- Names ---- */

/* In a transaction. Returns NULL and fills `name`, or else returns what is wrong. */
static const char *check_name(const Guest *asker, const Account *account, const char *text,
                              char name[NAME_BYTES])
{
    Db *db = asker->lobby->db;
    const char *wrong = name_read(text, name);
    if (wrong || g_str_equal(name, account->name))
        return wrong;
    const Guest *namesake = lobby_keyless_named(asker->lobby, name);
    if (db_name_is_taken(db, name, account->id) || (namesake && namesake != asker))
        return "that name is taken, or looks like one that is";
    if (asker->stage == STAGE_ADMIN)
        return NULL;
    if (db_name_is_barred(db, name))
        return "the hall's admin does not allow that name";
    if (clock_date() < account->renamed + IMPOSED_NAME_DAYS * DAY_SECONDS)
        return "the hall's admin gave you your name, and it stays for a week";
    return NULL;
}

/* Answers only if it fails. For no account, it only fills in the name. */
static bool rename_account(Guest *asker, Account *account, const char *text)
{
    Db *db = asker->lobby->db;
    char name[NAME_BYTES];
    db_begin(db);
    const char *wrong = check_name(asker, account, text, name);
    if (!wrong && asker->stage == STAGE_ADMIN)
        db_impose_name(db, account->id, name, clock_date());
    else if (!wrong)
        db_rename(db, account->id, name);
    if (!commit(asker))
        return false;
    if (wrong) {
        guest_refuse(asker, "%c%s.", g_ascii_toupper(*wrong), wrong + 1);
        return false;
    }
    g_strlcpy(account->name, name, sizeof account->name);
    if (account->id)
        refresh(asker->lobby, account);
    return true;
}

static void name_for_visit(Guest *guest, const char *text)
{
    Account none = {0};
    if (!rename_account(guest, &none, text))
        return;
    name_keyless(guest, none.name);
    if (guest->seat != NOBODY) {
        guest->room->seats[guest->seat].shown.person = guest->person;
        guest->room->has_changed = true;
    }
    guest_tell(guest, "You are now %s, for this visit.", guest->person.name);
}

void accounts_name(Guest *guest, const char *const *words)
{
    Account account;
    if (!guest->account && guest->stage == STAGE_PLAYING)
        name_for_visit(guest, words[0]);
    else if (!get_account(guest, &account))
        return;
    else if (!*words[0])
        guest_tell(guest, "You are %s. To change that: name NEW", account.name);
    else if (rename_account(guest, &account, words[0]))
        guest_tell(guest, "You are now %s.", account.name);
}

/* ---- Joining and erasing ---- */

static void void_code(Lobby *lobby, int64_t account)
{
    for (GList *slip = lobby->codes.head; slip; slip = slip->next)
        if (((Slip *)slip->data)->account == account) {
            g_free(slip->data);
            g_queue_delete_link(&lobby->codes, slip);
            return;
        }
}

/* No letter can be taken for another, or for a digit. */
static void give_code(Guest *guest)
{
    static const char letters[] = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
    char code[CODE_LETTERS + 1] = "";
    for (int index = 0; index < CODE_LETTERS; index++)
        code[index] = letters[secret_number() % strlen(letters)];
    void_code(guest->lobby, guest->account);
    add_slip(&guest->lobby->codes, code, guest->account, LINK_CODE_MS);
    guest_tell(guest,
               "Within ten minutes, connect with your other key and these words:\n\n"
               "    link %s\n\nThat key will then be %s too, so show the code to nobody.",
               code, guest->person.name);
}

static int64_t account_of_code(Lobby *lobby, const char *code)
{
    for (GList *link = fresh_slips(&lobby->codes); link; link = link->next)
        if (g_ascii_strcasecmp(((Slip *)link->data)->text, code) == 0)
            return ((Slip *)link->data)->account;
    return 0;
}

/* Erases the guest's account, and gives the key to `heir` unless that is 0. Answers if it fails. */
static bool erase(Guest *guest, const Account *own, int64_t heir)
{
    Lobby *lobby = guest->lobby;
    lobby_evict(lobby, own->id, guest, "your account has been erased, from another window");
    db_begin(lobby->db);
    db_erase_account(lobby->db, own->id);
    if (heir)
        db_give_key(lobby->db, heir, guest->key);
    if (!commit(guest))
        return false;
    db_scrub(lobby->db);
    lobby->settings.erased(own->folder);
    return true;
}

static void move_key(Guest *guest, const Account *from, const Account *to)
{
    if (from->keys != 1) {
        db_begin(guest->lobby->db);
        db_give_key(guest->lobby->db, to->id, guest->key);
    }
    if (from->keys == 1 ? !erase(guest, from, to->id) : !commit(guest))
        return;
    void_code(guest->lobby, to->id);
    guest->stage = STAGE_REFUSED;
    guest_tell(guest, "Linked: this key is now %s too.", to->name);
}

static void use_code(Guest *guest, const char *code, const char *consent)
{
    Lobby *lobby = guest->lobby;
    db_begin(lobby->db);
    Account own = db_account(lobby->db, guest->account);
    Account other = db_account(lobby->db, account_of_code(lobby, code));
    bool needs_consent =
        own.keys == 1 && db_account_named(lobby->db, consent).id != own.id &&
        (db_has_results(lobby->db, own.id) || lobby->settings.has_saves(own.folder));
    if (!commit(guest))
        return;
    if (!other.id || other.is_banned)
        guest_refuse(guest, "That code is wrong, used or over ten minutes old.\n"
                            "For another, connect with your first key and the word: link");
    else if (other.id == own.id)
        guest_refuse(guest, "This key is %s already. Use the code with your other key.", own.name);
    else if (other.keys >= KEYS_FOR_AN_ACCOUNT)
        guest_refuse(guest, "An account has at most %d keys.", KEYS_FOR_AN_ACCOUNT);
    else if (needs_consent)
        guest_refuse(guest,
                     "This key has its own account, %s, whose games and scores would be erased."
                     "\nTo confirm, connect with these words:\n\n    link %s %s",
                     own.name, code, own.name);
    else
        move_key(guest, &own, &other);
}

void accounts_link(Guest *guest, const char *const *words)
{
    Account account;
    if (*guest->key && *words[0])
        use_code(guest, words[0], words[1]);
    else if (get_account(guest, &account))
        give_code(guest);
}

void accounts_forget(Guest *guest, const char *const *words)
{
    Db *db = guest->lobby->db;
    db_begin(db);
    Account own = db_account(db, guest->account);
    bool has_consent = db_account_named(db, words[0]).id == own.id;
    if (!commit(guest))
        return;
    if (!own.id) {
        guest_tell(guest, "%s, so there is no account to erase.",
                   *guest->key ? "This key has not played here" : "You came with no SSH key");
    } else if (!has_consent) {
        guest_refuse(guest,
                     "This erases %s for good: its name, keys, saves, scores and rating.\n"
                     "To confirm, connect with these words:\n\n    forget %s",
                     own.name, own.name);
    } else if (erase(guest, &own, 0)) {
        guest->stage = STAGE_REFUSED;
        guest_tell(guest, "%s is erased. If this key comes again, it starts afresh.", own.name);
    }
}

/* ---- The admin's ---- */

/* Finds an account, or else a guest with no key if `keyless` is given. Answers if it fails. */
static bool find_named(Guest *admin, const char *name, Account *account, Guest **keyless)
{
    db_begin(admin->lobby->db);
    *account = db_account_named(admin->lobby->db, name);
    if (!commit(admin))
        return false;
    if (keyless)
        *keyless = account->id ? NULL : lobby_keyless_named(admin->lobby, name);
    if (account->id || (keyless && *keyless))
        return true;
    guest_refuse(admin, "no account has that name");
    return false;
}

void accounts_rename(Guest *admin, const char *const *words)
{
    Account account;
    if (!find_named(admin, words[0], &account, NULL))
        return;
    Account was = account;
    if (!rename_account(admin, &account, words[1]))
        return;
    log_line("the admin renamed %s to %s", was.name, account.name);
    guest_tell(admin, "%s is now %s.", was.name, account.name);
}

#define KICKED "you were kicked out by the hall's admin; you may come back"

void accounts_kick(Guest *admin, const char *const *words)
{
    Account account;
    Guest *keyless;
    if (!find_named(admin, words[0], &account, &keyless))
        return;
    if (!keyless && !lobby_guest_of(admin->lobby, account.id)) {
        guest_refuse(admin, "%s is not here", account.name);
        return;
    }
    const char *name = keyless ? keyless->person.name : account.name;
    log_line("the admin kicked %s", name);
    guest_tell(admin, "%s is shown out.", name);
    if (keyless) {
        room_leave(keyless);
        lobby_remove(keyless, KICKED);
    } else {
        lobby_evict(admin->lobby, account.id, NULL, KICKED);
    }
}

/* There is only the name to take away. */
static void ban_keyless(Guest *admin, Guest *guest)
{
    Lobby *lobby = admin->lobby;
    db_begin(lobby->db);
    db_hide_keyless_name(lobby->db, guest->person.name);
    if (!commit(admin))
        return;
    log_line("the admin kicked %s, who has no key to ban", guest->person.name);
    guest_tell(admin, "%s is shown out, but has no key to ban.", guest->person.name);
    if (guest->seat != NOBODY)
        g_strlcpy(guest->room->seats[guest->seat].shown.person.name, HIDDEN_NAME, NAME_BYTES);
    room_leave(guest);
    lobby_remove(guest, KICKED);
}

static void set_ban(Guest *admin, Account *account, bool is_banned)
{
    Lobby *lobby = admin->lobby;
    db_begin(lobby->db);
    db_ban(lobby->db, account->id, is_banned);
    if (!commit(admin))
        return;
    account->is_banned = is_banned;
    refresh(lobby, account);
    if (is_banned)
        lobby_evict(lobby, account->id, NULL, BANNED);
    log_line("the admin %s %s", is_banned ? "banned" : "unbanned", account->name);
    guest_tell(admin, "%s is %s.", account->name, is_banned ? "banned" : "no longer banned");
}

void accounts_ban(Guest *admin, const char *const *words)
{
    Account account;
    Guest *keyless;
    if (!find_named(admin, words[0], &account, &keyless))
        return;
    if (keyless)
        ban_keyless(admin, keyless);
    else
        set_ban(admin, &account, true);
}

void accounts_unban(Guest *admin, const char *const *words)
{
    Account account;
    if (find_named(admin, words[0], &account, NULL))
        set_ban(admin, &account, false);
}

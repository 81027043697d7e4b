/* Makes, names, joins, erases and bans accounts. */
#include "host/referee/registrar.h"

#include <string.h>

#include "host/referee/names.h"

enum { CODE_LETTERS = 8 };

#define NO_KEY                                                                                     \
    "You came with no SSH key, so you have no account. To be remembered, run ssh-keygen\n"         \
    "and connect again."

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

void registrar_clear(Registrar *registrar)
{
    g_queue_clear_full(&registrar->codes, g_free);
    g_queue_clear_full(&registrar->newcomers, g_free);
}

static bool commit(Visitor *visitor)
{
    Db *db = visitor->lobby->db;
    if (db_commit(db))
        return true;
    visitor_refuse(visitor, "Nothing was changed: %s.", db_trouble(db));
    return false;
}

/* `text` may be any bytes. */
static Account account_named(Db *db, const char *text)
{
    return g_utf8_validate(text, -1, NULL) ? db_account_named(db, text) : (Account){0};
}

/* ---- Arriving ---- */

static Account open_account(Registrar *registrar, Visitor *visitor)
{
    Db *db = visitor->lobby->db;
    int opened = 0;
    for (GList *slip = fresh_slips(&registrar->newcomers); slip; slip = slip->next)
        opened += g_str_equal(((Slip *)slip->data)->text, visitor->address);
    if (opened >= registrar->settings.accounts_per_hour) {
        visitor_refuse(visitor,
                       "too many new accounts from your address in the last hour; use a key that "
                       "has one, or play unranked with ssh -o PubkeyAuthentication=no");
        return (Account){0};
    }
    char name[NAME_BYTES];
    name_generate(db, name);
    db_begin(db);
    int64_t id = db_add_account(db, name, glicko_new());
    db_give_key(db, id, visitor->key);
    if (!db_commit(db)) {
        visitor_refuse(visitor, "cannot make your account: %s", db_trouble(db));
        return (Account){0};
    }
    add_slip(&registrar->newcomers, visitor->address, id, HOUR);
    return db_account(db, id);
}

static bool identify(Registrar *registrar, Visitor *visitor)
{
    if (!*visitor->key) {
        do
            name_for_keyless(visitor->person.name);
        while (lobby_visitor_named(visitor->lobby, visitor->person.name));
        return true;
    }
    Account account = db_account_with_key(visitor->lobby->db, visitor->key);
    if (!account.id)
        account = open_account(registrar, visitor);
    if (account.is_banned)
        visitor_refuse(visitor, "this key's account is banned from the hall");
    if (!account.id || account.is_banned)
        return false;
    visitor->account = account.id;
    visitor->person = account_person(&account);
    return true;
}

void registrar_greet(Registrar *registrar, Visitor *visitor, const char *key, const char *address)
{
    g_strlcpy(visitor->key, key, sizeof visitor->key);
    g_strlcpy(visitor->address, address, sizeof visitor->address);
    if (!identify(registrar, visitor)) {
        visitor->stage = STAGE_REFUSED;
        return;
    }
    visitor->stage = STAGE_GREETED;
    Welcome welcome = {.account = visitor->account};
    g_strlcpy(welcome.name, visitor->person.name, sizeof welcome.name);
    peer_send(visitor->peer, wire_pack(REPLY_WELCOME, &welcome, sizeof welcome));
}

/* ---- Names ---- */

/* Answers only if it fails. */
static bool rename_account(Visitor *asker, int64_t account, const char *text)
{
    Db *db = asker->lobby->db;
    char name[NAME_BYTES];
    const char *wrong = name_read(text, name);
    int64_t holder = wrong ? 0 : db_account_named(db, name).id;
    if (holder && holder != account)
        wrong = "that name is taken";
    if (wrong) {
        visitor_refuse(asker, "%c%s.", g_ascii_toupper(*wrong), wrong + 1);
        return false;
    }
    db_begin(db);
    db_rename(db, account, name);
    if (!commit(asker))
        return false;
    lobby_refresh(asker->lobby, account);
    return true;
}

void registrar_name(Visitor *visitor, const char *text)
{
    if (!visitor->account)
        visitor_refuse(visitor, NO_KEY);
    else if (!*text)
        visitor_tell(visitor, "You are %s. To change that: name NEW", visitor->person.name);
    else if (rename_account(visitor, visitor->account, text))
        visitor_tell(visitor, "You are now %s.", visitor->person.name);
}

void registrar_rename(Visitor *admin, const char *name, const char *text)
{
    Db *db = admin->lobby->db;
    Account account = account_named(db, name);
    if (!account.id)
        visitor_refuse(admin, "no account has that name");
    else if (rename_account(admin, account.id, text))
        visitor_tell(admin, "%s is now %s.", account.name, db_account(db, account.id).name);
}

/* ---- Joining and erasing ---- */

static void void_code(Registrar *registrar, int64_t account)
{
    for (GList *slip = registrar->codes.head; slip; slip = slip->next)
        if (((Slip *)slip->data)->account == account) {
            g_free(slip->data);
            g_queue_delete_link(&registrar->codes, slip);
            return;
        }
}

/* No letter can be taken for another, or for a digit. */
static void give_code(Registrar *registrar, Visitor *visitor)
{
    static const char letters[] = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
    char code[CODE_LETTERS + 1] = "";
    for (int index = 0; index < CODE_LETTERS; index++)
        code[index] = letters[secret_number() % strlen(letters)];
    void_code(registrar, visitor->account);
    add_slip(&registrar->codes, code, visitor->account, LINK_CODE_MS);
    visitor_tell(visitor,
                 "Within ten minutes, connect with your other key and these words:\n\n"
                 "    link %s\n\nThat key will then be %s too, so show the code to nobody.",
                 code, visitor->person.name);
}

static Account account_of_code(Registrar *registrar, Db *db, const char *code)
{
    for (GList *link = fresh_slips(&registrar->codes); link; link = link->next) {
        const Slip *slip = link->data;
        if (g_ascii_strcasecmp(slip->text, code) == 0)
            return db_account(db, slip->account);
    }
    return (Account){0};
}

static bool has_consent(const Visitor *visitor, const char *consent)
{
    return account_named(visitor->lobby->db, consent).id == visitor->account;
}

static bool has_much_to_lose(const Registrar *registrar, const Visitor *visitor)
{
    return db_has_results(visitor->lobby->db, visitor->account) ||
           registrar->settings.has_saves(visitor->account);
}

static void move_key(Registrar *registrar, Visitor *visitor, const Account *to, bool is_last_key)
{
    Db *db = visitor->lobby->db;
    int64_t from = visitor->account;
    if (is_last_key)
        lobby_evict(visitor->lobby, from, visitor);
    db_begin(db);
    db_give_key(db, to->id, visitor->key);
    if (is_last_key)
        db_erase_account(db, from);
    if (!commit(visitor))
        return;
    if (is_last_key)
        registrar->settings.erased(from);
    void_code(registrar, to->id);
    visitor->account = to->id;
    visitor->person = account_person(to);
    visitor_tell(visitor, "Linked: this key is now %s too.", to->name);
}

static void use_code(Registrar *registrar, Visitor *visitor, const char *code, const char *consent)
{
    Db *db = visitor->lobby->db;
    Account account = account_of_code(registrar, db, code);
    const char *name = visitor->person.name;
    bool is_last_key = db_count_keys(db, visitor->account) == 1;
    if (!account.id || account.is_banned)
        visitor_refuse(visitor, "That code is wrong, used or over ten minutes old.\n"
                                "For another, connect with your first key and the word: link");
    else if (account.id == visitor->account)
        visitor_refuse(visitor, "This key is %s already. Use the code with your other key.", name);
    else if (db_count_keys(db, account.id) >= KEYS_FOR_AN_ACCOUNT)
        visitor_refuse(visitor, "An account has at most %d keys.", KEYS_FOR_AN_ACCOUNT);
    else if (is_last_key && has_much_to_lose(registrar, visitor) && !has_consent(visitor, consent))
        visitor_refuse(visitor,
                       "This key has its own account, %s, whose games and scores would be erased."
                       "\nTo confirm, connect with these words:\n\n    link %s %s",
                       name, code, name);
    else
        move_key(registrar, visitor, &account, is_last_key);
}

void registrar_link(Registrar *registrar, Visitor *visitor, const char *code, const char *consent)
{
    if (!visitor->account)
        visitor_refuse(visitor, NO_KEY);
    else if (*code)
        use_code(registrar, visitor, code, consent);
    else
        give_code(registrar, visitor);
}

void registrar_forget(Registrar *registrar, Visitor *visitor, const char *consent)
{
    Db *db = visitor->lobby->db;
    const char *name = visitor->person.name;
    if (!visitor->account) {
        visitor_tell(visitor, "You came with no SSH key, so there is no account to erase.");
        return;
    }
    if (!has_consent(visitor, consent)) {
        visitor_refuse(visitor,
                       "This erases %s for good: its name, keys, saves, scores and rating.\n"
                       "To confirm, connect with these words:\n\n    forget %s",
                       name, name);
        return;
    }
    lobby_evict(visitor->lobby, visitor->account, visitor);
    db_begin(db);
    db_erase_account(db, visitor->account);
    if (!commit(visitor))
        return;
    db_scrub(db);
    registrar->settings.erased(visitor->account);
    visitor->account = 0;
    visitor->stage = STAGE_REFUSED;
    visitor_tell(visitor, "%s is erased. If this key comes again, it starts afresh.", name);
}

void registrar_ban(Visitor *admin, const char *name, bool is_banned)
{
    Lobby *lobby = admin->lobby;
    Account account = account_named(lobby->db, name);
    Visitor *keyless = account.id || !is_banned ? NULL : lobby_visitor_named(lobby, name);
    if (keyless) {
        visitor_tell(admin, "%s is shown out, but has no key to ban.", keyless->person.name);
        room_leave(keyless);
        lobby_remove(keyless);
        return;
    }
    if (!account.id) {
        visitor_refuse(admin, "no account has that name");
        return;
    }
    db_begin(lobby->db);
    db_ban(lobby->db, account.id, is_banned);
    if (!commit(admin))
        return;
    if (is_banned)
        lobby_evict(lobby, account.id, NULL);
    visitor_tell(admin, "%s is %s.", account.name, is_banned ? "banned" : "no longer banned");
}

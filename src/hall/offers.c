/* Lists the offers, and asks the referee for the one that is chosen. */
#include "hall/offers.h"

#include "games/games.h"
#include "hall/connection.h"
#include "hall/cup_screen.h"
#include "hall/rankings.h"
#include "hall/replay_list.h"
#include "hall/room_form.h"
#include "setup/trouble.h"
#include "ui/dialog.h"

#define PRIVATE_NOTE "In a private room, on a word that you agree on."

static Outcome seek(const Offer *offer, const char *word, Company company)
{
    hall_seek(offer->game->rules->name, word, company, "");
    return stay();
}

static Outcome seek_anyone(Offer *offer)
{
    return seek(offer, "", WITH_OTHERS);
}

static Outcome seek_recordings(Offer *offer)
{
    return seek(offer, "", WITH_RECORDINGS);
}

static Outcome seek_nobody(Offer *offer)
{
    return seek(offer, "", WITH_NOBODY);
}

static Outcome take_word(void *offer, const char *word)
{
    return *word ? seek(offer, word, WITH_OTHERS) : stay();
}

static Outcome seek_friends(Offer *offer)
{
    return push(dialog_prompt("Private room", "Type the word that you and your friends agree on.",
                              "", WORD_LETTERS, take_word, offer));
}

static Outcome watch_word(void *asker G_GNUC_UNUSED, const char *word)
{
    WireRequest request = {.kind = REQUEST_WATCH};
    g_strlcpy(request.seek.word, word, sizeof request.seek.word);
    if (*word)
        hall_ask(request);
    return stay();
}

static Outcome watch_friends(Offer *offer)
{
    return push(dialog_prompt("Watch a room", "Type the word of the room or the cup.", "",
                              WORD_LETTERS, watch_word, offer));
}

static Outcome set_up(Offer *offer)
{
    return push(room_form_screen(offer->game ? offer->game : hall_games));
}

static Outcome ask_for_cup(Offer *offer G_GNUC_UNUSED)
{
    return push(cup_ask_screen());
}

static Outcome play_computer(Offer *offer)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Theme) theme = theme_open(DEFAULT_THEME, NAMES_ONLY, false, &error);
    Request request = {random_seed(), .theme = theme, .seats = {.rival = SKILL_MEDIUM},
                       .progress = progress_of_loading};
    g_strlcpy(request.seats.names[0], hall_status()->you.name, sizeof request.seats.names[0]);
    const GameKind *kind = game_named(offer->game->rules->name);
    Screen *game = theme ? kind->launch(offer->player, &request, &error) : NULL;
    return game ? push(game) : tell_failure(error);
}

static Outcome open_boards(Offer *offer G_GNUC_UNUSED)
{
    return push(rankings_screen());
}

static Outcome open_replays(Offer *offer G_GNUC_UNUSED)
{
    return push(replay_list_screen());
}

static Outcome take_name(void *asker G_GNUC_UNUSED, const char *name)
{
    if (*name)
        hall_ask_command((const char *[]){"name", name, NULL});
    return stay();
}

static Outcome ask_for_name(Offer *offer)
{
    const Person *you = &hall_status()->you;
    return push(dialog_prompt("Your name",
                              you->rating ? "What should the hall call you?"
                                          : "What should the hall call you, for this visit?",
                              you->rating ? you->name : "", NAME_LETTERS, take_name, offer));
}

static Outcome withdraw(Offer *offer G_GNUC_UNUSED)
{
    hall_ask((WireRequest){REQUEST_LEAVE, .play.room = hall_status()->room});
    return stay();
}

/* ---- The list ---- */

static void add(GArray *offers, Offer offer)
{
    g_array_append_val(offers, offer);
}

/* The offer's label is what follows the game's `title`. */
static void add_for(GArray *offers, const HallGame *game, const char *title, Offer offer)
{
    Offer named = offer;
    named.game = game;
    g_snprintf(named.label, sizeof named.label, "%s%s", title, offer.label);
    add(offers, named);
}

/* A game with a rating or a board is one key away. Any other goes through the form. */
static bool is_ranked(const HallGame *game)
{
    return game->is_rated || game->rankings;
}

static void add_with_others(GArray *offers)
{
    for (const HallGame *game = hall_games; game->rules; game++)
        if (is_ranked(game))
            add_for(offers, game, game->title,
                    (Offer){" anyone", game->note, .choose = seek_anyone});
    for (const HallGame *game = hall_games; game->rules; game++)
        if (is_ranked(game))
            add_for(offers, game, game->title,
                    hall_game_is_for_two(game)
                        ? (Offer){" a friend", PRIVATE_NOTE, .choose = seek_friends}
                        : (Offer){" friends", PRIVATE_NOTE, .choose = seek_friends});
    for (const HallGame *game = hall_games; game->rules; game++)
        if (!is_ranked(game))
            add_for(offers, game, game->title, (Offer){"", game->note, .choose = set_up});
    add(offers,
        (Offer){"Cup", "An evening of rounds, with pairings and a winner.", .choose = ask_for_cup});
    add(offers,
        (Offer){"Set up a room", "Choose the game, its theme and its clock.", .choose = set_up});
}

static void add_alone(GArray *offers)
{
    for (const HallGame *game = hall_games; game->rules; game++) {
        if (game->rules->fewest_seats > 1)
            continue;
        add_for(offers, game, game->title,
                (Offer){" recordings", "Against the recorded runs of earlier guests, unranked.",
                        .choose = seek_recordings});
        add_for(
            offers, game, game_named(game->rules->name)->title,
            (Offer){" alone", "A run on the hall's clock, for the boards.", .choose = seek_nobody});
    }
    for (const HallGame *game = hall_games; game->rules; game++)
        if (is_ranked(game) && game->rules->think)
            add_for(
                offers, game, game->title,
                (Offer){" the computer", "Unrated, and always ready.", .choose = play_computer});
}

GArray *offers_new(Player *player)
{
    GArray *offers = g_array_new(FALSE, FALSE, sizeof(Offer));
    add_with_others(offers);
    guint first_alone = offers->len;
    add_alone(offers);
    add(offers, (Offer){"Watch a room", "A private room or a cup, by its word.", watch_friends,
                        .starts_a_group = true});
    add(offers, (Offer){"Boards", "The dailies, Rush and duel ratings.", .choose = open_boards});
    add(offers, (Offer){"Replays", "See a finished game again.", .choose = open_replays});
    add(offers, (Offer){"Your name", "Change what the hall calls you.", .choose = ask_for_name});
    g_array_index(offers, Offer, first_alone).starts_a_group = true;
    for (guint index = 0; index < offers->len; index++)
        g_array_index(offers, Offer, index).player = player;
    return offers;
}

Offer *offer_at(GArray *offers, int index)
{
    static Offer meanwhile[] = {
        {"Play alone", .note = "Play anything meanwhile: your game will fetch you."},
        {"Stop waiting", "Withdraw, and stay in the hall.", .choose = withdraw},
    };
    bool is_replaced = hall_status()->is_waiting && index < (int)G_N_ELEMENTS(meanwhile);
    return is_replaced ? &meanwhile[index] : &g_array_index(offers, Offer, index);
}

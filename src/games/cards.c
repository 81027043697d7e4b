/* What every game with picture cards does with its hand. */
#include "games/cards.h"

#include "games/shelf_link.h"
#include "setup/trouble.h"
#include "store/import.h"
#include "ui/dialog.h"
#include "ui/layout.h"
#include "ui/notice.h"

enum { ROWS_FOR_PHOTOS = 14 };

void cards_lay(Board *board, const Hand *hand)
{
    const char *titles[PLACES];
    for (int place = 0; place < PLACES; place++)
        titles[place] = hand_title(hand, place);
    board_lay(board, hand->table, titles);
    tell_skipped_at_exit(hand->skipped);
    if (hand->skipped->len > 0) {
        g_autofree char *others = g_strdup_printf("%u files, such as ", hand->skipped->len);
        g_autofree char *line = g_strconcat("Skipped ", hand->skipped->len > 1 ? others : "",
                                            hand->skipped->pdata[0], NULL);
        notice_post(line);
    }
}

void cards_lay_twisted(Board *board, Hand *hand, const Twisting *twisting, const Card *hidden)
{
    cards_lay(board, hand);
    if (twisting->twist != TWIST_NONE || hidden)
        board->spread = hand_spread(hand, twisting, hidden);
}

void cards_advise_on_photos(const Screen *screen, const Hand *hand, Rect window, bool *advised)
{
    bool is_blurry = !hand->theme->is_flat && !hand->theme->poster &&
                     layout_grid(window).canvas.height < ROWS_FOR_PHOTOS &&
                     !graphics_has_pixels(display_in_use().graphics);
    if (*advised || !is_blurry || notice_width()) /* in a queue it could go stale */
        return;
    const Binding *posters = keymap_binding(ACTION_POSTERS);
    bool has_posters = keymap_find(screen_keys(screen), posters->keys[0]).action == ACTION_POSTERS;
    const Binding *remedy = has_posters ? posters : keymap_binding(ACTION_COMPARE);
    g_autofree char *advice =
        layout_is_upright(window)
            ? g_strdup_printf("Small photos are hard to read: tap %s", remedy->hint)
            : g_strdup_printf("Small photos are hard to read: press %s %s", remedy->shown,
                              has_posters ? "for posters" : "to compare");
    notice_post(advice);
    *advised = true;
}

/* It goes second, where even a narrow window has room for its hint. */
const Action *cards_keys(const Hand *hand, const Action *keys)
{
    static Action with_posters[ACTIONS];
    if (hand->theme->is_flat)
        return keys;
    with_posters[0] = keys[0];
    with_posters[1] = ACTION_POSTERS;
    for (int index = 1; (with_posters[index + 1] = keys[index]); index++)
        continue;
    return with_posters;
}

Outcome cards_switch_posters(Link *link, Board *board)
{
    Hand *hand = link->hand;
    HandRecord record = hand_record_of(hand);
    record.poster = !record.poster;
    g_autoptr(GError) error = NULL;
    g_autoptr(Hand) redrawn =
        hand_record_load(&record, player_reach(link->player), progress_of_loading, &error);
    hand_record_clear(&record);
    if (!redrawn)
        return tell_failure(error);
    if (board->spread)
        spread_forget_cards(board->spread);
    *hand->table = *redrawn->table;
    hand->theme->poster = redrawn->theme->poster;
    board->stamps = frame_new_stamps();
    shelf_link_note_posters(link);
    return stay();
}

bool cards_picture(const HandRecord *record, ThemeReach reach, Mix canvas, Card *card)
{
    g_autoptr(Hand) hand = hand_record_load(record, reach, NULL, NULL);
    if (!hand)
        return false;
    table_show(hand->table, canvas);
    *card = hand->table->canvas;
    return true;
}

bool cards_export(Hand *hand, const Twisting *twisting, Layers layers, const char *folder,
                  GError **error)
{
    Spread *spread = hand_spread(hand, twisting, NULL);
    hand->table->canvas = *spread_canvas(spread, layers);
    if (twisting->twist == TWIST_DOMINOES) {
        for (int place = 0; place < PLACES; place++)
            spread_face(spread, place);
        for (int place = 0; place < PLACES; place++)
            hand->table->cards[place] = *spread_face(spread, place);
    }
    return export_table(hand->table, folder, error);
}

bool cards_answer(const Request *request, Hand *hand, Mix mix, GError **error)
{
    g_autoptr(Hand) own = hand;
    progress_end_line();
    if (!own)
        return false;
    tell_skipped_at_exit(own->skipped);
    table_show(own->table, mix);
    if (request->export_folder && !export_table(own->table, request->export_folder, error))
        return false;
    if (request->solve)
        puts(mix_text(mix).text);
    return true;
}

bool cards_read_level(const Flags *flags, LevelKind usual, Request *request, GError **error)
{
    guint64 cards = 0;
    if (!flags_number(flags, FLAG_MIX, 1, PLACES, &cards, error))
        return false;
    LevelKind kind = cards                      ? LEVEL_FIXED
                     : flags->values[FLAG_HARD] ? LEVEL_HARD
                     : flags->values[FLAG_EASY] ? LEVEL_EASY
                                                : usual;
    if (kind != usual)
        request_add(request, level_settings((Level){kind, (int)cards}).text);
    return true;
}

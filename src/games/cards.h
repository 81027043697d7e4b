/* Puts a hand of cards to use: on a board, in a picture, or in answer to the command line. */
#pragma once

#include "games/game.h"
#include "store/hand.h"
#include "ui/board.h"

/* Also tells of any files that were skipped. */
void cards_lay(Board *board, const Hand *hand);

/* The same under a twist, and over a `hidden` picture unless that is NULL. */
void cards_lay_twisted(Board *board, Hand *hand, const Twisting *twisting, const Card *hidden);

/* Once a game, on photographs in a small window, mentions the ways to see more. */
void cards_advise_on_photos(const Screen *screen, const Hand *hand, Rect window, bool *advised);

/* `keys`, with ACTION_POSTERS where the hand is of photographs. It lasts until the next call. */
const Action *cards_keys(const Hand *hand, const Action *keys);

/* Redraws the photographs of a game at home as posters, or back, and the game goes on. */
Outcome cards_switch_posters(Link *link, Board *board);

/* Mixes a saved game's canvas. False where its cards cannot be had. */
bool cards_picture(const HandRecord *record, ThemeReach reach, Mix canvas, Card *card);

/* Does --export and --solve for a canvas of `mix`. Takes `hand`, and fails if that is NULL. */
bool cards_answer(const Request *request, Hand *hand, Mix mix, GError **error);

/* Does --export alone, for any twist. It writes cards as they are drawn, and dominoes as they are
 * made up. The hand is of no use afterwards. */
bool cards_export(Hand *hand, const Twisting *twisting, Layers layers, const char *folder,
                  GError **error);

/* Adds --easy, --hard or --mix to the settings, unless that is the game's `usual` level. */
bool cards_read_level(const Flags *flags, LevelKind usual, Request *request, GError **error);

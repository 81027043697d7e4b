/* The picture that a journey hides. Its match's settings name it, and so does its record:
 * "postcard=17", and for one of the player's own photos also "photo=" and a number. */
#pragma once

#include "rules/expedition.h"
#include "store/player.h"

typedef struct {
    Card card;
    uint64_t stamp;
    char title[128];
} Postcard;

/* The words that name a new journey's: the day's, or one that the player has not uncovered.
 * `theme` may be NULL. False where it is of photos, and has none to spare. */
bool postcard_choose(Player *player, const Theme *theme, uint64_t seed, uint32_t day,
                     SettingText *words, GError **error);

/* Its place among the cards of `theme`, or -1. */
int postcard_place_in(const Theme *theme, const char *words);

/* A photo that has gone is stood in for by the built-in postcard, if `may_stand_in`. */
bool postcard_load(const Player *player, const char *words, bool may_stand_in, Postcard *postcard,
                   GError **error);

/* The number of the built-in one that a record uncovered, POSTCARDS for a photo, or else -1. */
int postcard_of_record(const Record *record);

/* The built-in ones that are uncovered, a bit for each. */
uint64_t postcards_uncovered(const History *history);

/* The words of each photo that is uncovered, once, the latest first. It borrows them. */
GPtrArray *photos_uncovered(const History *history);

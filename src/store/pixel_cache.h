/* Pixels that many games would each decode, kept once in files that they all map.
 *
 * It works where IMAGENIM_CARD_CACHE names a folder, as a host sets it, and on whole pages. `at`
 * must lie in memory from `pixel_cache_reserve`. Writing there afterwards changes no file. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PIXEL_CACHE_VARIABLE "IMAGENIM_CARD_CACHE"

bool pixel_cache_is_on(void);

/* Zeroes, which cost nothing until written and go back to the system as soon as released. */
void *pixel_cache_reserve(size_t bytes);
void pixel_cache_release(void *memory, size_t bytes);

/* Puts at `at` the pixels that some game has offered as `name`. False if none has. */
bool pixel_cache_take(const char *name, void *at, size_t bytes);

/* Stores the pixels at `at`, and swaps them for the shared copy. A failure loses nothing. */
void pixel_cache_offer(const char *name, void *at, size_t bytes);

/* A number that is as good as the name. */
uint64_t pixel_cache_print(const char *name);

/* Small pictures share one file of a bounded size, where a newer one may take an older one's place.
 * False leaves anything in `bytes`. */
bool pixel_cache_recall(uint64_t key, uint8_t *bytes, size_t count);
void pixel_cache_remember(uint64_t key, const uint8_t *bytes, size_t count);

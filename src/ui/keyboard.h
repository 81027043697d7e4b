/* Reads a key by its place, on keyboards whose top row gives no digits or whose letters are not
 * Latin. A terminal sends only characters, so the layout is inferred from them. */
#pragma once

#include <stdint.h>

/* What a key may mean, the likelier first. Both are in lower case, and may be the same. */
typedef struct {
    uint32_t first, second;
} Readings;

/* Learns from `key` too, so it is not for typed text. */
Readings keyboard_read(uint32_t key);

/* Writes cards as PNG files. */
#pragma once

#include "engine/table.h"
#include "store/error.h"

bool export_card(const Card *card, const char *path, GError **error);

/* Writes card1.png to card8.png and canvas.png into `folder`, which it makes if need be. */
bool export_table(const Table *table, const char *folder, GError **error);

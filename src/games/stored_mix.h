/* A mix and its level, as saves hold them. */
#pragma once

#include "engine/deal.h"
#include "store/keyfile.h"

/* By LevelKind, then NULL. */
extern const char *const level_words[];

/* The keys "Mix" and "Level" of the reader's group. */
Mix reader_mix(Reader *reader);
Level reader_level(Reader *reader, Mix mix);

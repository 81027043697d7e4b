/* Reads a mix and its level. */
#include "games/stored_mix.h"

const char *const level_words[] = {"easy", "hard", "fixed", "ladder", NULL};

Mix reader_mix(Reader *reader)
{
    g_autofree char *text = reader_text(reader, "Mix");
    Mix mix = 0;
    for (const char *at = text; *at; at++) {
        if (*at >= '1' && *at < '1' + PLACES)
            mix |= mix_of(*at - '1');
        else
            reader->damaged |= *at != ' ';
    }
    reader->damaged |= !mix;
    return mix;
}

Level reader_level(Reader *reader, Mix mix)
{
    Level level = {reader_word(reader, "Level", level_words), mix_count(mix)};
    reader->damaged |= level.kind == LEVEL_LADDER && level.cards > LADDER_TOP;
    return level;
}

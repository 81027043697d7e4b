/* Works out each old save's settings, and plays its moves. */
#include "store/old_saves.h"

#include "rules/duel.h"
#include "rules/nim.h"
#include "rules/puzzle.h"
#include "rules/riddle_play.h"
#include "rules/rush.h"

static Mix read_mix(Reader *reader)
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

static void add_level(GString *settings, Reader *reader, Mix mix)
{
    Level level = {reader_word(reader, "Level", level_words), mix_count(mix)};
    g_string_append_printf(settings, "%s%s", settings->len ? " " : "", level_settings(level).text);
}

static Match *deal(const Rules *rules, Reader *reader, const GString *settings, guint64 seed)
{
    Match *match = match_new(rules, settings->str, seed, rules->fewest_seats);
    reader->damaged |= !match;
    return match;
}

/* For whichever seat is to move. */
static void play(Match *match, Reader *reader, uint16_t code, int at)
{
    int seat = !reader->damaged && match->seats > 1 && match_result(match, 1).is_to_move;
    reader->damaged = reader->damaged || !match_play(match, (Move){seat, at, code});
}

static void play_letters(Match *match, Reader *reader)
{
    g_autofree char *moves = reader_text(reader, "Moves");
    for (const char *move = moves; *move; move++)
        play(match, reader, (guchar)*move, 0);
}

static Match *read_solitaire(Reader *reader, GString *settings)
{
    Mix secret = read_mix(reader);
    g_string_append(settings, mix_setting("secret", secret).text);
    add_level(settings, reader, secret);
    g_string_append(settings, reader_flag(reader, "Explore") ? " explore=on" : "");
    Match *match = deal(&solitaire_rules, reader, settings, 0);
    play_letters(match, reader);
    return match;
}

static Match *read_riddle(Reader *reader, GString *settings)
{
    g_autofree char *code = reader_text(reader, "Code");
    RiddleDeal dealt = {0};
    reader->damaged |= !riddle_code_read(code, &dealt);
    g_string_printf(settings,
                    "code=%s figures=", reader->damaged ? "" : riddle_code_write(dealt).text);
    for (int figure = 0; figure < FIGURES; figure++) {
        g_autofree char *key = g_strdup_printf("Figure%d", figure + 1);
        g_string_append_printf(settings, "%s%d", figure ? "," : "",
                               (int)reader_number(reader, key, 1, ALL_PLACES));
    }
    g_string_append_printf(settings, " %s", mix_setting("secret", read_mix(reader)).text);
    Match *match = deal(&riddle_rules, reader, settings, 0);
    play_letters(match, reader);
    return match;
}

static Match *read_rush(Reader *reader, GString *settings)
{
    Match *match = deal(&rush_rules, reader, settings, reader_seed(reader, "Seed"));
    g_autofree char *moves = reader_text(reader, "Moves");
    reader->damaged = reader->damaged || !match_play_text(match, moves);
    if (reader_has(reader, "Ended"))
        play(match, reader, MOVE_RESIGN, (int)reader_number(reader, "Ended", 0, G_MAXINT));
    return match;
}

static void read_round(Match *match, Reader *reader)
{
    static const char *const target_keys[SEATS] = {"Target1", "Target2"};
    const Round *round = duel_round(match->state);
    reader->damaged |= read_mix(reader) != round->start;
    for (int seat = 0; seat < SEATS; seat++)
        reader_number(reader, target_keys[seat], round->targets[seat] + 1,
                      round->targets[seat] + 1);
    play_letters(match, reader);
}

static Match *read_duel(const Rules *rules, Reader *reader, GString *settings)
{
    static const char *const groups[MOST_ROUNDS] = {"Round 1", "Round 2", "Round 3", "Round 4"};
    guint64 seed = reader_seed(reader, "Seed");
    int rounds = (int)reader_number(reader, "Round", 1, MOST_ROUNDS);
    if (rules == &duel_rules)
        g_string_append(settings, "rest=off");
    else if (!reader_flag(reader, "Calls"))
        g_string_append(settings, "calls=off");
    reader->group = groups[0];
    Mix first = read_mix(reader);
    reader->group = GAME_GROUP;
    add_level(settings, reader, first);
    Match *match = deal(rules, reader, settings, seed);
    for (int index = 0; index < rounds && !reader->damaged; index++) {
        reader->group = groups[index];
        if (index > 0)
            play(match, reader, MOVE_READY, 0);
        read_round(match, reader);
    }
    return match;
}

static Match *read_nim(Reader *reader, GString *settings)
{
    guint64 seed = reader_seed(reader, "Seed");
    g_autofree char *rows = reader_text(reader, "Rows");
    NimPosition start = {0};
    reader->damaged |= !nim_read_rows(rows, &start);
    g_string_printf(settings, "rows=%s starter=%d", nim_rows_text(&start).text,
                    (int)reader_number(reader, "Starter", 1, SEATS));
    g_string_append(settings, reader_flag(reader, "Misere") ? " misere=on" : "");
    Match *match = deal(&nim_rules, reader, settings, seed);
    g_autofree char *text = reader_text(reader, "Moves");
    g_auto(GStrv) moves = g_strsplit(text, " ", -1);
    for (char **move = moves; *move && !reader->damaged; move++) {
        gint64 count = 0;
        reader->damaged =
            !g_ascii_isdigit(**move) || (*move)[1] != ':' ||
            !g_ascii_string_to_signed(*move + 2, 10, 1, NIM_MAX_MATCHES, &count, NULL);
        play(match, reader, nim_code((NimMove){**move - '1', (int)count}), 0);
    }
    return match;
}

Match *old_save_read(const Rules *rules, Reader *reader)
{
    g_autoptr(GString) settings = g_string_new(NULL);
    if (rules == &duel_rules || rules == &versus_rules)
        return read_duel(rules, reader, settings);
    if (rules == &nim_rules)
        return read_nim(reader, settings);
    if (rules == &rush_rules)
        return read_rush(reader, settings);
    if (rules == &riddle_rules)
        return read_riddle(reader, settings);
    reader->damaged |= rules != &solitaire_rules;
    return read_solitaire(reader, settings);
}

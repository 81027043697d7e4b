/* Writes a run as its seed and its timed moves, and reads it by playing them through the rules. */
#include "games/rush/rush_save.h"

static void write_run(const void *state, GKeyFile *file)
{
    const KeptRun *kept = state;
    g_key_file_set_uint64(file, GAME_GROUP, "Seed", kept->run.seed);
    g_key_file_set_string(file, GAME_GROUP, "Moves", rush_text(&kept->run).text);
    if (kept->is_over)
        g_key_file_set_integer(file, GAME_GROUP, "Ended", kept->run.state.ends_at);
}

static bool read_moves(Rush *run, const char *seed_text, const char *moves)
{
    guint64 seed;
    return g_ascii_string_to_unsigned(seed_text, 10, 0, G_MAXUINT64, &seed, NULL) &&
           rush_read(run, seed, moves);
}

static void read_run(void *state, Reader *reader)
{
    KeptRun *kept = state;
    g_autofree char *seed = reader_text(reader, "Seed"), *moves = reader_text(reader, "Moves");
    reader->damaged |= !read_moves(&kept->run, seed, moves);
    kept->is_over = reader_has(reader, "Ended");
    if (kept->is_over)
        rush_leave(&kept->run, (int)reader_number(reader, "Ended", 0, G_MAXINT));
}

/* A run comes to the shelf as its clock starts, so that even a glance spends its seed. */
static Standing standing(const void *state)
{
    return ((const KeptRun *)state)->is_over ? STANDING_FINISHED : STANDING_MOVED;
}

static void score(const void *state, Record *record)
{
    const KeptRun *kept = state;
    record->score = kept->run.state.score;
    record->moves = kept->run.length;
    if (record->is_first_try && record->score > kept->to_beat)
        record->detail = g_strdup_printf("%" G_GUINT64_FORMAT " %s", (guint64)kept->run.seed,
                                         rush_text(&kept->run).text);
}

/* A seed has the same solutions on every theme. */
static guint32 deal(const void *state, const HandRecord *hand G_GNUC_UNUSED)
{
    Rng rng = rng_new(((const KeptRun *)state)->run.seed, STREAM_RUSH);
    return 1 + (guint32)rng_below(&rng, G_MAXINT);
}

const SaveForm rush_form = {"rush",   sizeof(KeptRun), write_run, read_run,
                            standing, score,           deal,      .cannot_resume = true};

bool rush_of_record(const Record *record, Rush *run)
{
    g_auto(GStrv) parts = g_strsplit(record->detail ? record->detail : "", " ", 2);
    return g_strv_length(parts) == 2 && read_moves(run, parts[0], parts[1]);
}

/* The table of flags, and reading them as words. The command line and each game give the
 * words their meaning. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    FLAG_EASY,
    FLAG_HARD,
    FLAG_MIX,
    FLAG_TWIST,
    FLAG_THEME,
    FLAG_POSTER,
    FLAG_SEED,
    FLAG_EXPLORE,
    FLAG_DAILY,
    FLAG_CODE,
    FLAG_CONTINUE,
    FLAG_EXPEDITION,
    FLAG_TIER,
    FLAG_RIDDLE,
    FLAG_GRADE,
    FLAG_RUSH,
    FLAG_DUEL,
    FLAG_VERSUS,
    FLAG_NO_CALL,
    FLAG_COMPUTER,
    FLAG_NIM,
    FLAG_MISERE,
    FLAG_COMPUTER_FIRST,
    FLAG_CLOCK,
    FLAG_UNRATED,
    FLAG_ROUNDS,
    FLAG_SOLVE,
    FLAG_EXPORT,
    FLAG_STATS,
    FLAG_LIST_THEMES,
    FLAG_IMPORT,
    FLAG_REMOVE_THEME,
    FLAG_COLOR,
    FLAG_GRAPHICS,
    FLAG_LAYOUT,
    FLAG_MOTION,
    FLAG_PLAYER,
    FLAG_RESTRICTED,
    FLAG_IDLE,
    FLAG_HELP,
    FLAG_VERSION,
    FLAGS,
} Flag;

typedef uint64_t FlagSet;
G_STATIC_ASSERT(FLAGS <= 64);

#define FLAG_BIT(flag) ((FlagSet)1 << FLAG_##flag)
#define LEVEL_FLAGS (FLAG_BIT(EASY) | FLAG_BIT(HARD) | FLAG_BIT(MIX))

/* Who may give a flag: the account's owner alone, a host's admin too, or even a guest. */
typedef enum { FOR_OWNER, FOR_ADMIN, FOR_GUEST } Audience;

typedef struct {
    char *values[FLAGS]; /* NULL where absent, and empty where given without a value */
    char **operands;
} Flags;

/* Reads the flags open to `audience`. `arguments` begins with the program's name. */
bool flags_read(Flags *flags, char **arguments, Audience audience, GError **error);

/* Reads a guest's command as words, never through a shell. */
bool flags_read_guest(Flags *flags, const char *command, GError **error);

void flags_clear(Flags *flags);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, flags_clear)

FlagSet flags_given(const Flags *flags);

/* These leave `result` as it is where the flag is absent. */
bool flags_number(const Flags *flags, Flag flag, guint64 least, guint64 most, guint64 *result,
                  GError **error);
bool flags_word(const Flags *flags, Flag flag, const char *const *words, int *result,
                GError **error);

/* Names the first flag of each set, and is false. */
bool flags_clash(FlagSet first, FlagSet second, GError **error);

const char *flag_name(Flag flag);
bool flag_is_open_to(Flag flag, Audience audience);
char *flags_help(Audience audience);

/* Sets `error` and is false. */
#define USAGE_FAIL(error, ...)                                                                     \
    (g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, __VA_ARGS__), false)

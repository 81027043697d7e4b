/* The contract that every game's rules keep. Rules are pure: no I/O, clock, globals or GLib. The
 * shelf, the referee and a replay all run the same ones, through rules/match.h. */
#pragma once

#include <stddef.h>

#include "engine/deal.h"

enum { SEATS = 2, MOST_SEATS = 64, NOBODY = -1, NAME_LETTERS = 12 };
enum { NAME_BYTES = 4 * NAME_LETTERS + 1, SETTINGS_BYTES = 256 };

typedef struct {
    int seat;
    int at; /* milliseconds on the match's own clock, which stands while the match is held up */
    uint16_t code;
} Move;

/* Codes below MOVE_TIME_UP are a game's own. They are stored, so never change one. A player may
 * resign; the other two come only from whoever runs the match. */
enum { MOVE_TIME_UP = 0x8000, MOVE_ABANDON, MOVE_RESIGN };

/* A match is over when no seat is playing. Until then, the others' fates may change. */
typedef enum { FATE_PLAYING, FATE_WON, FATE_DRAWN, FATE_LOST, FATE_VOID } Fate;

typedef struct {
    Fate fate;
    int score;
    int step;        /* changes when a key that was meant for an earlier view must not count */
    bool is_to_move; /* the match waits for this seat, and no other */
    bool has_moved;
} SeatResult;

typedef enum { SKILL_HUMAN, SKILL_EASY, SKILL_MEDIUM, SKILL_HARD, SKILLS } Skill;

/* "human", "easy", "medium", "hard", then NULL. */
extern const char *const skill_names[SKILLS + 1];

/* A state and a view are plain data, and start as zeroes. */
typedef struct {
    const char *name; /* in saves and the database, so never change it */
    int fewest_seats, most_seats;
    size_t state_size, view_size;

    /* False for settings that make no sense. Those that it does not know, it passes over. */
    bool (*deal)(void *state, const char *settings, uint64_t seed, int seats);

    /* False, with nothing changed, for a move that cannot be made. It need not mind the clock. */
    bool (*play)(void *state, Move move);

    SeatResult (*result)(const void *state, int seat);

    /* The rest may be NULL. */

    /* The MOVE_TIME_UP that comes next if nobody moves. False while no clock runs. */
    bool (*due)(const void *state, Move *next);

    /* What a seat may see, or NOBODY for a watcher. `reveals` is for a match that is over, or is
     * being replayed. A game for one keeps no secret from its screen, and needs none. */
    void (*view)(const void *state, int seat, bool reveals, void *view);

    /* The computer's move for the seat that is to move, from that seat's view. */
    uint16_t (*think)(const void *view, Skill skill, uint64_t seed);
} Rules;

/* ---- Settings are words such as "mix=4 clock=60". Of two with one key, the first counts. ---- */

typedef struct {
    char text[SETTINGS_BYTES];
} SettingText;

bool setting_is_given(const char *settings, const char *key);

/* Empty where the key is absent. */
SettingText setting_text(const char *settings, const char *key);

/* These leave their result as it is where the key is absent, and are false for a bad value. */
bool setting_number(const char *settings, const char *key, int least, int most, int *number);
bool setting_flag(const char *settings, const char *key, bool *flag); /* "on" or "off" */
bool setting_mix(const char *settings, const char *key, Mix *mix);    /* such as "257" */
bool setting_level(const char *settings, Level *level);               /* "level" and "mix" */

/* 0 where the key is absent. */
uint64_t setting_seed(const char *settings, const char *key);

/* `first`, and then those of `second` whose keys it lacks, as far as they fit. */
SettingText settings_joined(const char *first, const char *second);

/* The words that `setting_level` and `setting_mix` read. */
SettingText level_settings(Level level);
SettingText mix_setting(const char *key, Mix mix);

/* By LevelKind, then NULL. */
extern const char *const level_words[];

/* A room: its seats, its watchers, and the one match that is played or replayed in it. */
#pragma once

#include "host/db/matches.h"
#include "host/referee/clock.h"
#include "host/referee/visitor.h"

enum {
    RETURN_MS = MINUTE,
    AWAY_MS = 3 * MINUTE, /* in all, so that nobody can hold up a match for ever */
    RESUME_MS = HOUR,     /* for the first player to come back to a host that has restarted */
    CHALLENGE_MS = MINUTE,
    PHRASE_MS = 5 * SECOND,
    RETRY_MS = 5 * SECOND, /* after a write that failed */
};

/* What is stored besides the engine's own moves. */
enum { MOVE_RESIGN = 'r', MOVE_ABANDON = 'a', MOVE_NEXT_ROUND = 'n' };

typedef struct {
    Visitor *visitor; /* NULL for a recording, and for one who is away or has left */
    int64_t account;
    int origin; /* a hint of the address, to tell apart guests with no key when they return */
    Person person;
    bool is_recording;
    bool has_resigned, has_left, has_timed_out, is_ready;
    bool is_excused;               /* away since the host restarted, which costs nobody a match */
    int64_t return_by, dropped_at; /* 0 unless away */
    int away_ms;
    int phrase;
    int64_t said_at;
} Seat;

typedef enum { PHASE_WAITING, PHASE_COUNTDOWN, PHASE_PLAYING, PHASE_OVER } Phase;

/* What differs between a duel and a race. Each commits a move before the room shows it. */
typedef struct {
    Contest contest;
    int seats;
    void *(*deal)(const Room *room);
    void (*move)(Room *room, int seat, const WireRequest *request);

    /* Does whatever the time or the seats call for. Returns when it is next needed. */
    int64_t (*advance)(Room *room);

    /* Takes up a match that a stopped host left open. Its moves are in the script. */
    void (*recover)(Room *room);

    int (*score)(const Room *room, int seat);
    GBytes *(*view)(const Room *room, const Visitor *viewer);
} Umpire;

struct Room {
    const Umpire *umpire;
    void *game; /* the umpire's */
    Db *db;
    int64_t id;
    int64_t match; /* once it is stored */
    char word[WORD_BYTES];
    uint64_t seed, cards_seed;
    Phase phase;
    bool is_ranked, is_replay;
    bool is_solo;     /* starts with one guest, and takes no other */
    Visitor *invited; /* who alone may join */

    int seat_count;
    Seat seats[RACE_SEATS];
    GPtrArray *visitors; /* seated and watching */
    int followed;        /* the seat that a replay shows */

    GArray *script;  /* of StoredMove: what plays itself, in a replay or a recording */
    guint cue;       /* the next of them */
    bool is_hurried; /* a replay's viewer has asked to skip ahead */

    int64_t opened;
    int64_t began; /* when the match's own time is 0 */
    int64_t wake_at;
    bool has_changed;
    bool has_new_ratings;
};

/* On new seeds; or a stored match, at its start, with its moves as the script. */
Room *room_new(const Umpire *umpire, Db *db);
Room *room_load(const Umpire *umpire, Db *db, const StoredMatch *stored);
void room_free(Room *room);

/* The visitor must be in no room. */
void room_seat(Room *room, Visitor *visitor);
void room_admit_watcher(Room *room, Visitor *visitor);

/* Anyone who still has the seat is shown out. */
void room_return(Room *room, int seat, Visitor *visitor);

/* Both do nothing for a visitor in no room. One who drops out of a match keeps the seat a while. */
void room_leave(Visitor *visitor);
void room_drop(Visitor *visitor);

/* Resigns, and will not be back. */
void room_give_up_seat(Room *room, int seat);

/* Sends everyone away. `notice` may be NULL. */
void room_dismiss(Room *room, const char *notice);

void room_say(Room *room, int seat, int phrase);

/* Stores the match and its script, and starts it. If that fails, sends everyone away. */
bool room_begin(Room *room);

/* Commits, and tells the room if that fails. */
bool room_commit(Room *room);

/* Does what is due, and sets `wake_at`. */
void room_advance(Room *room);

int room_time(const Room *room);
bool room_is_live(const Room *room);
bool room_has_seat(const Room *room);
bool room_is_deserted(const Room *room);
int room_watchers(const Room *room);
int room_origin(const Visitor *visitor);

RoomView room_view(const Room *room, const Visitor *viewer);

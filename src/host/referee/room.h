/* A room: its seats, its watchers and its clock, for one match of any game. */
#pragma once

#include "host/db/matches.h"
#include "host/referee/guest.h"
#include "rules/match.h"
#include "wire/hall_games.h"

enum {
    RETURN_MS = MINUTE,
    AWAY_MS = 3 * MINUTE,   /* in all, so that nobody can hold up a match for ever */
    RESUME_MS = HOUR,       /* for the first player to come back to a host that has restarted */
    CLAIM_MS = 10 * MINUTE, /* for their rival */
    COUNTDOWN_MS = 3 * SECOND,
    PHRASE_MS = 5 * SECOND,
};

typedef struct {
    Guest *guest;     /* NULL for a recording, and for one who has dropped or left */
    int64_t guest_id; /* of the last who sat here */
    int64_t account;
    int64_t origin; /* of a guest with no key who may return by the room's word, or 0 */
    Contestant shown;
    bool has_resigned, has_timed_out;
    int64_t away_since; /* or 0 */
    int away_ms;
    int64_t said_at;
    int64_t read_since; /* when the clock first stood for their reading, or 0 */
    int read_ms;        /* how long it may */
    int spared_step;    /* one more than the last step at which a slow link was given time */
} Seat;

typedef enum { PHASE_WAITING, PHASE_COUNTDOWN, PHASE_PLAYING, PHASE_OVER } Phase;

/* Which of a cup's games a room plays: one, or every run of a race. */
typedef struct {
    int64_t id; /* 0 for a room outside any cup */
    int first_game, games;
} CupPlace;

struct Room {
    const HallGame *game;
    Db *db;
    int64_t id;
    char word[WORD_BYTES];
    char chosen[SETTINGS_BYTES];
    Company company; /* with none but WITH_OTHERS may anyone else join */
    Guest *invited;  /* who alone may join */
    bool is_closed;  /* it is for those who were seated, and ends if one goes before it begins */
    Phase phase;
    CupPlace cup;

    Match *match; /* dealt again as seats change, until it begins */
    int64_t stored;
    Rated rated;
    StoredMatch *result; /* from when it ends until everyone has been told */
    GArray *script;      /* the recordings' Moves */
    guint cue;           /* the next of them */

    int seat_count;
    Seat seats[MOST_SEATS];
    GPtrArray *guests; /* seated and watching */

    int at;                /* the match's clock, as it last started or stopped */
    int64_t running_since; /* or 0 while it stands */

    /* Each is 0 while it does not apply. */
    int64_t opened;
    int64_t joined_at;     /* by the latest to take a seat, until a countdown has allowed for it */
    int64_t gather_by;     /* the latest that a countdown may end */
    int64_t restarted_at;  /* the host was, and the match has not gone on since */
    int64_t first_back_at; /* since then, of those who are here */
    int64_t resumes_at;
    int64_t retry_at; /* moves cannot be stored */
    int64_t rematch_at;
    int64_t regathers_by; /* when a cup stops waiting for players after a restart */
    int64_t closes_at;    /* a cup's room, once its match is over */

    int64_t wake_at, shown_at;
    int64_t shows_at; /* the changes that some guests have yet to see, or NEVER */
    bool has_changed; /* since it was last looked at */
};

/* `settings` are all of them, and must deal. */
Room *room_new(const HallGame *game, Db *db, const char *settings, uint64_t seed);
void room_free(Room *room);

/* Both are for a match that has not begun. The first gives a seat that nobody is in yet. */
int room_add_seat(Room *room, const StoredSeat *stored);
void room_seat(Room *room, Guest *guest);
void room_admit_watcher(Room *room, Guest *guest);

/* Anyone who still has the seat is shown out. */
void room_return(Room *room, int seat, Guest *guest);

/* Both do nothing for a guest in no room. One who drops out of a match keeps the seat a while. */
void room_leave(Guest *guest);
void room_drop(Guest *guest);

/* Resigns, and will not be back. */
void room_give_up_seat(Room *room, int seat);

/* A seat whose guest has dropped or gone silent, and one that has a guest again. */
void room_mark_away(Room *room, int seat);
void room_mark_back(Room *room, int seat);

/* When an away seat is lost. */
int64_t room_return_by(const Room *room, int seat);

void room_notify(Room *room, const char *notice);

/* Sends everyone away. `notice` may be NULL. */
void room_dismiss(Room *room, const char *notice);

int room_time(const Room *room);
void room_set_clock(Room *room, int at, bool runs);

/* Puts the clock of a game for two back to when the guest was last heard, or to the last move.
 * Returns by how much. */
int room_give_time_back(Room *room, const Guest *guest);

/* Whether `deadline` has come. If not, the room will wake for it. */
bool room_is_due(Room *room, int64_t deadline);

bool room_is_for_two(const Room *room);
bool room_is_live(const Room *room);
bool room_has_seat(const Room *room);
int room_watchers(const Room *room);

/* Whether the match has begun, and has yet to see the last of this seat, which may be NOBODY. */
bool room_is_played_by(const Room *room, int seat);

/* Whether anyone at all may take a seat in it, or watch it. */
bool room_offers_seat(const Room *room);
bool room_offers_view(const Room *room);

StoredMatch room_as_stored(const Room *room);

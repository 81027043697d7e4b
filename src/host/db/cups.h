/* Cups. Each is a list of matches, whose results it copies, so that it outlasts them. */
#pragma once

#include "host/db/db.h"
#include "rules/cup.h"
#include "wire/reply.h"

/* How many of the latest cups keep their matches, to be replayed. */
enum { CUPS_WITH_REPLAYS = 200, MOST_CUP_GAMES = MOST_CUP_ROUNDS * CUP_PLAYERS };

typedef struct {
    int64_t account; /* 0 for a guest with no key, or one who is forgotten */
    char name[NAME_BYTES];
    bool has_left; /* on purpose, or for good */
} Entrant;

/* What goes with each CupGame. */
typedef struct {
    int64_t match; /* 0 until it begins, and for a bye */
    int scores[SEATS];
    int seat; /* of a run, in its round's one match */
} CupMatch;

typedef struct {
    int64_t id;
    char word[WORD_BYTES];
    char game[GAME_BYTES];
    char chosen[SETTINGS_BYTES];
    int rounds;
    int round;      /* how many have been paired */
    int64_t starts; /* of a public cup, in seconds since 1970; 0 for one with an organiser */
    int64_t ended;

    int player_count;
    Entrant players[CUP_PLAYERS];
    int game_count;
    CupGame games[MOST_CUP_GAMES];
    CupMatch matches[MOST_CUP_GAMES];
} StoredCup;

/* Its id is 0 where there is none. */
void db_read_cup(Db *db, int64_t id, StoredCup *cup);

/* Their names and whether they have left, as after a rename, a ban or `forget`. */
void db_read_entrants(Db *db, StoredCup *cup);

/* Of int64_t ids. */
GArray *db_open_cups(Db *db);

/* The latest that has begun, or 0. */
int64_t db_cup_of_word(Db *db, const char *word);

/* The cup that a match is part of, or 0. */
int64_t db_cup_of_match(Db *db, int64_t match);

/* Writes the cup and its players, and the games from `first_new_game` on. Returns its id. */
int64_t db_write_cup(Db *db, const StoredCup *cup, int first_new_game);
void db_drop_cup(Db *db, int64_t id);

/* Gives `count` games from `first` on their match, as it begins. */
void db_begin_cup_games(Db *db, int64_t cup, int first, int count, int64_t match);

/* Copies a finished match's result to its games, if it is a cup's. */
void db_finish_cup_games(Db *db, int64_t match);

void db_crown(Db *db, int64_t cup, int player);

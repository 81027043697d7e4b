/* The words that both ends use for what is sent as a number. */
#pragma once

#include "wire/reply.h"

#define ON_HONOUR "The dailies are on honour, since they can be solved at home."
#define PROVISIONAL_NOTE "A rating with a ? is provisional, and ranks below the rest."

/* The set phrases, which are all that guests can say. Phrase 0 is silence. */
enum { PHRASES = 7 };
extern const char *const phrases[PHRASES];

extern const char *const ranking_titles[RANKINGS];

const char *doing_words(Doing doing, const char *game);

/* A room's chosen settings, as in "theme bryce, mix 4". The caller frees it. */
char *settings_words(const char *settings);

typedef struct {
    char text[16];
} ScoreText;

/* "1512", or "1512?" while it is provisional, or nothing for the unrated. */
ScoreText rating_text(const Person *person);

/* "Perfect" or "+2" for a daily, a count of cards, or a rating. */
ScoreText placing_text(Ranking ranking, const Placing *placing);

/* Plain text as JSON, with its quotes. The caller frees it. */
char *json_string(const char *text);

/* The form in which names and words are compared: one letter case, and one way to write a letter.
 * `name` must be valid UTF-8. */
char *word_fold(const char *name);

/* Of any bytes. Returns NULL and fills `word`, or else returns what is wrong. */
const char *word_read(const char *text, char word[WORD_BYTES]);

/* "first" to "eighth", and then "9th". */
ScoreText place_text(int rank);

/* With spaces to the width of the longest name. The caller frees it. */
char *name_padded(const char *name);

/* Runs any game's rules, and keeps the list of moves. */
#include "rules/match.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOVES_A_BLOCK = 64, LONGEST_WORD = sizeof " 2147483647:63/#65535" };

/* Twelve days. It leaves the rules room to add a deadline. */
enum { LATEST = INT_MAX / 2 };

static void *checked(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

static bool deal(Match *match)
{
    free(match->state);
    match->state = checked(calloc(1, match->rules->state_size));
    return match->rules->deal(match->state, match->settings, match->seed, match->seats);
}

Match *match_new(const Rules *rules, const char *settings, uint64_t seed, int seats)
{
    if (seats < rules->fewest_seats || seats > rules->most_seats ||
        strlen(settings) >= SETTINGS_BYTES)
        return NULL;
    Match *match = checked(malloc(sizeof *match));
    *match = (Match){rules, .seed = seed, .seats = seats};
    snprintf(match->settings, sizeof match->settings, "%s", settings);
    if (deal(match))
        return match;
    match_free(match);
    return NULL;
}

void match_free(Match *match)
{
    if (!match)
        return;
    free(match->moves);
    free(match->state);
    free(match);
}

/* A move may be timed before the last. Release 1.1 stored no end for a run, so a race that was open
 * when its hall was upgraded ends such a run after the later moves of the others. */
bool match_play(Match *match, Move move)
{
    if (move.seat < 0 || move.seat >= match->seats || move.at < 0 || move.at > LATEST ||
        !match->rules->play(match->state, move))
        return false;
    if (match->length % MOVES_A_BLOCK == 0)
        match->moves =
            checked(realloc(match->moves, (match->length + MOVES_A_BLOCK) * sizeof(Move)));
    match->moves[match->length++] = move;
    return true;
}

bool match_due(const Match *match, Move *next)
{
    return match->rules->due && match->rules->due(match->state, next);
}

bool match_run_clock(Match *match, int at)
{
    int length = match->length;
    Move next;
    while (match_due(match, &next) && next.at <= at && match_play(match, next))
        continue;
    return match->length > length;
}

void match_rewind(Match *match, int length)
{
    deal(match);
    match->length = length;
    for (int index = 0; index < length; index++)
        match->rules->play(match->state, match->moves[index]);
}

void match_view(const Match *match, int seat, bool reveals, void *view)
{
    memset(view, 0, match->rules->view_size);
    match->rules->view(match->state, seat, reveals || match_is_over(match), view);
}

SeatResult match_result(const Match *match, int seat)
{
    return match->rules->result(match->state, seat);
}

bool match_is_over(const Match *match)
{
    for (int seat = 0; seat < match->seats; seat++)
        if (match_result(match, seat).fate == FATE_PLAYING)
            return false;
    return true;
}

int match_time(const Match *match)
{
    return match->length ? match->moves[match->length - 1].at : 0;
}

/* ---- As text ---- */

static bool is_letter_or_digit(int code)
{
    return (code >= '0' && code <= '9') || (code >= 'A' && code <= 'Z') ||
           (code >= 'a' && code <= 'z');
}

char *match_moves_text(const Match *match)
{
    char *text = checked(malloc((size_t)match->length * LONGEST_WORD + 1)), *end = text;
    int at = 0;
    for (const Move *move = match->moves; move && move < match->moves + match->length; move++) {
        if (end > text)
            *end++ = ' ';
        if (move->at != at)
            end += snprintf(end, LONGEST_WORD, "%d:", at = move->at);
        if (move->seat)
            end += snprintf(end, LONGEST_WORD, "%d/", move->seat);
        if (is_letter_or_digit(move->code))
            *end++ = (char)move->code;
        else
            end += snprintf(end, LONGEST_WORD, "#%d", move->code);
    }
    *end = '\0';
    return text;
}

/* Takes a number, if `mark` follows it. */
static void read_marked(const char **text, char mark, int *number)
{
    size_t digits = strspn(*text, "0123456789");
    if (!digits || (*text)[digits] != mark)
        return;
    long long read = strtoll(*text, NULL, 10);
    *number = read > LATEST ? -1 : (int)read;
    *text += digits + 1;
}

bool match_play_text(Match *match, const char *text)
{
    Move move = {0};
    while (*text) {
        move.seat = 0;
        read_marked(&text, ':', &move.at);
        read_marked(&text, '/', &move.seat);
        size_t digits = *text == '#' ? strspn(text + 1, "0123456789") : 0;
        long code = digits ? strtol(text + 1, NULL, 10) : *text;
        move.code = (uint16_t)code;
        if (code <= 0 || code > UINT16_MAX || !match_play(match, move))
            return false;
        text += 1 + digits;
        if (*text && *text++ != ' ')
            return false;
    }
    return true;
}

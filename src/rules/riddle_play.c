/* The moves of a riddle, and the choice of a hint. */
#include "rules/riddle_play.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

void riddle_start(RiddlePlay *play, const Riddle *riddle)
{
    play->riddle = *riddle;
    play->length = 0;
    puzzle_start(&play->puzzle, riddle->secret, (Level){.kind = LEVEL_HARD});
    play->marks = (Marks){0};
    play->links = (Links){0};
    play->hint = (Hint){.kind = HINT_NONE};
}

static Hint correction(const Riddle *riddle, HintKind kind, Mix wrong)
{
    int place = mix_first(wrong);
    return (Hint){kind, place, .is_in = mix_has(riddle->secret, place)};
}

Hint riddle_hint(const Riddle *riddle, Mix toggled, Marks marks)
{
    Mix wrong_moves = toggled & ~riddle->secret;
    Mix wrong_marks = (marks.in & ~riddle->secret) | (marks.out & riddle->secret);
    if (wrong_moves)
        return correction(riddle, HINT_WRONG_MOVE, wrong_moves);
    if (wrong_marks)
        return correction(riddle, HINT_WRONG_MARK, wrong_marks);
    Mix settled = toggled | marks.out, waiting = marks.in & ~toggled;
    Step step = riddle_easiest_step(riddle, settled | waiting);
    int place = step.figures ? step.place : mix_first(waiting);
    return (Hint){
        .kind = step.figures ? HINT_STEP : HINT_ALL_DECIDED,
        .place = place,
        .is_in = mix_has(riddle->secret, place),
        .figures = step.figures,
        .showing = riddle_showing(riddle, riddle->secret ^ toggled),
        .settled = settled,
        .waiting = waiting,
    };
}

bool hint_wants_toggle(const Hint *hint)
{
    return hint->kind == HINT_WRONG_MOVE || (hint->kind != HINT_NONE && hint->is_in);
}

static void pencil(Marks *marks, int place, bool is_in)
{
    *(is_in ? &marks->in : &marks->out) |= mix_of(place);
    *(is_in ? &marks->out : &marks->in) &= ~mix_of(place);
}

void riddle_argue(const Riddle *riddle, Hint steps[PLACES])
{
    Marks marks = {0};
    for (Hint *step = steps; step < steps + PLACES; step++) {
        *step = riddle_hint(riddle, marks.in, marks);
        pencil(&marks, step->place, step->is_in);
    }
}

static bool give_hint(RiddlePlay *play)
{
    Puzzle *puzzle = &play->puzzle;
    if (hint_wants_toggle(&play->hint))
        return false;
    /* The puzzle only counts the cost; its own choice of a card goes unused. */
    puzzle->hinted = 0;
    if (!puzzle_play(puzzle, MOVE_HINT))
        return false;
    play->hint = riddle_hint(&play->riddle, puzzle->toggled, play->marks);
    pencil(&play->marks, play->hint.place, play->hint.is_in);
    return true;
}

static bool mark(Marks *marks, char move)
{
    bool is_in = move >= MOVE_MARK_IN;
    int place = move - (is_in ? MOVE_MARK_IN : MOVE_MARK_OUT);
    if (place < 0 || place >= PLACES)
        return false;
    Mix *marked = is_in ? &marks->in : &marks->out;
    if (mix_has(*marked, place))
        *marked ^= mix_of(place);
    else
        pencil(marks, place, is_in);
    return true;
}

static bool are_opposite(const Links *links, int first, int second)
{
    return mix_has(links->flipped, first) != mix_has(links->flipped, second);
}

int links_partner(const Links *links, int place)
{
    int first = mix_first(links->others[place] | mix_of(place));
    return first == place ? 0 : are_opposite(links, first, place) ? -1 - first : 1 + first;
}

static void set_group(Links *links, Mix group)
{
    for (int place = 0; place < PLACES; place++)
        if (mix_has(group, place))
            links->others[place] = group & ~mix_of(place);
}

static bool link_cards(Links *links, int code)
{
    int first = code / PLACES % PLACES, second = code % PLACES,
        is_opposite = code / PLACES / PLACES;
    if (first == second || is_opposite > 1)
        return false;
    bool agrees = are_opposite(links, first, second) == is_opposite;
    if (mix_has(links->others[first], second)) {
        set_group(links, links->others[second]);
        links->others[second] = 0;
        if (agrees)
            return true;
    }
    Mix joining = links->others[second] | mix_of(second);
    links->flipped ^= agrees ? 0 : joining;
    set_group(links, joining | links->others[first] | mix_of(first));
    return true;
}

static bool make(RiddlePlay *play, int move)
{
    if (move >= MOVE_LINK)
        return link_cards(&play->links, move - MOVE_LINK);
    if (move == MOVE_HINT)
        return give_hint(play);
    return move <= SCHAR_MAX &&
           (mark(&play->marks, (char)move) || puzzle_play(&play->puzzle, (char)move));
}

bool riddle_play(RiddlePlay *play, int move)
{
    if (puzzle_is_solved(&play->puzzle) || play->length == PUZZLE_MAX_MOVES || !make(play, move))
        return false;
    if (move != MOVE_HINT)
        play->hint.kind = HINT_NONE;
    play->length++;
    return true;
}

/* ---- The match ---- */

SettingText riddle_settings(RiddleDeal deal)
{
    Riddle riddle = riddle_draw(deal);
    SettingText words;
    int length =
        snprintf(words.text, sizeof words.text, "code=%s figures=", riddle_code_write(deal).text);
    for (int figure = 0; figure < FIGURES; figure++)
        length += snprintf(words.text + length, sizeof words.text - length, "%s%d",
                           figure ? "," : "", riddle.carriers[figure]);
    return settings_joined(words.text, mix_setting("secret", riddle.secret).text);
}

static bool read_figures(const char *settings, Riddle *riddle)
{
    SettingText list = setting_text(settings, "figures");
    char *at = list.text;
    for (int figure = 0; figure < FIGURES; figure++) {
        long carriers = strtol(at, &at, 10);
        if (carriers < 1 || carriers > ALL_PLACES || *at++ != (figure < FIGURES - 1 ? ',' : '\0'))
            return false;
        riddle->carriers[figure] = (Mix)carriers;
    }
    return true;
}

static bool deal(void *state, const char *settings, uint64_t seed, int seats)
{
    (void)seed;
    (void)seats;
    RiddlePlay *play = state;
    Riddle riddle = {0};
    if (!riddle_code_read(setting_text(settings, "code").text, &play->deal) ||
        !read_figures(settings, &riddle) || !setting_mix(settings, "secret", &riddle.secret))
        return false;
    riddle_start(play, &riddle);
    return riddle.secret && riddle_reach(&riddle, play->deal.grade) == ALL_PLACES;
}

static bool play(void *state, Move move)
{
    return riddle_play(state, move.code);
}

static SeatResult result(const void *state, int seat)
{
    (void)seat;
    return puzzle_result(&((const RiddlePlay *)state)->puzzle);
}

const Rules riddle_rules = {"riddle", 1, 1, sizeof(RiddlePlay), .deal = deal, play, result};
